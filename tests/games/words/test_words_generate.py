import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core import paths
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.words import daily, selftest
from qtpuzzles.games.words.challenge import decode, encode
from qtpuzzles.games.words.dictionary import guess_move
from qtpuzzles.games.words.generate import deal
from qtpuzzles.lexicon import wordlists
from tests.support.words_games import RULES


def dealt(recent=None, **options):
    return deal(options, recent or {}, Work()).puzzle["answers"]


def test_a_seed_gives_the_same_words_whatever_was_played():
    words = dealt(language="es", seed=7, boards=4)
    assert words == ["SUCIO", "COCER", "TALLA", "MELÓN"]
    assert dealt({"es-5": words}, language="es", seed=7, boards=4) == words


def test_unlimited_games_avoid_recent_answers():
    recent = {"es-4": []}
    for _ in range(150):
        recent["es-4"] += deal({"language": "es", "length": 4}, recent, Work()).seen["es-4"]
    assert len(set(recent["es-4"])) == 150


def test_unlimited_games_do_not_spoil_todays_word(monkeypatch):
    monkeypatch.setattr("qtpuzzles.games.words.generate.new_seed", lambda: 7)
    monkeypatch.setattr(daily, "daily_answer", lambda *_: dealt(seed=7)[0])
    assert dealt() != dealt(seed=7)


@pytest.mark.parametrize(
    "options",
    [{"length": 9}, {"language": "fr"}, {"boards": 3}, {"boards": 2, "rule": "hard"}, {"mode": 1}],
)
def test_impossible_options_are_refused(options):
    with pytest.raises(Refusal):
        dealt(**options)


@pytest.mark.parametrize(
    ("code", "word", "language"),
    [
        ("WSCP-YV48-B6WV", "ABBEY", "en"),
        ("2G47-B2R7-K8BB", "NIÑO", "es"),
        ("RAAR-6AXR-WF1B", "CORAÇÃO", "pt"),
    ],
)
def test_codes_already_sent_keep_their_meaning(code, word, language):
    assert decode(code) == (word, language)
    assert decode(f" {code.lower().replace('-', ' ').replace('0', 'o')}\n") == (word, language)
    assert dealt(mode="challenge", code=code) == [word]


@given(st.text("ABZÑÇÁÕÜ", min_size=4, max_size=7), st.sampled_from(["en", "es", "pt"]))
def test_a_code_carries_any_word(word, language):
    assert decode(encode(word, language)) == (word, language)


def test_a_mistyped_code_is_refused():
    code = encode("ABBEY", "en").replace("-", "")
    typos = {code[:at] + digit + code[at + 1 :] for at in range(12) for digit in "0AZ7"} - {code}
    for typo in [*typos, "", code[:-1], code + "0", "ñ" * 12]:
        with pytest.raises(Refusal, match="bad-code"):
            decode(typo)


def test_every_configuration_verifies():
    assert len(selftest.CONFIGURATIONS) == 63
    for options in selftest.CONFIGURATIONS:
        selftest.verify(options)


@pytest.mark.parametrize("name", ["answers.txt", "guesses-5.txt", "daily.txt"])
@pytest.mark.parametrize("damage", [lambda data: data[:600], lambda data: b"\xff" + data])
def test_a_damaged_list_fails_the_self_test(name, damage, tmp_path, monkeypatch, request):
    def forget():
        for cached in (wordlists.answers, wordlists.guess_lines, selftest._verify_lists):
            cached.cache_clear()

    file = shutil.copytree(paths.resource("words", "en"), tmp_path / "words" / "en") / name
    file.write_bytes(damage(file.read_bytes()))
    monkeypatch.setattr(paths, "shipped", lambda _: tmp_path)
    forget()
    request.addfinalizer(forget)
    with pytest.raises(Refusal, match=name):
        selftest.verify({"language": "en", "mode": "daily"})


def test_a_code_for_a_word_that_left_the_dictionary_can_still_be_won():
    options = {"mode": "challenge", "code": encode("KBPS", "pt")}
    state = RULES.start(deal(options, {}, Work()).puzzle)
    assert RULES.apply(state, guess_move(state, "kbps")).won
