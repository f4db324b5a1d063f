"""A year of days, a week to a column. A fuller day is both larger and stronger in color."""

from collections import Counter
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.core.calendar import days_from
from qtpuzzles.core.overview import Activity
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.appearance import font
from qtpuzzles.ui.kit.formatting import week_start

_WEEKS = 53


class HeatMap(QWidget):
    def __init__(self, activity: Activity, today: date, full_day: int) -> None:
        super().__init__()
        self._activity, self._full_day = activity, full_day
        self._days = days_from(week_start(today) - timedelta(weeks=_WEEKS - 1), today)
        self._line = QFontMetrics(font("small")).height() + 4
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def as_text(self) -> str:
        months = Counter(day.replace(day=1) for day in self._days if self._activity.won[day])
        return " ".join(
            self.tr("{month} {year}: won on %n day(s).", "", count).format(
                month=QLocale().standaloneMonthName(month.month), year=month.year
            )
            for month, count in reversed(months.items())
        )

    def sizeHint(self) -> QSize:
        return QSize(5 * _WEEKS, self.heightForWidth(5 * _WEEKS))

    def heightForWidth(self, width: int) -> int:
        return self._line + 7 * width // _WEEKS + 1

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, free_from = self.width() / _WEEKS, 0.0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font("small"))
            for number, day in enumerate(self._days):
                left, top = number // 7 * pitch, self._line + number % 7 * pitch
                self._draw_day(painter, QRectF(left, top, pitch, pitch), day)
                if day.day == 1:
                    name = QLocale().standaloneMonthName(day.month, QLocale.FormatType.ShortFormat)
                    width = painter.fontMetrics().horizontalAdvance(name)
                    if (left := min(left, self.width() - width)) >= free_from:
                        painter.setPen(QColor(theme.current().muted))
                        painter.drawText(QPointF(left, painter.fontMetrics().ascent()), name)
                        free_from = left + width + 6

    def _draw_day(self, painter: QPainter, box: QRectF, day: date) -> None:
        look, side = theme.current(), box.width()

        def square(share: float) -> None:
            inset = side * (1 - share) / 2
            painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), side / 5, side / 5)

        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(look.sunken))
        square(0.84)
        if won := min(self._activity.won[day] / self._full_day, 1):
            painter.setBrush(theme.blend(look.sunken, look.accent, 0.55 + 0.45 * won))
            square(0.46 + 0.42 * won)
        elif self._activity.finished[day]:
            painter.setPen(QPen(QColor(look.border), 1))
            square(0.6)
