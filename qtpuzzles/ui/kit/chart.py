"""A bar chart that also says in words what it shows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.appearance import font
from qtpuzzles.ui.kit.formatting import number_text


class Bar(NamedTuple):
    title: str
    wins: int
    helped: int
    shown: str = ""
    """Stands for the count, where the bar's length is something else."""


class Chart(QWidget):
    """The part of a bar that was won with help is hatched."""

    def __init__(self, bars: Sequence[Bar], *, compact: bool = False) -> None:
        super().__init__()
        self._bars = bars
        self._line = QFontMetrics(font()).height() + (3 if compact else 10)
        self.setFixedHeight(self._line * len(bars))

    def as_text(self) -> str:
        lines = []
        for bar in self._bars:
            if bar.wins and bar.shown:
                lines.append(f"{bar.title}: {bar.shown}.")
            elif bar.wins:
                help_used = self.tr("%n with help", "", bar.helped) if bar.helped else ""
                counts = self.tr("%n win(s)", "", bar.wins), help_used
                lines.append(f"{bar.title}: {', '.join(filter(None, counts))}.")
        return " ".join(lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, metrics = theme.current(), QFontMetrics(font(bold=True))
        most = max(max(bar.wins for bar in self._bars), 1)
        left = max(metrics.horizontalAdvance(bar.title) for bar in self._bars) + 12
        figures = [bar.shown or number_text(bar.wins) for bar in self._bars]
        room = self.width() - left - max(map(metrics.horizontalAdvance, figures)) - 12
        middle = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for position, bar in enumerate(self._bars):
                top, height = position * self._line + 3, self._line - 6
                box = QRectF(left, top, max(room * bar.wins / most, 4), height)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(look.accent if bar.wins else look.sunken))
                painter.drawRoundedRect(box, 5, 5)
                if bar.helped:
                    helped = box.adjusted(box.width() * (1 - bar.helped / bar.wins), 0, 0, 0)
                    painter.setPen(QColor(look.accent))
                    for brush in (
                        QBrush(QColor(look.accent_soft)),
                        QBrush(QColor(look.accent), Qt.BrushStyle.BDiagPattern),
                    ):
                        painter.setBrush(brush)
                        painter.drawRoundedRect(helped, 5, 5)
                painter.setPen(QColor(look.text))
                painter.setFont(font())
                title_box = QRectF(0, top, left - 12, height)
                painter.drawText(title_box, middle | Qt.AlignmentFlag.AlignRight, bar.title)
                painter.setFont(font(bold=bar.wins > 0))
                count_box = QRectF(box.right() + 8, top, self.width(), height)
                painter.drawText(count_box, middle, figures[position])
