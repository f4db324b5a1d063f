"""Finding library items in a damaged file whose way to them is lost, page by page."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from qtpuzzles.core.game import Json
from qtpuzzles.core.schema import LIBRARY_TABLE
from qtpuzzles.core.sqlite_files import connect

_PAGE_BYTES = 4096
_PAGE_COUNT = slice(28, 32)
_TABLE_LEAF = b"\x0d"
# In a row, the JSON of the edits ends just where zlib's header begins.
_ROW_SIGN = b"}x\x9c"


def first_page(path: Path, statements: str) -> bytes:
    """The header and schema of a new file, which is made at ``path``, with its length unstated."""
    with closing(connect(path, "mode=rwc")) as blank:
        blank.executescript(statements)
    page = bytearray(path.read_bytes()[:_PAGE_BYTES])
    page[_PAGE_COUNT] = bytes(4)
    return bytes(page)


def stray_rows(copy: Path) -> Iterator[Json]:
    """Every row on a page that looks like the library's, outdated ones too. It spoils the copy.

    Each such page is put where a new file's only table begins, so that SQLite reads it.
    """
    header = first_page(copy.with_name("blank-library"), LIBRARY_TABLE)
    with copy.open("r+b", buffering=0) as file:
        file.write(header)
        for number in range(2, copy.stat().st_size // _PAGE_BYTES):
            file.seek(number * _PAGE_BYTES)
            page = file.read(_PAGE_BYTES)
            if page.startswith(_TABLE_LEAF) and _ROW_SIGN in page:
                file.seek(_PAGE_BYTES)
                file.write(page)
                yield from _rows(copy)


def _rows(copy: Path) -> Iterator[Json]:
    with closing(connect(copy, "mode=ro&immutable=1")) as db:
        db.row_factory = sqlite3.Row
        try:
            db.execute("PRAGMA writable_schema = ON")
            numbers = [row[0] for row in db.execute("SELECT rowid FROM library")]
        except sqlite3.Error:
            return
        for number in numbers:
            try:
                rows = db.execute("SELECT * FROM library WHERE rowid = ?", (number,)).fetchall()
            except (sqlite3.Error, UnicodeDecodeError):
                continue
            yield from map(dict, rows)
