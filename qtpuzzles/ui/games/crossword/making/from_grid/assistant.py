"""The editor's work off the GUI thread: its words, its advice, and its fills.

Each job is about one design, and is canceled when that changes.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.dense.draft import Terms
from qtpuzzles.games.crossword.making.editor import lexicon as lexicons
from qtpuzzles.games.crossword.making.editor.advice import Advice, advise, tried
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.making.editor.lexicon import Added, Lexicon, list_file
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.making.from_grid.terms import keep_terms, read_terms
from qtpuzzles.ui.kit.timers import one_shot
from qtpuzzles.ui.kit.worker import Task

Product = TypeVar("Product")

_PAUSE_MS = 200
_A_BATCH, _ENOUGH_KEPT, _MOST_TRIED = 4, 24, 120

_last_loaded: dict[tuple[Path, int], Lexicon] = {}
"""A long list takes seconds to load, so it outlives the screen. Under its file and its time."""


def _version(language: str) -> tuple[Path, int]:
    try:
        return list_file(language), list_file(language).stat().st_mtime_ns
    except OSError:
        return list_file(language), 0


class Assistant(QObject):
    words_changed = Signal()
    """The lexicon or the terms have changed, or begun to."""
    list_unreadable = Signal(object)
    advised = Signal()
    refined = Signal()
    """Some candidates have been tried in the whole grid."""
    busy_changed = Signal()

    def __init__(self, shell: Shell, owner: QObject) -> None:
        super().__init__(owner)
        self._shell, self._owner = shell, owner
        self.language, self.terms = "", Terms()
        self.lexicon: Lexicon | None = None
        self.advice: Advice | None = None
        """None until the last question is answered."""
        self._question: tuple[Design, int | None] | None = None
        self._tried: set[str] = set()
        self._tasks: dict[str, Task] = {}
        self._waiting: Callable[[], object] | None = None
        self._pause = one_shot(self, _PAUSE_MS, self._try_some)

    @property
    def is_loading(self) -> bool:
        return "words" in self._tasks

    @property
    def is_busy(self) -> bool:
        """With a fill or a pattern."""
        return "long" in self._tasks or self._waiting is not None

    def use_language(self, language: str) -> None:
        if language != self.language:
            self.language, self.terms = language, read_terms(self._shell.settings, language)
            self.lexicon = None
            self._load()

    def set_terms(self, terms: Terms) -> None:
        keep_terms(self._shell.settings, self.language, terms)
        self.terms = read_terms(self._shell.settings, self.language)
        self.words_changed.emit()
        self._advise()

    def add_list(
        self, path: Path, done: Callable[[Added], object], failed: Callable[[Exception], object]
    ) -> None:
        def added(result: Added) -> None:
            self._adopt(result.lexicon)
            done(result)

        def refused(error: Exception) -> None:
            self._load()
            failed(error)

        language = self.language
        self._start("words", lambda work: lexicons.add_list(path, language, work), added, refused)
        self.words_changed.emit()

    def remove_list(self) -> None:
        """Raises OSError."""
        list_file(self.language).unlink(missing_ok=True)
        self.lexicon = None
        self._load()

    def ask(self, design: Design, entry: int | None) -> None:
        question = design._replace(clues=(), circled=frozenset()), entry
        if question != self._question:
            self._question = question
            self._advise()

    def run(
        self,
        job: Callable[[Lexicon, Terms, int, Work], Product],
        done: Callable[[Product], object],
        refused: Callable[[Exception], object],
    ) -> None:
        """A fill or a pattern, with a fresh seed, once every word has been loaded."""

        def begin() -> None:
            lexicon, terms, seed = self.lexicon, self.terms, int.from_bytes(os.urandom(4), "big")
            self._waiting = None
            if lexicon:
                self._cancel("trial")
                self._start("long", lambda work: job(lexicon, terms, seed, work), done, refused)
            self.busy_changed.emit()

        self._cancel("long")
        if self.is_loading:
            self._waiting = begin
            self.busy_changed.emit()
        else:
            begin()

    def stop(self) -> None:
        self._waiting = None
        self._cancel("long")
        self.busy_changed.emit()

    def retire(self) -> None:
        self._pause.stop()
        for name in list(self._tasks):
            self._cancel(name)

    def _load(self) -> None:
        """The bank first, so that there are candidates while a long list loads."""
        language, version = self.language, _version(self.language)
        self._cancel("words")
        if version in _last_loaded:
            self._adopt(_last_loaded[version])
        elif self.lexicon is None:
            self._start("words", lambda work: lexicons.bank_lexicon(language, work), self._banked)
            self.words_changed.emit()
            self._advise()
        else:
            self._banked(self.lexicon)

    def _banked(self, bank: Lexicon) -> None:
        def failed(error: Exception) -> None:
            self._adopt(bank, is_whole=False)
            self.list_unreadable.emit(error)

        language = self.language
        if has_list := bool(_version(language)[1]):
            self._start(
                "words", lambda work: lexicons.kept_lexicon(language, work), self._adopt, failed
            )
        self._adopt(bank, is_whole=not has_list)

    def _adopt(self, lexicon: Lexicon, *, is_whole: bool = True) -> None:
        self.lexicon = lexicon
        if is_whole:
            _last_loaded.clear()
            _last_loaded[_version(self.language)] = lexicon
        self.words_changed.emit()
        self._advise()
        if self._waiting and not self.is_loading:
            self._waiting()

    def _advise(self) -> None:
        self.advice, lexicon, terms = None, self.lexicon, self.terms
        self._pause.stop()
        self._cancel("trial")
        self._cancel("advice")
        if lexicon and self._question and self._question[0].language == self.language:
            design, entry = self._question
            self._start("advice", lambda w: advise(design, entry, lexicon, terms, w), self._advised)

    def _advised(self, advice: Advice) -> None:
        self.advice, self._tried = advice, set()
        self.advised.emit()
        self._pause.start()

    def _try_some(self) -> None:
        advice, lexicon, terms = self.advice, self.lexicon, self.terms
        if not (advice and advice.can_be_tried and lexicon and self._question) or self.is_busy:
            return
        design, entry = self._question
        best = (candidate.letters for candidate in advice.candidates[:_ENOUGH_KEPT])
        words = [word for word in best if word not in self._tried][:_A_BATCH]
        if words and entry is not None and len(self._tried) < _MOST_TRIED:
            self._start(
                "trial", lambda w: tried(design, entry, words, lexicon, terms, w), self._judged
            )

    def _judged(self, verdicts: dict[str, bool | None]) -> None:
        if advice := self.advice:
            self._tried.update(verdicts)
            kept = tuple(
                each._replace(completes=True) if verdicts.get(each.letters) else each
                for each in advice.candidates
                if verdicts.get(each.letters) is not False
            )
            total = advice.total - len(advice.candidates) + len(kept)
            self.advice = advice._replace(candidates=kept, total=total)
            self.refined.emit()
            self._try_some()

    def _start(
        self,
        name: str,
        job: Callable[[Work], Product],
        done: Callable[[Product], object],
        refused: Callable[[Exception], object] | None = None,
    ) -> None:
        def ended(then: Callable[[Any], object], result: object) -> None:
            del self._tasks[name]
            if name == "long":
                self.busy_changed.emit()
            then(result)

        def failed(error: Exception) -> None:
            if refused is None or not isinstance(error, Refusal | OSError):
                raise error
            refused(error)

        self._cancel(name)
        self._tasks[name] = self._shell.workers.start(
            job,
            lambda product: ended(done, product),
            lambda error: ended(failed, error),
            owner=self._owner,
        )

    def _cancel(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.work.canceled.set()
