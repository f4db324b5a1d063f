import copy
import json
from statistics import mean

import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Canceled, Work
from qtpuzzles.games.crossword import GAME, moves
from qtpuzzles.games.crossword.formats import ipuz_reader, ipuz_writer
from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document
from qtpuzzles.games.crossword.generate import deal
from qtpuzzles.games.crossword.making.cluing import ClueChooser
from qtpuzzles.games.crossword.making.dense import kin, pipeline
from qtpuzzles.games.crossword.making.dense.pipeline import DenseOrder, make_dense
from qtpuzzles.games.crossword.making.dense.shape import Shape, faults, shapes_file
from qtpuzzles.games.crossword.making.dense.styles import style_for
from qtpuzzles.games.crossword.making.dense.vocabulary import Vocabulary
from qtpuzzles.games.crossword.making.recluing import reclued
from qtpuzzles.games.crossword.making.stock import Clue, FreshWord
from qtpuzzles.games.crossword.puzzle import Puzzle, clue_rooms
from qtpuzzles.lexicon.folding import folded_letters
from tests.support import dense_checker as checker
from tests.support import made_up_bank
from tests.support.crossword_checker import answers

STYLES = [(language, style) for language, rules in checker.RULES.items() for style in rules]


def made(language="en", style="midi", difficulty="medium", seed=1, **wishes):
    order = DenseOrder(language, style_for(language, style), difficulty, seed, **wishes)
    return make_dense(order, Work(), made_up_bank.vocabulary(language))


def keys(puzzle):
    return [folded_letters(entry.answer, puzzle.language) for entry in puzzle.entries]


def lines(puzzle):
    return [made_up_bank.entries(puzzle.language)[key] for key in keys(puzzle)]


def levels(puzzle):
    pairs = zip(puzzle.entries, lines(puzzle), strict=True)
    return [clue.level for entry, line in pairs for clue in line.clues if clue.text == entry.clue]


def problems(document, language, style):
    obscure = {key for key, entry in made_up_bank.entries(language).items() if entry.score < 40}
    return checker.problems(document, made_up_bank.printed(language), language, style, obscure)


@pytest.mark.parametrize(("language", "style"), STYLES)
def test_every_style_keeps_its_rules(language, style):
    for seed in range(4):
        assert (
            problems(ipuz_document(made(language, style, seed=seed).puzzle), language, style) == []
        )


@pytest.mark.parametrize(("language", "name"), STYLES)
def test_every_shipped_shape_keeps_the_rules(language, name):
    text = shapes_file(language, style_for(language, name)).read_text(encoding="utf-8")
    drawings = [drawing.split() for drawing in text.split("\n\n")]
    assert len(drawings) >= 10
    assert [rows for rows in drawings if checker.shape_problems(rows, language, name)] == []


@pytest.mark.parametrize(
    ("rows", "fault", "problem"),
    [
        ("#.... .#... ..... ..... .....", "uncrossed", "crossed"),
        ("..#.. ..... ..... ..... .....", "pairs", "two-letter entries"),
        ("##... ##... ..... ...## ...##", "blocks", "blocks"),
        ("..... ..... ##### ..... .....", "islands", "connected"),
    ],
)
def test_both_judges_refuse_a_faulty_shape(rows, fault, problem):
    assert fault in faults(Shape(5, rows.replace(" ", "")), style_for("en", "mini"))
    assert problem in checker.shape_problems(rows.split(), "en", "mini")


def test_the_checker_notices_a_spoilt_puzzle():
    good = ipuz_document(made("es", "arrow").puzzle)
    bank = made_up_bank.printed("es")
    first, second, *_ = answers(good)
    naming, bent, lost = (copy.deepcopy(good) for _ in range(3))
    naming["clues"]["Across"][0]["clue"] = f"Casi {second.text.lower()} " + "!" * 44
    bent["qtpuzzles:clue_cells"][0]["clues"][0]["arrow"] = "up-right"
    lost["qtpuzzles:clue_cells"].pop()
    said = " ".join(problems(naming, "es", "arrow"))
    assert f"{first.text} has in its clue {second.text}" in said and "does not fit" in said
    assert "points elsewhere" in " ".join(problems(bent, "es", "arrow"))
    assert "not one arrow an entry" in problems(lost, "es", "arrow")
    assert "obscure" in " ".join(checker.problems(good, bank, "es", "arrow", bank))
    glued = {answer.text: bank[answer.text] | {"glue": True} for answer in answers(good)}
    assert checker.problems(good, glued, "es", "arrow") == ["glue"]


