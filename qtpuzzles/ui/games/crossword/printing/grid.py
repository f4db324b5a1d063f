"""The grid on paper."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtpuzzles.games.crossword.breaks import Break, word_breaks
from qtpuzzles.games.crossword.puzzle import BLOCK, VOID, WHITE, Cell, Puzzle
from qtpuzzles.ui.games.crossword import arrow_art
from qtpuzzles.ui.games.crossword.printing.text import draw_text, text_width

INK = QColor("black")
_CLUE_PAPER, _HATCHING = QColor("#ececec"), QColor("#707070")
_STEPS = {"T": (0, -1), "R": (1, 0), "B": (0, 1), "L": (-1, 0)}


class GridLook(NamedTuple):
    saves_ink: bool = False
    is_large: bool = False
    is_numbered: bool = True


_USUAL = GridLook()


def pen(width: float) -> QPen:
    return QPen(INK, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.SquareCap)


def _is_free_form(puzzle: Puzzle) -> bool:
    """A file does not say that it came of a word list, but its shape does."""
    blocks = [cell.kind == BLOCK for cell in puzzle.cells]
    if puzzle.clue_cells:
        return False
    is_lopsided, is_sparse = blocks != blocks[::-1], sum(blocks) > 0.4 * len(blocks)
    if puzzle.difficulty != "own":
        return is_lopsided and is_sparse
    # A constructor's own grid crosses most of its letters, or is a symmetric lattice.
    crossed = sum(len(entry.cells) for entry in puzzle.entries) - blocks.count(False)
    return is_sparse or (is_lopsided and 2 * crossed < blocks.count(False))


def spared_blocks(puzzle: Puzzle) -> set[int]:
    """A word list's grid is mostly blocks, which would only use up ink."""
    if not _is_free_form(puzzle):
        return set()
    width = puzzle.width
    blocks = {index for index, cell in enumerate(puzzle.cells) if cell.kind == BLOCK}
    white = {divmod(i, width) for i, cell in enumerate(puzzle.cells) if cell.kind == WHITE}

    def looks_like_a_cell(row: int, column: int) -> bool:
        return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)} <= white

    return {index for index in blocks if not looks_like_a_cell(*divmod(index, width))}


