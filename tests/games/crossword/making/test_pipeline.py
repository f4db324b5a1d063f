from statistics import mean

import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.work import Canceled, Work
from qtpuzzles.games.crossword import selftest
from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document
from qtpuzzles.games.crossword.generate import deal, make
from qtpuzzles.games.crossword.making import pipeline
from qtpuzzles.games.crossword.making.fill import suits
from qtpuzzles.games.crossword.making.levels import LEVELS
from qtpuzzles.games.crossword.making.recluing import open_answers, reclued
from qtpuzzles.games.crossword.making.stock import Clue, FreshWord, Word, is_fit
from qtpuzzles.games.crossword.making.supply import drawn_patterns
from qtpuzzles.lexicon.bank import TOPICS, load_bank
from qtpuzzles.lexicon.folding import folded_letters
from tests.support import crossword_checker as checker

MEDIUM = {"lang": "es", "difficulty": "medium"}
HEADLINE_WORDS = (
    "Bruselas aranceles cumbre incendio Ucrania Netflix sequía huelga Caracas ministra vivienda "
    "Alcaraz rescate temporal Gaza senado inflación Bogotá vacuna fiscalía Tesla pensiones Messi "
    "amnistía frontera Valencia acuerdo erupción Sánchez apagón"
)
FRESH = [
    FreshWord(word, Clue(f"Titular {number}: ___", "headline", "https://example.org", "CC0"))
    for number, word in enumerate(HEADLINE_WORDS.split())
]


def made(options=MEDIUM, seed=1, recent=(), **extras):
    return make(options, seed, {options["lang"]: recent}, Work(), **extras)


def keys(puzzle):
    return [folded_letters(entry.answer, puzzle.language) for entry in puzzle.entries]


def shape(puzzle):
    return list(checker.shape(ipuz_document(puzzle)))


def black_squares(rows):
    return [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]


def test_seed_options_and_exclusions_decide_the_puzzle():
    first = made()
    assert made() == first
    assert made(seed=2).puzzle != first.puzzle
    assert not set(keys(made(recent=keys(first.puzzle)).puzzle)) & set(keys(first.puzzle))


def test_a_chosen_seed_gives_its_puzzle_whatever_was_seen():
    first = deal(MEDIUM | {"seed": 7}, {}, Work())
    assert deal(MEDIUM | {"seed": 7}, first.seen, Work()) == first
    assert not set(deal(MEDIUM, first.seen, Work()).seen["es"]) & set(first.seen["es"])


def test_only_the_last_180_answers_are_kept_out():
    first = made()
    assert made(recent=[*keys(first.puzzle), *["ZZZ"] * 180]) == first
    assert made(recent=[keys(first.puzzle)[0], *["ZZZ"] * 179]) != first


def test_exclusions_are_relaxed_only_when_nothing_fills(monkeypatch):
    assert made().origin["relaxed"] is False
    everything = list(load_bank("es"))
    monkeypatch.setattr(pipeline, "ANSWERS_AVOIDED", len(everything))
    origin = made(recent=everything).origin
    assert origin["relaxed"] is True
    assert origin["retries"] >= len(drawn_patterns(LEVELS["medium", "letters"]))


def test_easy_has_common_words_and_mostly_definitions():
    puzzles = [made({"lang": "en", "difficulty": "easy"}, seed).puzzle for seed in range(10)]
    assert {load_bank("en")[key].rarity for each in puzzles for key in keys(each)} == {"common"}
    assert mean(e.source == "definition" for each in puzzles for e in each.entries) > 0.8


@pytest.mark.parametrize("difficulty", ["hard", "expert"])
def test_hard_grids_add_rare_words_and_quiz_clues(difficulty):
    puzzles = [made({"lang": "pt", "difficulty": difficulty}, seed).puzzle for seed in range(8)]
    assert "rare" in {load_bank("pt")[key].rarity for each in puzzles for key in keys(each)}
    assert mean(entry.source == "quiz" for each in puzzles for entry in each.entries) >= 0.3


@pytest.mark.parametrize("topic", TOPICS[1:])
def test_a_favored_topic_at_least_doubles_its_share(topic):
    def share(options):
        found = [key for seed in range(6) for key in keys(made(options, seed).puzzle)]
        return mean(load_bank("es")[key].topic == topic for key in found)

    assert share(MEDIUM | {"topic": topic}) >= max(0.2, 2 * share(MEDIUM))


def test_words_of_one_family_or_in_each_others_clue_do_not_meet():
    def word(key, *clues):
        return Word(key, key, [Clue(text, "definition") for text in clues or ["Clue"]], "en")

    assert suits(word("HORSE"), [word("BAKING")])
    assert not suits(word("HORSE"), [word("HORSE")])
    assert not suits(word("BAKER"), [word("BAKING")])
    assert not suits(word("BALL"), [word("FOOTBALL")])
    assert not suits(word("CITY"), [word("CITIES")])
    assert not suits(word("PONY", "Small horse"), [word("HORSE")])
    assert not suits(word("HORSE"), [word("PONY", "One of the small horses")])
    assert suits(word("HORSE"), [word("PONY", "Small horse", "Shetland, for one")])


def test_a_valid_proposal_is_used_as_it_is():
    rows = drawn_patterns(LEVELS["medium", "letters"])[0].rows()
    puzzle, origin = made(proposals=[black_squares(rows)])
    assert (shape(puzzle), origin["grid"], origin["repaired"]) == (rows, "model", 0)


