"""A row of large numbers, each over its title."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import column, frame, label, read_aloud


def spoken_figures(figures: Mapping[str, str]) -> str:
    return ". ".join(f"{title}: {figure}" for title, figure in figures.items())


def figure_row(
    figures: Mapping[str, str],
    size: str = "display",
    role: str = "card",
    *,
    is_tab_stop: bool = True,
) -> QFrame:
    """The keys are the titles."""
    tiles, is_large = [], size == "display"
    for title, figure in figures.items():
        lines = label(figure, size, wrap=False), label(title, "small", wrap=False)
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tiles.append(frame(column(*lines, spacing=0, margin=6 * is_large), ""))
    card = frame(column(Flow(*tiles, fill=True), margin=12 if is_large else 8), role)
    if is_tab_stop:
        read_aloud(card, spoken_figures(figures))
    return card
