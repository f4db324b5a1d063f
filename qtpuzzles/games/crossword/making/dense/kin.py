"""Which answers are too alike to share a grid, and which a clue would give away."""

from collections.abc import Container, Iterable
from functools import lru_cache

from qtpuzzles.games.crossword.making.dense.search import Claims
from qtpuzzles.lexicon.folding import folded_words
from qtpuzzles.lexicon.function_words import FUNCTION_WORDS
from qtpuzzles.lexicon.stems import stem

_SHORTEST_PART = 4
_LONGEST_PHRASE = 15
# Dense grids are full of short verb forms, which ``stem`` leaves whole.
_INFLECTIONS = {
    "en": "S ES ED ING ER ERS EST E",
    "es": "A E O AS ES OS AN EN AR ER IR AD ED ID I AIS EIS AMOS EMOS IMOS ABA ABAS ABAN IA IAS "
    "IAN IO ARA ARAS ARAN ARE ARES AREN ERA ERAS ERE IRA IRAS IRE ARIA ARON IERON ASE ASES ASEN "
    "ASTE ISTE ADO ADA ADOS ADAS IDO IDA IDOS IDAS ANDO IENDO ARSE ERSE IRSE",
    "pt": "A E O AS ES OS AM EM AR ER IR I AI EI OU EU IU AIS EIS AMOS EMOS IMOS AVA AVAS AVAM IA "
    "IAS IAM ARA ARAS ARAM ARAO AREI AREM ARES ERA ERAM IRA IRAM ARIA ASSE ASTE ADO ADA ADOS ADAS "
    "IDO IDA IDOS IDAS ANDO ENDO INDO AO OES",
}
_IRREGULAR = {
    "en": "EAT/ATE/EATEN SEE/SAW/SEEN/SEES RUN/RAN SIT/SAT MAN/MEN GET/GOT LEAD/LED MEET/MET "
    "FEED/FED WIN/WON SAY/SAID PAY/PAID LAY/LAID/LAIN RISE/ROSE/RISEN/ARISE/AROSE/ARISEN RIDE/RODE "
    "TEAR/TORE/TORN WEAR/WORE/WORN TAKE/TOOK/TAKEN SEND/SENT LEND/LENT SELL/SOLD TELL/TOLD "
    "LOSE/LOST SING/SANG/SUNG/SONG RING/RANG/RUNG HAS/HAD/HAVE ARE/WERE/WAS DID/DOES/DONE "
    "GOES/GONE MAKE/MADE COME/CAME GIVE/GAVE/GIVEN FOOT/FEET TOOTH/TEETH GOOSE/GEESE MOUSE/MICE "
    "STEAL/STOLE SLEEP/SLEPT FEEL/FELT KEEP/KEPT HIDE/HID BITE/BIT LIGHT/LIT DIG/DUG OVUM/OVA "
    "OASIS/OASES WRITE/WROTE DRAW/DREW GROW/GREW KNOW/KNEW FLY/FLEW/FLIES WOMAN/WOMEN",
    "es": "SER/SEA/SEAS/SEAN/SERA/SERAS/SERE/SIDO/ERES/ERA/ERAS/ERAN/ERAIS/ERAMOS "
    "IR/IRA/IRAS/IRAN/IRE/IRIA/IBA/IBAS/IBAN/IDO/IDA/IDOS/IDAS OIR/OYE/OYO/OI/OIA/OIDO "
    "DAR/DA/DAN/DAS/DABA/DARA/DARE/DIO/DOY VER/VE/VEN/VES/VEO/VEA/VI/VIO",
    "pt": "SER/SERA/SEREI/SIDO/SAO/SOU/ERA/ERAS/ERAM/EREIS/ERAMOS "
    "IR/IRA/IRAS/IRAO/IREI/IRIA/IA/IAS/IAM/IAMOS/IDO/IDA/IDOS/IDAS LER/LE/LI/LIA/LEU/LEIA/LIDO "
    "DAR/DA/DAO/DAVA/DARA/DEI/DEU/DOU VER/VE/VI/VIU/VIA RIR/RI/RIA/RIU TER/TEM/TERA/TIDO",
}
_ENDINGS = {language: frozenset(text.split()) for language, text in _INFLECTIONS.items()}
_FAMILIES = {
    language: {word: family for family in text.split() for word in family.split("/")}
    for language, text in _IRREGULAR.items()
}


@lru_cache(maxsize=4096)
def roots(spelling: str, language: str) -> tuple[str, ...]:
    """Answers that share one are of a family. It errs toward calling two answers related."""
    words = folded_words(spelling, language)
    telling = [word for word in words if word not in FUNCTION_WORDS[language]]
    # ON END beside ON AIR looks lazy.
    found = {words[0] + " "} if words[1:] else set()
    for word in {"".join(words), *telling}:
        bases = {word[:cut] for cut in range(2, len(word)) if word[cut:] in _ENDINGS[language]}
        found |= {word, stem(word, language), stem(word, language, 3), *bases}
        found |= {_FAMILIES[language].get(form, form) for form in (word, word.removesuffix("S"))}
        if language == "en":  # As in RUNNING and CRIED.
            found |= {base[:-1] for base in bases if len(base) > 3 and base[-1] == base[-2]}
            found |= {base[:-1] + "Y" for base in bases if base[-1] == "I"}
    return tuple(sorted(found))


def parts(key: str) -> list[str]:
    """Its beginnings and endings that would be too like it as answers, as ROME is like ROMEO."""
    return [part for cut in range(_SHORTEST_PART, len(key)) for part in (key[:cut], key[-cut:])]


def mentions(clue: str, language: str, answers: Container[str]) -> list[str]:
    """The answers that a clue holds as a word, in the singular or plural, or as several words."""
    words, found = folded_words(clue, language), []
    for start, word in enumerate(words):
        if word not in FUNCTION_WORDS[language]:
            found += [word, word + "S", word.removesuffix("S")]
        for following in words[start + 1 :]:
            word += following
            if len(word) > _LONGEST_PHRASE:
                break
            found.append(word)
    return [word for word in dict.fromkeys(found) if word in answers]


def claims(key: str, family: Iterable[str], shunned: Iterable[str]) -> Claims:
    """Of an answer with these roots, which cannot share a grid with the shunned answers."""
    marks, bars = ["=" + key, *family], ["=" + key, "!" + key, *family]
    for other in shunned:
        marks.append("!" + other)
        bars.append("=" + other)
    return Claims(marks, bars)
