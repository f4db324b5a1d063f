"""History: every saved and finished game, newest first."""

import json
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Json
from qtpuzzles.core.records import HistoryLine
from qtpuzzles.core.store import Store
from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.feedback.messages import unreadable_saves
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.kit import icons, selection, theme
from qtpuzzles.ui.kit.appearance import font
from qtpuzzles.ui.kit.board_view import NO_PARENT, Index
from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.formatting import clock_text, moment_text
from qtpuzzles.ui.kit.layouts import Scroller, centered
from qtpuzzles.ui.kit.lists import SpokenList, SpokenListModel, draw_pair
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.widgets import ENTER_KEYS, button, column, discard, empty_state, frame, row
from qtpuzzles.ui.screens import Arrival

_BATCH = 100


class _Wording(NamedTuple):
    icon: str
    title: str
    details: str
    status: str
    moment: str


class HistoryModel(SpokenListModel):
    """Reads a batch at a time, so that a long History opens as fast as a short one."""

    def __init__(self, store: Store, parent: QWidget) -> None:
        super().__init__(parent)
        self._store = store
        self._game: str | None = None
        self.lines: list[HistoryLine] = []
        self.error: StoreError | None = None
        self._has_more = False

    def show_game(self, game: str | None) -> None:
        self.beginResetModel()
        self._game, self.lines = game, []
        self.lines = self._next_batch()
        self.endResetModel()

    def wording(self, position: int) -> _Wording:
        line = self.lines[position]
        #: How a game stands.
        status = {"won": self.tr("Won"), "lost": self.tr("Lost"), "playing": self.tr("In progress")}
        #: How a game stands: it ended with no winner.
        status["drawn"] = self.tr("Tied")
        try:
            presenter = presenter_of(line.game)
            icon, title = presenter.icon(), presenter.title()
            summary = presenter.summary(line.title, json.loads(line.category))
        except (KeyError, ValueError, TypeError, AttributeError):
            icon, title, summary = "help", self.tr("Unreadable game"), ""
        details = (
            summary,
            clock_text(line.elapsed_ms),
            #: Marks a game that was a second try at a puzzle.
            self.tr("retry") if line.is_retry else "",
            self.tr("with help") if line.helped else "",
        )
        return _Wording(
            icon,
            title,
            " · ".join(filter(None, details)),
            #: How a game stands: left unfinished, to be picked up later.
            status.get(line.status, self.tr("Saved")),
            moment_text(line.updated_at),
        )

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def row_name(self, row: int) -> str:
        _, title, details, status, moment = self.wording(row)
        return ", ".join((title, status, details.replace(" · ", ", "), moment))

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent) and (batch := self._next_batch()):
            self.beginInsertRows(NO_PARENT, len(self.lines), len(self.lines) + len(batch) - 1)
            self.lines += batch
            self.endInsertRows()

    def _next_batch(self) -> list[HistoryLine]:
        try:
            batch, self.error = self._store.history(self._game, _BATCH, len(self.lines)), None
        except StoreError as error:
            batch, self.error = [], error
        self._has_more = len(batch) == _BATCH
        return batch


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, model: HistoryModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * QFontMetrics(font()).height() + 22)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, words = theme.current(), self._model.wording(index.row())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selection.is_selected(option, index):
            painter.setPen(QPen(QColor(look.accent), 1))
            painter.setBrush(QColor(look.accent_soft))
            painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 9, 9)
        box, side = option.rect.adjusted(12, 10, -12, -10), theme.px(26)
        emblem = icons.pixmap(words.icon, side, look.accent)
        painter.drawPixmap(box.left(), box.center().y() - side // 2, emblem)
        box.setLeft(box.left() + side + 14)
        tones = {"won": look.success, "lost": look.muted, "drawn": look.muted}
        tone = tones.get(self._model.lines[index.row()].status, look.accent)
        upper = QRect(box.left(), box.top(), box.width(), box.height() // 2)
        lower = upper.translated(0, upper.height())
        painter.setFont(font(bold=True))
        draw_pair(painter, upper, (words.title, look.text), (words.status, tone))
        painter.setFont(font("small"))
        draw_pair(painter, lower, (words.details, look.muted), (words.moment, look.muted))
        painter.restore()


class _List(SpokenList):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On macOS, Enter would edit rather than open.
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class History(QWidget, Screen):
    def __init__(self, shell: Shell, arrival: Arrival) -> None:
        super().__init__()
        self._shell = shell
        self.model = HistoryModel(shell.store, self)
        #: A filter: all games.
        titles: dict[str | None, str] = {None: self.tr("All")}
        titles.update((game, presenter_of(game).title()) for game in GAME_IDS)
        self.filter = Segments(titles, arrival.memory.get("game"), name=self.tr("Game"))
        self.list = _List(self.model, self.tr("Saved and finished games"))
        self.list.setModel(self.model)
        self.list.setItemDelegate(_LineDelegate(self.model))
        self.list.setUniformItemSizes(True)
        self.empty = QWidget()
        #: A verb: a button that opens the chosen game.
        self.open = button(self.tr("Open"), self._open, "primary")
        parts = column(self.filter, self.list, self.empty, row(None, self.open), None, spacing=12)
        parts.setStretch(1, 1000)
        self._parts = parts
        self.setLayout(column(Scroller(centered(frame(parts, ""), 820, margin=16))))
        self.filter.changed.connect(self._show_lines)
        self.list.activated.connect(self._open)
        self._show_lines()

    def title(self) -> str:
        #: The list of past games.
        return self.tr("History")

    def focus_target(self) -> QWidget:
        return self.list if self.model.lines else self.empty

    def memory(self) -> Json:
        return {"game": self.filter.value}

    def _show_lines(self) -> None:
        self.model.show_game(self.filter.value)
        self.list.setCurrentIndex(self.model.index(0))
        for widget in (self.list, self.open):
            widget.setVisible(bool(self.model.lines))
        text = self.tr("Your games are saved as you play, and show up here.")
        error = self.model.error
        words = unreadable_saves(error) if error else (self.tr("No games yet"), text)
        old, self.empty = self.empty, empty_state("history", *words)
        self._parts.replaceWidget(old, self.empty)
        discard(old)
        self.setTabOrder(self.list, self.empty)
        self.empty.setVisible(not self.model.lines)

    def _open(self) -> None:
        index = self.list.currentIndex()
        if index.isValid():
            self._shell.open_requested.emit(self.model.lines[index.row()].id)


SCREEN = History
