"""One list of clues, such as Across."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import (
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPalette,
    QPen,
    QResizeEvent,
    QStaticText,
    QTextDocument,
    QTextOption,
    QTransform,
)
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from qtpuzzles.games.crossword.formats.text import Styles, clue_with_length, to_html
from qtpuzzles.games.crossword.puzzle import Entry
from qtpuzzles.ui.games.crossword.shades import Light, tint
from qtpuzzles.ui.games.crossword.wording import MODEL_MARK
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.board_view import NO_PARENT, Index
from qtpuzzles.ui.kit.lists import SpokenList, SpokenListModel
from qtpuzzles.ui.kit.widgets import ENTER_KEYS

_PADDING = 4


class ClueModel(SpokenListModel):
    def __init__(self, members: Sequence[int], spoken: Callable[[int], str]) -> None:
        super().__init__()
        self.members, self._spoken = members, spoken
        self.entries: list[Entry] = []
        self.marks: list[tuple[Light, bool]] = [(Light.NONE, False)] * len(members)
        """Each clue's highlight, and whether its entry is full."""

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.members)

    def row_name(self, row: int) -> str:
        return self._spoken(self.members[row])


class _ClueDelegate(QStyledItemDelegate):
    def __init__(self, view: "ClueList") -> None:
        super().__init__(view)
        self._view = view
        self.set_scale(1.0)
        self._texts: dict[int, QStaticText | QTextDocument] = {}
        self._width = self._indent = 0

    def set_scale(self, scale: float) -> None:
        self._font, self._bold = (
            appearance.font(scale=scale),
            appearance.font(bold=True, scale=scale),
        )
        self._metrics, self._padding = QFontMetrics(self._bold), round(_PADDING * scale)

    def lay_out(self, width: int) -> None:
        labels = (self._metrics.horizontalAdvance(e.label) for e in self._view.clues.entries)
        self._indent = min(max(labels, default=0), 4 * self._metrics.height())
        self._indent += self._padding * (5 if self._indent else 3)
        self._width = width
        self._texts.clear()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        height = max(round(self._text(index.row()).size().height()), self._metrics.height())
        return QSize(self._width, height + 2 * self._padding)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, row, box = theme.current(), index.row(), QRectF(option.rect)
        light, is_full = self._view.clues.marks[row]
        if light:
            self._paint_light(painter, box.adjusted(1, 1, -1, -1), light)
        ink = QColor(look.text)
        if is_full and light != Light.ACTIVE:
            ink = QColor(look.muted) if light else theme.blend(look.surface, look.text, 0.62)
        painter.setPen(ink)
        painter.setFont(self._font if is_full else self._bold)
        label = self._view.clues.entries[row].label
        number = QRectF(
            box.x(),
            box.y() + self._padding,
            self._indent - 2 * self._padding,
            self._metrics.height(),
        )
        painter.drawText(number, Qt.AlignmentFlag.AlignRight, label)
        self._paint_text(painter, box.topLeft() + QPointF(self._indent, self._padding), row, ink)

    def _paint_light(self, painter: QPainter, box: QRectF, light: Light) -> None:
        look = theme.current()
        edge = QPen(Qt.PenStyle.NoPen)
        if light == Light.ACTIVE:
            edge = QPen(QColor(look.focus if self._view.hasFocus() else look.accent), 1.5)
        elif light == Light.LINKED:
            edge = QPen(QColor(look.text), 1, Qt.PenStyle.DotLine)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(edge)
        painter.setBrush(tint(look.surface, light))
        painter.drawRoundedRect(box, 7, 7)
        if light == Light.CROSSING:
            painter.setBrush(QColor(look.accent))
            painter.drawRoundedRect(QRectF(box.x() + 1, box.y() + 4, 3, box.height() - 8), 1.5, 1.5)

    def _paint_text(self, painter: QPainter, corner: QPointF, row: int, ink: QColor) -> None:
        text = self._text(row)
        if isinstance(text, QStaticText):
            painter.setFont(self._font)
            painter.drawStaticText(corner, text)
            return
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette.setColor(QPalette.ColorRole.Text, ink)
        painter.translate(corner)
        text.documentLayout().draw(painter, context)
        painter.translate(-corner)

    def _text(self, row: int) -> QStaticText | QTextDocument:
        if row not in self._texts:
            entry = self._view.clues.entries[row]
            clue = clue_with_length(entry) + (f"\xa0{MODEL_MARK}" * (entry.source == "model"))
            styles = entry.styles
            if entry.explanation:
                explained = f"{clue} — {entry.explanation}"
                clue, styles = explained, (*styles, (len(clue), len(explained), "i"))
            self._texts[row] = self._laid_out(clue, styles)
        return self._texts[row]

    def _laid_out(self, clue: str, styles: Styles) -> QStaticText | QTextDocument:
        """A static text is the lighter, but draws no underline or strike-through."""
        option, width = QTextOption(), max(self._width - self._indent - 6, 40)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        if styles or "\n" in clue:
            document = QTextDocument()
            document.setDocumentMargin(0)
            document.setDefaultFont(self._font)
            document.setDefaultTextOption(option)
            document.setHtml(to_html(clue, styles))
            document.setTextWidth(width)
            return document
        text = QStaticText(clue)
        text.setTextFormat(Qt.TextFormat.PlainText)
        text.setTextOption(option)
        text.setTextWidth(width)
        text.prepare(QTransform(), self._font)
        return text


