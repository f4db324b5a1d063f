from collections import Counter

import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.bank import COLUMNS, TOPICS, BankWord, load_bank, parse_bank
from qtpuzzles.lexicon.bank_rules import bank_faults, word_faults
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import answers

HEADER = "\t".join(COLUMNS)
CAMINO = BankWord("camino", ("ca", "mi", "no"), "common", "everyday", "Senda", "")


@pytest.mark.parametrize("language", LANGUAGES)
class TestShippedBank:
    def test_it_is_large_enough_and_holds_each_word_once(self, language):
        bank = load_bank(language)
        lines = resource("banks", f"{language}.tsv").read_text(encoding="utf-8").splitlines()
        assert lines[0] == HEADER
        assert len(lines) - 1 == len(bank) >= 4000
        assert sum(bool(entry.quiz) for entry in bank.values()) >= 800

    def test_every_topic_is_stocked(self, language):
        counts = Counter(entry.topic for entry in load_bank(language).values())
        least = dict.fromkeys(TOPICS, 100) | {"old words": 40, "current affairs": 40}
        assert {topic: counts[topic] for topic in TOPICS if counts[topic] < least[topic]} == {}

    def test_every_entry_keeps_the_rules(self, language):
        assert list(bank_faults(load_bank(language), language)) == []

    def test_nearly_every_five_letter_answer_is_clued(self, language):
        words = [fold(word, language) for word in answers(language, 5)]
        assert sum(word in load_bank(language) for word in words) >= 0.9 * len(words)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"word": "ca", "syllables": ("ca",)}, "3 to 15 letters"),
        ({"word": "mierda", "syllables": ("mier", "da")}, "block list"),
        ({"syllables": ("ca", "mi")}, "do not spell"),
        ({"syllables": ("c", "ami", "no")}, "no vowel"),
        ({"quiz": "Senda " * 15 + "larga"}, "overlong"),
        ({"definition": "senda"}, "opens badly"),
        ({"quiz": "Se hace al caminar"}, "given away"),
        ({"definition": "Senda de mierda"}, "blocked word"),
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
    good = "año\ta-ño\tcommon\teveryday\tDoce meses"
    assert parse_bank(f"{HEADER}\r\n{good}\r\n\r\n", "es")["AÑO"].syllables == ("a", "ño")
    with pytest.raises(Refusal) as caught:
        parse_bank(f"{HEADER}\n{good}\ncasa\tca-sa\tcommon", "es")
    assert caught.value.details == {"name": "banks/es.tsv, line 3"}
