"""Record tests/saves/format-N: what this release stores, for every later one to open.

    python -m tests.tools.record_saves

It replaces the recording of the current format, so run it only while that format is unreleased.
"""

import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from qtpuzzles.core.game import GIVE_UP, Json
from qtpuzzles.core.library import Library
from qtpuzzles.core.schema import FORMAT
from qtpuzzles.core.transfer import export_all
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import moves
from qtpuzzles.games.crossword.formats.reading import deal_file
from qtpuzzles.games.crossword.library import shelving
from qtpuzzles.games.words import challenge
from qtpuzzles.ui.games.crossword.making.kinds import KINDS, LIST
from tests.support import make_window, sessions
from tests.support.library import as_listed, corrected_clues, items, write_puzzle
from tests.support.standalone import open_window

ROOT = Path(__file__).resolve().parents[2]

KEY = 1234


def kinds(folder: Path) -> Iterator[tuple[str, Json]]:
    """Each kind twice, as a daily puzzle or a file can be played only once."""
    from tests.support.crossword_samples import ipuz_bytes, locked_puz_bytes

    for turn, (language, word) in enumerate((("es", "SUEÑO"), ("pt", "AÇÕES"))):
        files = {
            "ipuz": ipuz_bytes(title=f"Ring {turn}"),
            "puz": locked_puz_bytes(KEY, title=f"Locked {turn}"),
            "csv": b"tiger,Striped cat\notter,River swimmer\ngoat,Nanny or billy\n",
        }
        for suffix, content in files.items():
            path = Path(f"sample-{turn}.{suffix}")
            (folder / path).write_bytes(content)
            yield "crossword", {"words" if suffix == "csv" else "file": str(path), "lang": "en"}
        for options in ({"daily": True}, {"cells": "syllables"}, {"difficulty": "easy"}):
            yield "crossword", {"lang": language, **options}
        for options in ({"mode": "casual"}, {"mode": "challenge"}, {"mode": "perfect"}):
            yield "colors", {"size": 8, **options}
        yield "colors", {"daily": f"2026-12-0{turn + 1}"}
        for options in (
            *({"mode": "daily"}, {"mode": "past", "date": "2026-12-01"}, {"rule": "strict"}),
            *({"length": 4, "boards": 2}, {"length": 7, "boards": 4}),
            {"mode": "challenge", "code": challenge.encode(word, language)},
        ):
            yield "words", {"language": language, **options}


def unlock(app: Any) -> None:
    if getattr(app.session.state, "no_checking", ""):
        app.page.play(moves.unlock(KEY))


def finish(app: Any, *, gives_up_first: bool) -> None:
    if gives_up_first:
        app.page.play(GIVE_UP)
        app.window.current.retry()
    if not app.session.result:
        unlock(app)
        for move in sessions.winning_moves(app.session):
            app.page.play(move)


def play_a_little(app: Any) -> None:
    session, page = app.session, app.page
    unlock(app)
    if session.game.id == "words":
        page.play("rule:hard" if session.state.rule == "strict" else "A" * session.state.length)
        app.type("ab")
    elif session.game.id == "colors":
        app.type("12h")
        app.wait_for_workers()
        page.undo()
    else:
        first, second, third, *_ = session.state.to_fill
        page.play(moves.write({first: "X"}))
        page.play(moves.write({second: "Y"}, pencil=True))
        page.use_help("reveal")
        page.play(moves.reveal([third]))


def fill_library(app: Any, folder: Path) -> None:
    """Files that were never opened, a correction on offer, a deletion, and each kind of making."""
    store = app.shell.store
    for path in (
        write_puzzle(folder, "Unopened", date="01/05/2024"),
        write_puzzle(folder, "Unopened", "corrected.ipuz", clues=corrected_clues("Mended")),
        write_puzzle(folder, "Deleted"),
    ):
        # Read by its bare name, so that no folder of this computer is recorded.
        found = shelving.candidate(deal_file(Path(path.name), Work()))
        store.database.write(partial(shelving.shelve, new=found))
    Library(store).delete([found.item.id])
    for kind in KINDS:
        app.window.show_screen("make", {"kind": kind})
        app.wait_for_workers()
        if kind == LIST:
            make_window.paste(app, make_window.ANIMALS)
        else:
            app.type("cat")
        app.wait_for_workers()
        app.window.show_screen("library")


def main() -> None:
    target = ROOT / "tests" / "saves" / f"format-{FORMAT}"
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(QTPUZZLES_HOME=home, QT_QPA_PLATFORM="offscreen")
        os.chdir(home)
        app = open_window(theme="dark")
        fill_library(app, Path(home))
        deals = list(kinds(Path(home)))
        for number, (game, options) in enumerate(deals):
            app.start(game, **options)
            app.wait_for_workers()
            if number >= len(deals) // 2:
                play_a_little(app)
            else:
                finish(app, gives_up_first=number % 3 == 1)
        app.quit()
        store = app.shell.store
        shown = {n.id: sessions.as_shown(sessions.reopen(store, n.id)) for n in store.history()}
        library = {key: as_listed(item) for key, item in items(store).items()}
        export_all(store, app.shell.settings.as_json(), target / "export.qtpuzzles")
        store.close()
        for name in ("games.sqlite", "settings.json"):
            shutil.copyfile(name, target / name)
        os.chdir(ROOT)
    for name, seen in (("shown.json", shown), ("library.json", library)):
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in seen.items())
        (target / name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
