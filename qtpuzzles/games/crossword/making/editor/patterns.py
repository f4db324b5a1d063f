"""Blocks for a grid of any size, laid round whatever its author has typed.

A shipped shape serves a blank grid of its size. Otherwise blocks are annealed toward the pattern
with the most likely fills, as judged from how many words fit each run of cells.
"""

from collections.abc import Iterator
from functools import cache
from math import exp, log
from typing import NamedTuple

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.dense.draft import (
    BLOCK_MARK,
    EMPTY_MARK,
    Terms,
    fill_draft,
    matching,
)
from qtpuzzles.games.crossword.making.dense.shape import Shape, endless_shapes
from qtpuzzles.games.crossword.making.dense.styles import ARROW, styles_in
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.making.editor.lexicon import Lexicon
from qtpuzzles.games.crossword.making.editor.report import SHORTEST_ENTRY

_ROUNDS = 50
_SHIPPED_LOOKS = 40
_STEPS_A_CELL = 120
_HOT, _COLD = 9.0, 0.7
# Costs are in nats, as the number of fills is. Two words agree in a cell about one time in 16.
_CROSSING = log(16) / 2
_IMPOSSIBLE, _TOO_SHORT, _BARELY_LONG_ENOUGH = 30.0, 14.0, 1.0
_A_BLOCK = 7.0
_THRIFT_LOST_A_ROUND = 0.015
_TRIES_A_CELL = 10


class Suggestion(NamedTuple):
    design: Design
    is_proven: bool
    """A fill of it was found."""


def suggested(design: Design, lexicon: Lexicon, terms: Terms, seed: int, work: Work) -> Suggestion:
    """With new blocks in pencil, in place of all its pencil. Raises ``no-pattern``."""
    bare, dice = design.with_marks(dict.fromkeys(design.penciled, EMPTY_MARK)), Dice("blocks", seed)
    quick, unproven = terms._replace(tries=_TRIES_A_CELL * len(bare.marks)), None
    for marks in _patterns(bare, lexicon, terms, dice, work):
        new = {c: BLOCK_MARK for c, mark in enumerate(marks) if mark == BLOCK_MARK != bare.marks[c]}
        blocked = bare.with_marks(new, in_pencil=True)
        if new and _shape(design.width, design.marks) == _shape(design.width, marks):
            unproven = unproven or blocked
            continue
        try:
            fill_draft(blocked.draft(), lexicon.vocabulary, seed, work, quick)
        except Refusal as refusal:
            if unproven is None or refusal.reason == "entry-too-hard":
                unproven = blocked
        else:
            return Suggestion(blocked, True)
    if unproven is None:
        raise Refusal("no-pattern")
    return Suggestion(unproven, False)


def _patterns(
    bare: Design, lexicon: Lexicon, terms: Terms, dice: Dice, work: Work
) -> Iterator[str]:
    for style in styles_in(bare.language) if not bare.marks.strip(EMPTY_MARK) else ():
        if (style.width, style.height) == (bare.width, bare.height) and style.name != ARROW:
            shapes = endless_shapes(bare.language, style, dice)
            looks = (next(shapes).marks for _ in range(_SHIPPED_LOOKS))
            even = (m for m in looks if all(x == m[bare.twin(c)] for c, x in enumerate(m)))
            if marks := next(even, ""):
                yield marks
    short = _short_runs(bare.width, bare.marks)
    for number in range(_ROUNDS):
        marks = _annealed(bare, lexicon, terms, 1 - number * _THRIFT_LOST_A_ROUND, dice, work)
        if _short_runs(bare.width, marks) <= short and _shape(bare.width, marks).is_connected():
            yield marks


def _shape(width: int, marks: str) -> Shape:
    return Shape(width, "".join(mark if mark == BLOCK_MARK else EMPTY_MARK for mark in marks))


def _short_runs(width: int, marks: str) -> int:
    lengths = _shape(width, marks).run_lengths()
    return sum(lengths[length] for length in range(SHORTEST_ENTRY))


def _annealed(
    bare: Design, lexicon: Lexicon, terms: Terms, thrift: float, dice: Dice, work: Work
) -> str:
    """With less thrift, blocks and short words are cheaper, and the pattern is easier to fill."""
    width, marks, allowed = bare.width, list(bare.marks), lexicon.allowed(terms)

    @cache
    def run_cost(text: str) -> float:
        if len(text) < SHORTEST_ENTRY:
            return _TOO_SHORT if text else 0
        cost = thrift * _BARELY_LONG_ENOUGH * (len(text) == SHORTEST_ENTRY)
        if EMPTY_MARK not in text:
            return cost
        count = matching(text, lexicon.vocabulary, allowed).bit_count()
        return cost + _CROSSING * text.count(EMPTY_MARK) - (log(count) if count else -_IMPOSSIBLE)

    @cache
    def line_cost(line: str) -> float:
        blocks = thrift * _A_BLOCK / 2 * line.count(BLOCK_MARK)
        return blocks + sum(map(run_cost, line.split(BLOCK_MARK)))

    def lines(cells: set[int]) -> list[slice]:
        rows, columns = {c - c % width for c in cells}, {c % width for c in cells}
        return [slice(r, r + width) for r in rows] + [slice(c, None, width) for c in columns]

    def toggle(cells: set[int]) -> None:
        for cell in cells:
            marks[cell] = EMPTY_MARK if marks[cell] == BLOCK_MARK else BLOCK_MARK

    pairs = ({c, bare.twin(c)} for c in range(len(marks)) if c <= bare.twin(c))
    moves = [(p, lines(p)) for p in pairs if all(marks[cell] == EMPTY_MARK for cell in p)]
    steps, random = _STEPS_A_CELL * 2 * len(moves), dice.random
    for step in range(steps):
        if not step % 256:
            work.check()
            heat = _HOT * (_COLD / _HOT) ** (step / steps)
        cells, touched = moves[int(random() * len(moves))]
        before = sum([line_cost("".join(marks[line])) for line in touched])
        toggle(cells)
        rise = (sum([line_cost("".join(marks[line])) for line in touched]) - before) / len(cells)
        if rise > 0 and random() >= exp(-rise / heat):
            toggle(cells)
    return "".join(marks)
