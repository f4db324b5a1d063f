"""The mechanical rules that every bank keeps."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping

from qtpuzzles.lexicon.bank import LONGEST_CLUE, SYLLABLE_LANGUAGES, BankWord
from qtpuzzles.lexicon.blocklist import is_offensive
from qtpuzzles.lexicon.folding import fold, folded_letters, folded_words
from qtpuzzles.lexicon.function_words import FUNCTION_WORDS
from qtpuzzles.lexicon.stems import gives_away, stem

BLANK = "___"
ARROW_CLUE = 22
"""The characters that fit in an arrow grid's cell beside another clue."""

# The share of all clues that may open with the same word, and with the same two.
_OPENING_SHARES = {1: 0.06, 2: 0.015}
_BLANK_SHARE = 1 / 12
_LONGEST_WITH_ARROW_CLUE = 6
# Short answers come round most, so they need the most clues.
_LEAST_CLUES = {2: 3, 3: 3, 4: 2, 5: 2}


def word_faults(entry: BankWord, language: str, known: Container[str] = ()) -> Iterator[str]:
    """``known`` holds the folded words that a compound may be made of."""
    key = folded_letters(entry.word, language)
    shortest = 2 if language in SYLLABLE_LANGUAGES else 3
    if not re.fullmatch(f"[A-ZÑ]{{{shortest},15}}", key) or re.search(r"\d", entry.word):
        yield f"is not {shortest} to 15 letters"
    if is_offensive(f"{entry.word} {key}", language):
        yield "is on the block list"
    if not 0 < entry.score <= 100:
        yield "has a score outside 1 to 100"
    if language in SYLLABLE_LANGUAGES and entry.word.isalpha() and not entry.glue:
        if "".join(entry.syllables) != entry.word.lower():
            yield "has syllables that do not spell it"
        if not all(re.search("[AEIOUY]", fold(part)) for part in entry.syllables):
            yield "has a syllable with no vowel"
    for clue in entry.clues:
        yield from clue_faults(clue.text, entry.word, language, known)


def clue_faults(clue: str, answer: str, language: str, known: Container[str]) -> Iterator[str]:
    if len(clue) > LONGEST_CLUE:
        yield f"has an overlong clue: {clue}"
    if not clue or clue[0].islower() or clue != clue.strip():
        yield f"has a clue that opens badly: {clue}"
    if gives_away(clue, answer, language):
        yield f"is given away by: {clue}"
    elif _holds_a_part(clue, answer, language, known):
        yield f"has a part of itself in: {clue}"
    if is_offensive(clue, language):
        yield f"has a blocked word in: {clue}"


def _holds_a_part(clue: str, answer: str, language: str, known: Container[str]) -> bool:
    parts = folded_words(answer, language)
    if len(parts) == 1:
        halves = ((parts[0][:cut], parts[0][cut:]) for cut in range(3, len(parts[0]) - 2))
        parts = [half for pair in halves if pair[0] in known and pair[1] in known for half in pair]

    def telling(words: list[str]) -> set[str]:
        kept = (word for word in words if len(word) > 2 and word not in FUNCTION_WORDS[language])
        return {stem(word, language) for word in kept}

    return bool(parts) and not telling(parts).isdisjoint(telling(folded_words(clue, language)))


def missing_clues(entry: BankWord, language: str) -> Iterator[str]:
    length, clues = len(folded_letters(entry.word, language)), entry.clues
    if least := _LEAST_CLUES.get(length):
        if len(clues) < least:
            yield f"needs {least} clues"
        if len({clue.level for clue in clues}) < 2:
            yield "needs clues on two levels"
    arrowed = language in SYLLABLE_LANGUAGES and length <= _LONGEST_WITH_ARROW_CLUE
    if arrowed and all(len(clue.text) > ARROW_CLUE for clue in clues):
        yield f"needs a clue of at most {ARROW_CLUE} characters"


def clue_wording(clue: str, language: str) -> str:
    """What two clues share if they differ only in case, accents and punctuation."""
    return " ".join(re.findall(r"\w+", fold(clue, language))) or clue


def bank_faults(bank: Mapping[str, BankWord], language: str) -> Iterator[str]:
    owners: dict[str, str] = {}
    for entry in bank.values():
        yield from (f"{entry.word} {fault}" for fault in word_faults(entry, language, bank))
        for clue in entry.clues:
            wording = clue_wording(clue.text, language)
            if wording in owners:
                yield f"{entry.word} repeats the clue of {owners[wording]}: {clue.text}"
            owners[wording] = entry.word
    for length, share in _OPENING_SHARES.items():
        openings = Counter(" ".join(wording.split()[:length]) for wording in owners)
        for opening, count in openings.items():
            if count > share * len(owners):
                yield f"{count} of {len(owners)} clues open with {opening}"
    blanks = sum(BLANK in wording for wording in owners)
    if blanks >= _BLANK_SHARE * len(owners):
        yield f"{blanks} of {len(owners)} clues have a blank"
