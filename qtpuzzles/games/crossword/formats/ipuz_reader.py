"""Reading an .ipuz crossword."""

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword.formats import ipuz_json
from qtpuzzles.games.crossword.formats.contents import MAX_NOTES, Contents, Progress, damaged
from qtpuzzles.games.crossword.formats.ipuz_arrows import read_clue_cells
from qtpuzzles.games.crossword.formats.ipuz_clues import read_entries
from qtpuzzles.games.crossword.formats.ipuz_grid import Grid
from qtpuzzles.games.crossword.formats.ipuz_json import as_list, as_number, as_object, as_text
from qtpuzzles.games.crossword.formats.text import TextReader, printable
from qtpuzzles.games.crossword.making.dense.styles import ARROW, MIDI, MINI, NEWSPAPER
from qtpuzzles.games.crossword.puzzle import WHITE, Puzzle

_ABOUT = ("date", "editor", "publisher", "publication", "url", "difficulty", "explanation")
_MAX_ELAPSED_MS = 10**11


def recognizes(data: bytes) -> bool:
    return ipuz_json.is_json(data)


def read(data: bytes) -> Contents:
    return read_document(ipuz_json.load(data))


def read_document(document: Json) -> Contents:
    _check_kind(document)
    grid = Grid(document)
    if not any(cell.kind == WHITE for cell in grid.cells):
        raise damaged("grid")
    texts = TextReader(is_html=True)
    language = _language(document)
    entries = read_entries(document, grid.width, grid.cells, texts, language)

    def passage(name: str) -> str:
        return texts.plain(as_text(document.get(name)), MAX_NOTES)

    has_syllables = bool(language) and document.get("qtpuzzles:cells") == "syllables"
    puzzle = Puzzle(
        grid.width,
        grid.height,
        grid.cells,
        tuple(entries),
        language=language,
        cell_kind="syllables" if has_syllables else "letters",
        title=texts.plain(as_text(document.get("title"))),
        author=texts.plain(as_text(document.get("author"))),
        copyright=texts.plain(as_text(document.get("copyright"))),
        notes="\n\n".join(filter(None, dict.fromkeys(map(passage, ("intro", "notes"))))),
        about=tuple((name, text) for name in _ABOUT if (text := passage(name))),
    )
    puzzle = _styled(puzzle, document)
    notices = {
        "diagramless": grid.is_diagramless,
        "pictures": grid.has_pictures or texts.saw_image,
        "unplaced-clues": not all(entry.cells for entry in entries),
    }
    return Contents(puzzle, _progress(document, grid), tuple(n for n in notices if notices[n]))


def _styled(puzzle: Puzzle, document: Json) -> Puzzle:
    if clue_cells := read_clue_cells(document, puzzle):
        return puzzle._replace(style=ARROW, clue_cells=clue_cells)
    style = document.get("qtpuzzles:style")
    return puzzle._replace(style=style) if style in (MINI, MIDI, NEWSPAPER) else puzzle


def _check_kind(document: Json) -> None:
    stated = document.get("kind")
    kinds = [as_text(kind) for kind in as_list(stated) or [stated] if as_text(kind)]
    if kinds and not any("/crossword" in kind.lower() or kind == "crossword" for kind in kinds):
        name = kinds[0].partition("#")[0].rstrip("/").rpartition("/")[2]
        raise Refusal("file-other-puzzle", kind=printable(name[:40]))


def _language(document: Json) -> str:
    fields = ("qtpuzzles:language", "org.libipuz:locale", "language")
    codes = (as_text(document.get(field))[:2].lower() for field in fields)
    return next((code for code in codes if code in LANGUAGES), "")


def _progress(document: Json, grid: Grid) -> Progress:
    ours = as_object(document.get("qtpuzzles:progress"))

    def cells(name: str) -> frozenset[int]:
        return frozenset(index for index in as_list(ours.get(name)) if type(index) is int)

    elapsed_ms = min(max(as_number(ours.get("elapsed_ms")) or 0, 0), _MAX_ELAPSED_MS)
    return Progress(grid.saved_letters(), cells("pencilled"), cells("revealed"), elapsed_ms)
