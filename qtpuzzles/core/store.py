"""Saving and finding plays. Every method may raise StoreError."""

import json
import os
from pathlib import Path
from sqlite3 import Connection

from qtpuzzles.core.backups import DELETED
from qtpuzzles.core.database import Database
from qtpuzzles.core.game import Json, Recent
from qtpuzzles.core.records import DRAW, HistoryLine, Play, Result, category_key, checked

RECENT_KEPT = 2400
_LATEST_PLAYS = 300
_PLAIN = (
    *("id", "game", "rules_version", "title", "day", "can_retry", "retry_of"),
    *("created_at", "updated_at", "elapsed_ms", "revision"),
)
_ENCODED = ("category", "help", "view", "moves", "undone", "origin", "facts", "puzzle")
_CHANGING = ("updated_at", "elapsed_ms", "category", "help", "view", "moves", "undone")
_RESULT = "won, score, moves, elapsed_ms, helped, finished_at"


class Conflict(Exception):
    """Another window has moved in this play since it was loaded."""


class UnreadableSave(Exception):
    """One play is damaged, or needs a newer version. The others are not affected."""


def _columns(play: Play, names: tuple[str, ...]) -> Json:
    row = {name: getattr(play, name) for name in names}
    encoded = {name: json.dumps(row[name]) for name in names if name in _ENCODED}
    return row | encoded | {"category": category_key(play.category), "move_count": len(play.moves)}


def _result(row: tuple[float, int | None, int, int, int, float]) -> Result:
    won, score, moves, elapsed_ms, helped, finished_at = row
    return Result(won == 1, score, moves, elapsed_ms, bool(helped), finished_at, won == DRAW)


def read_play(db: Connection, play_id: str) -> Play | None:
    names = _PLAIN + _ENCODED
    # As bytes, so that text which is not UTF-8 spoils this play alone.
    columns = [*_PLAIN, *(f"CAST({name} AS BLOB)" for name in _ENCODED)]
    row = db.execute(f"SELECT {', '.join(columns)} FROM plays WHERE id = ?", (play_id,)).fetchone()
    if row is None:
        return None
    fields = dict(zip(names, row, strict=True))
    fields["can_retry"] = bool(fields["can_retry"])
    result = db.execute(f"SELECT {_RESULT} FROM results WHERE play_id = ?", (play_id,)).fetchone()
    try:
        fields.update({name: json.loads(fields[name]) for name in _ENCODED})
        return checked(Play(**fields, result=_result(result) if result else None))
    except ValueError as error:
        raise UnreadableSave(play_id) from error


def write_play(db: Connection, play: Play, revision: int) -> None:
    row = _columns(play, _PLAIN + _ENCODED) | {"revision": revision}
    places = ", ".join(f":{name}" for name in row)
    db.execute(f"INSERT OR REPLACE INTO plays ({', '.join(row)}) VALUES ({places})", row)
    db.execute("DELETE FROM marks WHERE name = ?", (DELETED + play.id,))


def delete_play(db: Connection, play_id: str) -> None:
    """At the player's wish. The mark tells it from a lost game, which backups would bring back."""
    db.execute("DELETE FROM plays WHERE id = ?", (play_id,))
    db.execute("DELETE FROM results WHERE play_id = ?", (play_id,))
    db.execute("INSERT OR REPLACE INTO marks VALUES (?, '')", (DELETED + play_id,))


def write_result(db: Connection, play: Play) -> None:
    if play.result:
        counted, result = play.retry_of is None, (play.result.points, *play.result[1:-1])
        db.execute(
            f"INSERT OR IGNORE INTO results (play_id, game, category, day, counted, {_RESULT})"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (play.id, play.game, category_key(play.category), play.day, counted, *result),
        )


def write_recent(db: Connection, game: str, seen: Recent) -> None:
    for scope, answers in seen.items():
        db.executemany(
            "INSERT OR REPLACE INTO recent (game, scope, answer) VALUES (?, ?, ?)",
            [(game, scope, answer) for answer in answers],
        )
        db.execute(
            "DELETE FROM recent WHERE turn IN (SELECT turn FROM recent"
            " WHERE game = ? AND scope = ? ORDER BY turn DESC LIMIT -1 OFFSET ?)",
            (game, scope, RECENT_KEPT),
        )


