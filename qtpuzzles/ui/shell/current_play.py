"""The play in hand: dealing new ones, reopening stored ones, putting them away."""

import contextlib
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from qtpuzzles.core.calendar import DailyPuzzle
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Deal, Json, Recent, Refusal
from qtpuzzles.core.session import Session, new_play, retry_of
from qtpuzzles.core.store import UnreadableSave
from qtpuzzles.games import GAME_IDS, daily_of, load_game, may_retry
from qtpuzzles.ui.games.contract import Presenter, Shell, presenter_of
from qtpuzzles.ui.kit.worker import Task
from qtpuzzles.ui.shell.saving import SaveKeeper


class CurrentPlay(QObject):
    """The play in hand stays there until its successor is ready, so a failure costs nothing."""

    play_opened = Signal()
    dealing_started = Signal(object, object)
    """The game's presenter and the task."""
    dealing_progressed = Signal(str, object)
    dealing_stopped = Signal()
    """It was canceled or refused."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell, self._store = shell, shell.store
        self.keeper = SaveKeeper(shell)
        self.session: Session[Any] | None = None
        self.task: Task | None = None

    def resume(self) -> None:
        """Pick up the game that was in progress, if there was one."""
        try:
            play_id = self._store.current()
        except StoreError as error:
            self.keeper.tell_of_failed_read(error)
        else:
            self.session = self._find_or_explain(play_id) if play_id else None

    def deal(self, game_id: str, options: Json) -> None:
        self.drop_task()
        presenter = presenter_of(game_id)
        recent: Recent = {}
        with contextlib.suppress(StoreError):
            recent = self._store.recent(game_id)
        self.task = self._shell.workers.start(
            presenter.job(options, recent, self._shell),
            self._dealt,
            lambda error: self._failed(presenter, error),
            self.dealing_progressed.emit,
        )
        self.dealing_started.emit(presenter, self.task)

    def cancel(self) -> None:
        if self.task:
            self.drop_task()
            self.dealing_stopped.emit()

    def retry(self, moves: Sequence[str] = ()) -> None:
        if self.session and may_retry(self.session.play):
            game = self.session.game
            play = retry_of(game, self.session.play)
            if moves:
                play.moves, play.help = list(moves), {"hint": 1}
            self._take(Session(game, play, self._store))

    def open(self, play_id: str) -> None:
        if session := self._find_or_explain(play_id):
            self._take(session)

    def open_daily(self, puzzle: DailyPuzzle) -> None:
        """One that was begun is not dealt again: it opens at once, and just as it was."""
        session = None
        with contextlib.suppress(StoreError, UnreadableSave):
            session = self._find(puzzle.play_id)
        if session:
            self._take(session)
        else:
            self.deal(puzzle.game, presenter_of(puzzle.game).daily_options(puzzle, self._shell))

    def put_away(self) -> None:
        """Leave the play in History, or drop a free one in which nothing was entered."""
        self.drop_task()
        session, self.session = self.session, None
        if session is None:
            return
        session.run_clock(False)
        self.keeper.save(session)
        with contextlib.suppress(StoreError):
            self._store.clear_current(session.play.id)
            if not session.has_entries and not daily_of(session.play):
                self._store.drop_unplayed(session.play.id)

    def abandon(self) -> None:
        """Let go of a play that cannot be shown. It stays in the store as it is."""
        session, self.session = self.session, None
        if session:
            self._tell_of_unreadable(session.play.id)

    def review(self) -> None:
        """After a save of the play in hand: once one works, it is the play to open at launch."""
        if self.session is None:
            return
        self.keeper.review(self.session)
        if not (self.session.save_error or self.session.result):
            with contextlib.suppress(StoreError):
                # Asked each time, since another window or a restored backup may have changed it.
                if self._store.current() != self.session.play.id:
                    self._store.set_current(self.session.play.id)

    def _find_or_explain(self, play_id: str) -> Session[Any] | None:
        try:
            return self._find(play_id)
        except StoreError as error:
            self.keeper.tell_of_failed_read(error)
            return None
        except UnreadableSave:
            self._tell_of_unreadable(play_id)
            return None

    def _tell_of_unreadable(self, play_id: str) -> None:
        text = self.tr(
            "Can’t open that game. It’s damaged or needs a newer version of qtpuzzles. Your other "
            "games are fine."
        )
        self._shell.notice(text)
        with contextlib.suppress(StoreError):
            self._store.clear_current(play_id)

    def _mend_category(self, session: Session[Any]) -> None:
        try:
            presenter_of(session.game.id).describe(session.play.category)
        except (LookupError, ValueError, TypeError, OverflowError):
            session.play.category = session.rules.category(session.state)
            text = self.tr(
                "This game’s saved options couldn’t be read, so they were rebuilt from its moves. "
                "Nothing was lost."
            )
            self._shell.notice(text, "category")

    def _find(self, play_id: str) -> Session[Any] | None:
        for held in (self.session, *self.keeper.unsaved):
            if held and held.play.id == play_id:
                return held
        play = self._store.load(play_id)
        if play and play.game not in GAME_IDS:
            raise UnreadableSave(play_id)
        if play is None:
            return None
        session: Session[Any] = Session(load_game(play.game), play, self._store)
        self._mend_category(session)
        return session

    def _take(self, session: Session[Any]) -> None:
        if session is not self.session:
            self.put_away()
        self.drop_task()
        self.session = session
        self._shell.notice("")
        self.keeper.save(session)
        self.review()
        self.play_opened.emit()

    def _dealt(self, deal: Deal) -> None:
        self.task = None
        game = load_game(deal.game)
        play = new_play(game, deal)
        try:
            session = self._find(play.id)
        except StoreError:
            session = None
        except UnreadableSave:
            # A damaged save must not bar its puzzle: it is played afresh, beside the old one.
            play, session = retry_of(game, play), None
        if session is None:
            session = Session(game, play, self._store)
            with contextlib.suppress(StoreError):
                self._store.remember(deal.game, deal.seen)
        self._take(session)

    def _failed(self, presenter: Presenter, error: Exception) -> None:
        self.task = None
        self.dealing_stopped.emit()
        if not isinstance(error, Refusal):
            raise error
        if error.reason == "damaged-resource":
            text = self.tr(
                "One of the app’s files is damaged ({name}). Reinstall qtpuzzles to fix it."
            )
            self._shell.notice(text.format(**error.details))
        else:
            self._shell.notice(presenter.explain(error))

    def drop_task(self) -> None:
        if self.task:
            self.task.cancel()
            self.task = None
