"""The back stack: the screens that were left on the way to this one, and how each stood."""

from typing import NamedTuple, cast

# Naming a class of PySide builds all its enums, and launch has no use for item views.
from PySide6 import QtWidgets
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from qtpuzzles.core.game import Json
from qtpuzzles.ui.kit.layouts import LAYOUT_DELAY_MS
from qtpuzzles.ui.kit.screen import Screen


def _parts(screen: QWidget) -> list[QWidget]:
    return [screen, *screen.findChildren(QWidget)]


def _label(widget: QWidget) -> tuple[object, ...]:
    """What tells a widget from the others, and stays the same when its screen is built again."""
    return type(widget), widget.accessibleName(), widget.property("text")


class Visit(NamedTuple):
    name: str
    memory: Json
    focus: tuple[tuple[object, ...], int] | None = None
    """The focused widget's label, and its place among those that share it."""
    cell: tuple[int, int] = (-1, -1)
    """The current one, if the focus was in a list or a table."""
    scrolls: tuple[int, ...] = ()

    def restore(self, screen: QWidget) -> None:
        parts = _parts(screen) if self.focus or self.scrolls else []
        if self.focus:
            label, place = self.focus
            for widget in [each for each in parts if _label(each) == label][place : place + 1]:
                widget.setFocus()
                if isinstance(widget, QtWidgets.QAbstractItemView):
                    self._restore_cell(widget)
        areas = (each for each in parts if isinstance(each, QAbstractScrollArea))
        for area, value in zip(areas, self.scrolls, strict=False):
            bar = area.verticalScrollBar()
            QTimer.singleShot(LAYOUT_DELAY_MS, bar, lambda bar=bar, at=value: bar.setValue(at))

    def _restore_cell(self, view: "QtWidgets.QAbstractItemView") -> None:
        model = view.model()
        while self.cell[0] >= model.rowCount() and model.canFetchMore(view.rootIndex()):
            model.fetchMore(view.rootIndex())
        if model.hasIndex(*self.cell):
            view.setCurrentIndex(model.index(*self.cell))


def visit_to(name: str, screen: QWidget) -> Visit:
    parts, focused = _parts(screen), screen.window().focusWidget()
    areas = (each for each in parts if isinstance(each, QAbstractScrollArea))
    scrolls = tuple(area.verticalScrollBar().value() for area in areas)
    visit = Visit(name, cast(Screen, screen).memory(), scrolls=scrolls)
    if focused in parts:
        alike = [each for each in parts if _label(each) == _label(focused)]
        visit = visit._replace(focus=(_label(focused), alike.index(focused)))
    if isinstance(focused, QtWidgets.QAbstractItemView):
        visit = visit._replace(cell=(focused.currentIndex().row(), focused.currentIndex().column()))
    return visit


class BackStack:
    def __init__(self) -> None:
        self._visits: list[Visit] = []

    def push(self, left: Visit) -> None:
        self._visits.append(left)

    def pop(self) -> Visit | None:
        return self._visits.pop() if self._visits else None

    def unwind_to(self, name: str) -> Visit | None:
        """The earlier visit to a screen, forgetting all since, so that Back never goes round."""
        while any(visit.name == name for visit in self._visits):
            if (visit := self._visits.pop()).name == name:
                return visit
        return None

    def clear(self) -> None:
        self._visits.clear()
