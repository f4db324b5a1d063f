"""Telling the news that should not become a clue: deaths, attacks and disasters.

It goes by words, and leans toward leaving out: a team's attack is lost with the others.
The lists are model-written.
"""

import re
from functools import cache
from typing import NamedTuple

from qtpuzzles.lexicon.folding import folded_words


class _Terms(NamedTuple):
    """Patterns without accents, parted by spaces. In a phrase, _ stands for the space."""

    roots: str
    """Any ending may follow."""
    nouns: str
    """With adjectives, and irregular forms. They may take a plural's ending."""
    verbs: str
    """They take one of ``endings``."""
    endings: str


_ENGLISH = _Terms(
    roots="""abduct airstrike assassin assault atrocit bloodbath bloodshed bombard calamit casualt
        catastroph ceasefire devastat disast earthquake epidemic evacuat explosi fatal genocid gunfi
        gunm[ae]n gunpoint gunshot homicid hostage injur kidnap lethal manslaughter massacr molest
        mourn murder overdos pa?edophil pandemic shipwreck slaughter suicid terroris tortur traged
        tragic traffick victim warplane wildfire""",
    nouns=r"""accident arson arsonist avalanche blaze bloody bodies burial bushfire carnage cemetery
        coffin coroner corpse cyclone dead deadly deadlier deadliest death decapitation deceased
        derailment die died dying drought eruption execution executed famine fire firefighter
        floodwater funeral grief hanged homicide hurricane inferno inquest invasion landslide
        lifeless manhunt militant missile morgue mudslide obituary obituaries outbreak quake rapist
        rip shelling shelled shootout shooter shooting shot siege slain stampede survivor terror
        tornado tsunami twister typhoon violence violent war wartime warfare wreckage
        pass(es|ed|ing)?_away (lose|loses|losing|lost)_(his_|her_|their_)?(life|lives) lives_lost
        claim(s|ed|ing)?_(\w+_){0,2}lives body_(is_)?(found|recovered|of) human_remains laid_to_rest
        (air|drone|rocket)_(strike|raid) swept_away run_over hit_and_run
        (go|goes|gone|went|still|reported|for)_missing (storm|blizzard)_(hit|batter|damage) shoot
        critical_condition""",
    verbs="""abus ambush attack behead blast bomb capsiz collaps collid crash decapitat derail drown
        erupt explod flood griev gunn hijack invad kill lynch maim maul perish poison rap(?=e|ing)
        riot slay stabb? starv strangl wound wreck""",
    endings="|e|s|es|ed|ing|ings|er|ers",
)
_SPANISH = _Terms(
    roots="""accidentad acribill acuchill agresi[ov] agresor ametrall apuñal asesin atropell bombard
        cadaver calcin catastrof damnific decapit degoll descarril descuartiz desastr devast envenen
        epidemi estrangul evacua explosi fallec fallez femi(ni)?cid fusilamiento genocid homicid
        incendi inund linch magnicid masacr maltrat naufrag pandemi pederast secuestr suicid
        terroris tirote tortur traged tragic victim""",
    nouns=r"""accidente ahogamiento alud asalto ataque atentado ataud autopsia avalancha balacera
        balazo balead[oa] bomba choque ciclon crimen dana deceso defuncion derrumbe derrumbamiento
        desaparecid[oa] deslave deslizamiento difunt[oa] disparo duelo_(nacional|oficial) entierro
        erupcion estampida fatal funebre funeral guerra hambruna herid[oa] huracan invasion letal
        luto matanza misil morgue mortal mortalidad mortifer[oa] muert[oae] obituario occis[oa]
        pesame rehen riada seismo sequia sicario siniestro sismo sobredosis sobreviviente
        superviviente temblor terremoto tifon tornado tsunami velorio violacion violador violencia
        violent[oa] sin_vida (pierd|perd)\w+_la_vida (cobr|quit)\w+_(la_vida|\w+_vidas|vidas)
        a_tiros alto_el_fuego fosa_comun restos_humanos (hall|encuentr|recuper)\w+_(\w+_)?cuerpo""",
    verbs="""abat abus agred ahogu? ahorc asalt atac ataqu bale(?!ares) choc derrumb dispar(?!ate)
        explot ejecut(?=ad|an|ar[oa]) enterr estall estrell(?=a[rn]|o) se_estrell her(?=i)
        hier(?=[ea]) hir(?=ie|io) invad mat(?=[ao]|en) m[ou]r(?=i) muer pere[cz]c? sepult viol""",
    endings="""(a|as|an|amos|o|e|es|en|emos|imos|i|io|aste|iste|aron|ieron|aba[ns]?|abamos|ia[ns]?
        |[aei]r(a[ns]?|e|emos|ia[ns]?)?|iera[ns]?|[ai]ese[ns]?|ase[ns]?|[ai]d[oa]s?|ando|iendo)
        (se|me|te|nos|l[oae]s?)?""",
)
_PORTUGUESE = _Terms(
    roots="""acidentad afogament agress[aoi] assassin atropel bombard cadaver carboniz catastrof
        chacin decapit degol desabrig descarril desastr desmoron devast envenen epidemi esfaque
        espanc esquartej estrangul estupr evacua explos falec femi(ni)?cid fuzil genocid homicid
        incendi inund latrocin linch massacr metralh naufrag pandemi pedofil sepult sequestr soterr
        suicid terroris tirotei tortur traged tragic vitim""",
    nouns=r"""acidente alagamento assalto ataque atentado atirador autopsia avalanche bomba caixao
        ciclone colis(ao|oes) crime desabamento desaparecid[oa] deslizamento disparo enchente
        enterro enxurrada erupc(ao|oes) facada fata(l|is) ferid[oa] ferimento funebre funera(l|is)
        furac(ao|oes) guerra invas(ao|oes) leta(l|is) luto matanca miss(il|eis) morta(l|is)
        mortalidade mort[oae] necroterio obito obituario overdose pesames refe(m|ns) sismo
        sobrevivente terremoto tiro tornado tremor tsunami tuf(ao|oes) velorio violencia violent[oa]
        sem_vida perd\w+_a_vida tir\w+_a_(propria_)?vida cessar_fogo bala_perdida (peg|ate)\w+_fogo
        queda_d[eo]_(aviao|helicoptero|aeronave) (aviao|helicoptero)_cai(u)?
        corpo(s)?_(\w+_){0,4}(encontrad|achad)[oa] restos_mortais""",
    verbs=r"""abus afogu? agr[ei]d alag assalt atac ataqu bale(?=ad|ar|ou) capot colid desab enforc
        enterr execut(?=ad) explod fer(?=[ei](?!as?\b|ad)) invad mat(?=a(?!s\b)|ou|em) morr(?!o\b)
        perec""",
    endings="""a|as|am|amos|o|ou|e|es|em|emos|ei|eu|i|iu|imos|ava|avam|ia|iam|[aei]ndo|[aei]sse(m)?
        |[aei]r(a|am|ao|em|ei|emos|ia|iam)?|[ai]d[oa]s?""",
)
_TERMS = {"en": _ENGLISH, "es": _SPANISH, "pt": _PORTUGUESE}


@cache
def _pattern(language: str) -> re.Pattern[str]:
    terms = _TERMS[language]
    roots, nouns, verbs = ("|".join(each.split()).replace("_", " ") for each in terms[:3])
    endings = "".join(terms.endings.split())
    return re.compile(rf"\b(?:(?:{roots})\w*|(?:{nouns})(?:e?s)?|(?:{verbs})(?:{endings}))\b")


def is_grim(text: str, language: str) -> bool:
    return bool(_pattern(language).search(" ".join(folded_words(text, language)).lower()))
