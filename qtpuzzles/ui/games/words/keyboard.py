"""The on-screen keyboard. Each key keeps its letter's best hint on every board."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QPushButton

from qtpuzzles.games.words.hints import ABSENT, best_hints
from qtpuzzles.games.words.rules import WordsState
from qtpuzzles.lexicon.folding import alphabet
from qtpuzzles.ui.games.words.tiles import draw_letter, draw_mark, hint_name, swatch
from qtpuzzles.ui.kit import icons, theme
from qtpuzzles.ui.kit.widgets import ENTER_KEYS

ENTER, BACKSPACE = "enter", "backspace"
_ROWS = (tuple("QWERTYUIOP"), tuple("ASDFGHJKLÑ"), (ENTER, *"ZXCVBNM", BACKSPACE))
_WIDE_KEY = 1.5
_ACROSS = 10
_KEY_SHAPE, _SPLIT_KEY_SHAPE = 1.25, 1.6
"""Height over width, where there is room."""
_PARTS_SHARE = 0.52
_SIDEWAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_VERTICAL = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Key(QPushButton):
    def __init__(self, name: str, title: str, parent: QFrame) -> None:
        super().__init__(parent)
        self.name = name
        self.hints: tuple[str, ...] = ("",)
        """One for the whole key, or one a board: none for a board that is solved."""
        self.across = 1
        """How many boards stand abreast."""
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box = theme.current(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        radius = min(box.height(), box.width()) * 0.17
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline = QPainterPath()
            outline.addRoundedRect(box, radius, radius)
            if len(set(self.hints)) == 1:
                self._paint_whole(painter, box, outline)
            else:
                self._paint_split(painter, box, outline)
            if self.hasFocus():
                for color, inset in ((look.surface, 3.0), (look.focus, 1.0)):
                    painter.setPen(QPen(QColor(color), 2.5))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    ring = box.adjusted(inset, inset, -inset, -inset)
                    painter.drawRoundedRect(ring, radius - inset, radius - inset)

    def _paint_whole(self, painter: QPainter, box: QRectF, outline: QPainterPath) -> None:
        look, hint = theme.current(), self.hints[0]
        fill, ink = swatch(hint) if hint else look.unused_key
        if self.isDown() or (self.underMouse() and not hint):
            fill, ink = look.accent_soft, look.text
        painter.fillPath(outline, QColor(fill))
        if not hint:
            painter.strokePath(outline, QPen(theme.blend(fill, look.border, 0.5), 1))
        size = min(box.height() * 0.46, box.width() * 0.5)
        if self.name in (ENTER, BACKSPACE):
            side = round(min(box.height() * 0.55, box.width() * 0.4))
            corner = box.center() - QPointF(side, side) / 2
            painter.drawPixmap(corner.toPoint(), icons.pixmap(self.name, side, ink))
        else:
            draw_letter(painter, box, self.name, size, ink)
            mark = max(size * 0.16, 2.2)
            draw_mark(painter, box.topRight() + QPointF(-2.1, 2.1) * mark, mark, hint)

    def _paint_split(self, painter: QPainter, box: QRectF, outline: QPainterPath) -> None:
        """The letter, and under it a part for each board, placed as the boards are."""
        look, down = theme.current(), len(self.hints) // self.across
        fill, ink = (look.accent_soft, look.text) if self.isDown() else look.unused_key
        painter.fillPath(outline, QColor(fill))
        top = box.adjusted(0, 0, 0, -box.height() * _PARTS_SHARE)
        size = min(top.height() * 0.8, box.width() * 0.5)
        width, height = box.width() / self.across, box.height() * _PARTS_SHARE / down
        for number, hint in enumerate(self.hints):
            row, column = divmod(number, self.across)
            area = QRectF(box.left() + column * width, top.bottom() + row * height, width, height)
            part = QPainterPath()
            part.addRect(area.adjusted(0.5, 0.5, -0.5, -0.5))
            if hint:
                painter.fillPath(part.intersected(outline), QColor(swatch(hint).fill))
            draw_mark(painter, area.center(), min(width * 0.26, height * 0.26, size * 0.2), hint)
        painter.strokePath(outline, QPen(theme.blend(fill, look.border, 0.5), 1))
        draw_letter(painter, top, self.name, size, ink)


class Keyboard(QFrame):
    """One Tab stop, with arrows between the keys. A click leaves the focus on the board."""

    pressed = Signal(str)

    def __init__(self, state: WordsState) -> None:
        super().__init__()
        self._is_split = len(state.boards) > 1
        self.setAccessibleName(self.tr("Keyboard"))
        titles = {letter: letter for letter in alphabet(state.language)}
        titles |= {ENTER: self.tr("Submit guess"), BACKSPACE: self.tr("Delete a letter")}
        self._rows = [[Key(n, titles[n], self) for n in row if n in titles] for row in _ROWS]
        self.keys = {key.name: key for row in self._rows for key in row}
        for key in self.keys.values():
            key.clicked.connect(self._press)
        self._stop = self._rows[0][0]
        self._stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def fit(self, width: int, tallest: float, across: int) -> None:
        """The parts of each key follow the boards, so many abreast."""
        shape = _SPLIT_KEY_SHAPE if self._is_split else _KEY_SHAPE
        self.setFixedHeight(round(min(len(self._rows) * shape * width / _ACROSS, tallest)))
        for key in self.keys.values():
            key.across = across
        self.update()

    def show_state(self, state: WordsState) -> None:
        """While others are in play, a solved board's part of each key is blank."""
        boards = [best_hints(b.rows) if state.over or not b.solved else {} for b in state.boards]
        for letter, key in self.keys.items():
            hints = tuple(board.get(letter, "") for board in boards)
            if set(hints) == {"", ABSENT}:
                hints = (ABSENT,)
            if any(hints):
                key.setAccessibleName(self._name(letter, hints))
            elif len(letter) == 1:
                key.setAccessibleName(letter)
            if hints != key.hints:
                key.hints = hints
                key.update()

    def _name(self, letter: str, hints: Sequence[str]) -> str:
        if len(set(hints)) == 1:
            return f"{letter}, {hint_name(hints[0])}"
        #: Part of the spoken name of a key: "A, correct on board 1, absent on board 2".
        text = self.tr("{hint} on board {number}")
        parts = [text.format(hint=hint_name(h), number=n) for n, h in enumerate(hints, 1) if h]
        return ", ".join([letter, *parts])

    def _press(self) -> None:
        if isinstance(key := self.sender(), Key):
            self.pressed.emit(key.name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pressed = Qt.Key(event.key())
        if pressed in _SIDEWAYS:
            keys = list(self.keys.values())
            self._move_to(keys[(keys.index(self._stop) + _SIDEWAYS[pressed]) % len(keys)])
        elif pressed in _VERTICAL:
            row = next(number for number, keys in enumerate(self._rows) if self._stop in keys)
            keys, x = self._rows[(row + _VERTICAL[pressed]) % len(self._rows)], self._stop.x()
            self._move_to(min(keys, key=lambda key: abs(key.x() - x)))
        else:
            event.ignore()

    def _move_to(self, key: Key) -> None:
        left, self._stop = self._stop, key
        key.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        key.setFocus()
        left.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = self.height() / len(self._rows)
        gap = round(min(self.width() / _ACROSS, height) / 9)
        unit = (self.width() + gap) / _ACROSS
        for number, row in enumerate(self._rows):
            widths = [unit * (1 if len(key.name) == 1 else _WIDE_KEY) for key in row]
            left = (self.width() - sum(widths) + gap) / 2
            for key, width in zip(row, widths, strict=True):
                top = round(number * height)
                key.setGeometry(QRect(round(left), top, round(width) - gap, int(height) - gap))
                left += width
