"""The rows of a list kept in a spreadsheet or in a word processor's file."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.making.lists.decoding import tidied
from qtpuzzles.games.crossword.making.lists.rows import (
    MOST_ROWS,
    Row,
    Table,
    table_of,
    within_limit,
)

ZIP_MARK = b"PK\x03\x04"
LARGEST_UNPACKED_MB = 20

_PICTURES = re.compile(r"(word|xl)/media/|Pictures/")
_MOST_CELLS = 2_000_000
_FILLED_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_ODS_MARKS = re.compile(
    rb'number-(rows|columns)-repeated="(\d{1,12})"|<(table:table-row|table:table|text:p)[ >]'
)


def table_of_document(data: bytes) -> Table:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = _unpacked(archive)
        if "word/document.xml" in parts:
            return _table_of_docx(parts["word/document.xml"])
    except (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, EOFError, RuntimeError):
        raise Refusal("list-damaged") from None
    if "xl/workbook.xml" in parts or b"spreadsheet" in parts.get("mimetype", b""):
        return _table_of_workbook(data, parts)
    raise Refusal("list-not-text")


def _unpacked(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """Pictures stay packed. A part that is larger than it claims fails its checksum."""
    wanted = [part for part in archive.infolist() if not _PICTURES.match(part.filename)]
    if sum(part.file_size for part in wanted) > LARGEST_UNPACKED_MB * 1_000_000:
        raise Refusal("list-unpacks-too-large", most=LARGEST_UNPACKED_MB)
    parts = {}
    for part in wanted:
        with archive.open(part) as file:
            parts[part.filename] = file.read(part.file_size + 1)
    return parts


def _table_of_workbook(data: bytes, parts: dict[str, bytes]) -> Table:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    # The reader holds every cell up to the farthest, so one stray cell could take all memory.
    if any(_cells_spanned(name, part) > _MOST_CELLS for name, part in parts.items()):
        raise Refusal("list-too-wide")
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(each.name) for each in shown]
        filled = [sheet for sheet in sheets if sheet.height]
        if not filled:
            return Table([])
        # A cover sheet of a line or two may come first.
        sheet = next((each for each in filled if each.height > 2), filled[0])
        cells = sheet.to_python(skip_empty_area=False)
    except CalamineError:
        raise Refusal("list-damaged") from None
    rows = (Row(line, list(map(_cell_text, row))) for line, row in enumerate(cells, 1))
    return _as_table(within_limit(rows))._replace(sheet=sheet.name if len(filled) > 1 else "")


def _cells_spanned(name: str, part: bytes) -> int:
    height = width = 0
    column: int
    if name.startswith("xl/worksheets/"):
        for letters, number in _FILLED_XLSX_CELL.findall(part):
            column = sum((code - 64) * 26**place for place, code in enumerate(letters[::-1]))
            height, width = max(height, int(number)), max(width, column)
    elif name == "content.xml":
        row, column = 0, 0
        for repeated, count, opened in _ODS_MARKS.findall(part):
            if opened == b"text:p":
                column += 1
                height, width = max(height, row), max(width, column)
            elif opened:
                row, column = (row + 1 if opened == b"table:table-row" else 0), 0
            elif repeated == b"rows":
                row += int(count)
            else:
                column += int(count)
    return height * width


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return tidied(str(value))


def _as_table(rows: list[Row]) -> Table:
    """Where a single column is filled, each cell may hold both the word and its clue."""
    if any(len(row.texts) > 1 for row in rows):
        return Table(rows)
    lines = {row.line: "".join(row.fields).replace("\n", " ") for row in rows}
    last = min(max(lines, default=0), 200 * MOST_ROWS)
    return table_of("\n".join(lines.get(line, "") for line in range(1, last + 1)))


def _table_of_docx(xml: bytes) -> Table:
    # No word processor writes one, and its entities could unpack to any size.
    if b"<!DOCTYPE" in xml.replace(b"\0", b""):
        raise Refusal("list-damaged")
    blocks = list(_blocks(ElementTree.fromstring(xml)))
    rows = within_limit(Row(line, fields) for line, fields in enumerate(blocks, 1))
    # A small table may hold only the pupil's name and the date.
    if sum(len(row.texts) > 1 for row in rows) * 3 >= len(rows) > 0:
        return Table(rows)
    return table_of("\n".join(" ".join(fields) for fields in blocks))


def _name(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _blocks(element: ElementTree.Element) -> Iterator[list[str]]:
    """Each paragraph as one field, and each row of a table as a field a cell."""
    for child in element:
        if _name(child) == "p":
            yield [_paragraph_text(child)]
        elif _name(child) == "tr":
            cells = (cell for cell in child if _name(cell) in ("tc", "sdt"))
            yield ["\n".join(" ".join(fields) for fields in _blocks(cell)) for cell in cells]
        else:
            yield from _blocks(child)


def _paragraph_text(paragraph: ElementTree.Element) -> str:
    marks = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
    runs = (run for run in paragraph.iter() if _name(run) == "r")
    pieces = (piece for run in runs for piece in run)
    return tidied(
        "".join(p.text or "" if _name(p) == "t" else marks.get(_name(p), "") for p in pieces)
    )
