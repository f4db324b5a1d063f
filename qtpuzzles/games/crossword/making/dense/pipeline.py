"""From a style to a clued puzzle: shape after shape is tried, and the best of the fills is kept."""

from collections.abc import Collection, Sequence
from itertools import repeat
from typing import NamedTuple

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making import clues
from qtpuzzles.games.crossword.making.dense.filling import MOST_EASE, Fill, Filler, Wishes
from qtpuzzles.games.crossword.making.dense.shape import Shape, endless_shapes
from qtpuzzles.games.crossword.making.dense.styles import ARROW, Style
from qtpuzzles.games.crossword.making.dense.vocabulary import Answer, Vocabulary, bank_vocabulary
from qtpuzzles.games.crossword.making.pipeline import Made
from qtpuzzles.games.crossword.making.stock import FreshWord, Word, is_fit
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.lexicon.bank import ORDINARY_SCORE, RARITIES, Traits, load_bank

GRIDS_HELD, GRIDS_REMEMBERED = 7, 30

_USUAL_FILLS = 3
_SHAPES_AN_EASE = 4
_MOST_SHAPES = 300
_FRESH = Traits(RARITIES[0], "current affairs", ORDINARY_SCORE, glue=False, is_phrase=False)


class DenseOrder(NamedTuple):
    language: str
    style: Style
    difficulty: str
    seed: int
    topic: str = ""
    recent: Sequence[str] = ()
    """Folded answers, oldest first. Those of the last GRIDS_HELD grids are kept out if a fill
    allows, and those of the last ``remembered`` are avoided."""
    used_clues: Sequence[str] = ()
    """Texts, oldest first. An answer does not take the latest of its own if it has another."""
    held_out: Collection[str] = ()
    """Folded answers that are kept out, come what may."""
    fresh: Sequence[FreshWord] = ()
    """Those that are fit to use get slots of their own, and keep their clues."""
    fills: int | None = None
    """Keep the best of this many. None: of up to three, as the style's ``polish`` allows."""
    shape: Shape | None = None
    """The only one to try."""
    remembered: int = GRIDS_REMEMBERED
    avoided: Collection[str] = ()
    """Folded answers to try later than others."""


def make_dense(order: DenseOrder, work: Work, vocabulary: Vocabulary | None = None) -> Made:
    """The same order and bank give the same puzzle. Raises Refusal if nothing fills.

    A vocabulary stands in for the bank and the fresh words.
    """
    style = order.style
    dice = Dice("crossword", order.language, style.name, order.difficulty, order.seed)
    work.report("grid")
    held = order.recent[-GRIDS_HELD * style.most_entries :]
    seen = order.recent[-order.remembered * style.most_entries :]
    wishes = Wishes(
        order.difficulty, order.topic, order.held_out, held, seen, order.used_clues, order.avoided
    )
    filler = Filler(vocabulary or _vocabulary(order), style, wishes, dice, work)
    work.report("words")
    fills: list[Fill] = []
    retries = 0
    shapes = repeat(order.shape) if order.shape else endless_shapes(order.language, style, dice)
    for shape in shapes:
        ease = fills[0].ease if fills else min(MOST_EASE, retries // _SHAPES_AN_EASE)
        if fill := filler.fill(shape, ease):
            fills.append(fill)
        else:
            retries += 1
        is_polished = order.fills is None and filler.tried >= style.polish
        if fills and (is_polished or len(fills) >= (order.fills or _USUAL_FILLS)):
            break
        if retries >= _MOST_SHAPES:
            break
    if not fills:
        raise Refusal("no-fill")
    work.report("clues")
    best = max(fills, key=lambda fill: fill.merit)
    repeats = not set(held).isdisjoint(word.key for word in best.words)
    origin = {"grid": "drawn", "retries": retries, "relaxed": repeats, "fills": len(fills)}
    puzzle = dense_puzzle(best.shape, best.words, order.language, style.name, order.difficulty)
    return Made(puzzle, origin)


def _vocabulary(order: DenseOrder) -> Vocabulary:
    language = order.language
    if not order.fresh:
        return bank_vocabulary(language)
    fit = (each for each in order.fresh if is_fit(each, language))
    added = [Answer(each.word, _FRESH, [each.clue]) for each in fit]
    return Vocabulary(language, load_bank(language), added)


def dense_puzzle(
    shape: Shape, words: Sequence[Word], language: str, style: str, difficulty: str
) -> Puzzle:
    """The words are in the order of the slots, and each takes its first clue."""
    slots = shape.slots()
    return Puzzle(
        shape.width,
        len(shape.marks) // shape.width,
        clues.grid_cells(len(shape.marks), slots, words, set()),
        clues.entries(slots, words, [word.clues[0] for word in words]),
        language,
        difficulty=difficulty,
        style=style,
        clue_cells=shape.clue_cells() if style == ARROW else (),
    )
