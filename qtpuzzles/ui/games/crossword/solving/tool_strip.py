"""The row of tools, with the timer at its end."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.games.crossword.solving.timer_button import TimerButton
from qtpuzzles.ui.kit import appearance, icons, theme
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import ToolButton, row

_STYLE = Qt.ToolButtonStyle


class ToolStrip(QWidget):
    def __init__(self, tools: Sequence[ToolButton], clock: TimerButton) -> None:
        super().__init__()
        self._clock, self._scale = clock, 1.0
        layout = row(Flow(*tools, spacing=0), clock, spacing=0)
        layout.setStretch(0, 1)
        layout.setAlignment(clock, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        self._offered = [tool for tool in tools if tool.defaultAction().isVisible()]

    def set_scale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(f"QWidget {{ font-size: {appearance.css_size('body', scale)} }}")
            self._clock.scale_icon(scale)
            for tool in self._offered:
                tool.scale_icon(scale)

    def height_for(self, width: int) -> int:
        """Fit that width, keeping as many labels as it has room for.

        Tools that have since been hidden still count, so that the height never changes.
        """
        width -= self._clock.widest()
        size = theme.px(icons.SIZE * self._scale)
        for tool in self._offered:
            tool.setIconSize(QSize(size, size))
            tool.setToolButtonStyle(_STYLE.ToolButtonTextBesideIcon)
        # Check and Reveal open menus, and keep their labels the longest.
        by_need = sorted(self._offered, key=lambda tool: tool.defaultAction().menu() is None)
        for tool in reversed(by_need):
            if self._width() > width and not tool.icon().isNull():
                tool.setToolButtonStyle(_STYLE.ToolButtonIconOnly)
        while self._width() > width and (size := size - 2) >= icons.SIZE - 4:
            for tool in self._offered:
                tool.setIconSize(QSize(size, size))
        lines, left = 1, width
        for wanted in (tool.sizeHint().width() for tool in self._offered):
            lines, left = (lines + 1, width - wanted) if wanted > left else (lines, left - wanted)
        height = max(each.sizeHint().height() for each in (*self._offered, self._clock))
        for each in (*self._offered, self._clock):
            each.setFixedHeight(height)
        return lines * height

    def has_any_left(self) -> bool:
        return not all(tool.isHidden() for tool in self._offered)

    def _width(self) -> int:
        return sum(tool.sizeHint().width() for tool in self._offered)
