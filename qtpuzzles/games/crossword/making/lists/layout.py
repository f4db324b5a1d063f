"""Laying given words out words first, as school crosswords are: connected, compact, lopsided."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.lists.placing import Place, Plane, Shape, shape_of

# Shared among the attempts, so that a long list takes little longer than a short one.
_WORDS_TO_LAY = 1200
_MOST_ATTEMPTS = 120
# How many times as many attempts are made while a word that could cross is still out.
_PATIENCE = 3
# How many cells of area a crossing is worth.
_CROSSING_WORTH = 18
_JOINING_WORTH = 1000
_SHUFFLE_LUCK = 30
_BRIDGES_TRIED = 400


def lay_out(
    words: Sequence[str],
    dice: Dice,
    work: Work,
    held: Sequence[Place] = (),
    unlike: Collection[Shape] = (),
) -> Plane:
    """The best of many attempts: most words, then fewest groups, then smallest and most crossed.

    The words are distinct, and of 2 to LARGEST_SIDE letters. Those that are held do not move.
    """

    def rank(plane: Plane) -> tuple[int, int, bool, float]:
        count, groups, worth = merit(plane)
        # Or a short list would only ever go back and forth between its two best layouts.
        luck = _SHUFFLE_LUCK * dice.random() if unlike else 0
        return count, groups, shape_of(plane.places.values()) not in unlike, worth + luck

    fixed = {place.letters for place in held}
    uses = Counter(letter for word in {*words, *fixed} for letter in set(word))
    free = [w for w in words if w not in fixed and any(uses[letter] > 1 for letter in w)]
    if not (free or fixed):
        free = list(words[:1])
    attempts = max(3, min(_MOST_ATTEMPTS, _WORDS_TO_LAY // max(len(free), 1)))
    misses: Counter[str] = Counter()
    best = Plane.holding(held)
    best_rank = rank(best)
    for attempt in range(attempts * _PATIENCE if free else 0):
        is_whole = all(word in best.places for word in free) and len(best.groups()) == 1
        if attempt >= attempts and is_whole:
            break
        plane = Plane.holding(held)
        # Roughly longest first; now and then in any order, in case the long ones cross nothing.
        disorder = dice.pick((3, 3, 6, 100))
        # A word that was left out goes earlier next time, while its few letters are still free.
        order = sorted(free, key=lambda w: disorder * dice.random() - len(w) - 2 * misses[w])
        misses.update(add_all(plane, order, dice, work))
        if (its_rank := rank(plane)) > best_rank:
            best, best_rank = plane, its_rank
    return best


def merit(plane: Plane) -> tuple[int, int, int]:
    worth = _CROSSING_WORTH * plane.crossings - plane.box.sprawl
    listed = sum(not place.is_bridge for place in plane.places.values())
    return listed, -len(plane.groups()), worth


def add_all(plane: Plane, words: Sequence[str], dice: Dice, work: Work) -> list[str]:
    """Add those that can cross, and return the others."""
    waiting = list(words)
    if waiting and not plane.places:
        plane.put(Place(waiting.pop(0), 0, 0, is_down=dice.random() < 0.5))
    is_split = len(plane.groups()) > 1
    while True:
        left = []
        for word in waiting:
            work.check()
            if place := _best_place(plane, word, dice, is_split):
                plane.put(place)
            else:
                left.append(word)
        if len(left) == len(waiting):
            return left
        waiting = left


def _best_place(plane: Plane, word: str, dice: Dice, is_split: bool = False) -> Place | None:
    """Where it crosses most and spreads least."""
    best, least, holding = None, float("inf"), plane.box.holding
    for place, crossings in plane.crossing_places(word):
        box = holding(place.row, place.column, len(word), place.is_down)
        cost = box.sprawl - _CROSSING_WORTH * (crossings + dice.random())
        if is_split:
            cost -= _JOINING_WORTH * plane.groups_crossed(place)
        if cost < least and box.is_allowed:
            best, least = place, cost
    return best


def stand_apart(plane: Plane, words: Sequence[str], dice: Dice, work: Work) -> None:
    """Put the words in the gaps, or beside the grid. They may still cross one another."""
    waiting = add_all(plane, words, dice, work)
    while waiting:
        word, box = waiting.pop(0), plane.box
        free = (
            place
            for row in range(box.top - 2, box.bottom + 3)
            for column in range(box.left - 2, box.right + 3)
            for place in (Place(word, row, column, False), Place(word, row, column, True))
            if plane.crossings_at(place) == 0
        )
        work.check()
        if place := min(free, key=lambda place: plane.box_with(place).sprawl, default=None):
            plane.put(place)
            waiting = add_all(plane, waiting, dice, work)


def bridge(plane: Plane, word: str, bridges: Iterable[str], work: Work) -> bool:
    """Join a word to the grid through the first of these that can cross both."""
    useful = (each for each in bridges if each not in plane.places and set(each) & set(word))
    for _, between in zip(range(_BRIDGES_TRIED), useful, strict=False):
        work.check()
        pairs = [
            (first, second)
            for first, _ in plane.crossing_places(between)
            for second in _across_from(first, word)
            if plane.crossings_at(second) == 0
        ]
        pairs.sort(key=lambda pair: sum(plane.box_with(place).sprawl for place in pair))
        for first, second in pairs[:4]:
            if word in Plane.holding([*plane.places.values(), first, second]).places:
                return plane.put(first._replace(is_bridge=True)) and plane.put(second)
    return False


def _across_from(place: Place, word: str) -> Iterable[Place]:
    for (row, column), letter in zip(place.squares, place.letters, strict=True):
        for offset in (i for i, each in enumerate(word) if each == letter):
            if place.is_down:
                yield Place(word, row, column - offset, False)
            else:
                yield Place(word, row - offset, column, True)
