"""What the banks can do for a list: name its language, offer clues and lend joining words."""

import re
from collections.abc import Sequence
from functools import cache

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword.making.lists.spelling import bare_word, own_letters
from qtpuzzles.games.crossword.making.lists.word_list import Loan
from qtpuzzles.lexicon.bank import ORDINARY_SCORE, BankWord, load_bank
from qtpuzzles.lexicon.folding import fold, folded_letters

_SIGNS = {
    "en": re.compile(r"^(the|to) |th|w|ing$"),
    "es": re.compile(r"^(el|la|los|las|una?) |[ñ¿¡]|ión$"),
    "pt": re.compile(r"^(o|os|as|uma?) |[çãõâêô]|[ln]h"),
}
_WORDS_JUDGED = 60
_BRIDGE_LENGTHS = range(4, 8)


@cache
def _known(language: str) -> str:
    """One string, since sets of all three banks would hold megabytes for good."""
    return "\n".join(["", *load_bank(language), ""])


def likely_language(words: Sequence[str], otherwise: str) -> str:
    """Another language has to do clearly better than the one at hand."""
    words = words[:_WORDS_JUDGED]

    def evidence(language: str) -> int:
        known, signs = _known(language), _SIGNS[language]
        return sum(
            (f"\n{folded_letters(bare_word(word), language)}\n" in known)
            + bool(signs.search(word.lower()))
            for word in words
        )

    if not words:
        return otherwise
    scores = {language: evidence(language) for language in LANGUAGES}
    best = max(scores, key=scores.__getitem__)
    is_clear = scores[best] >= max(scores[otherwise] + 2, len(words) / 3)
    return best if is_clear else otherwise


def banked(spelling: str, language: str) -> BankWord | None:
    """A word typed with accents is not its namesake in the bank, as papá is not papa."""
    found = load_bank(language).get(folded_letters(spelling, language))
    if not found:
        return None
    is_plain = spelling.isascii() or (language == "es" and fold(spelling, "es") == spelling.upper())
    return found if is_plain or spelling.upper() == found.word.upper() else None


def loan_for(letters: str, spelling: str, language: str) -> Loan | None:
    found = banked(spelling, language)
    if not found:
        return None
    kind = next(clue.kind for clue in found.clues if clue.text == found.definition)
    return Loan(letters, spelling, language, found.word, found.definition, kind)


def offered_clues(spelling: str, language: str) -> list[str]:
    """The one that best says what the word means comes first."""
    found = banked(spelling, language)
    return list(dict.fromkeys([found.definition, *(c.text for c in found.clues)])) if found else []


def bridge_words(language: str) -> list[str]:
    """Short, everyday words."""
    bank = load_bank(language)
    return [
        own_letters(spelling)
        for spelling, traits in zip(bank.spellings.splitlines(), bank.traits, strict=True)
        if len(spelling) in _BRIDGE_LENGTHS
        and spelling.isalpha()
        and spelling.islower()
        and (traits.rarity, traits.topic) == ("common", "everyday")
        and traits.score >= ORDINARY_SCORE
        and not traits.glue
    ]
