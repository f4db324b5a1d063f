"""The window's actions, and the menu bar and title bar that offer them."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QMenu, QMenuBar, QSizePolicy

from qtpuzzles.core.session import Session
from qtpuzzles.games import may_retry
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.games.shortcuts import WindowKeys
from qtpuzzles.ui.kit import icons, theme
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.shortcuts import Command
from qtpuzzles.ui.kit.widgets import ToolButton, action, column, frame, picture, row, set_role
from qtpuzzles.ui.screens import PLACES, SCREENS
from qtpuzzles.ui.shell.files import FileCommands
from qtpuzzles.ui.shell.hearing import HearingCommands
from qtpuzzles.ui.shell.menu_fold import MenuFold
from qtpuzzles.ui.shell.places import Places, slim_icon_side
from qtpuzzles.ui.shell.restoring import Restorer

_ROOM_FOR_ALL, _ROOM_BESIDE_PLACES = 520, 720
_SHORT, _SLIM_HEIGHT, _LARGEST_WITH_MENU_BAR = 420, 44, 1.25


class WindowCommands(Protocol):
    """What the menus ask of the window."""

    shell: Shell
    files: FileCommands
    restorer: Restorer

    def play_again(self) -> None: ...
    def retry(self) -> None: ...
    def give_up(self) -> None: ...
    def save(self) -> None: ...
    def on_page(self, act: Callable[[Page[Any]], object]) -> None: ...
    def leave_game(self) -> None: ...
    def go_to(self, name: str) -> None: ...
    def go_back(self) -> None: ...
    def show_guide(self) -> None: ...
    def show_about(self) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def whereabouts(self) -> list[str]: ...
    def close(self) -> bool: ...
    def menuBar(self) -> QMenuBar: ...


def _fill(menu: QMenu, actions: list[QAction | None]) -> None:
    for each in actions:
        if each is None:
            menu.addSeparator()
        else:
            menu.addAction(each)


class _Line(QLabel):
    """One line of plain text, which takes the room that is left and ends in an ellipsis."""

    def __init__(self, role: str) -> None:
        super().__init__()
        set_role(self, role)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def keep_whole(self, is_kept: bool) -> None:
        """Before its neighbor in a row, as far as there is room."""
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Preferred if is_kept else policy.Ignored, policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(2, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class TitleBar(QFrame):
    """The title bar. It owns the actions and menus, so replacing it translates them all."""

    def __init__(self, window: WindowCommands) -> None:
        super().__init__()
        self._window = window
        set_role(self, "bar")
        self._make_game_actions(window)
        self._make_screen_actions(window)
        self._make_menus(window)
        self._make_bar()
        self._is_short: bool | None = None

    def _make_game_actions(self, window: WindowCommands) -> None:
        self.new = action(self, WindowKeys.NEW, window.play_again, icon="plus")
        self.retry = action(self, WindowKeys.RETRY, window.retry)
        self.give_up = action(self, WindowKeys.GIVE_UP, window.give_up)
        self.save = action(self, WindowKeys.SAVE, window.save)
        self.undo = action(
            self, WindowKeys.UNDO, lambda: window.on_page(lambda page: page.undo()), icon="undo"
        )
        self.redo = action(
            self, WindowKeys.REDO, lambda: window.on_page(lambda page: page.redo()), icon="redo"
        )
        self.zooms = [
            self._zoom(WindowKeys.ZOOM_IN, 1),
            self._zoom(WindowKeys.ZOOM_OUT, -1),
            self._zoom(WindowKeys.ZOOM_TO_FIT, 0),
        ]
        for repeating in (self.undo, self.redo):
            repeating.setAutoRepeat(True)

    def _zoom(self, command: Command, step: int) -> QAction:
        return action(self, command, lambda: self._window.on_page(lambda page: page.zoom(step)))

    def _make_screen_actions(self, window: WindowCommands) -> None:
        self.leave = action(self, WindowKeys.LEAVE, window.leave_game, icon="back")
        #: A button that returns to the previous screen.
        self.back = action(self, self.tr("Back"), window.go_back, icon="back")
        self.screens: dict[str, QAction] = {}
        for name, command, *_ in SCREENS:
            # The row of places draws its own icons.
            go, icon = partial(window.go_to, name), "" if name in PLACES else name
            self.screens[name] = action(self, command, go, icon=icon)
        self.screens["preferences"].setMenuRole(QAction.MenuRole.PreferencesRole)
        self.guide = action(self, WindowKeys.GUIDE, window.show_guide, icon="help")

    def _make_menus(self, window: WindowCommands) -> None:
        files = window.files
        leave = action(self, WindowKeys.QUIT, window.close)
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        about = action(self, WindowKeys.ABOUT, window.show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        game: list[QAction | None] = [
            *(self.new, self.retry, self.give_up, self.leave, None),
            action(self, WindowKeys.OPEN_PUZZLE, files.choose_puzzle),
            *(self.save, None),
            action(self, WindowKeys.EXPORT_DATA, files.export_data),
            action(self, WindowKeys.IMPORT_DATA, files.import_data),
            action(self, WindowKeys.RESTORE, window.restorer.look),
            *(None, leave),
        ]
        full_screen = action(self, WindowKeys.FULL_SCREEN, window.toggle_full_screen)
        hearing = self.hearing = HearingCommands(self, window.shell, window.whereabouts)
        bar = window.menuBar()
        bar.clear()
        self._edit_menu = QMenu(self.tr("&Edit"), self)
        #: The menu of the actions that belong to the game in hand.
        self._own_menu = QMenu(self.tr("&Puzzle"), self)
        contents: list[tuple[QMenu, list[QAction | None]]] = [
            (QMenu(self.tr("&Game"), self), game),
            (self._edit_menu, [self.undo, self.redo]),
            (self._own_menu, []),
            (
                QMenu(self.tr("&View"), self),
                [*self.screens.values(), None, *self.zooms, full_screen, hearing.sound],
            ),
            (QMenu(self.tr("&Help"), self), [self.guide, hearing.where, hearing.repeat, about]),
        ]
        for menu, actions in contents:
            _fill(menu, actions)
            bar.addMenu(menu)

    def _make_bar(self) -> None:
        self._logo = picture("app", theme.px(28))
        self._title, self._subtitle = _Line("lead"), _Line("small")
        titles = self._title_box = column(self._title, self._subtitle, spacing=0)
        self.fold = MenuFold(self._window.menuBar(), self)
        self._titles = frame(titles, "")
        self.places = Places({name: self.screens[name] for name in PLACES})
        self._extras = [each for name, each in self.screens.items() if name not in PLACES]
        titles.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        titles.setContentsMargins(8, 0, 0, 0)
        leading = (self.leave, self.back)
        trailing = (self.undo, self.redo, self.new, *self._extras, self.guide)
        self._buttons = {each: ToolButton(each) for each in (*leading, *trailing)}
        buttons = list(self._buttons.values())
        layout = row(self._logo, *buttons[:2], self._titles, self.places, *buttons[2:], spacing=2)
        layout.addWidget(self.fold.button)
        self._row = layout
        for middle in (self._titles, self.places):
            layout.setStretchFactor(middle, 1)
        self.setLayout(layout)

    def fit(self, window_height: int) -> None:
        """Slim in a short window, and with larger text, which must take no room from a board."""
        is_short, text_scale = window_height < _SHORT, theme.current().text_scale
        if is_short == self._is_short:
            return
        self._is_short, is_slim = is_short, is_short or text_scale > 1
        self.fold.fold(is_short or text_scale > _LARGEST_WITH_MENU_BAR)
        self.places.set_slim(is_slim)
        side = slim_icon_side() if is_slim else theme.px(icons.SIZE)
        for each in (*self._buttons.values(), self.fold.button):
            each.scale_icon(side / theme.px(icons.SIZE))
        self._logo.setPixmap(icons.pixmap("app", side * 7 // 5))
        set_role(self._title, "strong" if is_slim else "lead")
        self._title.keep_whole(is_slim)
        direction = QBoxLayout.Direction
        self._title_box.setDirection(direction.LeftToRight if is_slim else direction.TopToBottom)
        self._title_box.setSpacing(10 * is_slim)
        self._title_box.setStretch(1, int(is_slim))
        self._row.setContentsMargins(QMargins(6, 1, 6, 1) if is_slim else QMargins(12, 3, 12, 5))
        self.setMinimumHeight(_SLIM_HEIGHT * is_short if is_slim else 50)

    def set_titles(self, title: str, subtitle: str) -> None:
        self._title.setText(title)
        self._subtitle.setText(subtitle)
        self._subtitle.setVisible(bool(subtitle))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._offer_extras()

    def _offer_extras(self) -> None:
        # Where the title would be cut short, these give way. They are in the menus too.
        wanted = _ROOM_FOR_ALL if self.places.isHidden() else _ROOM_BESIDE_PLACES
        for each in self._extras:
            self._buttons[each].setVisible(self.width() >= theme.px(wanted))

    def offer_actions(self, screen: Screen) -> None:
        self._own_menu.clear()
        _fill(self._own_menu, screen.menu_actions())
        self._own_menu.menuAction().setVisible(not self._own_menu.isEmpty())
        self._edit_menu.clear()
        self._edit_menu.addActions(screen.edit_actions() or [self.undo, self.redo])

    def offer_screen(self, name: str, page: Page[Any] | None, *, has_game: bool) -> None:
        """Show what belongs to a screen; the page is there only while it is in view."""
        has_undo = page is not None and page.session.game.has_undo
        has_back = name in self.screens and (has_game or name not in PLACES)
        self._logo.setVisible(page is None and not has_back)
        self._titles.setVisible(name not in PLACES)
        self.places.setVisible(name in PLACES)
        self.places.mark(name)
        self._offer_extras()
        self.leave.setEnabled(has_game)
        for each, shown in (
            (self.leave, page is not None),
            (self.back, has_back),
            (self.undo, has_undo),
            (self.redo, has_undo),
            (self.new, page is not None),
        ):
            self._buttons[each].setVisible(shown)
        for each in (*self.zooms, self.save):
            each.setEnabled(page is not None)
        self.offer_moves(page.session if page else None)

    def offer_moves(self, session: Session[Any] | None) -> None:
        self.undo.setEnabled(session is not None and session.can_undo)
        self.redo.setEnabled(session is not None and session.can_redo)
        self.retry.setEnabled(session is not None and may_retry(session.play))
        self.give_up.setEnabled(session is not None and session.result is None)
