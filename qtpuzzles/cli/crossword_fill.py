"""``crossword fill``."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from qtpuzzles.cli.common import Commands, Failure, add_language, add_seed, emit, tell
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.seeds import new_seed
from qtpuzzles.core.work import Work

_CAUSES = {
    "entry-unfillable": "{number} {direction} ({letters}) can't be filled",
    "entry-too-hard": "gave up on {number} {direction} ({letters}); add a block or change a letter "
    "near it",
    "grid-empty": "the grid has no entries",
    "grid-ragged": "row {row} has {found} cells, but the first row has {expected}",
    "grid-too-large": "a grid has at most {most}×{most} cells",
    "grid-bad-mark": "row {row}, column {column} has {mark!r}, which isn't #, . or a letter",
    "grid-lone-cell": "the cell at row {row}, column {column} isn't part of any entry",
    "list-bad-score": "line {line} of the word list isn't WORD;SCORE, with a whole number",
}


def explain(refusal: Refusal) -> str | None:
    cause = _CAUSES.get(refusal.reason)
    return cause and cause.format(**refusal.details)


def add_fill(commands: Commands) -> None:
    parser = commands.add_parser("fill", help="complete a half-made grid, and print it as ipuz")
    parser.add_argument(
        "file", metavar="FILE", help="one row per line: # block, . empty, or a letter; - for stdin"
    )
    add_language(parser)
    parser.add_argument("--words", type=Path, metavar="FILE", help="add a WORD;SCORE list")
    add_seed(parser)
    parser.set_defaults(run=_fill)


def _fill(args: argparse.Namespace) -> None:
    from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document
    from qtpuzzles.games.crossword.making.dense import draft_files
    from qtpuzzles.games.crossword.making.dense.draft import clued, fill_draft
    from qtpuzzles.games.crossword.making.dense.vocabulary import bank_vocabulary

    grid = _text(None if args.file == "-" else Path(args.file), draft_files.MOST_GRID_BYTES)
    draft, work = draft_files.parse_draft(grid, args.lang), Work()
    if args.words:
        listed = _text(args.words, draft_files.MOST_LIST_BYTES)
        vocabulary = draft_files.with_scored_words(listed, args.lang, work)
    else:
        vocabulary = bank_vocabulary(args.lang)
    seed = new_seed() if args.seed is None else args.seed
    puzzle = clued(fill_draft(draft, vocabulary, seed, work), vocabulary, seed)
    for entry in puzzle.entries:
        if not entry.clue:
            tell(f"{entry.label} {entry.direction}, {entry.answer.upper()}, has no clue")
    emit(ipuz_document(puzzle) | {"qtpuzzles:origin": {"grid": "own", "seed": seed}})


def _text(path: Path | None, most_bytes: int) -> str:
    """Of standard input, if there is no path."""
    from qtpuzzles.games.crossword.making.lists.decoding import decoded

    name = path or "standard input"
    if path is None and sys.stdin is None:
        raise Failure("standard input is closed")
    with path.open("rb") if path else nullcontext(sys.stdin.buffer) as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise Failure(f"{name} is larger than the limit of {most_bytes:,} bytes")
    try:
        return decoded(data)
    except Refusal:
        raise Failure(f"{name} isn't plain text") from None
