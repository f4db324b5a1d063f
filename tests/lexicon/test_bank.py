from collections import Counter

import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.bank import (
    COLUMNS,
    TOPICS,
    BankClue,
    BankWord,
    bank_text,
    load_bank,
    parse_bank,
)
from qtpuzzles.lexicon.bank_rules import bank_faults, missing_clues, word_faults
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import answers

HEADER = "\t".join(COLUMNS)
CAMINO = BankWord("camino", ("ca", "mi", "no"), "common", "everyday", 50, False, "plain: Senda")

LEAST_COUNTS = {
    "en": {"answers": 12_500, "clues": 23_000, "phrases": 600, "sly": 1500, "sideways": 5000},
    "es": {"answers": 9000, "clues": 15_000, "phrases": 250, "sly": 1500, "sideways": 3500},
    "pt": {"answers": 9000, "clues": 15_000, "phrases": 250, "sly": 1500, "sideways": 3500},
}


def answer(word, *clues):
    return BankWord(word, (), "common", "everyday", 50, False, "\t".join(clues))


@pytest.mark.parametrize("language", LANGUAGES)
class TestShippedBank:
    def test_it_holds_each_word_once(self, language):
        bank = load_bank(language)
        lines = resource("banks", f"{language}.tsv").read_text(encoding="utf-8").splitlines()
        assert lines[0] == HEADER
        assert len(lines) - 1 == len(bank)

    def test_it_is_large_enough(self, language):
        bank = load_bank(language)
        counts = Counter(clue.level for entry in bank.values() for clue in entry.clues)
        counts["clues"] = counts.total()
        counts["answers"] = len(bank)
        counts["phrases"] = sum(entry.is_phrase for entry in bank.values())
        least = LEAST_COUNTS[language]
        assert {name: counts[name] for name in least if counts[name] < least[name]} == {}
        assert sum(any(clue.kind == "quiz" for clue in e.clues) for e in bank.values()) >= 800

    def test_every_topic_is_stocked(self, language):
        counts = Counter(entry.topic for entry in load_bank(language).values())
        least = dict.fromkeys(TOPICS, 100) | {"old words": 40, "current affairs": 40}
        assert {topic: counts[topic] for topic in TOPICS if counts[topic] < least[topic]} == {}

    def test_every_entry_keeps_the_rules(self, language):
        assert list(bank_faults(load_bank(language), language)) == []

    def test_no_answer_lacks_a_clue(self, language):
        entries = load_bank(language).values()
        assert [(e.word, gap) for e in entries for gap in missing_clues(e, language)] == []

    def test_nearly_every_five_letter_answer_is_clued(self, language):
        words = [fold(word, language) for word in answers(language, 5)]
        assert sum(word in load_bank(language) for word in words) >= 0.9 * len(words)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"word": "a", "syllables": ("a",)}, "2 to 15 letters"),
        ({"score": 0}, "score"),
        ({"word": "mierda", "syllables": ("mier", "da")}, "block list"),
        ({"syllables": ("ca", "mi")}, "do not spell"),
        ({"syllables": ("c", "ami", "no")}, "no vowel"),
        ({"written_clues": "plain: " + "Senda " * 13 + "muy"}, "overlong"),
        ({"written_clues": "plain: senda"}, "opens badly"),
        ({"written_clues": "plain: Senda\tsideways quiz: Se hace al caminar"}, "given away"),
        ({"written_clues": "plain: Senda de mierda"}, "blocked word"),
    ],
)
def test_each_rule_finds_its_fault(change, fault):
    [found] = word_faults(CAMINO._replace(**change), "es")
    assert fault in found


def test_repeated_clues_and_openings_are_found():
    ruta = CAMINO._replace(word="ruta", syllables=("ru", "ta"))
    faults = list(bank_faults({"CAMINO": CAMINO, "RUTA": ruta}, "es"))
    assert "ruta repeats the clue of camino: Senda" in faults
    assert any("open with SENDA" in fault for fault in faults)


def test_a_damaged_line_is_named():
    good = "año\ta-ño\tcommon\teveryday\t50\t\tplain: Doce meses"
    assert parse_bank(f"{HEADER}\r\n{good}\r\n\r\n", "es")["AÑO"].syllables == ("a", "ño")
    with pytest.raises(Refusal) as caught:
        parse_bank(f"{HEADER}\n{good}\ncasa\tca-sa\tcommon", "es")
    assert caught.value.details == {"name": "banks/es.tsv, line 3"}


def test_a_phrase_keeps_its_spaces_and_each_clue_its_level_and_kind():
    clues = [BankClue("Hot: lucky", "sly", "quiz"), BankClue("___ (lucky)"), BankClue("Winning")]
    written = answer("on a roll")._replace(glue=True, score=65).with_clues(clues)
    assert parse_bank(bank_text([written]), "en") == {"ONAROLL": written}
    assert written.clues == [*clues[1:], clues[0]]
    assert written.definition == "Winning"


@pytest.mark.parametrize(
    ("word", "clue", "faulty"),
    [
        ("newspaper", "Paper with a crossword", True),
        ("newspaper", "Daily with a crossword", False),
        ("on a roll", "Like rolls of sevens", True),
        ("over the top", "Too much for the critics", False),
    ],
)
def test_no_part_of_a_compound_or_phrase_stands_in_its_clue(word, clue, faulty):
    faults = list(word_faults(answer(word, f"plain: {clue}"), "en", {"NEWS", "PAPER"}))
    assert faults == [f"has a part of itself in: {clue}"] * faulty


def test_too_many_blanks_are_found():
    bank = {"OAK": answer("oak", "plain: Live ___", "plain: Acorn dropper")}
    assert "1 of 2 clues have a blank" in bank_faults(bank, "en")


@pytest.mark.parametrize(
    ("language", "word", "clues", "gaps"),
    [
        ("en", "oak", ["plain: A", "sly: B"], ["needs 3 clues"]),
        ("en", "oven", ["plain: A", "plain: B"], ["needs clues on two levels"]),
        ("en", "bakery", ["plain: " + "A" * 23], []),
        ("es", "camino", ["plain: " + "A" * 23], ["needs a clue of at most 22 characters"]),
        ("es", "camino", ["plain: " + "A" * 22], []),
    ],
)
def test_short_answers_need_more_clues(language, word, clues, gaps):
    assert list(missing_clues(answer(word, *clues), language)) == gaps
