"""Completing a half-made grid, and telling which words would let it be completed.

Only the letters bind here: an author's grid keeps no style. The rules of taste are tried first,
and dropped if nothing fills with them.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.masks import indices
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.grid import Slot, numbered_slots
from qtpuzzles.games.crossword.making import clues
from qtpuzzles.games.crossword.making.cluing import ClueChooser
from qtpuzzles.games.crossword.making.dense import kin, taste
from qtpuzzles.games.crossword.making.dense.search import Brief, Claims, Search
from qtpuzzles.games.crossword.making.dense.vocabulary import ByLength, Vocabulary, key_of
from qtpuzzles.games.crossword.making.stock import Clue, Word
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.lexicon.folding import cell_alphabet, folded_letters

BLOCK_MARK, EMPTY_MARK = "#", "."
LARGEST_SIDE = 25
USUAL_TRIES = 150_000
"""Some ten seconds' worth."""

_DIFFICULTY = "medium"
_TRIES_A_SLOT = 6
_PATIENCE = 3
_FITS_A_FILL = 150


class Draft(NamedTuple):
    width: int
    marks: str
    """Row by row: BLOCK_MARK, EMPTY_MARK, or a letter as ``fold_for_cells`` gives it."""

    def slots(self) -> list[Slot]:
        return numbered_slots(self.width, [mark != BLOCK_MARK for mark in self.marks])

    def text(self, slot: Slot) -> str:
        return "".join(self.marks[cell] for cell in slot.cells)

    def with_words(self, slots: Sequence[Slot], words: Sequence[str]) -> "Draft":
        marks = list(self.marks)
        for slot, word in zip(slots, words, strict=True):
            for cell, letter in zip(slot.cells, word, strict=True):
                marks[cell] = letter
        return Draft(self.width, "".join(marks))


class Fit(NamedTuple):
    letters: str
    spelling: str
    score: int
    filled: Draft | None = None
    """The grid completed around it. None if that is not settled."""


class Terms(NamedTuple):
    """What an author asks of the words that are chosen. Those given in full stay regardless."""

    lowest_score: int = 1
    banned: Collection[str] = ()
    """In any case and spelling."""
    tries: int = USUAL_TRIES


_USUAL_TERMS = Terms()


def fill_draft(
    draft: Draft, vocabulary: Vocabulary, seed: int, work: Work, terms: Terms = _USUAL_TERMS
) -> Draft:
    """With a word in every entry. One that was given in full stays, known or not.

    Raises ``entry-unfillable`` if there is no fill, and ``entry-too-hard`` if none was found by
    trying as many words as the terms allow. Both name the entry that failed most.
    """
    return _Job(draft, vocabulary, Dice("draft", seed), work, terms).filled()


