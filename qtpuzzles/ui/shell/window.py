"""The main window: which screen is in view, and what the player is asked on the way between."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from qtpuzzles.core import clock
from qtpuzzles.core.calendar import DailyPuzzle
from qtpuzzles.core.game import GIVE_UP, Json
from qtpuzzles.core.settings import Setting
from qtpuzzles.games import GAME_IDS, daily_of
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.feedback.crashes import log_exception
from qtpuzzles.ui.feedback.messages import MessageStack, Notices, Toast
from qtpuzzles.ui.games.contract import Presenter, Shell, presenter_of
from qtpuzzles.ui.games.page import Page, page_of
from qtpuzzles.ui.kit.keys import trigger_digit_shortcut
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.timers import one_shot, repeating
from qtpuzzles.ui.kit.widgets import column, discard
from qtpuzzles.ui.kit.worker import Task
from qtpuzzles.ui.screens import FREE_PLAY, HOME, PLACES, SCREENS, Arrival, build_screen
from qtpuzzles.ui.shell import old_daily
from qtpuzzles.ui.shell.current_play import CurrentPlay
from qtpuzzles.ui.shell.files import FileCommands
from qtpuzzles.ui.shell.menus import TitleBar
from qtpuzzles.ui.shell.navigation import BackStack, Visit, visit_to
from qtpuzzles.ui.shell.restoring import Restorer

# Most puzzles are ready sooner, and then no progress screen flashes by.
_PROGRESS_DELAY_MS = 200
_CLOCK_SAVE_MS = 5000
_GEOMETRY = Setting("geometry", "")
_SMALLEST, _USUAL = QSize(480, 360), QSize(1100, 760)
_FRAME = QSize(16, 40)
"""What the system may draw around the window, which Qt knows only once it is shown."""


class Window(QMainWindow):
    """Only the screen in view exists. Each is built afresh from the session or the store."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell, shell.window = shell, self
        shell.speaker.serve(self)
        self.current = CurrentPlay(shell)
        self.files = FileCommands(self, shell, self.current)
        self.restorer = Restorer(self, shell)
        self.screen_name = ""
        self.shown: QWidget | None = None
        self._back = BackStack()
        self._started_from = Visit(HOME, {})
        self._dealing: tuple[Presenter, Task] | None = None
        self._stage: tuple[str, float | None] = ("", None)
        self._may_close_unsaved = self._is_closed = False
        self.notices = Notices()
        self.title_bar = TitleBar(self)
        self._messages = MessageStack(self.notices, self.files.bar)
        self._column = column(self.title_bar, self._messages.slot, spacing=0)
        stage = QWidget()
        stage.setLayout(self._column)
        self.setCentralWidget(stage)
        self.toast = Toast(stage)
        self._progress_timer = one_shot(self, _PROGRESS_DELAY_MS, self._show_progress)
        self._clock_timer = repeating(self, _CLOCK_SAVE_MS, lambda: self.on_page(Page.save))
        self._connect()
        self.setAcceptDrops(True)
        room = self.screen().availableSize() - _FRAME
        self.setMinimumSize(_SMALLEST.boundedTo(room))
        geometry = QByteArray.fromBase64(shell.settings[_GEOMETRY].encode())
        if not self.restoreGeometry(geometry):
            self.resize(_USUAL.boundedTo(room))
        self.title_bar.fit(self.height())

    def _connect(self) -> None:
        shell, current = self.shell, self.current
        shell.start_requested.connect(self.start)
        shell.daily_requested.connect(self.start_daily)
        shell.home_requested.connect(lambda: self.go_to(HOME))
        shell.day_watch.day_changed.connect(self._tell_of_old_daily)
        shell.again_requested.connect(self.play_again)
        shell.retry_requested.connect(self.retry)
        shell.practice_requested.connect(current.retry)
        shell.lobby_requested.connect(self.ask_for_lobby)
        shell.open_requested.connect(current.open)
        shell.statistics_requested.connect(lambda: self.show_screen("statistics"))
        shell.screen_requested.connect(self.go_to)
        shell.toasted.connect(self.toast.pop)
        shell.noticed.connect(self.notices.post)
        current.play_opened.connect(self._play_opened)
        current.dealing_started.connect(self._dealing_started)
        current.dealing_progressed.connect(self._dealing_progressed)
        current.dealing_stopped.connect(self._dealing_stopped)
        self.restorer.restored.connect(self._restored)
        self.notices.dismissed.connect(self._focus_screen)
        self.files.games_changed.connect(self._show_imported)
        self.files.bar.focus_released.connect(self._focus_screen)

    @property
    def page(self) -> Page[Any] | None:
        return self.shown if isinstance(self.shown, Page) else None

    def on_page(self, act: Callable[[Page[Any]], object]) -> None:
        if self.page:
            act(self.page)

    def begin(self, request: tuple[str, Json] | None = None) -> None:
        """Open on the game asked for, else the one in progress, else Today."""
        self.current.resume()
        if request:
            self.shell.introductions = False
            self.current.deal(*request)
            self._show_progress()
        elif self.current.session:
            self._play_opened()
        else:
            self.show_screen(HOME)

    # Leaving a game

    def start(self, game_id: str, options: Json) -> None:
        self.shell.introductions = True
        self._after_asking(lambda: self.current.deal(game_id, options))

    def start_daily(self, puzzle: DailyPuzzle) -> None:
        self.shell.introductions = True
        self._after_asking(lambda: self.current.open_daily(puzzle))

    def play_again(self) -> None:
        session = self.current.session
        options = presenter_of(session.game.id).again(session.play) if session else None
        if session and options is not None:
            self.start(session.game.id, options)
        else:
            self.ask_for_lobby()

    def retry(self) -> None:
        self._after_asking(self.current.retry)

    def ask_for_lobby(self, game_id: str = "") -> None:
        session = self.current.session
        self._leave_for(Visit(FREE_PLAY, {"game": game_id or (session.game.id if session else "")}))

    def leave_game(self) -> None:
        self._leave_for(self._started_from)

    def _leave_for(self, visit: Visit) -> None:
        def leave() -> None:
            session = self.current.session
            puzzle = daily_of(session.play) if session else None
            self._retire_screen()
            self.current.put_away()
            self.shell.notice("")
            if visit.name == HOME:
                self.show_screen(HOME, {"daily": puzzle and puzzle.daily.id})
            else:
                self._back.clear()
                self._show(visit)

        self._after_asking(leave)

    def give_up(self) -> None:
        def concede(page: Page[Any]) -> None:
            if page.session.result is None:
                page.play(GIVE_UP)

        text = self.page.presenter.give_up_text() if self.page else ""
        title, accept = self.tr("Give up?"), self.tr("Give up")
        dialogs.confirm(self, title, text, accept, lambda: self.on_page(concede))

    def save(self) -> None:
        if self.page and self.page.save():
            if error := self.page.session.save_error:
                self.current.keeper.tell_of_failure(error)
            else:
                #: Confirms that the game was saved.
                self.shell.toast(self.tr("Saved"))

    def _after_asking(self, leave: Callable[[], None]) -> None:
        session = self.current.session
        # A daily's tile holds it, so leaving one is no decision.
        if session and session.has_entries and not session.result and not daily_of(session.play):
            text = self.tr("It stays in History, where you can pick it up again.")
            dialogs.confirm(self, self.tr("Leave this game?"), text, self.tr("Leave"), leave)
        else:
            leave()

    # Screens

    def go_to(self, name: str, memory: Json | None = None) -> None:
        """At the player's wish. Today and Free play start games, so the one in hand is put away."""
        if name == FREE_PLAY and self.current.session:
            self.ask_for_lobby()
        elif name == HOME and self.current.session:
            self._leave_for(Visit(HOME, {}))
        else:
            self.show_screen(name, memory)

    def show_screen(self, name: str, memory: Json | None = None) -> None:
        """One of SCREENS, ``game`` or ``progress``. The one in view is built again."""
        visit = self._back.unwind_to(name)
        if name in (HOME, "game"):
            self._back.clear()
            visit = None
        if name == self.screen_name:
            visit = Visit(name, cast(Screen, self.shown).memory())
        elif self.shown and not visit and name not in (HOME, "game"):
            self._note_departure(self.shown)
        self._show(visit if visit and memory is None else Visit(name, memory or {}))

    def _note_departure(self, screen: QWidget) -> None:
        # A page keeps its own cursor, and a puzzle that was being made is given up.
        if not self.page and self.screen_name != "progress":
            self._back.push(visit_to(self.screen_name, screen))

    def _show(self, visit: Visit) -> None:
        name = visit.name
        self._progress_timer.stop()
        if name != "progress":
            self.current.drop_task()
        self.toast.hide()
        self._retire_screen()
        if name != self.screen_name and name in PLACES and self.screen_name in (*PLACES, "game"):
            # What was said of a puzzle or a file there would mean nothing here.
            self.notices.post("", "game")
        try:
            built = self._build(name, visit.memory)
        except Exception:
            if name != "game":
                raise
            # Whatever is wrong with one save, it must not stop every launch.
            log_exception()
            self.current.abandon()
            name, built = HOME, self._build(HOME, {})
        old, self.shown, self.screen_name = self.shown, built, name
        self._column.addWidget(self.shown, 1)
        self.shown.show()
        self._messages.float_over(self.page.message_area() if self.page else None)
        self._show_titles()
        self._focus_screen()
        visit.restore(built)
        if old:
            discard(old)
        self._offer_commands()
        if not self.page:
            self.notices.post("", old_daily.TOPIC)
        self._run_clock()

    def go_back(self) -> None:
        visit = self._back.pop()
        if visit and not (visit.name in (HOME, FREE_PLAY) and self.current.session):
            self._show(visit)
        else:
            self.show_screen("game" if self.current.session else HOME)

    def rebuild(self) -> None:
        """Take on a new theme, language or keys."""
        self.renew_title_bar()
        if self.screen_name:
            self.show_screen(self.screen_name)

    def renew_title_bar(self) -> None:
        old, self.title_bar = self.title_bar, TitleBar(self)
        self._column.replaceWidget(old, self.title_bar)
        discard(old)
        self.title_bar.fit(self.height())
        if self.shown:
            self._show_titles()
            self._offer_commands()

    def _offer_commands(self) -> None:
        has_game = self.current.session is not None
        self.title_bar.offer_actions(cast(Screen, self.shown))
        self.title_bar.offer_screen(self.screen_name, self.page, has_game=has_game)

    def show_guide(self) -> None:
        from qtpuzzles.ui.screens.guide import show_guide

        session = self.current.session
        game_ids = [session.game.id] if session else GAME_IDS
        show_guide(
            self, game_ids, self.shown, lambda: self.go_to("preferences", {"changed": "shortcuts"})
        )

    def show_about(self) -> None:
        from qtpuzzles.ui.screens.guide import show_about

        show_about(self)

    def whereabouts(self) -> list[str]:
        screen, play = cast(Screen, self.shown), self.page.session.play if self.page else None
        summary = presenter_of(play.game).subtitle(play) if play else ""
        return [screen.title(), *summary.split(" · "), *screen.whereabouts()]

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _build(self, name: str, memory: Json) -> QWidget:
        session = self.current.session
        if name == "game" and session:
            # The Library may have corrected its puzzle meanwhile.
            session.catch_up()
            page = page_of(session, self.shell)
            page.changed.connect(self._page_changed)
            page.overtaken.connect(self._overtaken, Qt.ConnectionType.QueuedConnection)
            page.refresh()
            return page
        if name == "progress" and self._dealing:
            from qtpuzzles.ui.screens.progress import ProgressScreen

            progress = ProgressScreen(*self._dealing)
            progress.cancel_requested.connect(self.current.cancel)
            progress.show_stage(*self._stage)
            return progress
        arrival = Arrival(session.play if session else None, memory)
        return build_screen(HOME if name in ("game", "progress") else name, self.shell, arrival)

    def _retire_screen(self) -> None:
        if self.shown:
            cast(Screen, self.shown).retire()
        if self.page and self.page.session is self.current.session:
            self.page.session.run_clock(False)
            self.current.keeper.save(self.page.session)

    def _focus_screen(self) -> None:
        if self.shown:
            cast(Screen, self.shown).focus_target().setFocus()

    def _show_titles(self) -> None:
        title, subtitle = cast(Screen, self.shown).title(), ""
        if self.page:
            subtitle = self.page.presenter.subtitle(self.page.session.play)
        self.title_bar.set_titles(title, subtitle)
        self.setWindowTitle(f"{title} – qtpuzzles")

    # The game in hand

    def _play_opened(self) -> None:
        self._note_start()
        self.show_screen("game")
        self._tell_of_old_daily()
        try:
            self.on_page(lambda page: page.opened())
        except Exception:
            # The page stands, and only its greeting is missing.
            log_exception()

    def _note_start(self) -> None:
        """Where leaving the game will lead."""
        left = self._back.pop() if self.screen_name == "progress" else None
        if self.shown and self.screen_name in PLACES:
            left = visit_to(self.screen_name, self.shown)
        puzzle = daily_of(self.current.session.play) if self.current.session else None
        if left and left.name in PLACES:
            self._started_from = left
        elif puzzle and puzzle.day == clock.today():
            self._started_from = Visit(HOME, {})

    def _tell_of_old_daily(self) -> None:
        if self.page:
            old_daily.tell_of_old_daily(self.page.session.play, self.shell, self.notices)

    def _page_changed(self) -> None:
        if page := self.page:
            self.current.review()
            if page.session.clock_is_running != self._clock_timer.isActive():
                self._run_clock()
            self.title_bar.offer_moves(page.session)
            self._messages.float_over(page.message_area())
            if page.session.result:
                self.notices.post("", old_daily.TOPIC)
            self._show_titles()

    def _overtaken(self) -> None:
        if self.page:
            self.show_screen("game")
            self.shell.toast(
                self.tr("This game continued in another window. You’re now up to date.")
            )

    def _restored(self) -> None:
        if self.current.session:
            self.current.session.catch_up()
        if self.current.session or self.current.task:
            self.show_screen(self.screen_name)
        else:
            self.begin()

    def _show_imported(self) -> None:
        went_on = self.current.session and self.current.session.catch_up()
        listing = [entry.name for entry in SCREENS if entry.shows_games]
        is_stale = went_on or self.screen_name in listing
        if is_stale and not self.current.task:
            self.show_screen(self.screen_name)

    def _run_clock(self) -> None:
        running = self.page is not None and not self.page.is_paused and self.isActiveWindow()
        if session := self.current.session:
            session.run_clock(running)
        if running:
            self._clock_timer.start()
        else:
            self._clock_timer.stop()

    def _dealing_started(self, presenter: Presenter, task: Task) -> None:
        self._dealing, self._stage = (presenter, task), ("", None)
        self._progress_timer.start(0 if self.screen_name == "progress" else _PROGRESS_DELAY_MS)

    def _show_progress(self) -> None:
        if self._dealing and self.current.task:
            self.show_screen("progress")

    def _dealing_progressed(self, stage: str, fraction: float | None) -> None:
        is_news, self._stage = stage != self._stage[0], (stage, fraction)
        if self.screen_name == "progress" and self._dealing:
            cast(Any, self.shown).show_stage(stage, fraction)
            if is_news:
                self.shell.speaker.say(self._dealing[0].stage_text(stage), passing=True)

    def _dealing_stopped(self) -> None:
        self._progress_timer.stop()
        if self.screen_name == "progress":
            self.go_back()

    # Events

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if trigger_digit_shortcut(self, event):
            return
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.current.task:
            self.current.cancel()
        elif self.screen_name in self.title_bar.screens and self.screen_name != HOME:
            self.go_back()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.title_bar.fit(self.height())

    def changeEvent(self, event: QEvent) -> None:
        # A closed window can still lose the focus, and a save then would reopen the database.
        is_open = self.isVisible() and not self._is_closed
        if event.type() == QEvent.Type.ActivationChange and self.page and is_open:
            self._run_clock()
            if not self.isActiveWindow():
                self.page.save()
            elif self.page.session.catch_up():
                self._overtaken()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if files and not cast(Screen, self.shown).take_files(files):
            self.files.open_puzzles(files, only_add=self.screen_name == "library")

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.files.holds_up_quitting():
            event.ignore()
            return
        keeper = self.current.keeper
        self.on_page(Page.save)
        keeper.save_again()
        loses_work = False in [save() for save in self.shell.last_saves]
        loses_moves = any(each.has_entries for each in keeper.unsaved)
        if (loses_work or loses_moves) and not self._may_close_unsaved:
            event.ignore()
            text = self.tr("Saving isn’t working, so you’d lose your latest moves.")
            if loses_work:
                text = self.tr("Saving isn’t working, so you’d lose your latest changes.")
            title, accept = self.tr("Quit without saving?"), self.tr("Quit")
            dialogs.confirm(self, title, text, accept, self._close_unsaved)
            return
        self._is_closed = True
        self._retire_screen()
        for timer in (self._progress_timer, self._clock_timer):
            timer.stop()
        keeper.stop()
        self.shell.settings[_GEOMETRY] = bytes(self.saveGeometry().toBase64().data()).decode()
        self.shell.workers.shut_down()
        self.shell.store.close()

    def _close_unsaved(self) -> None:
        self._may_close_unsaved = True
        self.close()