def test_a_faulty_proposal_is_repaired():
    black = black_squares(drawn_patterns(LEVELS["medium", "letters"])[0].rows())
    puzzle, origin = made(proposals=[[*black[4:], (-1, 3), (10, 99)]])
    assert checker.pattern_problems(shape(puzzle), "medium", "letters") == []
    assert origin["grid"] == "model"
    assert origin["repaired"] > 0


def test_hopeless_proposals_fall_back_to_a_drawn_pattern():
    assert made(proposals=[[], black_squares(["#" * 10] * 10)]).origin["grid"] == "drawn"


@pytest.mark.parametrize(("difficulty", "cells"), LEVELS)
def test_random_patterns_are_the_last_resort(difficulty, cells, monkeypatch):
    monkeypatch.setattr(pipeline, "shuffled_drawn", lambda *_: ())
    puzzle, origin = made({"lang": "pt", "difficulty": difficulty, "cells": cells})
    assert origin["grid"] == "random"
    assert checker.pattern_problems(shape(puzzle), difficulty, cells) == []


@pytest.mark.parametrize(("cells", "least"), [("letters", 3), ("syllables", 1)])
def test_fresh_words_come_in_with_their_clues(cells, least):
    puzzles = [made(MEDIUM | {"cells": cells}, seed, fresh=FRESH).puzzle for seed in range(10)]
    fresh = [entry for each in puzzles for entry in each.entries if entry.source == "headline"]
    assert len(fresh) >= least * len(puzzles)
    assert {FreshWord(e.answer, Clue(e.clue, e.source, e.link, e.licence)) for e in fresh} <= {
        *FRESH
    }


def test_a_lone_fresh_word_gets_a_slot():
    fresh = [FreshWord("Osaka", Clue("Titular", "headline"))]
    puzzles = [made(MEDIUM, seed, fresh=fresh).puzzle for seed in range(5)]
    assert sum(entry.answer == "Osaka" for each in puzzles for entry in each.entries) >= 4


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("mierda", "Titular"),
        ("cumbre", "Una mierda de ___"),
        ("cumbre", "La CÚMBRE acaba"),
        ("cumbre", " "),
        ("G20", "Titular"),
        ("Москва", "Titular"),
        ("—", "Titular"),
    ],
)
def test_unfit_fresh_words_are_dropped(word, clue):
    assert is_fit(FreshWord("cumbre", Clue("Titular", "headline")), "es")
    assert not is_fit(FreshWord(word, Clue(clue, "headline")), "es")


def test_new_clues_replace_only_built_in_ones_and_keep_them():
    before = made(fresh=FRESH)
    first, second, *_ = open_answers(before.puzzle)
    fresh = next(entry.answer for entry in before.puzzle.entries if entry.source == "headline")
    texts = {first: "Zzz", second: f"Zzz {first}", fresh: "Zzz", "absent": "Zzz"}
    after = reclued(before, texts)
    pairs = zip(before.puzzle.entries, after.puzzle.entries, strict=True)
    [(old, new)] = [(old, new) for old, new in pairs if old != new]
    assert (new.answer, new.clue, new.source, new.bank_clue) == (first, "Zzz", "model", old.clue)
    assert after.origin["model_clues"] == 1


def test_a_new_clue_withdraws_the_remark_on_an_anagram(tmp_path):
    path = tmp_path / "words.csv"
    path.write_text("zorblat\ntiger,Striped\nglimmox", encoding="utf-8")
    before = made({"lang": "en", "words": str(path)})
    assert sorted(open_answers(before.puzzle)) == ["glimmox", "zorblat"]
    after = reclued(before, {"zorblat": "A made-up beast"})
    assert [remark["text"] for remark in after.origin["remarks"]] == ["glimmox"]


def test_stages_are_reported_and_a_job_can_be_canceled():
    stages = []
    deal(MEDIUM, {}, Work(lambda stage, _: stages.append(stage)))
    assert stages == ["grid", "words", "clues"]
    work = Work(lambda stage, _: stage == "words" and work.canceled.set())
    with pytest.raises(Canceled):
        deal(MEDIUM, {}, work)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"lang": "en", "cells": "syllables"}, "no-syllables-in-language"),
        ({"lang": "es", "cells": "syllables", "difficulty": "expert"}, "no-syllables-at-level"),
        ({"lang": "fr"}, "bad-option"),
        ({"lang": "en", "topic": ["sport"]}, "bad-option"),
    ],
)
def test_impossible_options_are_refused(options, reason):
    with pytest.raises(Refusal) as caught:
        deal(options, {}, Work())
    assert caught.value.reason == reason


def test_the_self_test_covers_every_configuration_and_notices_a_short_bank(monkeypatch):
    assert len(selftest.CONFIGURATIONS) == 18
    selftest.verify(selftest.CONFIGURATIONS[-1])
    monkeypatch.setattr(selftest, "_bank_fault", selftest._bank_fault.__wrapped__)
    monkeypatch.setattr(selftest, "load_bank", lambda _: {})
    with pytest.raises(ValueError, match="only 0 words"):
        selftest.verify(selftest.CONFIGURATIONS[-1])


@pytest.mark.parametrize("cells", ["letters", "syllables"])
def test_a_cedilla_stands_in_its_cell_for_both_of_its_words(cells):
    puzzles = [
        made({"lang": "pt", "difficulty": "hard", "cells": cells}, seed).puzzle for seed in range(8)
    ]
    pairs = [
        ("".join(puzzle.cells[cell].solution for cell in entry.cells), entry.answer.upper())
        for puzzle in puzzles
        for entry in puzzle.entries
    ]
    assert any("Ç" in answer for _, answer in pairs)
    assert [pair for pair in pairs if pair[0].count("Ç") != pair[1].count("Ç")] == []
