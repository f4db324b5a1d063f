"""A crossword of just the words on the player's list."""

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.grid import numbered_slots
from qtpuzzles.games.crossword.making import clues
from qtpuzzles.games.crossword.making.layout import LARGEST_SIDE, lay_out
from qtpuzzles.games.crossword.making.pipeline import Made
from qtpuzzles.games.crossword.making.stock import Clue, Word, bank_clues
from qtpuzzles.games.crossword.making.word_list import OwnWord, WordList, remark
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.lexicon.bank import BankWord, load_bank
from qtpuzzles.lexicon.folding import cell_letters, fold

# Part of the puzzle, so in its language and not the interface's.
_ANAGRAM = {"en": "Anagram: {}", "es": "Anagrama: {}", "pt": "Anagrama: {}"}


def make_own_puzzle(word_list: WordList, language: str, seed: int, work: Work) -> Made:
    """The origin's ``remarks`` name each word that was left out or had no clue anywhere."""
    dice = Dice("own words", seed)
    remarks = list(word_list.remarks)
    listed = _usable(word_list.words, language, remarks)
    if len(listed) < 2:
        raise Refusal("list-too-short")
    work.report("grid")
    layout = lay_out(list(listed), dice, work)
    slots = numbered_slots(layout.width, list(map(bool, layout.letters)))
    if len(slots) < 2:
        raise Refusal("list-no-crossing")
    work.report("clues")
    keys = ["".join(layout.letters[cell] for cell in slot.cells) for slot in slots]
    words = [_clued(key, listed[key], language, dice) for key in keys]
    for key, own in listed.items():
        if key not in keys:
            remarks.append(remark("no-room", own.line, own.word))
        elif not own.clue and not _banked(key, own, language):
            remarks.append(remark("anagram", own.line, own.word))
    puzzle = Puzzle(
        layout.width,
        layout.height,
        clues.grid_cells(len(layout.letters), slots, words, set()),
        clues.entries(slots, words, [word.clues[0] for word in words]),
        language,
        difficulty="own",
        title=word_list.title,
    )
    remarks.sort(key=lambda each: each["line"])
    return Made(puzzle, {"grid": "own", "retries": 0, "remarks": remarks})


def _usable(words: list[OwnWord], language: str, remarks: list[Json]) -> dict[str, OwnWord]:
    """Under the letters of their cells. The others are added to the remarks."""
    listed: dict[str, OwnWord] = {}
    for own in words:
        key = cell_letters(own.word, language)
        if not 2 <= len(key) <= LARGEST_SIDE:
            remarks.append(remark("bad-length", own.line, own.word))
        elif key in listed:
            remarks.append(remark("repeated", own.line, own.word))
        else:
            listed[key] = own
    return listed


def _banked(key: str, own: OwnWord, language: str) -> BankWord | None:
    """A word typed with accents is not its namesake in the bank, as papá is not papa."""
    folded = fold(key, language)
    banked = load_bank(language).get(folded)
    spellings = (folded, banked.word.upper()) if banked else ()
    return banked if own.word.upper() in spellings else None


def _clued(key: str, own: OwnWord, language: str, dice: Dice) -> Word:
    if own.clue:
        choices = [Clue(own.clue, "own")]
    elif banked := _banked(key, own, language):
        choices = [clue for clue in bank_clues(banked) if clue.text == banked.definition]
    else:
        letters = dice.shuffled(key)
        if "".join(letters) == key:
            letters.append(letters.pop(0))
        choices = [Clue(_ANAGRAM[language].format(" ".join(letters)), "")]
    return Word(own.word, key, choices, language)
