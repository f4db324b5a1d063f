"""What is worked out after each key: the entries that no word fits, and the words for one entry."""

from collections.abc import Sequence
from itertools import islice
from math import log
from typing import NamedTuple

from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.grid import Slot
from qtpuzzles.games.crossword.making.dense.draft import (
    BLOCK_MARK,
    EMPTY_MARK,
    Terms,
    matching,
    try_words,
)
from qtpuzzles.games.crossword.making.dense.index import LETTERS
from qtpuzzles.games.crossword.making.dense.search import Search
from qtpuzzles.games.crossword.making.dense.vocabulary import key_of
from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.games.crossword.making.editor.lexicon import Lexicon
from qtpuzzles.games.crossword.making.editor.report import Fault
from qtpuzzles.lexicon.folding import folded_letters

MOST_LISTED = 300

_MOST_BLAMED = 6
_WORD_SQUARE, _FEWEST_BLOCKS = 7, 0.07


class Candidate(NamedTuple):
    letters: str
    spelling: str
    score: int
    completes: bool = False
    """A fill of the whole grid was found around it."""


class Advice(NamedTuple):
    faults: tuple[Fault, ...] = ()
    tightest: int | None = None
    """The open entry with the fewest words, which is the one to fill next."""
    candidates: tuple[Candidate, ...] = ()
    """The best MOST_LISTED."""
    total: int = 0
    can_be_tried: bool = False
    """Whether the other entries all have words, so that a fill might be found."""


def lacks_blocks(design: Design) -> bool:
    """A large grid is too open to fill until its pattern is drawn, and no one expects it to."""
    is_open = design.marks.count(BLOCK_MARK) < _FEWEST_BLOCKS * len(design.marks)
    return is_open and min(design.width, design.height) > _WORD_SQUARE


def advise(design: Design, entry: int | None, lexicon: Lexicon, terms: Terms, work: Work) -> Advice:
    """An entry that is full is told what could take its place."""
    words, dead = _prospects(design, lexicon, terms, work)
    faults = _word_faults(design, dead, lexicon, terms)
    fewest = min(words, key=lambda each: words[each].bit_count(), default=None)
    general = Advice(faults, design.slots().index(fewest) if fewest else None)
    if entry is None:
        return general
    slot = design.slots()[entry]
    if (opened := _opened(design, slot)) != design:
        words, dead = _prospects(opened, lexicon, terms, work)
    if slot not in words and slot not in dead:
        return general
    # A blank grid's crossings will be cut by blocks, so they rule nothing out yet.
    crossings = {} if lacks_blocks(design) else words
    own = matching(opened.text(slot), lexicon.vocabulary, lexicon.allowed(terms))
    fitting = (
        crossings.get(slot, 0 if crossings else own) & ~_used(design, lexicon)[len(slot.cells)]
    )
    candidates, total = _ranked(slot, fitting, crossings, lexicon)
    can_be_tried = bool(crossings) and not dead
    return general._replace(candidates=candidates, total=total, can_be_tried=can_be_tried)


def tried(
    design: Design, entry: int, words: Sequence[str], lexicon: Lexicon, terms: Terms, work: Work
) -> dict[str, bool | None]:
    """Whether the grid can be completed around each of an entry's candidates. None if unsettled."""
    slot = design.slots()[entry]
    return try_words(_opened(design, slot).draft(), slot, words, lexicon.vocabulary, work, terms)


def _opened(design: Design, slot: Slot) -> Design:
    """For a full entry: with no pencil, and without its letters but those of typed crossings."""
    if EMPTY_MARK in design.text(slot):
        return design
    inked = design.without_pencil()
    held = {
        cell
        for other in design.slots()
        if other != slot and EMPTY_MARK not in inked.text(other)
        for cell in other.cells
    }
    return inked.with_marks({cell: EMPTY_MARK for cell in slot.cells if cell not in held})


def _used(design: Design, lexicon: Lexicon) -> dict[int, int]:
    return lexicon.vocabulary.listed(key_of(design.text(slot)) for slot in design.slots())


def _prospects(
    design: Design, lexicon: Lexicon, terms: Terms, work: Work
) -> tuple[dict[Slot, int], set[Slot]]:
    """The words that each open entry could take, and the entries that can take none.

    Those are left out of the reckoning, so that one bad corner does not silence the rest.
    """
    vocabulary, allowed, used = lexicon.vocabulary, lexicon.allowed(terms), _used(design, lexicon)
    words = {
        slot: matching(text, vocabulary, allowed) & ~used[len(text)]
        for slot in design.slots()
        if EMPTY_MARK in (text := design.text(slot))
    }
    dead = {slot for slot in words if not words[slot]}
    for _ in range(0 if lacks_blocks(design) else _MOST_BLAMED):
        work.check()
        live = [slot for slot in words if slot not in dead]
        cells = [slot.cells for slot in live]
        search = Search(cells, vocabulary.index.__getitem__, Dice("advice", 0), work)
        if (narrowed := search.narrowed([words[slot] for slot in live])) is not None:
            return dict(zip(live, narrowed, strict=True)), dead
        dead.add(live[search.hardest])
    return {slot: each for slot, each in words.items() if slot not in dead}, dead


def _word_faults(
    design: Design, dead: set[Slot], lexicon: Lexicon, terms: Terms
) -> tuple[Fault, ...]:
    banned = {folded_letters(word, design.language) for word in terms.banned}
    is_bare, found = lacks_blocks(design), []
    for entry, slot in enumerate(design.slots()):
        letters = design.text(slot)
        if EMPTY_MARK in letters:
            kind = "unfillable" * (slot in dead and not is_bare)
        elif key_of(letters) in banned:
            kind = "banned"
        else:
            kind = "unlisted" * (not lexicon.vocabulary.has_letters(letters))
        if kind:
            found.append(Fault(kind, slot.cells[max(letters.find(EMPTY_MARK), 0)], entry))
    return tuple(found)


def _ranked(
    slot: Slot, fitting: int, crossings: dict[Slot, int], lexicon: Lexicon
) -> tuple[tuple[Candidate, ...], int]:
    """Those that leave each crossing a word: by score, and then by how many they leave."""
    vocabulary, length = lexicon.vocabulary, len(slot.cells)
    index, positions = vocabulary.index[length], {cell: n for n, cell in enumerate(slot.cells)}
    freedoms: list[tuple[int, dict[str, float]]] = []
    for other, words in crossings.items():
        for there, cell in enumerate(other.cells if other.direction != slot.direction else ()):
            if cell in positions:
                column = vocabulary.index[len(other.cells)].columns[there]
                left = [(words & having).bit_count() for having in column[: len(LETTERS)]]
                for count, having in zip(left, index.columns[positions[cell]], strict=False):
                    fitting &= -1 if count else ~having
                freedom = {letter: log(n) for letter, n in zip(LETTERS, left, strict=True) if n}
                freedoms.append((positions[cell], freedom))

    def worth(scored: tuple[int, int]) -> tuple[int, float]:
        letters = index.words[scored[1]]
        return scored[0], sum([freedom[letters[position]] for position, freedom in freedoms])

    best = sorted(islice(lexicon.best_first(length, fitting), MOST_LISTED), key=worth, reverse=True)
    listed = ((index.words[place], score) for score, place in best)
    candidates = (Candidate(w, vocabulary.spelling(key_of(w)), score) for w, score in listed)
    return tuple(candidates), fitting.bit_count()