def test_the_order_decides_the_puzzle():
    assert made() == made()
    assert made(seed=2).puzzle != made().puzzle


def test_a_run_of_grids_is_varied():
    recent, documents = [], []
    for seed in range(30):
        puzzle = made(seed=seed, recent=recent).puzzle
        recent += keys(puzzle)
        documents.append(ipuz_document(puzzle))
    distinct, back, shapes = checker.variety(documents)
    assert distinct >= 0.85 and back == 0 and shapes >= 20


def test_recent_answers_come_back_if_they_must_but_those_held_out_never(monkeypatch):
    everything = list(made_up_bank.entries("en"))
    monkeypatch.setattr(pipeline, "GRIDS_HELD", len(everything))
    assert made(style="mini").origin["relaxed"] is False
    assert made(style="mini", recent=everything).origin["relaxed"] is True
    with pytest.raises(Refusal, match="no-fill"):
        made(style="mini", held_out=everything)
    assert set(keys(made(held_out=everything[::3]).puzzle)).isdisjoint(everything[::3])


def test_more_fills_give_better_words():
    def score(fills):
        puzzles = [made(style="mini", seed=seed, fills=fills) for seed in range(12)]
        assert {each.origin["fills"] for each in puzzles} == {fills}
        return mean(line.score for each in puzzles for line in lines(each.puzzle))

    assert score(8) > score(1) + 1


def test_difficulty_is_in_the_clues():
    easy, medium, expert = (made(difficulty=each).puzzle for each in ("easy", "medium", "expert"))
    assert (set(levels(easy)), set(levels(expert))) == ({"plain"}, {"sly"})
    assert {"plain", "sideways"} <= set(levels(medium))
    assert mean(line.rarity == "rare" for line in lines(easy)) <= 0.15


def test_a_clue_that_was_just_used_gives_way():
    entries = made_up_bank.entries("en").values()
    used = [clue.text for entry in entries for clue in entry.clues if clue.level == "sly"]
    assert set(levels(made(difficulty="expert", used_clues=used).puzzle)) == {"sideways"}


def test_fit_comes_before_novelty_and_novelty_before_level():
    plain, sly = Clue("Short", "definition"), Clue("Long and cunning", "definition", level="sly")

    def chosen(used, room=99):
        return ClueChooser("expert", used, Dice(1)).choose([plain, sly], room)

    assert chosen([]) == chosen([sly.text, plain.text]) == sly
    assert chosen([plain.text, sly.text]) == chosen([plain.text], room=10) == plain


@pytest.mark.parametrize(
    ("topic", "is_wanted"),
    [("", lambda line: line.score >= 60), ("science", lambda line: line.topic == "science")],
)
def test_long_entries_go_to_lively_words_or_the_topic(topic, is_wanted):
    puzzles = [made(style="newspaper", seed=seed, topic=topic).puzzle for seed in range(3)]
    long_ones = [line for each in puzzles for line in lines(each) if len(line.word) >= 8]
    assert mean(map(is_wanted, long_ones)) >= 0.6


def test_fresh_words_come_in_with_their_clues(monkeypatch):
    bank = made_up_bank.bank_of(made_up_bank.entries("en").values(), "en")
    monkeypatch.setattr(pipeline, "load_bank", lambda _: bank)
    words = "Oslo Nepal Senate Eritrea Estonia Seattle Tesla Iran Toronto Colorado Москва"
    fresh = [
        FreshWord(word, Clue(f"Day {number} in ____", "headline", "https://example.org"))
        for number, word in enumerate(words.split())
    ]
    order = DenseOrder("en", style_for("en", "newspaper"), "easy", 1, fresh=fresh)
    used = [each for each in make_dense(order, Work()).puzzle.entries if each.source == "headline"]
    assert len(used) >= 3
    assert {FreshWord(e.answer, Clue(e.clue, e.source, e.link)) for e in used} <= set(fresh)


def test_a_models_clue_must_fit_its_cell_but_may_hold_an_article():
    before = made("es", "arrow")
    entries, rooms = before.puzzle.entries, clue_rooms(before.puzzle.clue_cells)
    after = reclued(before, {entry.answer: "La de " + "z" * 30 for entry in entries}).puzzle
    replaced = {number for number, entry in enumerate(after.entries) if entry.source == "model"}
    assert replaced == {number for number in rooms if rooms[number] == 44} != set(rooms)


