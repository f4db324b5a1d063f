"""The clue cells and arrows of an arrow grid, for any painter: a screen's, a page's or an SVG's.

Everything is laid out in shares of a cell, so a clue breaks the same way at every size.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QPen, QPolygonF

from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.lexicon.syllables import syllabify

_EM = 100
"""Type is measured at this many pixels, and scaled."""
_INNER_WIDTH, _INNER_HEIGHT, _RULE_ROOM = 0.91, 0.94, 0.04
_LEADING = 1.06
_SIZES = tuple(size / 200 for size in range(40, 15, -1))
_WHOLE_WORDS_DOWN_TO = 0.16
"""A word is hyphenated rather than set any smaller."""
_WIDEST_LETTER, _NARROWEST_LETTER = 0.48, 0.415
"""Any typeface is condensed until its average letter is between these shares of an em."""
_SAMPLE = "Capital de la nación vecina"
_LEAST_PART = 0.34
_HYPHENATED = ("es", "pt")
_WORD = re.compile(r"[^\W\d_]+")


class ArrowMark(NamedTuple):
    """An arrow, which is drawn in the first cell of its entry."""

    way: str
    level: float = 0.5
    """How far down the cell's side it comes in, so that it leaves a shared cell by its own clue."""


class Setting(NamedTuple):
    """The clues of one cell, broken into lines."""

    size: float
    lines: tuple[tuple[str, ...], ...]


def clues_by_cell(puzzle: Puzzle) -> dict[int, tuple[str, ...]]:
    return {
        cell: tuple(puzzle.entries[arrow.entry].clue for arrow in arrows)
        for cell, arrows in puzzle.clue_cells
    }


def arrows_by_cell(puzzle: Puzzle) -> dict[int, tuple[ArrowMark, ...]]:
    found: dict[int, tuple[ArrowMark, ...]] = {}
    for _, arrows in puzzle.clue_cells:
        levels = (0.5,) if len(arrows) == 1 else (0.24, 0.72)
        for (entry, way), level in zip(arrows, levels, strict=True):
            first = puzzle.entries[entry].cells[0]
            found[first] = (*found.get(first, ()), ArrowMark(way, level))
    return found


def clue_boxes(box: QRectF, clues: Sequence[str], language: str) -> list[QRectF]:
    """The part of the cell that each clue has. The one with more lines has more of it."""
    if len(clues) < 2:
        return [box]
    upper, lower = map(len, set_clues(clues, language).lines)
    share = min(max((upper + 0.4) / (upper + lower + 0.8), _LEAST_PART), 1 - _LEAST_PART)
    rule = box.height() * share
    return [box.adjusted(0, 0, 0, rule - box.height()), box.adjusted(0, rule, 0, 0)]


def draw_clues(
    painter: QPainter,
    box: QRectF,
    clues: Sequence[str],
    language: str,
    inks: Sequence[QColor],
    rule: QPen,
) -> None:
    """One clue or two, each in its ink, with a rule between. The caller fills and frames it."""
    setting, parts = set_clues(clues, language), clue_boxes(box, clues, language)
    font = _font(QGuiApplication.font().family())
    metrics, scale = QFontMetricsF(font), setting.size * box.height() / _EM
    for lines, part, ink in zip(setting.lines, parts, inks, strict=True):
        widths = [metrics.horizontalAdvance(line) for line in lines]
        fitting = _INNER_WIDTH * box.width() / scale / max(*widths, 1)
        squeeze = min(_squeeze(font.family(), _WIDEST_LETTER), fitting)
        leading = min(_LEADING * _EM, part.height() * _INNER_HEIGHT / scale / len(lines))
        painter.save()
        painter.translate(part.center())
        painter.scale(scale * squeeze, scale)
        painter.setFont(font)
        painter.setPen(ink)
        for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
            drop = (number - (len(lines) - 1) / 2) * leading + metrics.capHeight() * 0.44
            painter.drawText(QPointF(-width / 2, drop), line)
        painter.restore()
    if len(parts) > 1:
        painter.save()
        painter.setPen(rule)
        painter.drawLine(parts[1].topLeft(), parts[1].topRight())
        painter.restore()


