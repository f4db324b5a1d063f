"""The database format. A released step is never edited: a change is a new step at the end."""

from collections.abc import Callable
from sqlite3 import Connection

from qtpuzzles.core.library_rows import adopt_plays

# The contents are JSON packed by zlib, whose checksum also tells salvage a sound row.
LIBRARY_TABLE = """CREATE TABLE library (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, title TEXT NOT NULL, author TEXT NOT NULL,
    source TEXT NOT NULL, date TEXT NOT NULL, width INTEGER NOT NULL,
    height INTEGER NOT NULL, added_at REAL NOT NULL, updated_at REAL NOT NULL,
    play_id TEXT NOT NULL, is_made INTEGER NOT NULL, is_playable INTEGER NOT NULL,
    edits TEXT NOT NULL, contents BLOB NOT NULL)"""

MIGRATIONS: tuple[tuple[str | Callable[[Connection], object], ...], ...] = (
    (
        # The long columns come last, so that listing History never reads them.
        """CREATE TABLE plays (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, rules_version INTEGER NOT NULL,
            category TEXT NOT NULL, title TEXT NOT NULL, day TEXT, can_retry INTEGER NOT NULL,
            retry_of TEXT, created_at REAL NOT NULL, updated_at REAL NOT NULL,
            elapsed_ms INTEGER NOT NULL, revision INTEGER NOT NULL, move_count INTEGER NOT NULL,
            help TEXT NOT NULL, view TEXT NOT NULL, moves TEXT NOT NULL, undone TEXT NOT NULL,
            origin TEXT NOT NULL, facts TEXT NOT NULL, puzzle TEXT NOT NULL)""",
        "CREATE INDEX plays_by_time ON plays (updated_at)",
        "CREATE INDEX plays_by_game ON plays (game, updated_at)",
        "CREATE INDEX plays_by_first_try ON plays (retry_of) WHERE retry_of IS NOT NULL",
        """CREATE TABLE results (
            play_id TEXT PRIMARY KEY, game TEXT NOT NULL, category TEXT NOT NULL, day TEXT,
            counted INTEGER NOT NULL, won INTEGER NOT NULL, score INTEGER,
            moves INTEGER NOT NULL, elapsed_ms INTEGER NOT NULL, helped INTEGER NOT NULL,
            finished_at REAL NOT NULL)""",
        "CREATE INDEX results_by_category ON results (game, counted, category, finished_at)",
        """CREATE TABLE recent (
            turn INTEGER PRIMARY KEY, game TEXT NOT NULL, scope TEXT NOT NULL,
            answer TEXT NOT NULL, UNIQUE (game, scope, answer))""",
        "CREATE TABLE marks (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        LIBRARY_TABLE,
        # It holds all that the list shows, which is then read from a few pages, not one an item.
        """CREATE INDEX library_listed ON library (
            game, added_at DESC, id, title, author, source, date, width, height, is_made,
            is_playable, play_id)""",
        "CREATE INDEX library_by_play ON library (play_id, is_playable)",
        # The next three tables only save work: what they hold can be found again.
        """CREATE TABLE fingerprints (
            id TEXT PRIMARY KEY, answers TEXT NOT NULL, clues TEXT NOT NULL,
            title TEXT NOT NULL)""",
        "CREATE INDEX fingerprints_by_answers ON fingerprints (answers)",
        """CREATE TABLE progress (
            play_id TEXT PRIMARY KEY, revision INTEGER NOT NULL, filled REAL NOT NULL)""",
        "CREATE TABLE seen_files (path BLOB PRIMARY KEY, stamp TEXT NOT NULL)",
        adopt_plays,
    ),
)

REBUILDABLE_TABLES = ("fingerprints", "progress", "seen_files")
FORMAT = len(MIGRATIONS)
