"""Splitting Spanish and Portuguese words into syllables, by rule.

Consonants divide the same way whatever the stress. Two vowels may not: ``dia`` is two syllables
in *día* and one in *diario*, and crossword answers are often typed without accents. So every
place between two vowels gets the odds of a cut, and a caller who knows how many syllables
there are gets the likeliest split into that many.
"""

import re
import unicodedata
from itertools import pairwise

from qtpuzzles.lexicon.folding import fold

# Only their order matters. From _OFTEN up, a cut is made unless the count forbids it.
_NEVER, _HARDLY, _RARELY, _SELDOM, _SOMETIMES, _OFTEN, _MOSTLY, _NEARLY, _ALWAYS = range(9)

_CLUSTERS = "[bcfgkp][lr]|[dt]r|[cpst]h"
_ONSETS = {
    "es": re.compile(f"(?:{_CLUSTERS}|ll|rr|[gq][uü]|.)$"),
    "pt": re.compile(f"(?:{_CLUSTERS}|tl|vr|[ln]h|[gq][uü]|.)$"),
}
# A u that belongs to its consonant, and a y before a vowel, are not vowels.
_NOT_VOWELS = {
    "es": re.compile("(?<=q)u(?=[aeiou])|(?<=g)u(?=[ei])|y(?=[aeiou])"),
    "pt": re.compile("(?<=[gq])u(?=[aeio])|y(?=[aeiou])"),
}
_WEAK = "iuüy"
_STRESSED = re.compile("[áéíóúâêô]")


def syllabify(word: str, language: str) -> tuple[str, ...]:
    """The usual split. The parts spell the word, in its own case."""
    word = unicodedata.normalize("NFC", word)
    odds = _cut_odds(word, language)
    return _cut(word, [place for place in odds if odds[place] >= _OFTEN])


def syllabify_into(word: str, language: str, count: int) -> tuple[str, ...] | None:
    """The likeliest split into so many syllables, if the spelling allows one."""
    word = unicodedata.normalize("NFC", word)
    odds = _cut_odds(word, language)
    # Of two equal doubts the later is the hiatus, since stress falls late: bio-gra-fí-a.
    places = sorted((p for p in odds if odds[p]), key=lambda p: (odds[p], p), reverse=True)
    if not list(odds.values()).count(_ALWAYS) < count <= len(places) + 1:
        return None
    return _cut(word, places[: count - 1])


def _cut(word: str, places: list[int]) -> tuple[str, ...]:
    return tuple(word[start:end] for start, end in pairwise([0, *sorted(places), len(word)]))


def _cut_odds(word: str, language: str) -> dict[int, int]:
    """For each place where a syllable might start, the odds that one does."""
    word = "".join(letter.lower()[0] for letter in word)
    plain = "".join(fold(letter).lower()[:1] or " " for letter in word)
    masked = _NOT_VOWELS[language].sub("_", plain)
    vowels = [index for index, letter in enumerate(masked) if letter in "aeiouy"]
    hiatus = _spanish_hiatus if language == "es" else _portuguese_hiatus
    odds: dict[int, int] = {}
    joined = False
    for first, second in pairwise(vowels):
        between = word[first + 1 : second]
        if not between or (between == "h" and language == "es"):
            odds[first + 1] = hiatus(word, first, second, joined)
            joined = odds[first + 1] < _OFTEN
        elif onset := _ONSETS[language].search(between):
            odds[first + 1 + onset.start()] = _ALWAYS
            joined = False
    return odds


def _spanish_hiatus(word: str, first: int, second: int, joined: bool) -> int:
    """``joined``: the first vowel already shares a syllable with the one before it."""
    one, other, rest = word[first], word[second], word[second + 1 :]
    if second - first > 1 and other in _WEAK and rest[:1] in tuple("aeoáéó"):
        return _ALWAYS  # The h opens a diphthong: ca-ca-hue-te.
    if (one not in _WEAK and other not in _WEAK) or one == other:
        return _ALWAYS
    if "í" in (one, other) or "ú" in (one, other):
        return _RARELY if one + other in ("uí", "üí") else _ALWAYS
    if second - first > 1:
        return _MOSTLY if other not in _WEAK else _SOMETIMES
    if joined and other not in _WEAK:
        return _MOSTLY
    if _STRESSED.search(word) or (one in _WEAK and other in _WEAK) or other == "y":
        return _NEVER
    # Only a missing accent is left to make a hiatus, and it falls on the i or the u.
    if one in _WEAK:
        if re.fullmatch("[nrsz]?|is|mos|mente", rest):
            return _SOMETIMES if other == "a" else _SELDOM
        return _HARDLY if re.fullmatch("[cd][ao]s?", rest) else _NEVER
    if re.fullmatch("[slzrd]|d[ao]s?|s[mt][ao]s?|na|ces|ses|les|l[ao]", rest):
        return _SELDOM
    return _RARELY


def _portuguese_hiatus(word: str, first: int, second: int, joined: bool) -> int:
    one, other, rest = word[first], word[second], word[second + 1 :]
    pair = one + other
    if pair in ("ão", "ãe", "õe", "ãi"):
        return _NEVER
    if joined or one == other or other in "íú":
        return _ALWAYS
    if other in _WEAK:
        # ra-i-nha, ju-iz, a-in-da, sa-iu, but bair-ro.
        if re.match("nh|u|[lmnrz]($|[^aeiouáéíóúâêôãõr])", rest):
            return _NEARLY
        if pair == "ui" and re.fullmatch("[çc]([ãa]o|[õo]es)|dade|dor(a|es)?", rest):
            return _MOSTLY  # Built on a verb in -uir: po-lu-i-ção.
        takes_accent = re.fullmatch("s?|s[mt][ao]s?|d[aeo]s?|[sz]es|[cn]?a", rest)
        return _SOMETIMES if takes_accent else _RARELY
    if pair in ("ao", "ae", "oe") and re.fullmatch("[ms]?|zinh[ao]s?", rest):
        return _HARDLY  # The tilde was left out.
    if one in _WEAK and rest in ("", "s"):
        # Dictionaries give both his-tó-ri-a and his-tó-ria; di-a has no choice.
        return _ALWAYS if not re.search("[aeiou]", word[:first]) else _OFTEN
    return _MOSTLY if one in _WEAK else _ALWAYS
