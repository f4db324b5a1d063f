"""A bank of made-up words, to test the rules of a fill whatever the real one holds."""

from functools import cache

from qtpuzzles.core.seeds import Dice
from qtpuzzles.games.crossword.making.dense.vocabulary import Vocabulary
from qtpuzzles.lexicon.bank import CLUE_LEVELS, RARITIES, Bank, BankClue, BankWord, bank_text
from qtpuzzles.lexicon.folding import folded_letters

LETTERS = {"en": "aaeeostrnlipdc", "es": "aaeeostrnlipdñ", "pt": "aaeeostrnlipçc"}


def bank_of(entries, language):
    return Bank(bank_text(entries).encode().splitlines(), language)


def vocabulary_of(words, language="en"):
    entries = [
        BankWord(word, (), "common", "everyday", 50, False, f"plain: Clue {number}")
        for number, word in enumerate(words.split())
    ]
    return Vocabulary(language, bank_of(entries, language))


@cache
def entries(language):
    """Each has a clue of every level, and every clue names another of the words."""
    dice, words = Dice("made up", language), {}
    for length in range(3 if language == "en" else 2, 14):
        for _ in range(3000):
            word = "".join(dice.pick(LETTERS[language]) for _ in range(length))
            words[folded_letters(word, language)] = word
    short = [word for word in words.values() if len(word) == 4]
    found = {}
    for number, (key, word) in enumerate(words.items()):
        clues = [
            BankClue(f"X{number}{level[:2]} {dice.pick(short)}" + "!" * dice.below(20), level)
            for level in CLUE_LEVELS
        ]
        score = dice.pick((35, 50, 50, 50, 50, 70))
        topic = "science" if dice.random() < 0.1 else "everyday"
        entry = BankWord(word, (), dice.pick(RARITIES), topic, score, dice.random() < 0.2, "")
        found[key] = entry.with_clues(clues)
    return found


@cache
def vocabulary(language):
    return Vocabulary(language, bank_of(entries(language).values(), language))


@cache
def printed(language):
    """As the checkers take it."""
    return {
        key: {"word": e.word, "glue": e.glue, "clues": [clue._asdict() for clue in e.clues]}
        for key, e in entries(language).items()
    }
