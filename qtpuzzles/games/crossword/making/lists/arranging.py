"""Keeping a list's grid in step with its words, with as little movement as will do."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from qtpuzzles.core.seeds import Dice, digest
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.lists import layout
from qtpuzzles.games.crossword.making.lists.bank_help import bridge_words, likely_language, loan_for
from qtpuzzles.games.crossword.making.lists.placing import Place, Plane, Shape, shape_of
from qtpuzzles.games.crossword.making.lists.word_list import APART, JOIN, WordList

MOST_LAID = 150
# A grid that grew a word at a time gives way to a fresh one that is this much smaller.
_WORTH_MOVING = 0.7


def chosen_words(words: WordList) -> list[str]:
    """All, or of a long list the pinned ones and a choice that follows the seed."""
    usable = list(words.usable)
    if len(usable) <= MOST_LAID:
        return usable
    pinned = {place.letters for place in words.places if place.is_pinned}
    drawn = _drawn(tuple(usable), words.seed)
    return sorted(drawn, key=lambda word: word not in pinned)[:MOST_LAID]


@lru_cache(maxsize=1)
def _drawn(words: tuple[str, ...], seed: int) -> list[str]:
    """Each word has a lot of its own, so an edit of one changes the luck of no other."""
    return sorted(words, key=lambda word: digest("chosen", seed, word))


def settled(words: WordList, work: Work) -> WordList:
    """With its language guessed, unless that was chosen, and its grid and its loans up to date."""
    if not words.is_language_chosen:
        written = [words.rows[row].word for row in words.usable.values()]
        words = replace(words, language=likely_language(written, words.language))
    return arranged(words, work)


def is_laid(words: WordList) -> bool:
    """Whether its places were sought for the words and the choices that it has now."""
    return (words.tried, words.laid_for) == (frozenset(chosen_words(words)), _choices(words))


def arranged(words: WordList, work: Work) -> WordList:
    """After its rows or choices have changed. Words stay put unless others gain by a move."""
    if is_laid(words):
        return _with_loans(words)
    chosen, dice = chosen_words(words), Dice("own words", words.seed)
    kept = _still_standing(words, chosen)
    plane = _grown(kept, chosen, dice, work)
    if not {place.letters for place in kept}.issuperset(chosen):
        fresh = layout.lay_out(chosen, dice, work, _held(kept))
        (count, groups, _), (fresh_count, fresh_groups, _) = map(layout.merit, (plane, fresh))
        ours = count, groups, -plane.box.sprawl * (_WORTH_MOVING if kept else 1)
        if (fresh_count, fresh_groups, -fresh.box.sprawl) > ours:
            plane = fresh
    return _finished(words, plane, chosen, dice, work)


def moved(words: WordList, place: Place, work: Work) -> WordList:
    """With one word pinned here. Those in its way, or cut off by its leaving, find new places."""
    others = [each for each in words.places if each.letters != place.letters]
    words = replace(words, places=(place._replace(is_pinned=True), *others))
    chosen, dice = chosen_words(words), Dice("own words", words.seed)
    kept = _still_standing(words, chosen)
    plane = _grown(kept, chosen, dice, work)
    # A word that was put down in the open is meant to stand there.
    groups = 1 + (Plane.holding(others).crossings_at(place) == 0)
    if len(plane.places) < len(words.places) or len(plane.groups()) > groups:
        pinned = [g for g in Plane.holding(kept).groups() if any(p.is_pinned for p in g)]
        regrown = _grown([each for group in pinned for each in group], chosen, dice, work)
        fresh = layout.lay_out(chosen, dice, work, _held(kept))
        plane = max(plane, regrown, fresh, key=lambda each: layout.merit(each)[:2])
    return _finished(words, plane, chosen, dice, work)


def shuffled(words: WordList, work: Work) -> WordList:
    """Another layout, if there is one. Pinned words stay as they are."""
    return relaid(words, words.seed + 1, work, [shape_of(words.places)])


class Variants:
    """Layouts of one list for a class, of which 0 is the list as it lies.

    Each has the same words, and differs from those before it if the words allow. Pins do not hold.
    """

    def __init__(self, words: WordList) -> None:
        rows = sorted(words.usable[p.letters] for p in words.places if p.letters in words.usable)
        self._free = replace(
            words,
            rows=tuple(words.rows[row] for row in rows),
            places=(),
            keep_articles=not words.drops_articles,
        )
        self._made = [words]
        self._lock = threading.Lock()

    def get(self, number: int, work: Work) -> WordList:
        with self._lock:
            while len(self._made) <= number:
                self._made.append(self._next(work))
            return self._made[number]

    def _next(self, work: Work) -> WordList:
        shapes, free = [shape_of(each.places) for each in self._made], self._free
        other = relaid(free, digest(free.seed, len(shapes)), work, shapes)
        is_whole = free.usable.keys() <= {place.letters for place in other.places}
        return other if is_whole else self._made[0]


def relaid(words: WordList, seed: int, work: Work, unlike: Sequence[Shape] = ()) -> WordList:
    words = replace(words, seed=seed)
    chosen, dice = chosen_words(words), Dice("own words", seed)
    plane = layout.lay_out(chosen, dice, work, _held(_still_standing(words, chosen)), unlike)
    return _finished(words, plane, chosen, dice, work)


def _grown(kept: Sequence[Place], chosen: Sequence[str], dice: Dice, work: Work) -> Plane:
    plane = Plane.holding(kept)
    new = (word for word in chosen if word not in plane.places)
    layout.add_all(plane, sorted(new, key=len, reverse=True), dice, work)
    return plane


def _still_standing(words: WordList, chosen: Sequence[str]) -> list[Place]:
    """The places of listed words that hang together with the largest group, or with a pin."""
    wanted = set(chosen)
    places = [p._replace(is_bridge=False) for p in words.places if p.letters in wanted]
    if words.laid_for == _choices(words):
        places += [p for p in words.places if _is_needed_bridge(p, places)]
    groups = Plane.holding(sorted(places, key=lambda place: not place.is_pinned)).groups()
    standing = (g for n, g in enumerate(groups) if n == 0 or any(p.is_pinned for p in g))
    return [place for group in standing for place in group]


def _is_needed_bridge(place: Place, listed: Sequence[Place]) -> bool:
    if not place.is_bridge:
        return False
    plane = Plane.holding(listed)
    return plane.crossings_at(place) > 1 and plane.groups_crossed(place) > 1


def _held(places: Sequence[Place]) -> list[Place]:
    """The pinned words, those that tie two of them together, and a pinned word's bridge."""
    pinned = [set(place.squares) for place in places if place.is_pinned]
    return [
        place
        for place in places
        if place.is_pinned
        or sum(not pin.isdisjoint(place.squares) for pin in pinned) > (0 if place.is_bridge else 1)
    ]