def arrow_points(box: QRectF, mark: ArrowMark) -> tuple[list[QPointF], list[QPointF]]:
    """The shaft, if it has one, and the head. They keep to the edge, clear of the letter."""
    level = mark.level
    *shaft, tip = {
        "right": ((0, level), (0.15, level)),
        "down": ((0.5, 0), (0.5, 0.15)),
        "down-right": ((0.12, 0), (0.12, 0.15), (0.2, 0.15), (0.33, 0.15)),
        "up-right": ((0.12, 1), (0.12, 0.87), (0.18, 0.87), (0.31, 0.87)),
        "right-down": ((0, level - 0.1), (0.12, level - 0.1), (0.12, level), (0.12, level + 0.13)),
        "left-down": ((1, level - 0.1), (0.88, level - 0.1), (0.88, level), (0.88, level + 0.13)),
    }[mark.way]

    def at(x: float, y: float) -> QPointF:
        return box.topLeft() + QPointF(x * box.width(), y * box.height())

    base = at(*shaft[-1])
    along = at(*tip) - base
    wing = QPointF(-along.y(), along.x()) * 0.62
    line = [*(at(*point) for point in shaft), base + along * 0.2] if len(shaft) > 1 else []
    return line, [base + wing, base + along, base - wing]


def draw_arrow(painter: QPainter, box: QRectF, mark: ArrowMark, ink: QColor) -> None:
    """In the box of the entry's first cell."""
    shaft, head = arrow_points(box, mark)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if shaft:
        flat, mitre = Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.MiterJoin
        painter.setPen(QPen(ink, box.width() * 0.032, Qt.PenStyle.SolidLine, flat, mitre))
        painter.drawPolyline(shaft)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon(QPolygonF(head))
    painter.restore()


def set_clues(clues: Sequence[str], language: str) -> Setting:
    """At the largest size that fits. Only a file's clues can be so long as to be cut short."""
    return _set(tuple(clues), language, QGuiApplication.font().family())


@lru_cache(maxsize=512)
def _set(clues: tuple[str, ...], language: str, family: str) -> Setting:
    metrics, squeeze = QFontMetricsF(_font(family)), _squeeze(family, _NARROWEST_LETTER)
    height = _INNER_HEIGHT - _RULE_ROOM * (len(clues) - 1)
    for size in _SIZES:
        width, most = _INNER_WIDTH / size / squeeze * _EM, int(height / size / _LEADING)
        for hyphenates in (False, True)[: 1 + (size <= _WHOLE_WORDS_DOWN_TO)]:
            broken = language if hyphenates else None
            lines = tuple(_lines(clue[:200], broken, metrics, width) for clue in clues)
            is_narrow = all(metrics.horizontalAdvance(x) <= width for each in lines for x in each)
            longest = most if len(clues) == 1 else int((1 - _LEAST_PART) / size)
            if is_narrow and sum(map(len, lines)) <= most and max(map(len, lines)) <= longest:
                return Setting(size, lines)
    most //= len(clues)
    cut = (each if len(each) <= most else (*each[: most - 1], "…") for each in lines)
    return Setting(size, tuple(cut))


def _lines(
    clue: str, hyphenated_in: str | None, metrics: QFontMetricsF, width: float
) -> tuple[str, ...]:
    lines = [""]
    for word in clue.split():
        while word:
            start = f"{lines[-1]} ".lstrip()
            # Only a word that no line could hold is broken.
            is_long = hyphenated_in is not None and metrics.horizontalAdvance(word) > width
            choices = [(word, ""), *(_breaks(word, hyphenated_in or "") if is_long else ())]
            fitting = (c for c in choices if metrics.horizontalAdvance(start + c[0]) <= width)
            chosen = next(fitting, None if start else choices[-1])
            if chosen:
                lines[-1], word = start + chosen[0], chosen[1]
            if word:
                lines.append("")
    return tuple(lines)


def _breaks(word: str, language: str) -> Iterator[tuple[str, str]]:
    """The ways to break a word, the latest first."""
    for run in reversed(list(_WORD.finditer(word))):
        if word[run.end() : run.end() + 1] == "-" and word[run.end() + 1 :]:
            yield word[: run.end() + 1], word[run.end() + 1 :]
        parts = syllabify(run[0], language) if language in _HYPHENATED else run[0]
        ends = accumulate(map(len, parts), initial=run.start())
        for end, _ in reversed(list(pairwise(ends))):
            if run.start() + 2 <= end <= run.end() - 2:
                yield f"{word[:end]}-", word[end:]


def _font(family: str) -> QFont:
    font = QFont(family)
    font.setPixelSize(_EM)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=8)
def _squeeze(family: str, letter: float) -> float:
    average = QFontMetricsF(_font(family)).horizontalAdvance(_SAMPLE) / len(_SAMPLE) / _EM
    return min(letter / average, 1) if average else 1