@pytest.mark.parametrize(
    ("language", "pair", "is_kin"),
    [
        ("en", "use/using", True),
        ("en", "run/running", True),
        ("en", "cry/cried", True),
        ("en", "ate/eats", True),
        ("en", "on a roll/rolled", True),
        ("en", "on a roll/on time", True),
        ("en", "on a roll/get on", False),
        ("en", "art/artery", False),
        ("es", "ama/amaré", True),
        ("es", "iba/irán", True),
        ("pt", "orei/oram", True),
        ("pt", "mar/mel", False),
    ],
)
def test_families(language, pair, is_kin):
    one, other = (set(kin.roots(word, language)) for word in pair.split("/"))
    assert bool(one & other) == is_kin


def test_a_clue_mentions_words_and_phrases_but_not_function_words():
    known = {"THE", "CATS", "ONAROLL", "ART"}
    assert kin.mentions("The cat starts, on a roll", "en", known) == ["CATS", "ONAROLL"]


def test_a_cedilla_stands_in_its_cell_and_is_typed_as_c():
    puzzle = made("pt", "newspaper").puzzle
    letters = {index: cell.solution for index, cell in enumerate(puzzle.cells) if cell.solution}
    assert "Ç" in letters.values()
    rules, typed = GAME.rules[1], {index: text.replace("Ç", "C") for index, text in letters.items()}
    assert rules.outcome(rules.apply(rules.start(puzzle.to_json()), moves.write(typed))).won


def test_arrows_outlast_a_save_and_a_file():
    puzzle = made("pt", "arrow").puzzle
    assert Puzzle.from_json(json.loads(json.dumps(puzzle.to_json()))) == puzzle
    read = ipuz_reader.read(ipuz_writer.write(puzzle).data).puzzle
    assert (read.style, read.clue_cells) == ("arrow", puzzle.clue_cells)
    assert [each.cells for each in read.entries] == [each.cells for each in puzzle.entries]
    assert ipuz_reader.read(ipuz_writer.write(made().puzzle).data).puzzle.style == "midi"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda cells: cells.pop(),
        lambda cells: cells.append(7),
        lambda cells: cells[0].update(cell=[99, 1]),
        lambda cells: cells[0].update(clues=cells[0]["clues"] * 3),
        lambda cells: cells[0]["clues"][0].update(arrow="up-right"),
        lambda cells: cells[0]["clues"][0].update(arrow=[]),
        lambda cells: cells[0]["clues"][0].update(number=999),
    ],
)
def test_a_file_with_false_arrows_opens_as_a_numbered_grid(spoil):
    document = ipuz_document(made("pt", "arrow").puzzle)
    spoil(document["qtpuzzles:clue_cells"])
    read = ipuz_reader.read(json.dumps(document).encode()).puzzle
    assert (read.style, read.clue_cells) == ("", ())
    assert all(entry.cells for entry in read.entries)


def test_a_classic_save_gains_no_field():
    assert not {"style", "clue_cells"} & set(deal({"lang": "en", "seed": 1}, {}, Work()).puzzle)


def test_a_job_can_be_canceled():
    work = Work(lambda stage, _: stage == "words" and work.canceled.set())
    with pytest.raises(Canceled):
        deal({"lang": "en", "style": "newspaper"}, {}, work)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"lang": "en", "style": "arrow"}, "no-style-in-language"),
        ({"lang": "es", "style": "mini", "cells": "syllables"}, "classic-only"),
        ({"lang": "es", "style": "mini", "words": "list.csv"}, "classic-only"),
        ({"lang": "es", "style": "cryptic"}, "bad-option"),
    ],
)
def test_impossible_options_are_refused(options, reason):
    with pytest.raises(Refusal, match=reason):
        deal(options, {}, Work())


def test_expert_favors_the_answers_that_have_a_sly_clue():
    lines = enumerate(made_up_bank.entries("en").values())
    mixed = [line.with_clues(line.clues[: 3 if n % 3 == 0 else 2]) for n, line in lines]
    vocabulary = Vocabulary("en", made_up_bank.bank_of(mixed, "en"))
    orders = (DenseOrder("en", style_for("en", "midi"), "expert", seed) for seed in range(5))
    puzzles = [make_dense(order, Work(), vocabulary).puzzle for order in orders]
    assert mean(level == "sly" for each in puzzles for level in levels(each)) > 0.45