def _finished(
    words: WordList, plane: Plane, chosen: Sequence[str], dice: Dice, work: Work
) -> WordList:
    left = [word for word in chosen if word not in plane.places]
    if left and words.loose == JOIN:
        bridges = [w for w in dice.shuffled(bridge_words(words.language)) if w not in words.usable]
        while left := layout.add_all(plane, left, dice, work):
            layout.bridge(plane, left.pop(0), bridges, work)
    elif left and words.loose == APART:
        layout.stand_apart(plane, left, dice, work)
    places = tuple(plane.places.values())
    return _with_loans(
        replace(words, places=places, tried=frozenset(chosen), laid_for=_choices(words))
    )


def _choices(words: WordList) -> str:
    return f"{JOIN} {words.language}" if words.loose == JOIN else words.loose


def _with_loans(words: WordList) -> WordList:
    """The bank's clue for each word that has none, unless one is on loan already."""
    rows = [(word, row) for word, row in words.usable.items() if word in words.tried]
    wanted = {w: words.verdicts[row].answer.spelling for w, row in rows if not words.rows[row].clue}
    wanted |= {place.letters: place.letters for place in words.places if place.is_bridge}
    held = {loan.letters: loan for loan in words.loans if loan.language == words.language}
    loans = (
        held[letters]
        if letters in held and held[letters].asked == spelling
        else loan_for(letters, spelling, words.language)
        for letters, spelling in wanted.items()
    )
    return replace(words, loans=tuple(filter(None, loans)))
