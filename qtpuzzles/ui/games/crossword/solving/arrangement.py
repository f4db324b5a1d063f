"""Where each part of the room goes. The grid's place follows from the window and the zoom alone."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from qtpuzzles.ui.games.crossword.solving.banner import Banner
from qtpuzzles.ui.games.crossword.solving.panel import Panel
from qtpuzzles.ui.games.crossword.solving.status import StatusLine
from qtpuzzles.ui.games.crossword.solving.tool_strip import ToolStrip
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import BoardHolder

_NARROW, _SHORT = 560, 440
_USUAL_WIDTH, _USUAL_HEIGHT = 1400, 800
"""In a larger room, the clues grow with the grid."""
_LARGEST_CELL, _ROOMY_CELL, _ROOMY_ARROW_CELL = 120, 32, 64
_LEAST_BANNER, _LEAST_PANEL, _MOST_PANEL, _LEAST_HEIGHT = 380, 310, 640, 520


class Room(NamedTuple):
    tools: ToolStrip
    banner: Banner
    holder: BoardHolder
    panel: Panel
    status: StatusLine


def arrange(page: QWidget, room: Room, *, has_clue_cells: bool) -> None:
    growth = min(page.width() / _USUAL_WIDTH, page.height() / _USUAL_HEIGHT)
    text_scale = theme.current().text_scale
    scale = max(int(growth / text_scale * 8) / 8, 1)
    for part in (room.tools, room.banner, room.status):
        part.set_scale(scale)
    room.holder.largest = math.ceil(_LARGEST_CELL * max(growth / text_scale, 1))
    is_short = page.height() < theme.px(_SHORT)
    margin = round((6 if is_short or page.width() < _NARROW else 16) * scale)
    area, gap = page.rect().adjusted(margin, margin, -margin, -margin), max(margin * 5 // 8, 4)
    if area.width() < max(_NARROW, area.height()) and area.width() < area.height() * 1.3:
        # An arrow grid holds its own clues, and needs the room more than the lists do.
        rest = _stacked(area, room, gap, 64 if has_clue_cells else 130)
    else:
        roomy = _ROOMY_ARROW_CELL if has_clue_cells else _ROOMY_CELL
        rest = _abreast(area, room, gap, scale, round(roomy * scale))
    # A mini's few clues can afford larger type.
    is_airy = rest.height() >= theme.px(scale * (140 + 34 * room.panel.clue_count))
    room.panel.set_scale(scale * (1.15 if is_airy else 1))
    line = room.status.line_height()
    # Where it has no room of its own, it lies over the foot of the clues while it has news.
    has_room = room.status.is_lasting or rest.height() >= theme.px(240)
    has_room = has_room and not (room.panel.has_result and not room.status.label.text())
    room.status.set_floating(not has_room)
    room.status.setGeometry(rest.adjusted(0, rest.height() - line, 0, 0))
    room.panel.setGeometry(rest.adjusted(0, 0, 0, -(line + gap // 2) * has_room))


def _take(column: QRect, widget: QWidget, height: int, gap: int) -> None:
    """Give a widget the top of what is left."""
    widget.setGeometry(column.x(), column.y(), column.width(), height)
    column.setTop(column.top() + height + gap)


def _stacked(area: QRect, room: Room, gap: int, least_panel: int) -> QRect:
    tools, banner, holder = room.tools, room.banner, room.holder
    clue = banner.height_for(1 if area.height() < theme.px(480) else 2)
    strip = tools.height_for(area.width())
    # Counted as at the usual text size, so that larger text takes its room from the lists.
    taken = int((strip + clue) / theme.current().text_scale) + least_panel + 3 * gap
    free = max(area.height() - taken, area.height() * 2 // 5)
    _take(area, tools, strip, gap)
    rows = holder.view.board_model.rows
    _take(area, holder, min(holder.side_for(area.width(), free) * rows, free), gap)
    _take(area, banner, clue, gap)
    return area


def _abreast(area: QRect, room: Room, gap: int, scale: float, roomy_cell: int) -> QRect:
    tools, banner, holder = room.tools, room.banner, room.holder
    board, between = holder.view.board_model, gap * 2

    def px(length: int) -> int:
        return theme.px(length * scale)

    clue = banner.height_for(1 if area.height() < theme.px(200) else 2)
    free = area.width() - between - min(round(_LEAST_PANEL * scale), area.width() // 2)
    under = holder.fitting(free, area.height() - clue - gap)
    alone = holder.fitting(free, area.height())
    # The clue stands over the grid, unless it would be cramped there or the cells would be.
    # In larger text it would cost the cells more than it usually does, so it must cost nothing.
    is_affordable = under == alone or (under >= roomy_cell and theme.current().text_scale == 1)
    is_over = under * board.columns >= px(_LEAST_BANNER) and is_affordable
    above = (clue + gap) * is_over
    side = holder.side_for(free, area.height() - above)
    bar = holder.view.verticalScrollBar().sizeHint().width()
    grid = min(side * board.rows, area.height() - above)
    main = min(side * board.columns + bar * (grid < side * board.rows), free)
    panel = min(area.width() - between - main, px(_MOST_PANEL))
    height = min(max(above + grid, px(_LEAST_HEIGHT)), area.height())
    left = area.x() + (area.width() - main - between - panel) // 2
    top = area.y() + (area.height() - height) // 2
    first, second = QRect(left, top, main, height), QRect(left + main + between, top, panel, height)
    if is_over:
        _take(first, banner, clue, gap)
    _take(first, holder, grid, 0)
    # The result takes the room of the tools if they are all spent, or if the window is short.
    gives_way = room.panel.has_result and (height < theme.px(_SHORT) or not tools.has_any_left())
    _take(second, tools, 0 if gives_way else tools.height_for(panel), 0 if gives_way else gap // 2)
    tools.setEnabled(not gives_way)
    if not is_over:
        _take(second, banner, clue, gap)
    return second
