"""Filling a design in pencil. What the author typed never changes."""

import contextlib
from collections.abc import Collection, Iterator

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.dense.draft import (
    EMPTY_MARK,
    Terms,
    fill_draft,
    fill_selection,
    matching,
)
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.making.editor.lexicon import Lexicon

_RINGS = 3
_TRIES_A_RING = 2500
_MOST_RULED_OUT = 12


def autofilled(
    design: Design,
    cells: Collection[int] | None,
    lexicon: Lexicon,
    terms: Terms,
    seed: int,
    work: Work,
) -> Design:
    """With a letter in each of these cells, or in all, changing as little pencil as it can.

    Raises ``nothing-to-fill``, or as ``fill_draft`` does.
    """
    scope = range(len(design.marks)) if cells is None else cells
    start = _without_bad_words(design, scope, lexicon, terms)
    marks = start.draft().marks
    if all(marks[cell] != EMPTY_MARK for cell in scope):
        raise Refusal("nothing-to-fill")
    *cautious, last = dict.fromkeys(_loosened(start, scope))
    for attempt in cautious:
        try:
            return _filled(attempt, cells, lexicon, terms._replace(tries=_TRIES_A_RING), seed, work)
        except Refusal:
            continue
    return _filled(last, cells, lexicon, terms, seed, work)


def refilled(
    design: Design,
    cells: Collection[int] | None,
    lexicon: Lexicon,
    terms: Terms,
    seed: int,
    work: Work,
) -> Design:
    """With other pencil in these cells, or in all. Raises ``no-other-fill`` too."""
    start = design.without_pencil(cells)
    filled = autofilled(start, cells, lexicon, terms, seed, work)
    if filled.marks != design.marks:
        return filled
    # A tight corner has a favorite fill, so one of its words is ruled out.
    chosen = [design.text(slot) for slot in design.slots() if design.text(slot) != start.text(slot)]
    for word in Dice("refill", seed).shuffled(chosen)[:_MOST_RULED_OUT]:
        other = terms._replace(banned=(*terms.banned, word), tries=_TRIES_A_RING)
        with contextlib.suppress(Refusal):
            filled = autofilled(start, cells, lexicon, other, seed, work)
            if filled.marks != design.marks:
                return filled
    raise Refusal("no-other-fill")


def _without_bad_words(
    design: Design, scope: Collection[int], lexicon: Lexicon, terms: Terms
) -> Design:
    """Penciled words may have been typed over, or banned, since they were chosen."""
    allowed, seen, bad = lexicon.allowed(terms), set(), list[int]()
    for slot in sorted(design.slots(), key=lambda slot: not all(map(design.is_inked, slot.cells))):
        if EMPTY_MARK not in (letters := design.text(slot)):
            if letters in seen or not matching(letters, lexicon.vocabulary, allowed):
                bad += (cell for cell in slot.cells if cell in scope)
            seen.add(letters)
    return design.without_pencil(bad)


def _loosened(design: Design, scope: Collection[int]) -> Iterator[Design]:
    """The design, then with ever more of the pencil round its gaps rubbed out."""
    for _ in range(_RINGS):
        yield design
        gapped = (slot for slot in design.slots() if EMPTY_MARK in design.text(slot))
        design = design.without_pencil(c for slot in gapped for c in slot.cells if c in scope)
    yield design.without_pencil(scope)


def _filled(
    design: Design,
    cells: Collection[int] | None,
    lexicon: Lexicon,
    terms: Terms,
    seed: int,
    work: Work,
) -> Design:
    draft = design.draft()
    if cells is None:
        filled = fill_draft(draft, lexicon.vocabulary, seed, work, terms)
    else:
        filled = fill_selection(draft, cells, lexicon.vocabulary, seed, work, terms)
    new = {cell: mark for cell, mark in enumerate(filled.marks) if mark != draft.marks[cell]}
    return design.with_marks(new, in_pencil=True)
