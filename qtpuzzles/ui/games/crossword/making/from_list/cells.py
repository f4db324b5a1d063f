"""How the cells of a list look, and the box that each is edited in."""

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPen
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from qtpuzzles.games.crossword.making.lists.review import PROBLEMS
from qtpuzzles.games.crossword.making.lists.word_list import CLUE, WORD
from qtpuzzles.ui.games.crossword.making.from_list.model import ListModel
from qtpuzzles.ui.kit import appearance, icons, selection, theme
from qtpuzzles.ui.kit.board_view import Index
from qtpuzzles.ui.kit.widgets import ENTER_KEYS, TextBox, set_role

_PAD = 10
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_STEPS = {Qt.Key.Key_Tab: 1, Qt.Key.Key_Backtab: -1, Qt.Key.Key_Down: 2, Qt.Key.Key_Up: -2}
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


def line_height() -> int:
    return QFontMetrics(appearance.font()).height() + 13


def note_height() -> int:
    return QFontMetrics(appearance.font("small")).height() + 3


class ListDelegate(QStyledItemDelegate):
    """Each key goes to the model at once, so that the grid follows and nothing is ever unsaved."""

    opened = Signal()
    stepped = Signal(int)
    """An edit has ended, and the cursor goes on by so many cells."""
    list_pasted = Signal()

    def __init__(self, model: ListModel, view: QTableView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self._before = ""
        self._is_filled = False

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = TextBox(parent)
        set_role(editor, "cell")
        editor.setAccessibleName(self._model.headerData(index.column(), Qt.Orientation.Horizontal))
        editor.textEdited.connect(lambda: self.commitData.emit(editor))
        self._before, self._is_filled = index.data(), False
        self.opened.emit()
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # Only once: the model's text is trimmed, and would eat the space just typed.
        if isinstance(editor, QLineEdit) and not self._is_filled:
            self._is_filled = True
            lent = self._model.review.lent_clue(index.row()) if index.column() == CLUE else ""
            editor.setText(self._before or lent)

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        box = option.rect
        editor.setGeometry(box.x(), box.y(), box.width(), line_height())

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(editor, QLineEdit)):
            return super().eventFilter(editor, event)
        if any(map(event.matches, _HISTORY_KEYS)):
            # The puzzle's history has these keys.
            event.ignore()
            return True
        if event.type() != QEvent.Type.KeyPress:
            return super().eventFilter(editor, event)
        pasted = QApplication.clipboard().text().strip()
        is_list = event.matches(QKeySequence.StandardKey.Paste) and set(pasted) & set("\t\n\r")
        step = 1 if event.key() in ENTER_KEYS else _STEPS.get(Qt.Key(event.key()), 0)
        if event.key() == Qt.Key.Key_Escape:
            editor.setText(self._before)
        elif not (step or is_list):
            return False
        self.commitData.emit(editor)
        self.closeEditor.emit(editor, QStyledItemDelegate.EndEditHint.NoHint)
        if step:
            self.stepped.emit(step)
        elif is_list:
            self.list_pasted.emit()
        return True

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, box, row = theme.current(), option.rect, index.row()
        is_problem = self._model.review.reason(row) in PROBLEMS
        line = QRect(box.x(), box.y(), box.width(), line_height())
        painter.save()
        painter.setClipRect(box)
        # The style has painted the whole of a selected cell, which would hide its note.
        painter.fillRect(box, theme.blend(look.surface, look.caution.fill, 0.6 * is_problem))
        if selection.is_selected(option, index):
            painter.fillRect(line, QColor(look.accent_soft))
        painter.setPen(QColor(look.hairline))
        painter.drawLine(box.bottomLeft(), box.bottomRight())
        draw = self._draw_word if index.column() == WORD else self._draw_clue
        draw(painter, line.adjusted(_PAD, 0, -_PAD, 0), row)
        self._draw_note(painter, line.bottom() - 1, row, is_problem)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(look.focus), 2))
            painter.drawRoundedRect(QRectF(line).adjusted(1, 1, -1, -1), 5, 5)
        painter.restore()

    def _draw_word(self, painter: QPainter, box: QRect, row: int) -> None:
        look, review, text = theme.current(), self._model.review, self._model.row_at(row).word
        if place := review.place_of(row):
            tag = f"{review.numbers[place.letters]} {'↓' if place.is_down else '→'}"
            painter.setFont(appearance.font("small"))
            painter.setPen(QColor(look.muted))
            painter.drawText(box, _RIGHT, tag)
            box.setRight(box.right() - painter.fontMetrics().horizontalAdvance(tag) - 4)
            if place.is_pinned:
                side = theme.px(15)
                box.setRight(box.right() - side)
                pin = icons.pixmap("pin", side, look.accent)
                painter.drawPixmap(box.right(), box.center().y() - side // 2, pin)
        if row == len(review.words.rows):
            _write(painter, box, self.tr("Add a word"), appearance.font(), look.muted)
            return
        # What takes no cells, such as an article, is faint.
        spelling = review.spelling(row)
        before, answer, after = text.partition(spelling) if spelling else (text, "", "")
        is_faulty = not spelling and not self._model.row_at(row).aside
        _write(painter, box, before, appearance.font(), look.text if is_faulty else look.muted)
        _write(painter, box, answer, appearance.font(bold=True), look.text)
        _write(painter, box, after, appearance.font(), look.muted)

    def _draw_clue(self, painter: QPainter, box: QRect, row: int) -> None:
        look, listed, font = theme.current(), self._model.row_at(row), appearance.font()
        font.setItalic(not listed.clue)
        text = listed.clue or self._model.review.lent_clue(row)
        _write(
            painter, box, text, font, look.text if listed.clue and not listed.aside else look.muted
        )

    def _draw_note(self, painter: QPainter, top: int, row: int, is_problem: bool) -> None:
        """It runs under both cells, each of which draws its own part."""
        if note := self._model.note(row):
            look, side = theme.current(), theme.px(14)
            ink = look.caution.ink if is_problem else look.muted
            box = QRect(_PAD, top, self._view.viewport().width() - 2 * _PAD, note_height() - 2)
            if is_problem:
                mark = icons.pixmap("warning", side, ink)
                painter.drawPixmap(_PAD, box.center().y() - side // 2, mark)
                box.setLeft(_PAD + side + 5)
            _write(painter, box, note, appearance.font("small"), ink)


def _write(painter: QPainter, box: QRect, text: str, font: QFont, ink: str) -> None:
    """The box is left holding the room that remains."""
    metrics = QFontMetrics(font)
    shown = metrics.elidedText(text[:300], Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(box, _LEFT, shown)
    box.setLeft(box.left() + metrics.horizontalAdvance(shown) if shown == text else box.right())
