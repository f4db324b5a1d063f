"""The headlines are invented."""

import pytest

from qtpuzzles.games.crossword.online.grim import is_grim
from tests.support.online_servers import ARTICLES, HEADLINES

GRIM = {
    "en": """die, dies, died, dying, deaths, DEAD, deadliest, kills, killed, killings, killer’s,
        murderers, attacked, bombings, stabbed, shot, shooting, drowns, crashes, injuries, wounded,
        exploded, explosions, floods, earthquakes, tornadoes, tragedies, casualties, raped, wars,
        Singer passes away at 90, Storm claims three lives, Hiker’s body found, hit-and-run""",
    "es": """muere, mueren, murió, murieron, muriendo, morirá, muertos, muertas, MUERTES, falleció,
        fallecidas, mata, mató, mataron, matarlo, asesinada, atacó, ataques, atentados, hiere,
        hirieron, heridas, apuñalado, disparan, explotó, ahogados, víctimas, huracanes, sismos,
        inundaciones, incendios, rehenes, crímenes, Pierde la vida un ciclista, Un avión se
        estrella, Hallan el cuerpo de un pescador""",
    "pt": """morre, morrem, morreu, morreram, morrendo, mortos, MORTAS, mortes, faleceu, mata,
        matou, mataram, assassinados, atacou, ataques, fere, feriu, feridas, baleado, esfaqueada,
        explodiu, afogou, vítimas, furacões, enchentes, incêndios, desabou, reféns, mísseis, óbitos,
        fatais, Ciclista perde a vida, Ônibus pega fogo, Corpo de pescador é encontrado, Avião cai
        no mar""",
}
HARMLESS = {
    "en": "diet, diesel, deadline, skills, warm, Warsaw, award, rapid, grapes, fireworks, stable, "
    "Bombay, ripe, Firefox, missing out, Passes the bill",
    "es": "materia, materiales, matemáticas, Matías, mate, morada, moral, muro, muestra, hierba, "
    "hierro, herencia, estrella, violín, violeta, chocolate, bombón, tirón, Baleares, disparate",
    "pt": "matéria, matemática, Mato Grosso, Matias, morro, mora, mortadela, férias, feriado, "
    "ferro, fera, baleia, balé, bombom, executivo, Alagoas, desabafa",
}


@pytest.mark.parametrize("language", GRIM)
def test_grim_words_in_their_inflections(language):
    assert [text for text in GRIM[language].split(",") if not is_grim(text, language)] == []


@pytest.mark.parametrize("language", HARMLESS)
def test_words_that_only_look_like_them(language):
    texts = [*HARMLESS[language].split(","), *HEADLINES[language], *ARTICLES]
    assert [text for text in texts if is_grim(text, language)] == []
