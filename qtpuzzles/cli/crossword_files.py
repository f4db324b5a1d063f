"""``crossword convert``, and the wording of what goes wrong with crossword files."""

import argparse
from pathlib import Path

from qtpuzzles.cli.common import Commands, Failure, UsageError, tell
from qtpuzzles.core.game import Refusal

_REFUSALS = {
    "file-missing": "no such file",
    "file-not-a-file": "a folder or a device, not a file",
    "file-unreadable": "cannot be read: {cause}",
    "file-empty": "the file is empty",
    "file-cut-off": "the file is cut off before its end",
    "file-foreign": "not a crossword in a format that is read",
    "file-other-format": "a crossword in the {kind} format, which is not read",
    "file-not-xml": "damaged: the XML is not valid at line {line}",
    "file-xml-entities": "its XML declares entities or defaults, which are not read",
    "file-not-json": "damaged: the JSON is not valid at line {line}, column {column}",
    "file-several-puzzles": "holds more than one puzzle; put each in a file of its own",
    "file-other-puzzle": "a puzzle of the kind '{kind}', not a crossword",
    "file-without-clues": "the puzzle has no Across or Down clues",
    "file-variety": "a variety puzzle with no Across or Down clues (its lists: {lists})",
    "file-lacks-clues": "damaged: {clues} clues for {entries} entries",
}
_DAMAGE = {
    "header": "its header is incomplete",
    "size": "the grid has no valid size",
    "grid": "the grid is missing or does not match its stated size",
    "solution": "the solution does not match its checksum",
    "rebus": "a rebus cell has no answer",
    "clues": "its clue lists are malformed",
    "clue-cells": "a clue names cells that are not in the grid",
    "clue-count": "it has more clues than entries",
    "archive": "it cannot be unzipped",
    "values": "it holds a number too long to read",
}
_LIMITS = {
    "megabytes": "{limit} MB",
    "unpacked": "{limit} MB when unzipped",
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
    "checksum": "a checksum does not match, so some text may be damaged",
    "diagramless": "a diagramless puzzle: its blocks and numbers are shown",
    "pictures": "its pictures are left out",
    "unplaced-clues": "some clues are not tied to cells",
    "extra-clues": "there are more clues than entries, so clues may be misplaced",
    "bars": "cannot hold bars: entries that share a run share a clue",
    "voids": "cannot hold void cells: they became blocks",
    "shading": "cannot hold shading: it became circles, unless the grid had some",
    "given": "cannot hold given letters: they became revealed ones",
    "numbering": "cannot hold this numbering: the clues were renumbered",
    "unplaced": "cannot hold clues outside the Across and Down runs: they are in the notes",
    "styles": "cannot hold italics, bold, underline, strike-through, subscript or superscript",
    "alternatives": "cannot hold several right answers in a cell: only the first is kept",
    "links": "cannot hold linked clues: each part names its first clue instead",
    "rebuses": "cannot hold all of these rebuses: some were cut to their first letter",
    "about": "cannot hold the date, editor, publisher, difficulty or explanation",
    "language": "cannot hold the puzzle's language or level",
    "syllables": "cannot hold syllable cells: they became rebus cells",
    "locked-solution": "cannot hold a scrambled solution: it has none",
    "no-solution-page": "has no solution page: the solution is missing or scrambled",
}


def add_convert(commands: Commands) -> None:
    parser = commands.add_parser("convert", help="turn a .puz or .ipuz into .puz, .ipuz or .pdf")
    parser.add_argument("source", metavar="IN", type=Path)
    parser.add_argument("target", metavar="OUT", type=Path)
    parser.add_argument(
        "--progress",
        action=argparse.BooleanOptionalAction,
        help="carry over the saved letters (default: yes, except in a PDF)",
    )
    parser.add_argument("--paper", choices=("a4", "letter"), help="PDF (default: the region's)")
    parser.add_argument("--solution", action="store_true", help="PDF: add a solution page")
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
    is_pdf = suffix == ".pdf"
    if not is_pdf and suffix not in WRITERS:
        raise UsageError(f"{args.target.name}: OUT must end in .puz, .ipuz or .pdf")
    if not is_pdf and (args.paper or args.solution):
        raise UsageError("--paper and --solution go only with a .pdf")
    puzzle, progress, notices = read_file(args.source)
    if args.progress is False or (args.progress is None and is_pdf):
        progress = UNTOUCHED
    try:
        if is_pdf:
            from qtpuzzles.ui.games.crossword.printing import Printout, save_pdf_without_window

            printout = Printout(puzzle, progress.letters, args.solution)
            save_pdf_without_window(args.target, printout, args.paper, args.ui_lang)
            lacks_page = args.solution and not has_solution(puzzle)
            losses: tuple[str, ...] = ("no-solution-page",) if lacks_page else ()
        else:
            losses = write_file(args.target, puzzle, progress)
    except OSError as error:
        raise Failure(f"{args.target}: cannot be written: {error.strerror}") from error
    for path, remarks in ((args.source, notices), (args.target, losses)):
        for remark in remarks:
            tell(f"note: {path.name}: {_REMARKS[remark]}")