def fill_selection(
    draft: Draft,
    cells: Collection[int],
    vocabulary: Vocabulary,
    seed: int,
    work: Work,
    terms: Terms = _USUAL_TERMS,
) -> Draft:
    """With letters in these cells alone, such that every entry through them can be a word.

    They leave the whole grid fillable, if a fill of it is soon found. Raises as ``fill_draft``.
    """
    try:
        filled = fill_draft(draft, vocabulary, seed, work, terms._replace(tries=terms.tries // 20))
    except Refusal:
        filled = _Job(draft, vocabulary, Dice("draft", seed), work, terms, cells).filled()
    marks = ((filled if cell in cells else draft).marks[cell] for cell in range(len(draft.marks)))
    return Draft(draft.width, "".join(marks))


def matching_words(
    draft: Draft, slot: Slot, vocabulary: Vocabulary, terms: Terms = _USUAL_TERMS
) -> Iterator[Fit]:
    """The words with a slot's letters, best score first, whatever they would do to the rest."""
    words = matching(draft.text(slot), vocabulary, allowed_words(vocabulary, terms))
    return (fit for _, fit in _best_first(words, len(slot.cells), vocabulary))


def fitting_words(
    draft: Draft, slot: Slot, vocabulary: Vocabulary, work: Work, terms: Terms = _USUAL_TERMS
) -> Iterator[Fit]:
    """Those of ``matching_words`` that were not shown to leave the rest unfillable.

    Each is worked out as it is asked for, with a small share of the tries. A full slot has none.
    """
    job = _Job(draft, vocabulary, Dice("draft", 0), work, terms)
    if slot not in job.slots or not (candidates := job.search.narrowed(job.candidates)):
        return
    number = job.slots.index(slot)
    for place, fit in _best_first(candidates[number], len(slot.cells), vocabulary):
        work.check()
        candidates[number] = 1 << place
        filled = job.complete(candidates, terms.tries // _FITS_A_FILL, is_choosy=False)
        if filled or not job.search.is_impossible:
            yield fit._replace(filled=filled)


def try_words(
    draft: Draft,
    slot: Slot,
    words: Sequence[str],
    vocabulary: Vocabulary,
    work: Work,
    terms: Terms = _USUAL_TERMS,
) -> dict[str, bool | None]:
    """Whether the grid can be completed round each of an open slot's words. None if unsettled."""
    job = _Job(draft, vocabulary, Dice("draft", 0), work, terms)
    verdicts: dict[str, bool | None] = {}
    for word in words:
        job.candidates[job.slots.index(slot)] = vocabulary.listed([key_of(word)])[len(word)]
        filled = job.complete(job.candidates, terms.tries // _FITS_A_FILL, is_choosy=False)
        verdicts[word] = True if filled else False if job.search.is_impossible else None
    return verdicts


def allowed_words(vocabulary: Vocabulary, terms: Terms) -> ByLength[int]:
    lowest = max(1, terms.lowest_score)
    scored = vocabulary.having(("score", lowest), lambda traits: traits.score >= lowest)
    banned = vocabulary.listed(folded_letters(word, vocabulary.language) for word in terms.banned)
    return ByLength(lambda length: scored[length] & ~banned[length])


def matching(text: str, vocabulary: Vocabulary, allowed: Mapping[int, int]) -> int:
    letters = [letter.strip(EMPTY_MARK) for letter in text]
    return vocabulary.index[len(text)].matching(letters) & allowed[len(text)]


def _best_first(words: int, length: int, vocabulary: Vocabulary) -> Iterator[tuple[int, Fit]]:
    traits, listed = vocabulary.traits[length], vocabulary.index[length].words
    for place in sorted(indices(words), key=lambda each: -traits[each].score):
        letters = listed[place]
        yield place, Fit(letters, vocabulary.spelling(key_of(letters)), traits[place].score)


def clued(filled: Draft, vocabulary: Vocabulary, seed: int) -> Puzzle:
    """An answer that the vocabulary has no clue for gets an empty one."""
    language, slots = vocabulary.language, filled.slots()
    answers = {key_of(filled.text(slot)) for slot in slots}
    chooser = ClueChooser(_DIFFICULTY, (), Dice("draft clues", seed))
    words = []
    for letters in map(filled.text, slots):
        key, is_known = key_of(letters), vocabulary.has_letters(letters)
        ranked = chooser.ranked(vocabulary.clues(key) if is_known else ())
        ranked.sort(key=lambda clue: bool(kin.mentions(clue.text, language, answers)))
        spelling = vocabulary.spelling(key) if is_known else letters
        words.append(Word(spelling, letters, ranked or [Clue("", "")], language))
    return Puzzle(
        filled.width,
        len(filled.marks) // filled.width,
        clues.grid_cells(len(filled.marks), slots, words, set()),
        clues.entries(slots, words, [word.clues[0] for word in words]),
        language,
        difficulty="own",
    )


def check_draft(draft: Draft, language: str) -> None:
    if max(draft.width, len(draft.marks) // max(1, draft.width)) > LARGEST_SIDE:
        raise Refusal("grid-too-large", most=LARGEST_SIDE)
    in_entries = {cell for slot in draft.slots() for cell in slot.cells} if draft.width else set()
    for cell, mark in enumerate(draft.marks):
        row, column = (each + 1 for each in divmod(cell, draft.width))
        if mark not in BLOCK_MARK + EMPTY_MARK + cell_alphabet(language):
            raise Refusal("grid-bad-mark", row=row, column=column, mark=mark)
        if mark != BLOCK_MARK and cell not in in_entries:
            raise Refusal("grid-lone-cell", row=row, column=column)
    if not in_entries:
        raise Refusal("grid-empty")


class _Job:
    def __init__(
        self,
        draft: Draft,
        vocabulary: Vocabulary,
        dice: Dice,
        work: Work,
        terms: Terms,
        through: Collection[int] | None = None,
    ) -> None:
        """Of the open entries, or just those ``through`` some cells."""
        check_draft(draft, vocabulary.language)
        self._draft, self._vocabulary, self._tries = draft, vocabulary, terms.tries
        texts = {slot: draft.text(slot) for slot in draft.slots()}
        self._given = [text for text in texts.values() if EMPTY_MARK not in text]
        wanted = range(len(draft.marks)) if through is None else through
        empty = {cell for cell in wanted if draft.marks[cell] == EMPTY_MARK}
        self.slots = [slot for slot in texts if not empty.isdisjoint(slot.cells)]
        allowed = allowed_words(vocabulary, terms)
        self.candidates = []
        for slot in self.slots:
            work.check()
            self.candidates.append(matching(texts[slot], vocabulary, allowed))
        cells = [slot.cells for slot in self.slots]
        self.search = Search(cells, vocabulary.index.__getitem__, dice, work)

    def filled(self) -> Draft:
        if filled := self.complete(self.candidates, self._tries):
            return filled
        slot = self.slots[self.search.hardest]
        reason = "entry-unfillable" if self.search.is_impossible else "entry-too-hard"
        letters = self._draft.text(slot)
        raise Refusal(reason, number=slot.number, direction=slot.direction, letters=letters)

    def complete(self, candidates: list[int], tries: int, is_choosy: bool = True) -> Draft | None:
        """Short runs find most fills. Longer ones that skip nothing can prove there is none."""
        search, last_try = self.search, self.search.tried + tries
        short = _TRIES_A_SLOT * (len(self.slots) + 1)
        tasteful, plain = self._brief(is_choosy=True), self._brief(is_choosy=False)
        choosy_until = search.tried + min(tries // 4, 40 * short) * is_choosy
        places = None
        while places is None and search.tried < choosy_until:
            before = search.tried
            places = search.run(candidates, tasteful, min(short, choosy_until - before), _PATIENCE)
            if search.tried - before <= len(self.slots):
                break
        runs = 0
        while places is None and (not runs or search.tried < last_try):
            runs += 1
            is_thorough = runs % 4 == 1
            most = min(short * runs if is_thorough else short, last_try - search.tried)
            places = search.run(candidates, plain, most, 0 if is_thorough else _PATIENCE)
            if search.is_impossible:
                break
        if places is None:
            return None
        indexes = (self._vocabulary.index[len(slot.cells)] for slot in self.slots)
        words = [index.words[place] for index, place in zip(indexes, places, strict=True)]
        return self._draft.with_words(self.slots, words)

    def _brief(self, *, is_choosy: bool) -> Brief:
        vocabulary, language = self._vocabulary, self._vocabulary.language
        obscure = vocabulary.having("obscure", taste.is_obscure)

        def claims(_: int, letters: str) -> Claims:
            key = key_of(letters)
            if not is_choosy:
                return kin.claims(key, (), ())
            if key not in vocabulary:
                return kin.claims(key, kin.roots(key, language), kin.parts(key))
            held = [kin.mentions(clue.text, language, vocabulary) for clue in vocabulary.clues(key)]
            shunned = kin.parts(key) + min(held, key=len, default=[])
            return kin.claims(key, kin.roots(vocabulary.spelling(key), language), shunned)

        return Brief(
            claims,
            taste.merits(vocabulary, _DIFFICULTY, ""),
            ByLength(lambda length: ~obscure[length]),
            apart=obscure if is_choosy else None,
            taken=[mark for letters in self._given for mark in claims(0, letters).marks],
        )
