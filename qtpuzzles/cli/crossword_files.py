"""``crossword convert``, and the wording of what goes wrong with crossword files."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from qtpuzzles.cli.common import Commands, Failure, UsageError, tell
from qtpuzzles.core.files import write_whole
from qtpuzzles.core.game import Refusal

if TYPE_CHECKING:
    from qtpuzzles.games.crossword.puzzle import Puzzle

_DRAWN = (".pdf", ".html", ".png", ".svg")
_REFUSALS = {
    "file-missing": "no such file",
    "file-not-a-file": "a folder or a device, not a file",
    "file-unreadable": "can't be read: {cause}",
    "file-empty": "the file is empty",
    "file-cut-off": "the file is incomplete; download or copy it again",
    "file-foreign": "not in a crossword format that qtpuzzles can read",
    "file-other-format": "a crossword in the {kind} format, which qtpuzzles can't read",
    "file-not-xml": "damaged: the XML isn't valid at line {line}",
    "file-xml-entities": "its XML uses custom entities or defaults, which aren't supported",
    "file-not-json": "damaged: the JSON isn't valid at line {line}, column {column}",
    "file-several-puzzles": "has more than one puzzle; put each one in its own file",
    "file-other-puzzle": "a different kind of puzzle ('{kind}'), not a crossword",
    "file-without-clues": "the puzzle has no Across or Down clues",
    "file-variety": "a variety puzzle with no Across or Down clues (its lists: {lists})",
    "file-lacks-clues": "damaged: {clues} clues for {entries} entries",
}
_DAMAGE = {
    "header": "its header is incomplete",
    "size": "the grid has no valid size",
    "grid": "the grid is missing or doesn't match its stated size",
    "solution": "the solution doesn't match its checksum",
    "rebus": "a rebus cell has no answer",
    "clues": "its clue lists are malformed",
    "clue-cells": "a clue points to cells outside the grid",
    "clue-count": "it has more clues than entries",
    "archive": "it can't be unzipped",
    "values": "it has a number that's too long to read",
}
_LIMITS = {
    "megabytes": "{limit} MB",
    "unpacked": "{limit} MB when unzipped",
    "files": "{limit:,} files under one folder",
    "members": "{limit} files in an archive",
    "elements": "{limit:,} XML elements",
    "lines": "{limit:,} lines",
    "side": "{limit}×{limit} cells",
    "depth": "{limit} levels of nesting",
    "values": "{limit:,} JSON values",
    "clues": "{limit:,} clues",
    "text": "{limit:,} characters of text",
    "passage": "{limit:,} characters in one clue, title or note",
    "cell": "{limit} characters in one cell or label",
}
_REMARKS = {
    "checksum": "a checksum doesn't match, so some text may be damaged",
    "diagramless": "a diagramless puzzle: its blocks and numbers are shown",
    "pictures": "its pictures are left out",
    "unplaced-clues": "some clues aren't linked to cells",
    "extra-clues": "there are more clues than entries, so clues may be misplaced",
    "bars": "can't hold bars: entries that share a run share a clue",
    "voids": "can't hold void cells: they became blocks",
    "shading": "can't hold shading: it became circles, unless the grid had some",
    "given": "can't hold given letters: they became revealed ones",
    "numbering": "can't hold this numbering: the clues were renumbered",
    "unplaced": "can't hold clues outside the Across and Down runs: they are in the notes",
    "styles": "can't hold italics, bold, underline, strike-through, subscript or superscript",
    "alternatives": "can't hold several right answers in a cell: only the first is kept",
    "links": "can't hold linked clues: each part names its first clue instead",
    "rebuses": "can't hold all of these rebuses: some were cut to their first letter",
    "about": "can't hold the date, editor, publisher, difficulty or explanation",
    "language": "can't hold the puzzle's language or level",
    "syllables": "can't hold syllable cells: they became rebus cells",
    "locked-solution": "can't hold a scrambled solution: it has none",
    "no-solution-page": "has no solution page: the solution is missing or scrambled",
    "no-word-bank": "has no word bank: the solution is missing or scrambled",
}


def add_convert(commands: Commands) -> None:
    parser = commands.add_parser(
        "convert", help="save a crossword file as .puz, .ipuz, .pdf, .html, .png or .svg"
    )
    parser.add_argument("source", metavar="IN", type=Path)
    parser.add_argument("target", metavar="OUT", type=Path)
    parser.add_argument(
        "--progress",
        action=argparse.BooleanOptionalAction,
        help="carry over the saved letters (default: only to a .puz or .ipuz)",
    )
    parser.add_argument("--paper", choices=("a4", "letter"), help="PDF (default: the region's)")
    parser.add_argument("--solution", action="store_true", help="PDF: add a solution page")
    parser.add_argument("--word-bank", action="store_true", help="PDF: list the answers, A to Z")
    parser.add_argument("--name-line", action="store_true", help="PDF: add a name and date line")
    parser.set_defaults(run=_convert)


def explain(refusal: Refusal) -> str | None:
    """The cause in one line, or None if the refusal is not about a crossword file."""
    details = refusal.details
    if refusal.reason == "file-damaged":
        cause = f"damaged: {_DAMAGE[details['part']]}"
    elif refusal.reason == "file-past-limit":
        cause = f"too large: the limit is {_LIMITS[details['what']].format(**details)}"
    elif refusal.reason in _REFUSALS:
        lists = ", ".join(details.get("lists", ()))
        cause = _REFUSALS[refusal.reason].format(**details | {"lists": lists})
        if refusal.reason == "file-foreign" and details["kind"]:
            cause += f" (it looks like {details['kind']})"
    else:
        return None
    return f"{details['name']}: {cause}"


def _convert(args: argparse.Namespace) -> None:
    from qtpuzzles.games.crossword.formats.contents import UNTOUCHED, has_solution
    from qtpuzzles.games.crossword.formats.reading import read_file
    from qtpuzzles.games.crossword.formats.writing import WRITERS, write_file

    suffix = args.target.suffix.lower()
    if suffix not in (*WRITERS, *_DRAWN):
        endings = ".puz, .ipuz, .pdf, .html, .png or .svg"
        raise UsageError(f"{args.target.name}: OUT must end in {endings}")
    if suffix != ".pdf" and (args.paper or args.solution or args.word_bank or args.name_line):
        raise UsageError("--paper, --solution, --word-bank and --name-line only work with a .pdf")
    puzzle, progress, notices = read_file(args.source)
    if args.progress is False or (args.progress is None and suffix in _DRAWN):
        progress = UNTOUCHED
    try:
        if suffix in _DRAWN:
            _draw(args, puzzle, progress.letters)
            wanted = {"no-solution-page": args.solution, "no-word-bank": args.word_bank}
            losses = () if has_solution(puzzle) else tuple(k for k in wanted if wanted[k])
        else:
            losses = write_file(args.target, puzzle, progress)
    except OSError as error:
        raise Failure(f"{args.target}: can't be written: {error.strerror}") from error
    for path, remarks in ((args.source, notices), (args.target, losses)):
        for remark in remarks:
            tell(f"note: {path.name}: {_REMARKS[remark]}")


def _draw(args: argparse.Namespace, puzzle: "Puzzle", letters: Mapping[int, str]) -> None:
    from qtpuzzles.ui.games.crossword.files.exporting import export, without_window
    from qtpuzzles.ui.games.crossword.printing.printout import Printout

    printout = Printout(
        puzzle, letters, args.solution, name_line=args.name_line, word_bank=args.word_bank
    )
    # The headings belong with the clues, so they follow the puzzle's language.
    with without_window(args.ui_lang or puzzle.language):
        write_whole(args.target, export(args.target.suffix.lower(), printout, args.paper).data)
