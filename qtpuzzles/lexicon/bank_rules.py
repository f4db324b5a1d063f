"""The mechanical rules that every bank keeps."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from qtpuzzles.lexicon.bank import LONGEST_CLUE, SYLLABLE_LANGUAGES, BankWord
from qtpuzzles.lexicon.blocklist import is_offensive
from qtpuzzles.lexicon.folding import fold, folded_words
from qtpuzzles.lexicon.stems import gives_away

# The share of all clues that may open with the same word, and with the same two.
_OPENING_SHARES = {1: 0.06, 2: 0.015}


def word_faults(entry: BankWord, language: str) -> Iterator[str]:
    if not re.fullmatch("[A-ZÑ]{3,15}", fold(entry.word, language)):
        yield "is not 3 to 15 letters"
    if is_offensive(entry.word, language):
        yield "is on the block list"
    if language in SYLLABLE_LANGUAGES:
        if "".join(entry.syllables) != entry.word.lower():
            yield "has syllables that do not spell it"
        if not all(re.search("[AEIOUY]", fold(part)) for part in entry.syllables):
            yield "has a syllable with no vowel"
    for clue in filter(None, (entry.definition, entry.quiz)):
        if len(clue) > LONGEST_CLUE:
            yield f"has an overlong clue: {clue}"
        if clue[0].islower() or clue != clue.strip():
            yield f"has a clue that opens badly: {clue}"
        if gives_away(clue, entry.word, language):
            yield f"is given away by: {clue}"
        if is_offensive(clue, language):
            yield f"has a blocked word in: {clue}"


def bank_faults(bank: Mapping[str, BankWord], language: str) -> Iterator[str]:
    owners: dict[str, str] = {}
    for entry in bank.values():
        yield from (f"{entry.word} {fault}" for fault in word_faults(entry, language))
        for clue in filter(None, (entry.definition, entry.quiz)):
            folded = fold(clue, language)
            if folded in owners:
                yield f"{entry.word} repeats the clue of {owners[folded]}: {clue}"
            owners[folded] = entry.word
    for length, share in _OPENING_SHARES.items():
        openings = Counter(" ".join(folded_words(clue, language)[:length]) for clue in owners)
        for opening, count in openings.items():
            if count > share * len(owners):
                yield f"{count} of {len(owners)} clues open with {opening}"
