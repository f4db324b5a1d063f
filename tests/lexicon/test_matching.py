import pytest

from qtpuzzles.lexicon.blocklist import is_offensive
from qtpuzzles.lexicon.folding import fold, folded_words
from qtpuzzles.lexicon.stems import gives_away, stem


@pytest.mark.parametrize(
    ("text", "language", "folded"),
    [
        ("Año", "es", "AÑO"),
        ("an\u0303o", "es", "AÑO"),
        ("año", "en", "ANO"),
        ("pingüino", "es", "PINGUINO"),
        ("ações", "pt", "ACOES"),
    ],
)
def test_accents_fold_away_but_for_the_spanish_enye(text, language, folded):
    assert fold(text, language) == folded


def test_words_are_runs_of_letters():
    assert folded_words("¿Guarda-chuva, 2 d’água_?") == ["GUARDA", "CHUVA", "D", "AGUA"]


@pytest.mark.parametrize(
    ("language", "one", "other", "related"),
    [
        ("en", "PAINTER", "PAINTING", True),
        ("en", "CAT", "CATS", True),
        ("en", "CAR", "CARE", False),
        ("es", "CANTAR", "CANTANTE", True),
        ("es", "CASA", "CASO", False),
        ("pt", "JARDIM", "JANELA", False),
        ("pt", "PESCAR", "PESCADOR", True),
    ],
)
def test_a_stem_joins_a_family(language, one, other, related):
    assert (stem(one, language) == stem(other, language)) == related


@pytest.mark.parametrize(
    ("clue", "answer", "given"),
    [
        ("Un ARBOL alto", "árbol", True),
        ("Crece entre árboles", "árbol", True),
        ("Es un ár bol", "árbol", True),
        ("Se escribe a-r-b-o-l", "árbol", True),
        ("Lo hace el cantante", "cantar", True),
        ("Gira como el girasol", "sol", False),
        ("Dura un año", "ano", False),
        ("Planta de tronco leñoso", "árbol", False),
    ],
)
def test_a_clue_gives_its_answer_away_whatever_the_spelling(clue, answer, given):
    assert gives_away(clue, answer, "es") == given


@pytest.mark.parametrize(
    ("language", "blocked", "harmless"),
    [
        ("en", "What a SHIT day", "Scunthorpe church class"),
        ("es", "¡Miérda!", "Comer en la disputa"),
        ("pt", "Que merda", "Cerveja do computador"),
    ],
)
def test_the_block_list_matches_whole_words(language, blocked, harmless):
    assert is_offensive(blocked, language)
    assert not is_offensive(harmless, language)
