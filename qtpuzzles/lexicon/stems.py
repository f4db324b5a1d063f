"""Telling when two words are of one family, and so when a clue gives its answer away."""

from functools import lru_cache

from qtpuzzles.lexicon.folding import folded_letters, folded_words

_ENDINGS = {
    "en": "ATIONS ATION MENTS MENT NESS LESS INGS IONS ING ION IES IED IER ERS EST FUL ISH IST "
    "ITY OUS ED ER ES LY AL E S Y",
    "es": "AMIENTO IMIENTO ACIONES ACION MENTE ADORA ADOR ANDO IENDO ANTE ISTA ISMO IDAD ADOS "
    "ADAS IDOS IDAS EROS ERAS ITOS ITAS ADO ADA IDO IDA ERO ERA ITO ITA OSO OSA AR ER IR AS ES "
    "OS AN EN AL A E O S",
    "pt": "AMENTO IMENTO ACOES ACAO MENTE ADORA ADOR ANDO ENDO INDO ANTE ISTA ISMO IDADE EIRO "
    "EIRA INHO INHA ADOS ADAS IDOS IDAS ADO ADA IDO IDA OSO OSA AR ER IR AS ES OS AM EM OU AL "
    "A E O S",
}
_LONGEST_FIRST = {
    language: sorted(endings.split(), key=len, reverse=True)
    for language, endings in _ENDINGS.items()
}
# Shorter stems join unrelated words, such as CASA and CASO.
_SHORTEST_STEM = 4
# A shorter answer hides by chance in too many words, as ART does in START.
_SHORTEST_HIDDEN_ANSWER = 4


@lru_cache(maxsize=16384)
def stem(word: str, language: str, shortest: int = _SHORTEST_STEM) -> str:
    """A folded word without its commonest endings. It is a heuristic, not a lemma."""
    for ending in _LONGEST_FIRST[language]:
        if word.endswith(ending) and len(word) - len(ending) >= (3 if ending == "S" else shortest):
            return word[: -len(ending)]
    return word


def gives_away(clue: str, answer: str, language: str) -> bool:
    """Whether a clue holds its answer or its stem, whatever the case, accents or spacing."""
    target = folded_letters(answer, language)
    words = folded_words(clue, language)
    target_stem = stem(target, language)
    for start, word in enumerate(words):
        if stem(word, language) == target_stem:
            return True
        if len(target) >= _SHORTEST_HIDDEN_ANSWER and target in word:
            return True
        joined = word
        for following in words[start + 1 :]:
            if not target.startswith(joined):
                break
            joined += following
            if joined == target:
                return True
    return False
