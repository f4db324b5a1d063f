"""The top of Today: the date, how much is done, and the run of days."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.core.daily import day_number
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.formatting import capitalized, day_text
from qtpuzzles.ui.screens.today import painting
from qtpuzzles.ui.screens.today.day import Day
from qtpuzzles.ui.screens.today.painting import draw_line, line_height, text_width, zoomed


class Headline(QWidget):
    """The date over the day's progress and the run. A Tab stop, so that it can be heard."""

    def __init__(self, day: Day) -> None:
        super().__init__()
        self.zoom, self.is_low = 1.0, False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_day(day)

    def show_day(self, day: Day) -> None:
        self._day, self.date = day, capitalized(day_text(day.date))
        #: How many of the day's puzzles are finished.
        self.progress = self.tr("{done} of {all} done").format(
            done=len(day.finished), all=len(day.entries)
        )
        self.run = self.tr("%n day(s) in a row", "", day.run) if day.run else ""
        self.setAccessibleName(". ".join(filter(None, (self.date, self.progress, self.run))))
        self.update()

    def _fonts(self) -> tuple[QFont, QFont, QFont]:
        detail = "small" if self.is_low else "body"
        return (
            zoomed("lead" if self.is_low else "display", self.zoom, bold=True),
            zoomed(detail, self.zoom),
            zoomed(detail, self.zoom, bold=True),
        )

    def sizeHint(self) -> QSize:
        big, plain, bold = self._fonts()
        unit = self.zoom * theme.current().text_scale
        below = text_width(self.progress, plain) + text_width(self.run, bold) + 30 * unit
        width = max(text_width(self.date, big), below + self._pip() * len(self._day.entries))
        height = line_height(big) + line_height(plain) + (0 if self.is_low else 6 * unit)
        return QSize(round(width + 14 * unit), round(height))

    def _pip(self) -> float:
        return (11 if self.is_low else 22) * self.zoom * theme.current().text_scale

    def paintEvent(self, _: QPaintEvent) -> None:
        look, (big, plain, bold) = theme.current(), self._fonts()
        unit, day = self.zoom * look.text_scale, self._day
        top = QRectF(4 * unit, 0, self.width() - 4 * unit, line_height(big))
        below = QRectF(top.bottomLeft(), QPointF(top.right(), self.height()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_line(painter, top, self.date, big, look.text)
            top.setLeft(top.left() + text_width(self.date, big) + 8 * unit)
            number, light = f"#{day_number(day.date)}", QFont(big)
            light.setBold(False)
            if day_number(day.date) >= 0 and top.width() >= text_width(number, light):
                draw_line(painter, top, number, light, look.muted)
            has_pips = self.width() >= self.sizeHint().width()
            for place, entry in enumerate(day.entries if has_pips else ()):
                pip = QRectF(below.left(), below.center().y() - 3 * unit, self._pip(), 6 * unit)
                empty = theme.blend(look.window, look.border, 0.3)
                color = painting.hue(place) if entry.standing.result else empty
                painting.fill_rounded(painter, pip.adjusted(0, 0, -3 * unit, 0), 3 * unit, color)
                below.setLeft(pip.right())
            below.setLeft(below.left() + 5 * unit * has_pips)
            draw_line(painter, below, self.progress, plain, look.muted)
            below.setLeft(below.left() + text_width(self.progress, plain) + 10 * unit)
            if self.run:
                flame = QPointF(below.left() + 8 * unit, below.center().y())
                painting.draw_icon(painter, flame, 16 * unit, "flame", painting.flame_color())
                draw_line(painter, below.adjusted(19 * unit, 0, 0, 0), self.run, bold, look.text)
            if self.hasFocus():
                painting.draw_outline(painter, QRectF(self.rect()), 6, look.focus, 2)
