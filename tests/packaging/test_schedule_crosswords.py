from datetime import timedelta

import pytest

from qtpuzzles.core.daily import DAY_ZERO
from qtpuzzles.games.crossword import CROSSWORD, MINI, schedule
from qtpuzzles.games.crossword.making.dense import pipeline
from qtpuzzles.games.crossword.making.dense.vocabulary import Vocabulary
from tests.support import made_up_bank


@pytest.fixture
def run(script, monkeypatch, tmp_path):
    """Schedules so many days from a bank of these lines, and gives them with the remarks."""
    module = script("data/schedule_crosswords")
    for name in ("clues", "mini", "crossword"):
        (tmp_path / f"{name}-en.tsv").touch()
    monkeypatch.setattr(schedule, "resource", lambda _, name: tmp_path / name)

    def run(lines, days, *refill_from):
        vocabulary = Vocabulary("en", made_up_bank.bank_of(lines.values(), "en"))
        for each in (module, pipeline):
            monkeypatch.setattr(each, "bank_vocabulary", lambda _: vocabulary)
        remarks = module.schedule("en", days, *refill_from)
        made = (schedule.shipped_days(daily, "en").values() for daily in (CROSSWORD, MINI))
        return *map(list, made), remarks

    return run


def test_editing_the_bank_changes_clues_but_no_answer_unless_asked(run):
    lines = dict(made_up_bank.entries("en"))
    (first, second), minis, remarks = run(lines, 2)
    assert remarks == []
    corrected, gone = first.answers()[0], second.answers()[0]
    lines[corrected] = lines[corrected]._replace(written_clues="plain quiz: Put right")
    del lines[gone]

    days, same_minis, remarks = run(lines, 1)
    assert (days[0].rows, days[1], same_minis) == (first.rows, second, minis)
    assert days[0].entries == ((corrected.lower(), "Put right", True), *first.entries[1:])
    assert remarks == [f"en crossword 2026-12-02: the bank has no clue for {gone}"]

    again, _, remarks = run(lines, 2, DAY_ZERO + timedelta(1))
    assert (again[0], remarks) == (days[0], [])
    assert gone not in again[1].answers()
