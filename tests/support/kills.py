"""Killing the app at a random moment of play, and seeing what it opens on next.

Run as a script, this is the app: it plays by itself, and reports each position once painted.
"""

import json
import os
import random
import subprocess
import sys
import time

GAMES = {
    "words": {"language": "en", "boards": 4},
    "colors": {"size": 24, "difficulty": "expert", "mode": "casual"},
    "crossword": {"lang": "en", "difficulty": "medium"},
}
GUESSES = ("crane", "moist", "bulky", "fjord", "nymph")


def killed_run(home, seed):
    """The plays and moves that were on screen, first to last. The first is what it opened on."""
    environment = os.environ | {"QTPUZZLES_HOME": str(home)}
    command = [sys.executable, __file__, str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True) as app:
        lines = [app.stdout.readline(), app.stdout.readline()]
        time.sleep(random.Random(seed).uniform(0, 0.4))
        assert app.poll() is None, "the app ended by itself"
        app.kill()
        lines += app.stdout.readlines()
    return [json.loads(line) for line in lines if line.endswith("\n")]


def check_kills(home, count):
    """Returns how many moves had been shown. Fails if one of them is lost."""
    from qtpuzzles.core.store import Store

    shown, last, idle_runs = {}, None, 0
    for seed in range(count + 1):
        opened, *later = killed_run(home, seed)
        if last and last["id"] and not last["is_last"]:
            assert opened["id"] == last["id"], "it did not reopen the game"
            assert opened["moves"][: len(last["moves"])] == last["moves"]
        shown.update((each["id"], each["moves"]) for each in later if each["moves"])
        last = later[-1]
        idle_runs += last == opened
    assert idle_runs < count / 2, "it was not being played"
    store = Store(home / "games.sqlite")
    for play_id, moves in shown.items():
        assert store.load(play_id).moves[: len(moves)] == moves
    store.close()
    return sum(map(len, shown.values()))


def _play_until_killed(dice):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from qtpuzzles.ui.app import Program

    qt = QApplication([])
    program = Program(qt)
    window = program.window
    window.shell.introductions = False
    program.show()
    while True:
        while window.current.task:
            qt.processEvents()
            time.sleep(0.001)
        qt.processEvents()
        window.repaint()
        play = window.current.session.play if window.page else None
        longest = len(GUESSES) - 1 if play and play.game == "words" else 25
        is_over = not play or len(play.moves) > longest or bool(play.result)
        # Whichever game is in hand when this one is about to be left or won may open next.
        is_last = is_over or len(play.moves) >= longest
        report = {"id": play and play.id, "moves": play and play.moves, "is_last": is_last}
        print(json.dumps(report), flush=True)
        if is_over:
            window.current.deal(*dice.choice(list(GAMES.items())))
            continue
        keys = {"words": dice.choice(GUESSES) + "\r", "colors": dice.choice("1234567")}
        QTest.keyClicks(
            window.page.focus_target(), keys.get(play.game, dice.choice("abcdefgh\t\t"))
        )


if __name__ == "__main__":
    _play_until_killed(random.Random(int(sys.argv[1])))
