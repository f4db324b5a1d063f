"""Dealing a crossword: a generated one, the day's, one of the player's own words, or a file."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from qtpuzzles.core.daily import Daily
from qtpuzzles.core.game import Deal, Json, Recent, Refusal
from qtpuzzles.core.seeds import new_seed
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import CROSSWORD, MINI
from qtpuzzles.games.crossword.daily import day_options, day_seed
from qtpuzzles.games.crossword.making.dense.pipeline import (
    GRIDS_REMEMBERED,
    DenseOrder,
    dense_puzzle,
    make_dense,
)
from qtpuzzles.games.crossword.making.dense.styles import CLASSIC, style_for
from qtpuzzles.games.crossword.making.levels import LETTERS, level_for
from qtpuzzles.games.crossword.making.pattern import Square
from qtpuzzles.games.crossword.making.pipeline import Made, Order, make_puzzle
from qtpuzzles.games.crossword.making.stock import Clue, FreshWord, Word
from qtpuzzles.games.crossword.options import CrosswordOptions
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.games.crossword.schedule import Day, day_shape, shipped_day
from qtpuzzles.lexicon.folding import folded_letters

GENERATOR_VERSION = 2
"""Raised whenever the same seed, options, bank and exclusions would give another puzzle."""


def deal(options: Json, recent: Recent, work: Work) -> Deal:
    chosen = CrosswordOptions.parse(options)
    if chosen.file:
        from qtpuzzles.games.crossword.formats.reading import deal_file

        return deal_file(Path(chosen.file), work)
    if chosen.daily:
        daily = MINI if chosen.style == MINI.id else CROSSWORD
        return deal_daily(daily, chosen.daily, chosen.language, work)
    if chosen.seed is None:
        return deal_seeded(options, new_seed(), recent, work)
    return deal_seeded(options, chosen.seed, {}, work)


def deal_daily(daily: Daily, day: date, language: str, work: Work) -> Deal:
    """From the schedule or, outside it, made from the date."""
    options, seed, iso = day_options(daily, day, language), day_seed(daily, day), day.isoformat()
    if shipped := shipped_day(daily, day, language):
        options |= {"style": shipped.style, "difficulty": shipped.difficulty}
        made = Made(_shipped_puzzle(shipped, language), {"grid": "drawn", "retries": 0})
    else:
        order = dense_order_for(options, seed, {})
        made = make_dense(order._replace(shape=day_shape(daily, day, language)), work)
    dealt = deal_of(Made(made.puzzle, made.origin | {"date": iso}), options, seed)
    return replace(dealt, key=daily.key(day, language), day=iso, title=iso)


def _shipped_puzzle(day: Day, language: str) -> Puzzle:
    words = [
        Word(spelling, letters, [Clue(clue, "quiz" if is_quiz else "definition")], language)
        for letters, (spelling, clue, is_quiz) in zip(day.answers(), day.entries, strict=True)
    ]
    return dense_puzzle(day.shape, words, language, day.style, day.difficulty)


def deal_seeded(options: Json, seed: int, recent: Recent, work: Work) -> Deal:
    """The puzzle of this seed that avoids the recent answers and clues, scoped as ``seen`` is."""
    return deal_of(make(options, seed, recent, work), options, seed)


def make(
    options: Json,
    seed: int,
    recent: Recent,
    work: Work,
    proposals: Sequence[Collection[Square]] = (),
    fresh: Sequence[FreshWord] = (),
) -> Made:
    """A puzzle with built-in clues, for ``recluing.reclued`` to improve and ``deal_of`` to wrap.

    Proposals and fresh words are as in ``Order``. A word list has no use for either, and a dense
    style none for proposals.
    """
    chosen = CrosswordOptions.parse(options)
    if chosen.style != CLASSIC:
        return make_dense(dense_order_for(options, seed, recent)._replace(fresh=fresh), work)
    if chosen.words:
        from qtpuzzles.games.crossword.making.lists.own import make_own_puzzle
        from qtpuzzles.games.crossword.making.lists.reading import read_file

        language, keep = chosen.language, chosen.keep_articles
        reading = read_file(Path(chosen.words), language)
        return make_own_puzzle(
            reading, language, seed, work, keep_articles=keep, is_titled=bool(chosen.title)
        )
    order = order_for(options, seed, recent)
    return make_puzzle(order._replace(proposals=proposals, fresh=fresh), work)


def order_for(options: Json, seed: int, recent: Recent) -> Order:
    chosen = CrosswordOptions.parse(options)
    level = level_for(chosen.language, chosen.difficulty, chosen.cells)
    answers, clues = recent.get(chosen.language, ()), recent.get(_clue_scope(chosen.language), ())
    return Order(chosen.language, level, seed, chosen.topic, answers, used_clues=clues)


def dense_order_for(options: Json, seed: int, recent: Recent) -> DenseOrder:
    chosen = CrosswordOptions.parse(options)
    if chosen.words or chosen.cells != LETTERS:
        raise Refusal("classic-only")
    language, style = chosen.language, style_for(chosen.language, chosen.style)
    answers = recent.get(language, ())
    clues = recent.get(_clue_scope(language), ())[-GRIDS_REMEMBERED * style.most_entries :]
    return DenseOrder(language, style, chosen.difficulty, seed, chosen.topic, answers, clues)


def _clue_scope(language: str) -> str:
    return f"{language}:clues"


def deal_of(made: Made, options: Json, seed: int) -> Deal:
    puzzle, language = made.puzzle, made.puzzle.language
    puzzle = puzzle._replace(title=options.get("title") or puzzle.title)
    origin = {"options": options, "seed": seed, "generator": GENERATOR_VERSION, "model_clues": 0}
    answers = [folded_letters(entry.answer, language) for entry in puzzle.entries]
    clues = [entry.clue for entry in puzzle.entries if entry.source in ("definition", "quiz")]
    return Deal(
        "crossword",
        puzzle.to_json(),
        origin | {"style": puzzle.style or CLASSIC} | made.origin,
        title=puzzle.title,
        seen={language: answers, _clue_scope(language): clues},
    )