def _revision(db: Connection, play_id: str) -> int | None:
    row = db.execute("SELECT revision FROM plays WHERE id = ?", (play_id,)).fetchone()
    return int(row[0]) if row else None


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)

    def close(self) -> None:
        self.database.close()

    def load(self, play_id: str) -> Play | None:
        return self.database.read(lambda db: read_play(db, play_id))

    def revision(self, play_id: str) -> int | None:
        return self.database.read(lambda db: _revision(db, play_id))

    def save(self, play: Play, *, moved: bool) -> None:
        """Store a play with its result in one transaction, or raise Conflict.

        Only a move raises the revision, so a cursor or a clock never unseats another window.
        """

        def change(db: Connection) -> int:
            stored = _revision(db, play.id)
            if stored is not None and stored > play.revision:
                raise Conflict(play.id)
            if stored == play.revision:
                revision = play.revision + moved
                row = _columns(play, _CHANGING) | {"revision": revision}
                updates = ", ".join(f"{name} = :{name}" for name in row)
                db.execute(f"UPDATE plays SET {updates} WHERE id = :id", row | {"id": play.id})
            else:
                # New, dropped by another window, or older since a backup was restored.
                revision = play.revision + 1
                write_play(db, play, revision)
            write_result(db, play)
            return revision

        play.revision = self.database.write(change)

    def save_facts(self, play: Play) -> None:
        query = "UPDATE plays SET facts = ? WHERE id = ?"
        self.database.write(lambda db: db.execute(query, (json.dumps(play.facts), play.id)))

    def drop_unplayed(self, play_id: str) -> None:
        query = "DELETE FROM plays WHERE id = ? AND move_count = 0 AND undone = '[]'"
        self.database.write(lambda db: db.execute(query, (play_id,)))

    def is_empty(self) -> bool:
        """Whether no game has a move, and the library holds nothing."""
        query = "SELECT 1 FROM plays WHERE move_count > 0 UNION ALL SELECT 1 FROM library LIMIT 1"
        return not self.database.read(lambda db: db.execute(query).fetchall())

    def current(self) -> str | None:
        """The unfinished play that opens at launch."""
        query = (
            "SELECT id FROM marks JOIN plays ON id = value"
            " WHERE name = 'current' AND id NOT IN (SELECT play_id FROM results)"
        )
        row = self.database.read(lambda db: db.execute(query).fetchone())
        return str(row[0]) if row else None

    def last_unfinished(self) -> str | None:
        """The latest play with a move or a hint and no result, unless it is long forgotten."""
        query = f"""
            SELECT id FROM (SELECT id, move_count, help, updated_at FROM plays
                            ORDER BY updated_at DESC LIMIT {_LATEST_PLAYS})
            WHERE (move_count > 0 OR help != '{{}}')
                AND NOT EXISTS (SELECT 1 FROM results WHERE play_id = id)
            ORDER BY updated_at DESC LIMIT 1"""
        row = self.database.read(lambda db: db.execute(query).fetchone())
        return str(row[0]) if row else None

    def set_current(self, play_id: str) -> None:
        query = "INSERT OR REPLACE INTO marks VALUES ('current', ?)"
        self.database.write(lambda db: db.execute(query, (play_id,)))

    def clear_current(self, play_id: str) -> None:
        query = "DELETE FROM marks WHERE name = 'current' AND value = ?"
        self.database.write(lambda db: db.execute(query, (play_id,)))

    def watched_folder(self) -> Path | None:
        """The library's. It is kept here and not in the settings, which go to other computers."""
        query = "SELECT CAST(value AS BLOB) FROM marks WHERE name = 'folder'"
        row = self.database.read(lambda db: db.execute(query).fetchone())
        return Path(os.fsdecode(row[0])) if row else None

    def watch_folder(self, folder: Path | None) -> None:
        def change(db: Connection) -> None:
            db.execute("DELETE FROM seen_files")
            db.execute("DELETE FROM marks WHERE name = 'folder'")
            if folder:
                db.execute("INSERT INTO marks VALUES ('folder', ?)", (os.fsencode(folder),))

        self.database.write(change)

    def history(
        self, game: str | None = None, limit: int = -1, offset: int = 0, play_id: str | None = None
    ) -> list[HistoryLine]:
        """Plays, newest first; or just one of them."""
        where = "p.id = :id" if play_id else "p.game = :game" if game else "1"
        # The casts let a play with a spoiled field be listed like any other.
        query = f"""
            SELECT p.id, p.game,
                CASE WHEN r.won = 1 THEN 'won' WHEN r.won THEN 'drawn' WHEN r.won = 0 THEN 'lost'
                     WHEN p.id = :current THEN 'playing' ELSE 'saved' END,
                CAST(p.move_count AS INTEGER), p.category, CAST(p.title AS TEXT),
                p.retry_of IS NOT NULL, coalesce(r.helped, 0),
                CAST(coalesce(r.elapsed_ms, p.elapsed_ms) AS INTEGER), CAST(p.updated_at AS REAL)
            FROM plays p LEFT JOIN results r ON r.play_id = p.id
            WHERE {where} ORDER BY p.updated_at DESC LIMIT :limit OFFSET :offset"""
        values = {"id": play_id, "game": game, "limit": limit, "offset": offset}
        values["current"] = self.current()
        return self.database.read(lambda db: [HistoryLine(*r) for r in db.execute(query, values)])

    def tries(self, first_try: str) -> list[tuple[str, Result]]:
        """The finished tries at one puzzle, with their ids, oldest first."""
        query = f"""
            SELECT play_id, {_RESULT} FROM results
            WHERE play_id = :id OR play_id IN (SELECT id FROM plays WHERE retry_of = :id)
            ORDER BY finished_at"""
        rows = self.database.read(lambda db: db.execute(query, {"id": first_try}).fetchall())
        return [(row[0], _result(row[1:])) for row in rows]

    def recent(self, game: str) -> dict[str, list[str]]:
        query = "SELECT scope, answer FROM recent WHERE game = ? ORDER BY turn"
        seen: dict[str, list[str]] = {}
        for scope, answer in self.database.read(lambda db: db.execute(query, (game,)).fetchall()):
            seen.setdefault(scope, []).append(answer)
        return seen

    def remember(self, game: str, seen: Recent) -> None:
        self.database.write(lambda db: write_recent(db, game, seen))
