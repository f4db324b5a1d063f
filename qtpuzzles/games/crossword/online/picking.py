"""Choosing the words of a headline or a title that would make good answers."""

import re
from collections.abc import Iterable

from qtpuzzles.lexicon.bank import load_bank
from qtpuzzles.lexicon.folding import fold, folded_words

BLANK = "____"

_SHORTEST = 4
# Most of a grid's slots are about this long.
_HANDIEST = 5
# A word that is not joined to another by a hyphen or an apostrophe, nor part of an address.
_WORD = re.compile(r"(?<![\w'’.@/-])[^\W\d_]+(?![\w'’@/-]|\.\w)")
_FUNCTION_WORDS = {
    "en": "the of to in and for on at is are by it its be has an about after again against ahead "
    "also amid among back been before being between both could does down during each even ever "
    "every from gets have here into just last latest like live make makes many more most much "
    "must near next only other over said says should since some still such take takes than that "
    "their them then there these they this those through under until upon very watch were what "
    "when where which while will with within without would your",
    "es": "el la los las del y en un una con al su es lo sus se de que por ahora ante antes aqui "
    "cada casi como contra cual cuales cuando cuanto desde despues dice donde durante ella ellas "
    "ellos entre esas esos esta estan estas este esto estos fueron hace hacia hasta luego mientras "
    "mucho nada otra otras otro otros para pero podria porque puede pueden quien quienes segun "
    "sera seran sido sobre solo tambien tiene tienen toda todas todo todos tras unas unos",
    "pt": "o os do da dos das e em um uma com ao na nas nao se de que por agora ainda antes apos "
    "aqui cada como contra depois desde deve durante elas eles enquanto entre essa esse esta estao "
    "este isso foram mais menos mesmo muito nada nesta neste onde outra outro outros para pela "
    "pelas pelo pelos pode podem porque quais qual quando quanto quem saiba segundo sera serao "
    "seus sido sobre suas tambem toda todas todo todos veja",
}
_PLAIN = {language: frozenset(words.upper().split()) for language, words in _FUNCTION_WORDS.items()}


def is_ordinary(word: str) -> bool:
    """Not initials, a Roman numeral or a brand with capitals inside."""
    return word.isalpha() and word[1:].islower() and bool(re.search("[AEIOUY]", fold(word)))


def telling_words(text: str, language: str, longest: int) -> list[str]:
    """Best first: names and the bank's words, which are nouns mostly, and then by length."""
    words = _WORD.findall(text)
    capitals_tell = 2 * sum(word[0].isupper() for word in words) <= len(words)
    bank = load_bank(language)

    def merit(word: str) -> tuple[bool, int]:
        is_name = capitals_tell and word[0].isupper() and not text.startswith(word)
        return is_name or fold(word, language) in bank, -abs(len(word) - _HANDIEST)

    fit = (
        word
        for word in dict.fromkeys(words)
        if _SHORTEST <= len(word) <= longest
        and is_ordinary(word)
        and fold(word) not in _PLAIN[language]
    )
    return sorted(fit, key=merit, reverse=True)


def blanked(text: str, word: str) -> str:
    return re.sub(rf"\b{re.escape(word)}\b", BLANK, text, flags=re.IGNORECASE)


def is_other_language(texts: Iterable[str], language: str) -> bool:
    """Judged by function words, since feeds often declare the wrong language."""
    words = folded_words(" ".join(texts))
    counts = {code: sum(word in plain for word in words) for code, plain in _PLAIN.items()}
    return max(counts.values()) > 1.5 * counts[language] + 3
