"""What is stored about one puzzle of the library, and its row in the database."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from sqlite3 import Connection

from qtpuzzles.core.game import Json
from qtpuzzles.core.published import published

REMOVED = "removed/"
"""Before an item's id, the name of the mark that says the player deleted it."""
MOST_UNPACKED_BYTES = 64 * 2**20
_NUMBER_LIMIT = 2**53
_TEXTS = ("id", "game", "title", "author", "source", "date", "play_id")
_NUMBERS = ("width", "height", "added_at", "updated_at")
_PACKED = ("puzzle", "opening", "document")


class UnreadableItem(Exception):
    """One item is damaged. The others are not affected."""


@dataclass(frozen=True)
class Item:
    id: str
    game: str
    title: str = ""
    author: str = ""
    source: str = ""
    """The publisher, or else the file that it came from."""
    date: str = ""
    """The ISO date of publication, if it is known."""
    width: int = 0
    height: int = 0
    added_at: float = 0
    updated_at: float = 0
    play_id: str = ""
    """Of the first try at the puzzle, which is stored only once it is opened."""
    puzzle: Json | None = None
    """None while a made puzzle cannot be played yet."""
    opening: Json = field(default_factory=dict)
    """Any of a Deal's ``origin``, ``facts``, ``moves`` and ``elapsed_ms``."""
    document: Json | None = None
    """What the editor of a made puzzle reopens. None for a puzzle from a file."""
    edits: dict[str, int] = field(default_factory=dict)
    """How often each run of the app has changed it. This tells a later copy from a rival one."""


def checked_item(item: Item) -> Item:
    """For an item read from a file. Raises ValueError unless it can be stored and listed."""
    texts = [getattr(item, name) for name in _TEXTS]
    is_sound = (
        all(isinstance(text, str) for text in texts)
        and all(isinstance(part, dict | None) for part in (item.puzzle, item.document))
        and all(isinstance(part, dict) for part in (item.opening, item.edits))
        and all(isinstance(n, int) for n in (item.width, item.height, *item.edits.values()))
        and all(
            isinstance(number, int | float) and abs(number) < _NUMBER_LIMIT
            for number in (*(getattr(item, name) for name in _NUMBERS), *item.edits.values())
        )
    )
    if not is_sound or not item.id:
        raise ValueError(item.id)
    # JSON can spell half a character, which the database cannot hold.
    "".join(texts).encode()
    return item


def item_of_row(row: Json) -> Item:
    try:
        unpacker = zlib.decompressobj()
        contents = json.loads(unpacker.decompress(row["contents"], MOST_UNPACKED_BYTES))
        if not unpacker.eof:
            raise ValueError("the contents are cut off")
        fields = {name: row[name] for name in _TEXTS + _NUMBERS}
        fields |= {name: contents[name] for name in _PACKED}
        return checked_item(Item(**fields, edits=json.loads(row["edits"])))
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error) as error:
        raise UnreadableItem(row.get("id")) from error


def read_item(db: Connection, item_id: str) -> Item | None:
    names = (*_TEXTS, *_NUMBERS, "edits", "contents")
    row = db.execute(f"SELECT {', '.join(names)} FROM library WHERE id = ?", (item_id,)).fetchone()
    return item_of_row(dict(zip(names, row, strict=True))) if row else None


def write_item(db: Connection, item: Item) -> None:
    contents = json.dumps({name: getattr(item, name) for name in _PACKED}, separators=(",", ":"))
    row = {name: getattr(item, name) for name in _TEXTS + _NUMBERS} | {
        "is_made": item.document is not None,
        "is_playable": item.puzzle is not None,
        "edits": json.dumps(item.edits, sort_keys=True),
        "contents": zlib.compress(contents.encode()),
    }
    places = ", ".join(f":{name}" for name in row)
    db.execute(f"INSERT OR REPLACE INTO library ({', '.join(row)}) VALUES ({places})", row)
    db.execute("DELETE FROM fingerprints WHERE id = ?", (item.id,))
    db.execute("DELETE FROM marks WHERE name = ?", (REMOVED + item.id,))


def delete_item(db: Connection, item_id: str) -> None:
    """At the player's wish. The mark keeps backups and watched folders from bringing it back."""
    db.execute("DELETE FROM library WHERE id = ?", (item_id,))
    db.execute("DELETE FROM fingerprints WHERE id = ?", (item_id,))
    db.execute("INSERT OR REPLACE INTO marks VALUES (?, '')", (REMOVED + item_id,))


def removed_ids(db: Connection) -> set[str]:
    names = db.execute("SELECT name FROM marks WHERE name LIKE ?", (f"{REMOVED}%",))
    return {name.removeprefix(REMOVED) for (name,) in names}


def edit_counts(db: Connection) -> dict[str, int]:
    """For each item. A backup of format 1 has none."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'library'").fetchone():
        return {}
    query = """SELECT id, CASE WHEN json_valid(edits)
               THEN (SELECT total(value) FROM json_each(edits)) ELSE 0 END FROM library"""
    return {item_id: int(count) for item_id, count in db.execute(query)}


def adopt_plays(db: Connection, play_ids: Iterable[str] | None = None) -> int:
    """Give an item to each crossword that format 1, which had no library, held only as a play.

    Those are the ones from a file or a word list. With ids, only those plays are looked at.
    Returns how many.
    """
    query = """
        SELECT id FROM plays WHERE game = 'crossword' AND retry_of IS NULL
        AND (origin LIKE '%"file"%' OR origin LIKE '%"words"%')
        AND id NOT IN (SELECT id FROM library UNION SELECT play_id FROM library)"""
    found = {row[0] for row in db.execute(query)} - removed_ids(db)
    count = 0
    for play_id in sorted(found if play_ids is None else found.intersection(play_ids)):
        try:
            write_item(db, checked_item(_item_of_play(db, play_id)))
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            # It stays in History, which says that it cannot be read.
            continue
        count += 1
    return count


def _item_of_play(db: Connection, play_id: str) -> Item:
    columns = ", ".join(f"CAST({name} AS BLOB)" for name in ("title", "origin", "facts", "puzzle"))
    query = f"SELECT created_at, {columns} FROM plays WHERE id = ?"
    created_at, title, *encoded = db.execute(query, (play_id,)).fetchone()
    origin, facts, puzzle = map(json.loads, encoded)
    path = origin["options"].get("file") or origin["options"]["words"]
    name = path.replace("\\", "/").rpartition("/")[2]
    about = dict(puzzle.get("about", ()))
    return Item(
        id=play_id,
        game="crossword",
        title=title.decode(),
        author=puzzle.get("author", ""),
        source=about.get("publication") or about.get("publisher") or name,
        date=published(about.get("date", ""), title.decode(), name),
        width=puzzle["width"],
        height=puzzle["height"],
        added_at=created_at,
        updated_at=created_at,
        play_id=play_id,
        puzzle=puzzle,
        opening={"origin": origin, "facts": facts},
    )
