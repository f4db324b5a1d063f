"""A crossword of just the words on a list."""

from dataclasses import replace

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.grid import numbered_slots
from qtpuzzles.games.crossword.making import clues
from qtpuzzles.games.crossword.making.lists import arranging
from qtpuzzles.games.crossword.making.lists.bank_help import banked, likely_language
from qtpuzzles.games.crossword.making.lists.reading import Reading, remark
from qtpuzzles.games.crossword.making.lists.word_list import ListRow, Loan, Verdict, WordList
from qtpuzzles.games.crossword.making.pipeline import Made
from qtpuzzles.games.crossword.making.stock import Clue, Word
from qtpuzzles.games.crossword.puzzle import Puzzle

# Part of the puzzle, so in its language and not the interface's.
_ANAGRAM = {"en": "Anagram: {}", "es": "Anagrama: {}", "pt": "Anagrama: {}"}
# Guesses that may have cost the list a word, or turned it round.
_DOUBTS = ("above-header", "taken-as-title", "second-column", "more-columns")


def make_own_puzzle(
    reading: Reading,
    language: str,
    seed: int,
    work: Work,
    *,
    keep_articles: bool = False,
    is_titled: bool = False,
) -> Made:
    """The origin's ``remarks`` name each word that was changed, left out or had no clue anywhere.

    Its ``guesses`` say how the rest of the list was understood.
    """
    words = replace(reading.words, language=language, keep_articles=keep_articles or None)
    work.report("grid")
    words = arranging.relaid(words, seed, work)
    work.report("clues")
    puzzle = puzzle_of(words)._replace(title=reading.title)
    # Under another title, the list's own is only a row that was left out.
    renamed = dict.fromkeys(("title", "taken-as-title"), "heading") if is_titled else {}
    read: list[Json] = [
        g | {"reason": renamed.get(g["reason"], g["reason"])} for g in reading.guesses
    ]
    remarks = [each for each in read if each["reason"] in _DOUBTS] + _remarks(words)
    guesses = [each for each in read if each["reason"] not in _DOUBTS]
    written = [words.rows[row].word for row in words.usable.values()]
    if (likely := likely_language(written, language)) != language:
        guesses.append(remark("language", 0, likely))
    if words.article_count and not (words.drops_articles or keep_articles):
        guesses.append(remark("articles-kept", 0, ""))
    remarks.sort(key=lambda each: each["line"])
    return Made(puzzle, {"grid": "own", "retries": 0, "remarks": remarks, "guesses": guesses})


def puzzle_of(words: WordList) -> Puzzle:
    """Of a list that has been arranged. Raises Refusal if it is no crossword yet."""
    if len(words.usable) < 2:
        raise Refusal("list-too-short")
    plane = words.plane
    if len(plane.places) < 2:
        raise Refusal("list-no-crossing")
    box = plane.box
    letters = [""] * (box.width * box.height)
    for place in plane.places.values():
        for (row, column), letter in zip(place.squares, place.letters, strict=True):
            letters[(row - box.top) * box.width + column - box.left] = letter
    slots = numbered_slots(box.width, list(map(bool, letters)))
    loans = {loan.letters: loan for loan in words.loans}
    answers = ("".join(letters[cell] for cell in slot.cells) for slot in slots)
    clued = [_clued(answer, words, loans.get(answer)) for answer in answers]
    return Puzzle(
        box.width,
        box.height,
        clues.grid_cells(len(letters), slots, clued, set()),
        clues.entries(slots, clued, [word.clues[0] for word in clued]),
        words.language,
        difficulty="own",
    )


def anagram_clue(letters: str, language: str) -> str:
    mixed = Dice("anagram", letters).shuffled(letters)
    if "".join(mixed) == letters:
        mixed.append(mixed.pop(0))
    return _ANAGRAM[language].format(" ".join(mixed))


def _clued(letters: str, words: WordList, loan: Loan | None) -> Word:
    row = words.usable.get(letters)
    if row is not None and words.rows[row].clue:
        clue = Clue(words.rows[row].clue, "own")
    else:
        clue = (
            Clue(loan.clue, loan.source)
            if loan
            else Clue(anagram_clue(letters, words.language), "")
        )
    unlisted = loan.spelling if loan else letters
    spelling = unlisted if row is None else words.verdicts[row].answer.spelling
    return Word(spelling, letters, [clue], words.language)


def _remarks(words: WordList) -> list[Json]:
    chosen, placed = set(arranging.chosen_words(words)), {p.letters for p in words.places}
    remarks = []
    if len(chosen) < len(words.usable):
        remarks.append(remark("chosen", 0, str(len(chosen))))
    pairs = list(zip(words.rows, words.verdicts, strict=True))
    if first := next((row for row, verdict in pairs if verdict.answer.lost_article), None):
        remarks.append(remark("articles", first.line, first.word))
    for row, verdict in pairs:
        if not row.aside and (verdict.fault or verdict.answer.letters in chosen):
            reasons = _reasons(row, verdict, verdict.answer.letters in placed, words.language)
            remarks += [remark(why, row.line, row.word or row.clue) for why in reasons]
    return remarks


def _reasons(row: ListRow, verdict: Verdict, is_placed: bool, language: str) -> list[str]:
    if verdict.fault:
        return {"blank": [], "no-word": ["not-a-word"]}.get(verdict.fault, [verdict.fault])
    if not is_placed:
        return ["no-room"]
    is_unclued = not (row.clue or banked(verdict.answer.spelling, language))
    return ["first-form"] * verdict.answer.lost_forms + ["anagram"] * is_unclued
