"""How many tries the player's games have taken, with this one marked."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame

from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.appearance import font
from qtpuzzles.ui.kit.formatting import number_text
from qtpuzzles.ui.kit.widgets import read_aloud

_TALLEST_BAR, _WIDEST_COLUMN, _INSET = 46, 72, 3
_LOST = "X"


class Distribution(QFrame):
    """A column for each number of tries, and a last one, None, for the games lost."""

    def __init__(self, counts: Mapping[int | None, int], this_game: int | None) -> None:
        super().__init__()
        self.counts, self.this_game = counts, this_game
        self._line = QFontMetrics(font()).height() + 2
        self.setFixedHeight(theme.px(_TALLEST_BAR) + 2 * self._line + 4 * _INSET)
        read_aloud(self, " ".join(self._sentence(tries) for tries in counts if counts[tries]))

    def _sentence(self, tries: int | None) -> str:
        name = self.tr("Not solved") if tries is None else self.tr("%n try(s)", "", tries)
        games = self.tr("%n game(s)", "", self.counts[tries])
        if tries == self.this_game:
            #: Spoken for a bar of a chart, as in “4 tries: 12 games, this one included.”
            return self.tr("{name}: {games}, this one included.").format(name=name, games=games)
        return f"{name}: {games}."

    def paintEvent(self, event: QPaintEvent) -> None:
        look, most, line = theme.current(), max(*self.counts.values(), 1), self._line
        width = min((self.width() - 2 * _INSET) / len(self.counts), theme.px(_WIDEST_COLUMN))
        start = (self.width() - width * len(self.counts)) / 2
        floor, center = self.height() - line - 2 * _INSET, Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (tries, count) in enumerate(self.counts.items()):
                is_this, left = tries == self.this_game, start + place * width
                height = max(theme.px(_TALLEST_BAR) * count / most, 3)
                bar = QRectF(left + width * 0.12, floor - height, width * 0.76, height)
                name = QRectF(left + (width - line) / 2, floor + _INSET, line, line)
                painter.setPen(Qt.PenStyle.NoPen)
                quiet = theme.blend(look.surface, look.border, 0.55 if count else 0.25)
                painter.setBrush(QColor(look.accent) if is_this else quiet)
                painter.drawRoundedRect(bar, 4, 4)
                if is_this:
                    # The disc marks it for those who see no color.
                    painter.drawEllipse(name)
                painter.setFont(font(bold=is_this))
                painter.setPen(QColor(look.on_accent if is_this else look.muted))
                painter.drawText(name, center, _LOST if tries is None else str(tries))
                if count:
                    painter.setPen(QColor(look.text))
                    above = QRectF(left, bar.top() - line, width, line)
                    painter.drawText(above, center, number_text(count))
            if self.hasFocus():
                painter.setPen(QPen(QColor(look.focus), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
