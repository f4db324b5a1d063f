"""The screen of one play. A game's page turns keys and clicks into moves, and shows the state."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.calendar import puzzle_of
from qtpuzzles.core.game import Refusal, State
from qtpuzzles.core.session import Session
from qtpuzzles.core.store import Conflict
from qtpuzzles.core.work import Work
from qtpuzzles.ui.feedback.sound import REST
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.timers import one_shot
from qtpuzzles.ui.kit.worker import Task

Value = TypeVar("Value")

_ZOOMS = (1.0, 1.25, 1.5, 2.0, 2.5, 3.0)
_VIEW_SAVE_DELAY_MS = 250


class Page(QWidget, Screen, Generic[State]):
    """It is rebuilt from its session whenever the theme, language or preferences change."""

    changed = Signal()
    """The session has moved or been saved."""
    overtaken = Signal()
    """Another window moved first, and the session now holds its play."""
    celebration_delay_ms = 0
    """Long enough for the winning move's own animation."""

    def __init__(self, session: Session[State], shell: Shell) -> None:
        super().__init__()
        self.session, self.shell = session, shell
        self.presenter = presenter_of(session.game.id)
        self._asked: WeakKeyDictionary[Task, object] = WeakKeyDictionary()
        self._view_timer = one_shot(self, _VIEW_SAVE_DELAY_MS, self.save)

    def refresh(self) -> None:
        """Show the session as it stands. Called once built, and after each change."""
        raise NotImplementedError

    def title(self) -> str:
        puzzle = puzzle_of(self.session.game, self.session.play)
        return self.presenter.daily_title(puzzle.daily) if puzzle else self.presenter.title()

    @property
    def is_paused(self) -> bool:
        """The window runs the clock only while this is false."""
        return False

    def message_area(self) -> QWidget | None:
        """A part whose foot notices may cover. Without one, they push the whole page down."""
        return None

    def opened(self) -> None:
        """Called when the player starts or reopens the play, but not when the page is rebuilt."""

    def moved(self, move: str) -> None:
        """Called after ``refresh`` for a move or a redo: the place to animate and speak it."""

    def undid(self) -> None:
        #: Spoken after Undo.
        self.shell.say(self.tr("Undone"))

    def finished(self) -> None:
        """Called once ever, after ``moved``, for the move that gave the first outcome."""

    def refused(self, refusal: Refusal) -> None:
        self.shell.warn(self.presenter.explain(refusal))

    def menu_actions(self) -> list[QAction | None]:
        """The game's own menu. None is a separator."""
        return []

    def play(self, move: str, **view: object) -> bool:
        """Make and save a move, along with the view state that follows it. False if refused."""
        stored = self.session.play.view
        self.session.play.view = stored | view
        try:
            return self._advance(lambda: self.session.move(move))
        except Refusal as refusal:
            self.session.play.view = stored
            self.refused(refusal)
            return False

    def undo(self) -> None:
        if self.session.can_undo and self._attempt(self.session.undo):
            self.refresh()
            self.undid()

    def redo(self) -> None:
        if self.session.can_redo:
            self._advance(self.session.redo)

    def use_help(self, kind: str) -> bool:
        return self._attempt(lambda: self.session.use_help(kind))

    def view(self, key: str, default: Value) -> Value:
        """A piece of saved view state, or the default if it is missing or of another type."""
        value: Value = self.session.play.view.get(key, default)
        return value if type(value) is type(default) else default

    def set_view(self, **view: object) -> None:
        """Keep a cursor or a half-typed guess. It is saved in a moment, outside undo."""
        self.session.play.view.update(view)
        self._view_timer.start()

    def save(self) -> bool:
        return self._attempt(self.session.save)

    def position(self) -> object:
        """What a job is asked about. Its answer is dropped if this has changed."""
        return tuple(self.session.play.moves)

    def in_background(
        self,
        job: Callable[[Work], Value],
        done: Callable[[Value], object],
        *,
        for_any_position: bool = False,
    ) -> Task:
        """Run a job off the GUI thread, until the page goes or its position changes."""
        task = self.shell.workers.start(job, done, owner=self)
        if not for_any_position:
            self._asked[task] = self.position()
        return task

    def zoom(self, step: int) -> None:
        """One step in or out; 0 fits the board to the window."""
        level = min(max(self.view("zoom", 0) + step, 0), len(_ZOOMS) - 1) if step else 0
        self.set_view(zoom=level)
        self._apply_zoom()

    def retire(self) -> None:
        self._view_timer.stop()
        self.shell.workers.cancel_owned_by(self)

    def showEvent(self, event: QShowEvent) -> None:
        self._apply_zoom()

    def _apply_zoom(self) -> None:
        # The window loads this module at launch, when Today needs no board.
        from qtpuzzles.ui.kit.board_view import BoardHolder

        for holder in self.findChildren(BoardHolder):
            holder.set_zoom(_ZOOMS[self.view("zoom", 0) % len(_ZOOMS)])

    def _advance(self, change: Callable[[], bool]) -> bool:
        finishes: list[bool] = []
        if not self._attempt(lambda: finishes.append(change())):
            return False
        self.refresh()
        self.moved(self.session.play.moves[-1])
        if finishes[0]:
            self.finished()
            won = self.session.result and self.session.result.won
            self.shell.sounds.follow_with(REST, "win" if won else "loss")
            if won:
                from qtpuzzles.ui.kit.confetti import celebrate

                one_shot(self, self.celebration_delay_ms, lambda: celebrate(self)).start()
        return True

    def _attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except Conflict:
            self.overtaken.emit()
            return False
        finally:
            for task, position in self._asked.items():
                if position != self.position():
                    task.cancel()
        self._view_timer.stop()
        self.changed.emit()
        return True


def page_of(session: Session[Any], shell: Shell) -> Page[Any]:
    page: Page[Any] = import_module(f"{__package__}.{session.game.id}.page").PAGE(session, shell)
    return page
