"""The line under the clues: news of the grid, or else how far along it is."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction, QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.shortcuts import key_text
from qtpuzzles.ui.kit.widgets import button, readable, row

_SHRINKS = (1.0, 0.9, 0.8, 0.7)


class StatusLine(QWidget):
    """Its height is fixed, so that nothing it says moves anything: a long text shrinks."""

    def __init__(self, *, is_lasting: bool) -> None:
        super().__init__()
        self.is_lasting = is_lasting
        """It has something to say all through the game."""
        self.news, self._is_alert, self._is_floating, self._scale = "", False, False, 1.0
        self._offered: QAction | None = None
        self.label = readable()
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.button = button("", self._take_offer, "quiet")
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(self.label, self.button, spacing=2)
        layout.setStretch(0, 1)
        layout.setContentsMargins(6, 0, 2, 0)
        self.setLayout(layout)
        self._dress()

    def line_height(self) -> int:
        return 2 * QFontMetrics(appearance.font("small", scale=self._scale)).height() + 8

    def set_scale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            self._dress()

    def set_floating(self, is_floating: bool) -> None:
        self._is_floating = is_floating
        self._show_parts()

    def tell(self, news: str, offer: QAction | None, resting: str, *, is_alert: bool) -> None:
        self.news, self._offered = news, offer
        self.label.setText(news or resting)
        self.label.setFocusPolicy(Qt.FocusPolicy.TabFocus if news else Qt.FocusPolicy.NoFocus)
        if offer:
            self.button.setText(offer.iconText())
            self.button.setToolTip(key_text(offer.shortcut()))
        self._is_alert = is_alert
        self._show_parts()
        self._dress()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dress()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_alert or (self.news and self._is_floating):
            look = theme.current()
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(look.caution.fill if self._is_alert else look.sunken))
                painter.drawRoundedRect(self.rect(), 10, 10)

    def _take_offer(self) -> None:
        if self._offered:
            self._offered.trigger()

    def _show_parts(self) -> None:
        is_away = self._is_floating and not self.news
        self.label.setVisible(not is_away)
        self.button.setVisible(self._offered is not None and not is_away)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, is_away)
        self.update()

    def _dress(self) -> None:
        look = theme.current()
        shrink = next((each for each in _SHRINKS if self._fits(each)), _SHRINKS[-1])
        size = appearance.css_size("small", self._scale * shrink)
        ink = look.caution.ink if self._is_alert else look.muted
        sheet = f"QWidget {{ font-size: {size} }} QLabel {{ color: {ink} }}"
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def _fits(self, shrink: float) -> bool:
        metrics = QFontMetrics(appearance.font("small", scale=self._scale * shrink))
        offer = metrics.horizontalAdvance(self.button.text()) * 1.2 + 22 if self._offered else 0
        room = QRect(0, 0, max(self.width() - int(offer) - 16, 1), self.height())
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.label.text())
        return needed.height() <= self.height() - 4
