"""Animation that obeys the reduced-motion setting."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from qtpuzzles.ui.kit import theme


class Motion(QVariantAnimation):
    """Calls ``step`` with 0 to 1 over time; with reduced motion, once with 1. It never blocks."""

    def __init__(
        self,
        owner: QObject,
        step: Callable[[float], object],
        easing: QEasingCurve.Type = QEasingCurve.Type.Linear,
    ) -> None:
        super().__init__(owner)
        self._step = step
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(easing)
        self.valueChanged.connect(self._advance)

    @property
    def is_running(self) -> bool:
        return self.state() == QVariantAnimation.State.Running

    def play(self, duration_ms: int) -> None:
        self.stop()
        if theme.current().reduced_motion:
            self._step(1.0)
        else:
            self.setDuration(duration_ms)
            self.start()
            self._step(0.0)

    def finish(self) -> None:
        """Jump to the end, as when the next key comes early."""
        if self.is_running:
            self.stop()
            self._step(1.0)

    def _advance(self, share: float) -> None:
        if self.is_running:
            self._step(share)
