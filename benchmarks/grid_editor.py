"""From a key in Make's grid to its painted candidates, with the bank and with 500,000 more words.

python -m benchmarks.grid_editor [WORD;SCORE list]

With no list given, one is made up from the letter sequences of the English bank.
"""

import os
import random
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt
from PySide6.QtTest import QTest

from benchmarks.responsiveness import report
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.editor.autofill import autofilled
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.making.editor.patterns import suggested
from qtpuzzles.lexicon.bank import load_bank
from qtpuzzles.ui.app import SWITCH_INTERVAL_S
from tests.support.standalone import open_window

LIST_WORDS = 500_000
ENTRIES = 25
LENGTHS = {3: 1, 4: 3, 5: 6, 6: 9, 7: 13, 8: 14, 9: 14, 10: 12, 11: 9, 12: 6, 13: 5, 14: 3, 15: 5}
"""In percent."""
PAUSES_MS = (80, 350)
"""Between keys. In the longer one, candidates are being tried when the next key comes."""


def made_up_list(path: Path) -> None:
    dice, following, words = random.Random(1), defaultdict(list), set()
    for word in load_bank("en"):
        for at, letter in enumerate(word):
            following[word[max(at - 2, 0) : at]].append(letter)
    while len(words) < LIST_WORDS:
        word = ""
        for _ in range(dice.choices(list(LENGTHS), list(LENGTHS.values()))[0]):
            word += dice.choice(following[word[-2:]] or following[""])
        words.add(word)
    path.write_text("".join(f"{word};{dice.randint(1, 100)}\n" for word in sorted(words)))


def until_listed(pane: Any, key: Any) -> tuple[float, float]:
    """Elapsed and CPU milliseconds, over all threads, saving included."""
    elapsed, cpu = time.perf_counter(), time.process_time()
    QTest.keyClick(pane.board.view, key)
    while pane.assistant.advice is None:
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QCoreApplication.processEvents()
    return (time.perf_counter() - elapsed) * 1000, (time.process_time() - cpu) * 1000


def constructing(pane: Any, name: str, side: int) -> None:
    """Type the first answers of a known fill into its empty pattern."""
    lexicon, terms = pane.assistant.lexicon, pane.assistant.terms
    empty = suggested(Design.blank(side, side, "en"), lexicon, terms, 1, Work()).design
    start = time.process_time()
    filled = autofilled(empty, None, lexicon, terms, 1, Work())
    print(f"{name}, {side}x{side}: autofill {time.process_time() - start:.2f} CPU s")
    pane.edited.emit(empty, "")
    samples = []
    for entry, slot in enumerate(filled.slots()[:ENTRIES]):
        pane.editor.enter(entry)
        for key in (*filled.text(slot), Qt.Key.Key_Space, Qt.Key.Key_Space):
            QTest.qWait(PAUSES_MS[len(samples) % 4 == 0])
            samples.append(until_listed(pane, key))
    for number, clock in enumerate(("elapsed", "CPU")):
        report(f"  {len(samples)} keys, {clock}", (sample[number] for sample in samples))


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTPUZZLES_HOME"] = home
        listed = Path(sys.argv[1]) if sys.argv[1:] else Path(home, "list.txt")
        if not sys.argv[1:]:
            made_up_list(listed)
        app = open_window(language="en", size=(1100, 720))
        app.shell.screen_requested.emit("make", {"kind": "grid"})
        app.wait_for_workers()
        pane = app.window.shown.pane
        for side in (15, 25):
            constructing(pane, "the bank", side)
        start = time.process_time()
        pane.assistant.add_list(listed, lambda _: None, sys.exit)
        while pane.assistant.is_loading:
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        print(f"adding the list {time.process_time() - start:.1f} CPU s")
        for side in (15, 25):
            constructing(pane, "with the list", side)
        app.quit()


if __name__ == "__main__":
    main()
