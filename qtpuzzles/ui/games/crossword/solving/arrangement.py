"""Where the grid, the current clue and the side panel go."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.games.crossword.solving.banner import Banner
from qtpuzzles.ui.games.crossword.solving.panel import Panel
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import BoardHolder

_NARROW, _SHORT, _CRAMPED, _GAP = 600, 480, 340, 10
_LEAST_BANNER, _LEAST_PANEL, _MOST_PANEL = 460, 300, 680


def arrange(page: QWidget, banner: Banner, holder: BoardHolder, panel: Panel) -> None:
    margin = 8 if page.height() < _SHORT else 14
    area = page.rect().adjusted(margin, margin, -margin, -margin)
    clue_height = banner.height_for(1 if area.height() < theme.px(260) else 2)
    if area.width() < max(_NARROW, area.height()):
        boxes = _stacked(area, clue_height, holder, panel.least_height())
    else:
        boxes = _abreast(area, clue_height, holder)
    for widget, box in zip((banner, holder, panel), boxes, strict=True):
        widget.setGeometry(box)


def _stacked(area: QRect, clue: int, holder: BoardHolder, least_panel: int) -> list[QRect]:
    left, top, width = area.x(), area.y(), area.width()
    room = max(area.height() - clue - least_panel - 2 * _GAP, area.height() // 3)
    grid = min(holder.side_for(width, room) * holder.view.board_model.rows, room)
    used = grid + clue + 2 * _GAP
    return [
        QRect(left, top + grid + _GAP, width, clue),
        QRect(left, top, width, grid),
        QRect(left, top + used, width, area.height() - used),
    ]


def _abreast(area: QRect, clue: int, holder: BoardHolder) -> list[QRect]:
    gap, height = _GAP + 6, area.height() - clue - _GAP
    room = area.width() - gap - min(theme.px(_LEAST_PANEL), area.width() * 45 // 100)
    grid = holder.side_for(room, height) * holder.view.board_model.columns
    # In a small window, or with large text, the clue needs the whole width.
    spans = room < theme.px(_CRAMPED)
    main = min(grid if spans else max(grid, theme.px(_LEAST_BANNER)), room)
    panel = min(area.width() - gap - main, theme.px(_MOST_PANEL))
    left, top = area.x() + (area.width() - main - gap - panel) // 2, area.y()
    below = top + clue + _GAP
    return [
        QRect(left, top, main + (gap + panel) * spans, clue),
        QRect(left, below, main, height),
        QRect(
            left + main + gap, below if spans else top, panel, height if spans else area.height()
        ),
    ]
