"""The strips above the tiles: the game to resume, and the day's end."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.core import clock
from qtpuzzles.core.daily import until_tomorrow
from qtpuzzles.core.seeds import Dice
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.widgets import PaintedButton
from qtpuzzles.ui.screens.today import painting
from qtpuzzles.ui.screens.today.day import Day, Unfinished
from qtpuzzles.ui.screens.today.painting import draw_line, text_width, zoomed

_CONFETTI = 46
_NIGHTFALL = ("#2b2380", "#5a3fd0")
_WHITE, _GOLD = "#ffffff", "#ffd45e"


class ResumeStrip(PaintedButton):
    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        self.unfinished = Unfinished("", "", "")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_game(self, unfinished: Unfinished) -> None:
        self.unfinished = unfinished
        #: {game} names an unfinished game exactly, and {progress} says how it stands.
        text = self.tr("Resume {game}. {progress}")
        self.setAccessibleName(text.format(game=unfinished.name, progress=unfinished.progress))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, _: QPaintEvent) -> None:
        look, box = theme.current(), QRectF(self.rect())
        unit, radius = self.zoom * look.text_scale, min(box.height() / 2, 14 * self.zoom)
        bold, plain = zoomed("body", self.zoom, bold=True), zoomed("body", self.zoom)
        name, progress = self.unfinished.name, self.unfinished.progress
        #: Goes back to an unfinished game.
        verb = self.tr("Resume")
        inset = box.height() * 0.16
        pill = QRectF(inset, inset, text_width(verb, bold) + 42 * unit, box.height() - 2 * inset)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = look.accent_soft if self.underMouse() else look.surface
            painting.fill_rounded(painter, box, radius, fill)
            edge = (look.focus, 2.5 * self.zoom) if self.hasFocus() else (look.hairline, 1.0)
            painting.draw_outline(painter, box, radius - edge[1] / 2, *edge)
            painting.fill_rounded(painter, pill, radius - inset / 1.5, look.accent)
            arrow = QPointF(pill.left() + 17 * unit, pill.center().y())
            painting.draw_icon(painter, arrow, 16 * unit, "play", look.on_accent)
            draw_line(painter, pill.adjusted(29 * unit, 0, 0, 0), verb, bold, look.on_accent)
            room = box.adjusted(pill.right() + 12 * unit, 0, -12 * unit, 0)
            draw_line(painter, room, name, bold, look.text)
            room.setLeft(room.left() + text_width(name, bold) + 12 * unit)
            if room.width() > 40 * unit:
                draw_line(painter, room, progress, plain, look.muted)


class DoneBanner(QWidget):
    """A Tab stop, so that it is heard as well as seen."""

    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        self.headline = self.countdown = ""
        self._share_won = 0.0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_day(self, day: Day) -> None:
        won = [entry.standing.status == "won" for entry in day.entries]
        is_perfect, self._share_won = all(won), sum(won) / len(won)
        #: Every daily puzzle was won.
        self.headline = self.tr("A perfect day!") if is_perfect else self.tr("All done for today")
        self.count_down()

    def count_down(self) -> None:
        seconds = until_tomorrow(clock.local_now()).total_seconds()
        hours, minutes = divmod(math.ceil(seconds / 60), 60)
        if hours:
            text = self.tr("New puzzles in {hours} h {minutes} min")
        else:
            text = self.tr("New puzzles in {minutes} min")
        self.countdown = text.format(hours=hours, minutes=minutes)
        # A screen reader would speak each new name, every minute.
        if not (self.hasFocus() and self.accessibleName().startswith(self.headline)):
            self.setAccessibleName(f"{self.headline} · {self.countdown}")
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        # Loading it costs 4 ms, and most launches show no banner.
        from PySide6.QtGui import QLinearGradient

        look, box = theme.current(), QRectF(self.rect())
        unit, radius = self.zoom * look.text_scale, min(box.height() / 2, 14 * self.zoom)
        is_tall = box.height() >= 56 * unit
        gradient = QLinearGradient(box.topLeft(), box.topRight())
        for stop, color in enumerate(_NIGHTFALL):
            gradient.setColorAt(
                stop, QColor(theme.CONTRAST.accent_soft if look.is_high_contrast else color)
            )
        big = zoomed("heading" if is_tall else "body", self.zoom, bold=True)
        plain = zoomed("body", self.zoom)
        side = box.height() * 0.58
        room = box.adjusted(side + 30 * unit, 0, -12 * unit, 0)
        widths = text_width(self.headline, big), text_width(self.countdown, plain)
        if is_tall:
            first = room.adjusted(0, box.height() * 0.12, 0, -box.height() * 0.44)
            second = room.adjusted(0, box.height() * 0.54, 0, -box.height() * 0.14)
        else:
            first, second = room, room.adjusted(widths[0] + 12 * unit, 0, 0, 0)
        words_end = max(first.left() + widths[0], second.left() + widths[1])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(gradient)
            painter.drawRoundedRect(box, radius, radius)
            self._scatter(painter, box.adjusted(words_end + 30 * unit, 0, -radius, 0), unit)
            cup = QPointF(17 * unit + side / 2, box.center().y())
            painting.draw_icon(painter, cup, side, "trophy" if self._share_won else "today", _GOLD)
            draw_line(painter, first, self.headline, big, _WHITE)
            draw_line(painter, second, self.countdown, plain, _WHITE)
            if self.hasFocus():
                painting.draw_outline(painter, box.adjusted(3, 3, -3, -3), radius - 4, _WHITE, 2)

    def _scatter(self, painter: QPainter, box: QRectF, unit: float) -> None:
        """Still confetti in the dailies' colors, more for more wins."""
        dice, usual = Dice("confetti"), 800 * 70 * unit**2
        count = _CONFETTI * self._share_won * max(box.width(), 0) * box.height() / usual
        for piece in range(round(count)):
            across, down, turn, size = (dice.below(1000) / 1000 for _ in range(4))
            painter.save()
            top = (0.14 + 0.72 * down) * box.height()
            painter.translate(box.left() + box.width() * across**0.6, top)
            painter.rotate(turn * 180)
            length = (5 + 5 * size) * unit
            shape = QRectF(-length / 2, -2 * unit, length if piece % 4 else 5 * unit, 4.5 * unit)
            color = theme.blend(painting.hue(piece), _WHITE, 0.3)
            painting.fill_rounded(painter, shape, 2 * unit, color)
            painter.restore()
