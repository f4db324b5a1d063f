"""The panels beside the grid: one at a time, or all three where there is room."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.widgets import column, label

WORDS, CLUES, REPORT = "words", "clues", "report"
_PLACES = {WORDS: (0, 0, 1, 1), REPORT: (1, 0, 1, 1), CLUES: (0, 1, 2, 1)}


class Panels(QWidget):
    changed = Signal()

    def __init__(self, panels: dict[str, QWidget], chosen: object) -> None:
        super().__init__()
        self.panels, self._is_spread = panels, False
        self._titles = {WORDS: self.tr("Words"), CLUES: self.tr("Clues"), REPORT: self.tr("Report")}
        self.tabs = Segments(self._titles, chosen, self.tr("Panel"))
        self._headings = {name: label(text, "strong") for name, text in self._titles.items()}
        self._parts = {name: QWidget() for name in panels}
        self._grid = QGridLayout()
        self._grid.setSpacing(12)
        for name, part in self._parts.items():
            inner = column(self._headings[name], panels[name], spacing=2)
            inner.setStretch(1, 1)
            part.setLayout(inner)
            self._grid.addWidget(part, *_PLACES[name])
        layout = column(self.tabs, self._grid, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.tabs.changed.connect(self._arrange)
        self._arrange()

    @property
    def chosen(self) -> str:
        return str(self.tabs.value)

    def shows(self, name: str) -> bool:
        return self._is_spread or name == self.chosen

    def open(self, name: str) -> None:
        self.tabs.set_value(name)
        self.panels[name].setFocus()

    def spread(self, is_spread: bool) -> None:
        if is_spread != self._is_spread:
            self._is_spread, focused = is_spread, QApplication.focusWidget()
            for name, part in self._parts.items():
                if focused and part.isAncestorOf(focused):
                    self.tabs.set_value(name)
            self._arrange()

    def count_faults(self, count: int) -> None:
        text = self._titles[REPORT] + f" ({count})" * bool(count)
        for each in (self.tabs.button(REPORT), self._headings[REPORT]):
            each.setText(text)

    def _arrange(self) -> None:
        self.tabs.setVisible(not self._is_spread)
        self.changed.emit()
        # The focus must leave a panel before it is hidden, or it would wander off and be spoken.
        self._parts[self.chosen].show()
        focused = QApplication.focusWidget()
        for name, part in self._parts.items():
            if focused and part.isAncestorOf(focused) and not self.shows(name):
                self.panels[self.chosen].setFocus()
            part.setVisible(self.shows(name))
            self._headings[name].setVisible(self._is_spread)
        for number, stretch in enumerate((4, 5) if self._is_spread else (0, 0)):
            self._grid.setColumnStretch(number, stretch)
            self._grid.setRowStretch(number, bool(stretch))
        self._grid.setSpacing(12 * self._is_spread)
