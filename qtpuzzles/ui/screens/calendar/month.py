"""A month as a table of days, each with a mark for every daily shown."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHeaderView, QWidget

from qtpuzzles.core import clock
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.board_view import BoardModel, BoardView, TileDelegate
from qtpuzzles.ui.kit.formatting import capitalized, week_start, weekday_text
from qtpuzzles.ui.kit.marks import STATUSES, draw_mark, status_title

WEEKS, WEEK = 6, 7
_CENTER = Qt.AlignmentFlag.AlignCenter


class DayLook(NamedTuple):
    day: date
    is_in_month: bool
    is_today: bool = False
    is_chosen: bool = False
    statuses: tuple[str, ...] = ()
    """Empty for a day that has no puzzles, or none yet."""


def month_looks(chosen: date, statuses: Mapping[date, tuple[str, ...]]) -> list[DayLook]:
    first, today = week_start(chosen.replace(day=1)), clock.today()
    days = (first + timedelta(days=count) for count in range(WEEKS * WEEK))
    return [
        DayLook(day, day.month == chosen.month, day == today, day == chosen, statuses.get(day, ()))
        for day in days
    ]


class MonthModel(BoardModel[DayLook]):
    def cell_name(self, cell: int) -> str:
        look = self.looks[cell]
        if not look.is_in_month:
            return ""
        counts = Counter(look.statuses)
        if len(counts) == 1 and (len(look.statuses) == 1 or "untouched" in counts):
            facts = [status_title(look.statuses[0])]
        else:
            played = (each for each in STATUSES if counts[each] and each != "untouched")
            facts = [f"{status_title(each)}: {counts[each]}" for each in played]
        #: Spoken after the date in the calendar.
        today = [self.tr("today")] if look.is_today else []
        return ", ".join([f"{weekday_text(look.day)} {look.day.day}", *today, *facts])


class DayDelegate(TileDelegate[DayLook]):
    """Its cells are not square, and few, so none is cached."""

    def draw(self, painter: QPainter, box: QRectF, look: DayLook) -> None:
        if not look.is_in_month:
            return
        colors, gap = theme.current(), min(box.height() / 24, 3.5)
        box, radius = box.adjusted(gap, gap, -gap, -gap), min(box.height() / 5, 12)
        view = self.parent()
        if look.statuses:
            won = look.statuses.count("won") / len(look.statuses)
            edge = QPen(QColor(colors.hairline), 1)
            if look.is_chosen:
                has_focus = isinstance(view, QWidget) and view.hasFocus()
                edge = QPen(QColor(colors.focus if has_focus else colors.border), 1.5 + has_focus)
            painter.setPen(edge)
            painter.setBrush(theme.blend(colors.surface, colors.correct.fill, 0.2 * won))
        else:
            painter.setPen(QPen(QColor(colors.hairline), 1, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, radius, radius)
        font = appearance.font("small" if box.height() < theme.px(56) else "body")
        font.setBold(look.is_today or look.is_chosen)
        metrics = QFontMetrics(font)
        side, pad = max(metrics.height(), metrics.horizontalAdvance("00")) + gap * 1.5, gap * 1.5
        is_low = box.height() < side * 2.3
        top = box.center().y() - side / 2 if is_low else box.top() + pad
        number = QRectF(box.left() + pad, top, side, side)
        painter.setFont(font)
        if look.is_today:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colors.accent))
            painter.drawEllipse(number)
        ink = colors.text if look.statuses else colors.muted
        painter.setPen(QColor(colors.on_accent if look.is_today else ink))
        painter.drawText(number, _CENTER, str(look.day.day))
        corner = QPointF(number.right(), box.top()) if is_low else number.bottomLeft()
        room = QRectF(corner, box.bottomRight() - QPointF(pad, 0 if is_low else pad * 1.4))
        self._draw_marks(painter, room, look.statuses)

    def _draw_marks(self, painter: QPainter, room: QRectF, statuses: tuple[str, ...]) -> None:
        """In the places that their tiles have on Today."""
        if not statuses:
            return
        if set(statuses) == {"untouched"}:
            # One ring for all, so that the days that were played stand out.
            draw_mark(painter, room.center(), min(room.width(), theme.px(15)), "untouched")
            return
        columns = min(len(statuses), 3)
        rows = -(-len(statuses) // columns)
        largest = theme.px(38 if len(statuses) == 1 else 26)
        step = min(room.width() / columns, room.height() / rows, largest)
        first = room.center() - QPointF(columns - 1, rows - 1) * step / 2
        for place, status in enumerate(statuses):
            center = first + QPointF(place % columns, place // columns) * step
            draw_mark(painter, center, step * 0.82, status)


class MonthView(BoardView):
    names_its_places = True

    def __init__(self, chosen: date, name: str) -> None:
        self.month_model = MonthModel(WEEKS, WEEK, month_looks(chosen, {}))
        super().__init__(self.month_model, DayDelegate(self.month_model), name)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_looks(self, looks: list[DayLook]) -> None:
        self.month_model.show(looks)
        for week in range(WEEKS):
            days = looks[week * WEEK : (week + 1) * WEEK]
            self.setRowHidden(week, not any(each.is_in_month for each in days))
        self.set_cell(next(cell for cell, look in enumerate(looks) if look.is_chosen))

    def minimumSizeHint(self) -> QSize:
        return QSize(WEEK * 40, WEEKS * theme.px(26))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell, look in enumerate(self.month_model.looks):
                box = self.visualRect(self.month_model.index_of(cell))
                if box.intersects(event.rect()):
                    self.tiles.draw(painter, QRectF(box), look)


class Weekdays(QWidget):
    """The columns' titles. Each cell speaks its own, so these are only seen."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(QFontMetrics(appearance.font("small")).height())

    def paintEvent(self, _: QPaintEvent) -> None:
        first, step = week_start(clock.today()), self.width() / WEEK
        with QPainter(self) as painter:
            painter.setFont(appearance.font("small", bold=True))
            painter.setPen(QColor(theme.current().muted))
            for place in range(WEEK):
                name = weekday_text(first + timedelta(days=place), QLocale.FormatType.ShortFormat)
                box = QRectF(place * step, 0, step, self.height())
                painter.drawText(box, _CENTER, capitalized(name).rstrip("."))
