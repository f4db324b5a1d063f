"""Filling one shape as an order wishes, or as near to that as its ease allows."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.grid import Slot
from qtpuzzles.games.crossword.making.cluing import ANY_ROOM, ClueChooser
from qtpuzzles.games.crossword.making.dense import kin, taste
from qtpuzzles.games.crossword.making.dense.search import Brief, Claims, Quota, Search, Selection
from qtpuzzles.games.crossword.making.dense.shape import Shape
from qtpuzzles.games.crossword.making.dense.styles import ARROW, Style
from qtpuzzles.games.crossword.making.dense.vocabulary import ByLength, Vocabulary, key_of
from qtpuzzles.games.crossword.making.stock import Clue, Word
from qtpuzzles.games.crossword.puzzle import clue_rooms


class _Ease(NamedTuple):
    """Shares are percentages of the entries."""

    reserved: int
    """The share kept for fresh words, a topic or lively words."""
    seen: int
    """The most that were seen lately."""
    held: int
    """The most that were in the last few grids."""
    rare: int
    """The most that are rare, at Easy."""
    repeats_clues: bool = False


_EASES = (
    _Ease(8, 30, 0, 8),
    _Ease(5, 30, 0, 10),
    _Ease(3, 40, 0, 12),
    _Ease(0, 50, 0, 15),
    _Ease(0, 100, 5, 20),
    _Ease(0, 100, 10, 30, True),
    _Ease(0, 100, 20, 100, True),
    _Ease(0, 100, 100, 100, True),
)
MOST_EASE = len(_EASES) - 1

_RUNS_A_SHAPE = 2
_TRIES_A_SLOT = 7
_PATIENCE = 3
_SEEN, _TOO_HARD, _AVOIDED, _FRESH = -300, -200, -350, 600
# A slot with less choice than this is not worth keeping for a topic or for lively words.
_LEAST_RESERVE = 12


class Wishes(NamedTuple):
    difficulty: str
    topic: str = ""
    barred: Collection[str] = ()
    held: Collection[str] = ()
    seen: Collection[str] = ()
    used_clues: Sequence[str] = ()
    avoided: Collection[str] = ()


class Fill(NamedTuple):
    shape: Shape
    words: list[Word]
    """Each with its one chosen clue."""
    merit: float
    ease: int


def _claims(vocabulary: Vocabulary, key: str, clue: str) -> Claims:
    shunned = kin.parts(key) + kin.mentions(clue, vocabulary.language, vocabulary)
    family = kin.roots(vocabulary.spelling(key), vocabulary.language)
    return kin.claims(key, family, shunned)


class Filler:
    def __init__(
        self, vocabulary: Vocabulary, style: Style, wishes: Wishes, dice: Dice, work: Work
    ) -> None:
        self.tried = 0
        self._vocabulary, self._style, self._wishes = vocabulary, style, wishes
        self._dice, self._work = dice, work
        self._chooser = ClueChooser(wishes.difficulty, wishes.used_clues, dice)
        self._chosen: dict[tuple[str, int], tuple[Clue, Claims]] = {}
        self._barred, self._held = vocabulary.listed(wishes.barred), vocabulary.listed(wishes.held)
        spares = {key: vocabulary.spares(key) for key in wishes.seen if key in vocabulary}
        self._seen = vocabulary.listed(spares)
        self._worn = ByLength(
            lambda room: vocabulary.listed(key for key in spares if spares[key].room > room)
        )
        """For a clue's room, the words seen lately that have no second clue to fit it."""
        self._fresh = vocabulary.listed(vocabulary.added)
        self._glue = vocabulary.having("glue", lambda traits: traits.glue)
        self._obscure = vocabulary.having("obscure", taste.is_obscure)
        usual = taste.merits(vocabulary, wishes.difficulty, wishes.topic)
        self._merits = ByLength(lambda length: usual[length][:])
        changes = dict.fromkeys(wishes.avoided, _AVOIDED) | dict.fromkeys(vocabulary.added, _FRESH)
        for key, spare in spares.items():
            turns_hard = wishes.difficulty == "easy" and not spare.is_plain
            changes[key] = changes.get(key, 0) + _SEEN + _TOO_HARD * turns_hard
        for key, change in changes.items():
            if (place := vocabulary.place(key)) is not None:
                self._merits[len(key)][place] += change

    def fill(self, shape: Shape, ease: int) -> Fill | None:
        vocabulary, slots = self._vocabulary, shape.slots()
        lengths = [len(slot.cells) for slot in slots]
        clue_cells = shape.clue_cells() if self._style.name == ARROW else ()
        rooms = [ANY_ROOM] * len(slots)
        for slot, room in clue_rooms(clue_cells).items():
            rooms[slot] = room
        quotas = self._quotas(lengths, _EASES[ease])
        candidates = [
            self._allowed(length, room, quotas, _EASES[ease])
            for length, room in zip(lengths, rooms, strict=True)
        ]
        self._reserve(slots, candidates, -(-_EASES[ease].reserved * len(slots) // 100))
        brief = Brief(
            lambda slot, word: self._choice(word, rooms[slot])[1],
            self._merits,
            ByLength(lambda length: ~(self._seen[length] | self._obscure[length])),
            [quota for quota in quotas if quota.most],
            self._obscure,
            favored=self._fresh,
        )
        cells = [slot.cells for slot in slots]
        search = Search(cells, vocabulary.index.__getitem__, self._dice, self._work)
        tries = _TRIES_A_SLOT * len(slots)
        runs = (search.run(candidates, brief, tries, _PATIENCE) for _ in range(_RUNS_A_SHAPE))
        places = next(filter(None, runs), None)
        self.tried += search.tried
        if not places:
            return None
        words, merit = [], 0
        for length, place, room in zip(lengths, places, rooms, strict=True):
            word = vocabulary.index[length].words[place]
            spelling, clue = vocabulary.spelling(key_of(word)), self._choice(word, room)[0]
            words.append(Word(spelling, word, [clue], vocabulary.language))
            merit += self._merits[length][place]
        return Fill(shape, words, merit / len(words), ease)

    def _quotas(self, lengths: list[int], ease: _Ease) -> list[Quota]:
        most_glue = self._style.most_glue or sum(length > 2 for length in lengths) // 10
        shares: list[tuple[Selection, int]] = [(self._seen, ease.seen), (self._held, ease.held)]
        if self._wishes.difficulty == "easy":
            shares.append((self._vocabulary.having("rare", taste.is_rare), ease.rare))
        quotas = [Quota(words, round(share * len(lengths) / 100)) for words, share in shares]
        return [Quota(self._glue, most_glue), *quotas]

    def _allowed(self, length: int, room: int, quotas: list[Quota], ease: _Ease) -> int:
        words = self._vocabulary.index[length].everything & ~self._barred[length]
        if room != ANY_ROOM:
            words &= self._vocabulary.clued_within(room)[length]
        if not ease.repeats_clues:
            words &= ~self._worn[room][length]
        for quota in quotas:
            if not quota.most:
                words &= ~quota.words[length]
        return words

    def _reserve(self, slots: list[Slot], candidates: list[int], count: int) -> None:
        """Keep some slots, the longest first, for the first kind of word that suits each."""
        vocabulary, topic = self._vocabulary, self._wishes.topic
        kinds: list[tuple[Selection, int, int]] = [(self._fresh, 1, 3)]
        if topic:
            on_topic = vocabulary.having(("topic", topic), lambda traits: traits.topic == topic)
            kinds.append((on_topic, _LEAST_RESERVE, 5))
        kinds.append((vocabulary.having("lively", taste.is_lively), _LEAST_RESERVE, 8))
        order = sorted(self._dice.shuffled(range(len(slots))), key=lambda i: -len(slots[i].cells))
        taken: set[int] = set()
        for words, least, shortest in kinds:
            for slot in order:
                cells = slots[slot].cells
                favored = candidates[slot] & words[len(cells)]
                is_worthy = len(cells) >= shortest and favored.bit_count() >= least
                # Two reserved slots that cross would seldom agree on their cell.
                if count and is_worthy and taken.isdisjoint(cells):
                    candidates[slot] = favored
                    taken.update(cells)
                    count -= 1

    def _choice(self, word: str, room: int) -> tuple[Clue, Claims]:
        """The clue is settled when a word is first tried, so the search can keep it true."""
        if (word, room) not in self._chosen:
            vocabulary, key = self._vocabulary, key_of(word)
            clue = self._chooser.choose(vocabulary.clues(key), room)
            self._chosen[word, room] = clue, _claims(vocabulary, key, clue.text)
        return self._chosen[word, room]
