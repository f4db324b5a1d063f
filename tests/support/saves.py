"""Databases with games in them, their backups, and ways to damage them."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from qtpuzzles.core import backups
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.store import write_play, write_result
from qtpuzzles.core.work import Work
from tests.support.sessions import begin, win

NOW = 2900 * 7 * backups.DAY_S
"""The start of a day and of a week, as backups count them."""
PAGE = 4096


def add_games(store, *numbers):
    """Won games, each on a page of its own, with ids such as game-007."""
    session = begin(store)
    win(session)

    def write(db):
        db.execute("DELETE FROM plays WHERE id = ?", (session.play.id,))
        db.execute("DELETE FROM results WHERE play_id = ?", (session.play.id,))
        for number in numbers:
            play = replace(session.play, id=name(number), title=f"title-{number:03}" + " " * 2000)
            write_play(db, play, play.revision)
            write_result(db, play)

    store.database.write(write)


def name(number):
    return f"game-{number:03}"


def numbers_in(store):
    return sorted(int(line.id[5:]) for line in store.history() if line.id.startswith("game-"))


def back_up(now=NOW):
    assert backups.back_up(database_file(), now, Work())
    return backups.listed(database_file(), now)[0].path


def overwrite_page(number):
    with database_file().open("r+b") as file:
        file.seek(number * PAGE)
        file.write(b"\xa5" * PAGE)


def destroy_game(number):
    content, title = database_file().read_bytes(), f"title-{number:03}".encode()
    for page in range(len(content) // PAGE):
        if title in content[page * PAGE : (page + 1) * PAGE]:
            overwrite_page(page)


def destroy_table(table):
    with closing(sqlite3.connect(database_file())) as db:
        (root,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    overwrite_page(root[0] - 1)
