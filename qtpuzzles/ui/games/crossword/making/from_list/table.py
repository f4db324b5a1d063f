"""The table of words and clues, which is typed in like a spreadsheet."""

from typing import cast

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView, QLineEdit

from qtpuzzles.games.crossword.making.lists.review import Review
from qtpuzzles.games.crossword.making.lists.word_list import CLUE, WORD
from qtpuzzles.ui.games.crossword.making.from_list import cells
from qtpuzzles.ui.games.crossword.making.from_list.model import ListModel
from qtpuzzles.ui.games.crossword.shortcuts import ListKeys
from qtpuzzles.ui.kit import appearance, icons, theme
from qtpuzzles.ui.kit.board_view import Index, with_cedillas
from qtpuzzles.ui.kit.lists import SpokenTable
from qtpuzzles.ui.kit.selection import selection_of
from qtpuzzles.ui.kit.shortcuts import key_text
from qtpuzzles.ui.kit.widgets import ENTER_KEYS, set_role

_WORD_SHARE = 0.4
_Trigger = QAbstractItemView.EditTrigger


class ListTable(SpokenTable):
    paste_requested = Signal()
    erase_requested = Signal()
    row_chosen = Signal(int)

    def __init__(self, model: ListModel) -> None:
        super().__init__(model)
        self._model = model
        self._tall: set[int] = set()
        self.delegate = cells.ListDelegate(model, self)
        self.delegate.stepped.connect(self._step)
        self.delegate.list_pasted.connect(self.paste_requested)
        self.setItemDelegate(self.delegate)
        self.setAccessibleName(self.tr("Words and clues"))
        set_role(self, "sheet")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(
            _Trigger.AnyKeyPressed
            | _Trigger.DoubleClicked
            | _Trigger.SelectedClicked
            | _Trigger.EditKeyPressed
        )
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(cells.line_height())
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.go_to(0, WORD)

    @property
    def place(self) -> tuple[int, int]:
        return max(self.currentIndex().row(), 0), max(self.currentIndex().column(), 0)

    @property
    def is_editing(self) -> bool:
        return self.state() == QAbstractItemView.State.EditingState

    def show_review(self, review: Review) -> None:
        self._model.show(review)
        tall = {row for row in range(len(review.words.rows)) if self._model.note(row)}
        for row in tall ^ self._tall:
            self.setRowHeight(row, cells.line_height() + cells.note_height() * (row in tall))
        self._tall = tall
        self.viewport().update()

    def go_to(self, row: int, column: int) -> None:
        index = self._model.index(min(row, self._model.rowCount() - 1), column)
        self.selectionModel().setCurrentIndex(
            index, self.selectionModel().SelectionFlag.ClearAndSelect
        )

    def chosen_cells(self) -> set[tuple[int, int]]:
        chosen = selection_of(self).selectedIndexes()
        return {(each.row(), each.column()) for each in chosen} or {self.place}

    def stop_editing(self) -> None:
        """What was typed is in the model already."""
        if self.is_editing and isinstance(
            editor := self.indexWidget(self.currentIndex()), QLineEdit
        ):
            self.closeEditor(editor, self.delegate.EndEditHint.NoHint)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.row_chosen.emit(current.row())

    def event(self, event: QEvent) -> bool:
        # Here the key may paste into a cell, while the command of that key always adds a list.
        is_offer = event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent)
        if is_offer and cast(QKeyEvent, event).matches(QKeySequence.StandardKey.Paste):
            event.accept()
            return True
        return super().event(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        # Qt would open the cell and lose what the dead key made.
        if event.commitString() and not self.is_editing:
            self.edit(self.currentIndex())
            if isinstance(editor := self.indexWidget(self.currentIndex()), QLineEdit):
                editor.insert(with_cedillas(event.commitString()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste_requested.emit()
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.matches(QKeySequence.StandardKey.Cut):
            self._copy()
            self.erase_requested.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.erase_requested.emit()
        elif event.key() in ENTER_KEYS:
            self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setColumnWidth(WORD, round(self.viewport().width() * _WORD_SHARE))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._model.rowCount() == 1:
            self._draw_invitation()

    def _draw_invitation(self) -> None:
        text = self.tr("Start typing, or paste a list with {key}.").format(
            key=ListKeys.PASTE.key_text() or key_text(QKeySequence.StandardKey.Paste)
        )
        kinds = self.tr("Lists from a spreadsheet, a document, Anki or Quizlet all work.")
        look, side = theme.current(), 44
        box = self.viewport().rect().adjusted(20, cells.line_height() + 4, -20, 0)
        with QPainter(self.viewport()) as painter:
            if box.height() > theme.px(200):
                box.setTop(box.center().y() - 10)
                drawing = icons.pixmap("list", side, look.border)
                painter.drawPixmap(box.center().x() - side // 2, box.top() - side - 12, drawing)
            painter.setFont(appearance.font())
            painter.setPen(QColor(look.muted))
            flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(box, flags, f"{text}\n{kinds}")

    def _step(self, step: int) -> None:
        row, column = self.place
        cell = 2 * row + column + step
        if 0 <= cell < 2 * self._model.rowCount():
            self.go_to(*divmod(cell, 2))

    def _copy(self) -> None:
        chosen = self.chosen_cells()
        lines = (
            "\t".join(self._model.row_at(row).cells[c] for c in (WORD, CLUE) if (row, c) in chosen)
            for row in sorted({row for row, _ in chosen})
        )
        QApplication.clipboard().setText("\n".join(lines).rstrip())
