"""Reading Crossword Compiler's XML, bare or zipped as .jpz, by restating it as ipuz."""

import io
import re
import zipfile
import zlib
from xml.etree.ElementTree import Element

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.games.crossword.formats import ipuz_reader, xml_tree
from qtpuzzles.games.crossword.formats.contents import (
    MAX_BYTES,
    MAX_MEMBERS,
    Contents,
    check_limit,
    check_size,
    damaged,
)
from qtpuzzles.games.crossword.formats.ipuz_json import as_number, is_true
from qtpuzzles.games.crossword.formats.jpz_clues import clue_lists
from qtpuzzles.games.crossword.formats.restating import BLOCK_MARK, grid_fields
from qtpuzzles.games.crossword.formats.text import opening_text

_ZIP_MARK = b"PK\3\4"
_ROOT = re.compile(r"<(?:\w+:)?(?:crossword-compiler|rectangular-puzzle)")
_OTHER_PUZZLES = {
    "acrostic": "acrostic",
    "coded": "codeword",
    "sudoku": "sudoku",
    "kakuro": "kakuro",
    "word-search": "word search",
}
_METADATA = {
    "title": ("title",),
    "author": ("creator", "author"),
    "copyright": ("copyright", "rights"),
    "notes": ("description",),
    "editor": ("editor",),
    "publisher": ("publisher",),
    "date": ("date", "created"),
}
_BARS = {"T": "top-bar", "R": "right-bar", "B": "bottom-bar", "L": "left-bar"}
_BAD_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, OverflowError)


def recognizes(data: bytes) -> bool:
    return data.startswith(_ZIP_MARK) or _is_puzzle(data)


def _is_puzzle(data: bytes) -> bool:
    text = opening_text(data)
    return text.startswith("<") and bool(_ROOT.search(text))


def read(data: bytes) -> Contents:
    root = xml_tree.load(_unzipped(data) if data.startswith(_ZIP_MARK) else data)
    puzzles = list(root.iter("rectangular-puzzle"))
    if len(puzzles) > 1:
        raise Refusal("file-several-puzzles")
    for tag, kind in _OTHER_PUZZLES.items():
        if root.find(f".//{tag}") is not None:
            raise Refusal("file-other-puzzle", kind=kind)
    crossword = root.find(".//crossword")
    grid = None if crossword is None else crossword.find("grid")
    if crossword is None or grid is None:
        raise damaged("grid")
    width, height = (as_number(grid.get(side)) or 0 for side in ("width", "height"))
    check_size(width, height)
    cells = _placed(grid, width, height)
    squares = [_square(cell) for cell in cells]
    document = _metadata(root) | grid_fields(
        width,
        puzzle=squares,
        solution=[_solution(cell) for cell in cells],
        saved=[cell.get("solve-state", "") for cell in cells],
    )
    document["clues"] = clue_lists(crossword, width, squares)
    document["qtpuzzles:progress"] = _progress(root, cells)
    return ipuz_reader.read_document(document)


def _unzipped(data: bytes) -> bytes:
    """The one puzzle in an archive. Stated sizes may lie, so reading stops at the limit too."""
    if b"PK\5\6" not in data:
        raise Refusal("file-cut-off") if b".xml" in data or b".jpz" in data else _not_jpz()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            check_limit("members", len(members), MAX_MEMBERS)
            megabytes = -(-sum(member.file_size for member in members) // 2**20)
            check_limit("unpacked", megabytes, MAX_BYTES // 2**20)
            puzzles = [*filter(_is_puzzle, (_unpacked(archive, member) for member in members))]
    except (NotImplementedError, RuntimeError):
        raise _not_jpz() from None
    except _BAD_ARCHIVE:
        raise damaged("archive") from None
    if len(puzzles) != 1:
        raise Refusal("file-several-puzzles") if puzzles else _not_jpz()
    return puzzles[0]


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # The other methods unpack a whole block at once, however large it is.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return b""
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _not_jpz() -> Refusal:
    return Refusal("file-foreign", kind="ZIP")


def _metadata(root: Element) -> Json:
    def first(tags: tuple[str, ...]) -> str:
        paths = (f".//{holder}/{tag}" for holder in ("metadata", "applet-settings") for tag in tags)
        texts = (xml_tree.inner_html(root.find(path)).strip() for path in paths)
        return next(filter(None, texts), "")

    fields = {name: first(tags) for name, tags in _METADATA.items()}
    return fields | {"intro": xml_tree.inner_html(root.find(".//instructions"))}


def _placed(grid: Element, width: int, height: int) -> list[Element]:
    """A cell for each place in the grid. One that the file leaves out is a block."""
    cells = [Element("cell", type="block")] * (width * height)
    for cell in grid.iterfind("cell"):
        x, y = (as_number(cell.get(axis)) or 0 for axis in "xy")
        if 1 <= x <= width and 1 <= y <= height:
            cells[(y - 1) * width + x - 1] = cell
        # A picture or a clue may cover a range of cells, which stay blocks.
        elif cell.get("type", "letter") == "letter":
            raise damaged("grid")
    return cells


def _square(cell: Element) -> Json:
    kind, solution = cell.get("type"), cell.get("solution", "")
    if kind == "void":
        return {"cell": None}
    if kind == "block" or (kind == "clue" and not solution):
        return {"cell": BLOCK_MARK}
    style: Json = {
        "shapebg": cell.get("background-shape"),
        "color": cell.get("background-color"),
        "barred": "".join(side for side, name in _BARS.items() if is_true(cell.get(name))),
        "mark": {"TR": cell.get("top-right-number")},
    }
    if cell.find("background-picture") is not None:
        style["imagebg"] = True
    is_given = kind == "clue" or is_true(cell.get("hint"))
    return {"cell": cell.get("number", 0), "style": style, "value": solution if is_given else ""}


def _solution(cell: Element) -> str | list[str]:
    solution = cell.get("solution", "")
    letters = solution.split("/")
    return letters if len(letters) > 1 and all(letters) else solution


def _progress(root: Element, cells: list[Element]) -> Json:
    def marked(status: str) -> list[int]:
        return [index for index, cell in enumerate(cells) if cell.get("solve-status") == status]

    timer = root.find(".//timer")
    seconds = 0 if timer is None else as_number(timer.get("initial-value")) or 0
    elapsed_ms = seconds * 1000
    return {"pencilled": marked("pencil"), "revealed": marked("revealed"), "elapsed_ms": elapsed_ms}
