"""The rows of a list, as a table with an empty row at its end."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from qtpuzzles.games.crossword.making.lists.review import Review
from qtpuzzles.games.crossword.making.lists.word_list import CLUE, WORD, ListRow, WordList
from qtpuzzles.ui.feedback.speech import with_blanks
from qtpuzzles.ui.games.crossword import list_wording
from qtpuzzles.ui.kit.board_view import MESSAGE_ROLE, NAME_ROLE, NO_PARENT, Index

_TEXT_ROLES = (int(Qt.ItemDataRole.DisplayRole), int(Qt.ItemDataRole.EditRole))
_ALIGNMENT_ROLE = int(Qt.ItemDataRole.TextAlignmentRole)
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable | Qt.ItemFlag.ItemIsSelectable


class ListModel(QAbstractTableModel):
    written = Signal(int, int, str)
    """A cell's row, column and new text."""

    def __init__(self, notes: dict[str, str]) -> None:
        super().__init__()
        self.review = Review(WordList(), is_settled=False)
        self.message = ""
        """What ``speech`` is saying through the focused cell."""
        self._notes, self._count = notes, 1

    def show(self, review: Review) -> None:
        """With no reset, which would close the editor and lose a screen reader's place."""
        self.review, count = review, len(review.words.rows) + 1
        if count > self._count:
            self.beginInsertRows(NO_PARENT, self._count, count - 1)
            self._count = count
            self.endInsertRows()
        elif count < self._count:
            self.beginRemoveRows(NO_PARENT, count, self._count - 1)
            self._count = count
            self.endRemoveRows()
        self.dataChanged.emit(self.index(0, WORD), self.index(count - 1, CLUE))
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, WORD, CLUE)

    def row_at(self, row: int) -> ListRow:
        rows = self.review.words.rows
        return rows[row] if row < len(rows) else ListRow()

    def note(self, row: int) -> str:
        return self._notes.get(self.review.reason(row), "")

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else 2

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = 0) -> Any:
        if not index.isValid():
            return None
        if role in _TEXT_ROLES:
            return self.row_at(index.row()).cells[index.column()]
        if role == NAME_ROLE:
            return self._spoken(index.row(), index.column())
        return self.message if role == MESSAGE_ROLE else None

    def setData(self, index: Index, value: Any, role: int = _TEXT_ROLES[1]) -> bool:
        if index.isValid():
            self.written.emit(index.row(), index.column(), " ".join(str(value).split()))
        return index.isValid()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or section not in (WORD, CLUE):
            return None
        if role == _ALIGNMENT_ROLE:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        title = self.tr("Word") if section == WORD else self.tr("Clue")
        columns = self.review.words.columns
        if len(columns) > 2:
            title = f"{title} · {columns[section]}"
        return title if role == _TEXT_ROLES[0] else None

    def _spoken(self, row: int, column: int) -> str:
        listed, review = self.row_at(row), self.review
        is_of_clue = review.reason(row) in ("lent", "anagram")
        note = self.note(row) if is_of_clue == (column == CLUE) else ""
        if column == CLUE:
            text = with_blanks(listed.clue or review.lent_clue(row)) or self.tr("No clue")
        elif place := review.place_of(row):
            text = list_wording.place_name(place, review.numbers[place.letters], listed.word)
        else:
            text = listed.word or self.tr("Add a word")
        return f"{text}. {note}" if note else text