class ClueList(SpokenList):
    """Arrows browse it and the grid follows; a click, Enter or a letter goes to the grid."""

    browsed = Signal(int)
    chosen = Signal(int)
    typed = Signal(str)

    def __init__(self, title: str, members: Sequence[int], spoken: Callable[[int], str]) -> None:
        clues = ClueModel(members, spoken)
        super().__init__(clues, title)
        self.clues = clues
        self.clues.setParent(self)
        self._delegate = _ClueDelegate(self)
        self._row = self._laid_width = 0
        self.setItemDelegate(self._delegate)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.clicked.connect(lambda index: self.chosen.emit(members[index.row()]))

    def set_entries(self, entries: Sequence[Entry]) -> None:
        """As they are to be shown: with their explanations only once these may be seen."""
        self.clues.entries = [entries[member] for member in self.clues.members]
        if self.model() is None:
            self.setModel(self.clues)
        self._lay_out()

    def set_scale(self, scale: float) -> None:
        self._delegate.set_scale(scale)
        self._lay_out()

    def show_marks(self, lights: Mapping[int, Light], is_full: Callable[[int], bool]) -> None:
        clues = self.clues
        marks = [(lights.get(member, Light.NONE), is_full(member)) for member in clues.members]
        old, clues.marks = clues.marks, marks
        for row, mark in enumerate(marks):
            if mark != old[row]:
                # On a screen scaled by a fraction, a highlight's edge strays into the next row.
                self.viewport().update(self.visualRect(clues.index(row)).adjusted(-1, -1, 1, 1))
        rows = {light: row for row, (light, _) in enumerate(marks)}
        row = rows.get(Light.ACTIVE, rows.get(Light.CROSSING, self._row))
        if row != self._row:
            self._row = row
            self._follow()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus() and current.isValid() and current.row() != self._row:
            self.browsed.emit(self.clues.members[current.row()])

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Selecting the row afresh is what makes a screen reader read it.
        self.clearSelection()
        self.setCurrentIndex(self.clues.index(self._row))
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.chosen.emit(self.clues.members[self._row])
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        if search.isalnum():
            self.chosen.emit(self.clues.members[self._row])
            self.typed.emit(search)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width() == self._laid_width:
            self._follow()
        else:
            self._lay_out()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _lay_out(self) -> None:
        # The scroll bar's room is always kept, or its coming and going would rewrap the clues.
        bar = self.verticalScrollBar().sizeHint().width()
        self._delegate.lay_out(self.contentsRect().width() - bar)
        self._laid_width = self.width()
        self.doItemsLayout()
        self._follow()

    def _follow(self) -> None:
        """Keep the highlighted clue in view, with the next one if there is room."""
        index = self.clues.index(self._row)
        if self.hasFocus():
            self.setCurrentIndex(index)
        box = self.visualRect(index)
        if box.top() < 0 or box.bottom() + box.height() > self.viewport().height():
            self.scrollTo(index, QListView.ScrollHint.PositionAtCenter)