def draw_grid(
    painter: QPainter,
    area: QRectF,
    puzzle: Puzzle,
    letters: Mapping[int, str],
    look: GridLook = _USUAL,
) -> None:
    side = area.width() / puzzle.width
    spared = spared_blocks(puzzle)
    squares = {
        index: QRectF(
            area.x() + index % puzzle.width * side,
            area.y() + index // puzzle.width * side,
            side,
            side,
        )
        for index, cell in enumerate(puzzle.cells)
        if cell.kind != VOID and index not in spared
    }
    thin = min(0.9 if look.is_large else 0.5, side / 30)
    clues = arrow_art.clues_by_cell(puzzle)
    for index, square in squares.items():
        if index in clues:
            painter.fillRect(square, QColor("white") if look.saves_ink else _CLUE_PAPER)
            inks = [INK] * len(clues[index])
            arrow_art.draw_clues(painter, square, clues[index], puzzle.language, inks, pen(thin))
        elif look.saves_ink and puzzle.cells[index].kind == BLOCK:
            _hatch(painter, square, thin)
        elif (color := paper_color(puzzle.cells[index])) != QColor("white"):
            painter.fillRect(square, color)
    painter.setPen(pen(thin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for index, square in squares.items():
        painter.drawRect(square)
        if puzzle.cells[index].circled:
            painter.drawEllipse(square.center(), side / 2 - thin, side / 2 - thin)
    for index, square in squares.items():
        for name, edge in _edges(square).items():
            if name in puzzle.cells[index].bars:
                painter.setPen(pen(side / 8))
            elif _neighbor(puzzle, index, name) not in squares:
                painter.setPen(pen(thin * 2.2))
            else:
                continue
            painter.drawLine(edge)
    for index, breaks in word_breaks(puzzle).items():
        for each in breaks if index in squares else ():
            _draw_break(painter, squares[index], each)
    for index, marks in arrow_art.arrows_by_cell(puzzle).items():
        for mark in marks:
            arrow_art.draw_arrow(painter, squares[index], mark, INK)
    painter.setPen(INK)
    for index, square in squares.items():
        cell = puzzle.cells[index]
        if cell.kind == WHITE and cell.label and look.is_numbered:
            # A large number would run into the letter.
            is_large = look.is_large and not (cell.given or letters.get(index))
            _draw_number(painter, square, cell, is_large=is_large, is_at_foot=bool(clues))
        if cell.kind == WHITE and (text := cell.given or letters.get(index)):
            _draw_letters(painter, square, text, bool(cell.given), puzzle.cell_kind == "syllables")


def _edges(square: QRectF) -> dict[str, QLineF]:
    corners = (square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft())
    return {name: QLineF(corners[i], corners[(i + 1) % 4]) for i, name in enumerate("TRBL")}


def _neighbor(puzzle: Puzzle, index: int, side: str) -> int | None:
    right, down = _STEPS[side]
    is_inside = 0 <= index % puzzle.width + right < puzzle.width
    return index + right + down * puzzle.width if is_inside else None


def paper_color(cell: Cell) -> QColor:
    if cell.kind == BLOCK:
        return INK
    color = QColor(cell.shade or "white")
    # Pencil must show on it.
    return QColor.fromHslF(color.hslHueF(), color.hslSaturationF(), max(color.lightnessF(), 0.8))


def _hatch(painter: QPainter, square: QRectF, thin: float) -> None:
    """Plainly no place for a letter, and unlike any shading, on little ink."""
    painter.setPen(QPen(_HATCHING, thin, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    side = square.width()
    for step in range(1, 10):
        near, far = max(0, step - 5) * side / 5, min(step, 5) * side / 5
        painter.drawLine(QLineF(near, far, far, near).translated(square.topLeft()))


def _draw_break(painter: QPainter, square: QRectF, mark: Break) -> None:
    """A hyphen across the edge, or beads along it: a solid line would pass for a bar."""
    if mark.side not in "RB":
        return
    edge, side = _edges(square)[mark.side], square.width()
    if mark.is_hyphen:
        reach = QPointF(*_STEPS[mark.side]) * side * 0.09
        painter.setPen(pen(side / 16))
        painter.drawLine(edge.center() - reach, edge.center() + reach)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(INK)
    for share in (0.2, 0.4, 0.6, 0.8):
        painter.drawEllipse(edge.pointAt(share), side / 22, side / 22)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def _draw_number(
    painter: QPainter, square: QRectF, cell: Cell, *, is_large: bool, is_at_foot: bool
) -> None:
    """Arrows leave only the bottom right corner free."""
    side = square.width()
    usual = min(side * 0.2 + 2, side * 0.36, 8)
    size = _fitted(cell.label, min(side * 0.4, 13) if is_large else usual, side * 0.85)
    box = QRectF(0, 0, text_width(cell.label, size) + 0.5, size)
    if is_at_foot:
        box.moveBottomRight(square.bottomRight() - QPointF(side * 0.04, side * 0.02))
    else:
        box.moveTopLeft(square.topLeft() + QPointF(side * 0.06, side * 0.05))
    if cell.circled:
        painter.fillRect(box, paper_color(cell))
    draw_text(painter, box.x(), box.y() + size * 0.83, cell.label, size)


def _draw_letters(
    painter: QPainter, square: QRectF, text: str, bold: bool, is_syllabic: bool
) -> None:
    side = square.width()
    size = _fitted(text, side * (0.33 if is_syllabic else 0.56), side * 0.86, bold=bold)
    left = square.center().x() - text_width(text, size, bold=bold) / 2
    middle = square.top() + side * (0.56 if is_syllabic else 0.61)
    draw_text(painter, left, middle + size * 0.36, text, size, bold=bold)


def _fitted(text: str, size: float, room: float, *, bold: bool = False) -> float:
    return size * room / max(room, text_width(text, size, bold=bold))
