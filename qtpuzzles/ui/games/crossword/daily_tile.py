"""A crossword from afar: its picture on a tile, its progress in a line, and its share text."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from qtpuzzles.core.calendar import DailyPuzzle
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.records import Play
from qtpuzzles.core.replay import last_state
from qtpuzzles.games.crossword import GAME
from qtpuzzles.games.crossword.daily import day_options
from qtpuzzles.games.crossword.puzzle import WHITE
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.games.crossword.schedule import day_pattern
from qtpuzzles.ui.games.crossword.options_wording import difficulty_title
from qtpuzzles.ui.games.crossword.shades import frame_ink, grid_theme
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.formatting import clock_text, percent_text

_BLOCK, _EMPTY, _FILLED, _REVEALED = "#.x?"
_LARGEST_SHARED = 7
_BAR = 10
_SOLVED_SWEEP = ("#c5f59a", "#12b5a0")
_SQUARES = {
    "emoji": str.maketrans({_BLOCK: "⬛", _EMPTY: "⬜", _FILLED: "🟩", _REVEALED: "🟨"}),
    "contrast": str.maketrans({_BLOCK: "⬛", _EMPTY: "⬜", _FILLED: "🟧", _REVEALED: "🟦"}),
}
_replayed: dict[str, tuple[list[str], State]] = {}
_REPLAYS_KEPT = 8


def _state(play: Play) -> State:
    """As it stands or, once it is over, as it ended. A tile asks more than once."""
    moves = play.moves[: play.result.moves if play.result else None]
    key = f"{play.id} {play.created_at}"
    if key not in _replayed or _replayed[key][0] != moves:
        if len(_replayed) >= _REPLAYS_KEPT:
            _replayed.clear()
        _replayed[key] = moves, last_state(GAME.rules[play.rules_version], play.puzzle, moves)
    return _replayed[key][1]


def _rows(state: State) -> list[str]:
    def mark(cell: int) -> str:
        if state.puzzle.cells[cell].kind != WHITE:
            return _BLOCK
        return _REVEALED if cell in state.revealed else _FILLED if state.fill[cell] else _EMPTY

    marks, width = "".join(map(mark, range(len(state.fill)))), state.puzzle.width
    return [marks[start : start + width] for start in range(0, len(marks), width)]


def blurb(puzzle: DailyPuzzle) -> str:
    rows, options = _pattern(puzzle), day_options(puzzle.daily, puzzle.day, puzzle.language)
    size = f"{len(rows[0])}×{len(rows)}" if rows else ""
    if options["style"] == "arrow":
        #: A crossword whose clues are written in the grid, with arrows.
        size = QCoreApplication.translate("CrosswordTile", "Arrow grid")
    return " · ".join(filter(None, (size, difficulty_title(options["difficulty"]))))


def _pattern(puzzle: DailyPuzzle) -> Sequence[str]:
    try:
        return day_pattern(puzzle.daily, puzzle.day, puzzle.language)
    except (Refusal, OSError):
        # Playing it says what is damaged.
        return ()


def draw_grid(painter: QPainter, box: QRectF, puzzle: DailyPuzzle, play: Play | None) -> None:
    """Blocks, and which cells are filled: never with what."""
    rows = _rows(_state(play)) if play else _pattern(puzzle)
    if not rows:
        return
    look, ratio = grid_theme(), painter.device().devicePixelRatioF()
    fitting = min(box.width() / len(rows[0]), box.height() / len(rows))
    side = max(math.floor(fitting * ratio), 1) / ratio
    grid = QRectF(0, 0, side * len(rows[0]), side * len(rows))
    grid.moveTo((box.center() - grid.center()).toPoint().toPointF())
    is_won = bool(play and play.result and play.result.won)
    ink = "#0b0c12" if look.is_dark else look.text
    paper = theme.blend(look.surface, look.text, 0.3) if look.is_dark else QColor(look.surface)
    fills = {
        _EMPTY: paper,
        _FILLED: theme.blend(paper, look.accent, 0.85 if look.is_dark else 0.6),
        _REVEALED: theme.blend(paper, look.present.fill, 0.4),
    }
    outline, radius = QPainterPath(), grid.width() / 24
    outline.addRoundedRect(grid, radius, radius)
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.fillRect(grid, theme.blend(paper, ink, 0.55))
    line = max(round(side * ratio / 40), 1) / ratio
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            cell = QRectF(grid.left() + column * side, grid.top() + row * side, side, side)
            if mark == _BLOCK:
                painter.fillRect(cell.adjusted(-line, -line, 0, 0), QColor(ink))
                continue
            fill = fills[mark]
            if is_won and mark == _FILLED:
                fill = theme.blend(*_SOLVED_SWEEP, (row + column) / (len(rows) + len(marks) - 1))
            painter.fillRect(cell.adjusted(0, 0, -line, -line), fill)
    painter.restore()
    painter.strokePath(outline, QPen(frame_ink(), max(grid.width() / 80, 1.2)))


def progress_text(play: Play) -> str:
    """Of an unfinished play."""
    state = _state(play)
    filled = sum(bool(state.fill[cell]) for cell in state.to_fill)
    # Only a full grid says 100%, and only an empty one 0%.
    share = max(filled * 100 // max(len(state.to_fill), 1), filled > 0) / 100
    text = QCoreApplication.translate("CrosswordTile", "{percent} filled")
    return text.format(percent=percent_text(share))


def share_lines(play: Play, style: str) -> list[str]:
    """What follows the heading: the time, and how much of the grid was the player's own."""
    state, result = _state(play), play.result
    time = clock_text(result.elapsed_ms if result else play.elapsed_ms)
    is_won = bool(result and result.won)
    if style not in _SQUARES:
        ending = QCoreApplication.translate("CrosswordTile", "Not solved.")
        if is_won:
            ending = QCoreApplication.translate("CrosswordTile", "Solved in {time}.")
        lines = [ending.format(time=time)]
        if shown := len(state.revealed):
            lines.append(
                QCoreApplication.translate("CrosswordTile", "%n cell(s) revealed.", "", shown)
            )
        return [" ".join(lines)]
    rows = _rows(state)
    if max(state.puzzle.width, state.puzzle.height) > _LARGEST_SHARED:
        revealed = math.ceil(_BAR * len(state.revealed) / max(len(state.to_fill), 1))
        rows = [_FILLED * (_BAR - revealed) + _REVEALED * revealed]
    return [f"{'⏱️' if is_won else '❌'} {time}", *(row.translate(_SQUARES[style]) for row in rows)]
