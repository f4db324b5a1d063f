"""Draw the shapes of the newspaper styles in resources/grids.

    python packaging/data/draw_dense_grids.py [--lang L] [--style S] [--drawn N] [--seed S]

New ones are annealed toward the look of a printed crossword. Of those and the present ones, the
ones that the language's bank fills with least work are kept: run it when a bank has changed much.
"""

import argparse
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice, product
from operator import mul

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.dense.filling import Filler, Wishes
from qtpuzzles.games.crossword.making.dense.pipeline import GRIDS_HELD, GRIDS_REMEMBERED
from qtpuzzles.games.crossword.making.dense.shape import Shape, faults, shapes_file, shipped_shapes
from qtpuzzles.games.crossword.making.dense.styles import (
    ARROW,
    MIDI,
    MINI,
    STYLES,
    Style,
    styles_in,
)
from qtpuzzles.games.crossword.making.dense.vocabulary import bank_vocabulary

SHAPES_KEPT = {"mini": 14, "midi": 30, "newspaper": 40, "arrow": 120}
"""An arrow grid cannot be mirrored, and a square one can."""
TRIALS = (2, 3, 4)
"""Fills of each shape in each round. After each, most of those to spare are dropped."""
STEPS_A_CELL = 60
# Short answers are few, and would soon come round again. So are very long ones.
LENGTH_COSTS = {
    1: -0.1,
    2: 0.1,
    3: 0.35,
    4: -0.08,
    9: 0.1,
    10: 0.3,
    11: 1.5,
    12: 3,
    13: 9,
    14: 9,
    15: 9,
}
OPENNESS_COST = 0.03
CLUMP_COST = 1
FAULT_COST = 2.5
# Else the shapes kept, being the easiest, would be those full of blocks and three-letter words.
SHORT_SHARE_COST, BLACK_SHARE_COST, KEPT_CLUMP_COST = 2, 6, 0.25


@cache
def excess(line: str) -> list[int]:
    """For each cell, by how much its run is longer than three."""
    runs = ([max(0, len(run) - 3)] * len(run) + [0] for run in line.split("#"))
    return list(chain.from_iterable(runs))[:-1]


def clumps(shape: Shape) -> int:
    """Solid black is what looks poor."""
    rows, columns = shape.rows(), shape.columns()
    black = int(".".join(rows).replace(".", "0").replace("#", "1"), 2)
    pairs = black & black >> 1
    found = (pairs & pairs >> shape.width + 1).bit_count()
    is_arrow, is_mini = shape.width != len(rows), shape.width == 5
    found += sum(line.count("###" if is_arrow or is_mini else "####") for line in rows + columns)
    if is_arrow:  # Its rim looks best with letters between its clues.
        found += 2 * (rows[0] + " " + columns[0]).count("##")
    return found


def cost(shape: Shape) -> float:
    """Long entries that cross are what is hard to fill."""
    across = chain.from_iterable(map(excess, shape.rows()))
    down = chain.from_iterable(zip(*map(excess, shape.columns()), strict=True))
    lengths = sum(LENGTH_COSTS.get(n, 0) * times for n, times in shape.run_lengths().items())
    return lengths + OPENNESS_COST * sum(map(mul, across, down)) + CLUMP_COST * clumps(shape)


def nudged(shape: Shape, style: Style, dice: Dice) -> Shape:
    """With a block added, taken away or moved a little."""
    marks, size = list(shape.marks), len(shape.marks)
    cells = {dice.below(size)}
    if dice.random() < 0.7 and (blocks := [i for i, mark in enumerate(marks) if mark == "#"]):
        block, step = dice.pick(blocks), dice.pick((1, -1, shape.width, -shape.width))
        near = (block + step * dice.pick((1, 1, 2))) % size
        cells = dice.pick(({block, near}, {block, near}, {near}, {block, *cells}))
    if style.is_symmetric:
        cells |= {size - 1 - cell for cell in cells}
    for cell in cells:
        marks[cell] = "." if marks[cell] == "#" else "#"
    return Shape(shape.width, "".join(marks))


def annealed(style: Style, dice: Dice) -> Shape | None:
    shape = Shape(style.width, "." * style.width * style.height)
    while shape.marks.count("#") < style.most_blocks // 2:
        shape = nudged(shape, style, dice)
    best, lowest, current = None, math.inf, math.inf
    steps = STEPS_A_CELL * len(shape.marks) // (1 + style.is_symmetric)
    for step in range(steps):
        near = nudged(shape, style, dice)
        bearable = current - 2.5 * 0.15 ** (step / steps) * math.log(1 - dice.random())
        if (energy := cost(near)) <= bearable:
            wrong = sum(faults(near, style).values())
            if (energy := energy + FAULT_COST * wrong) <= bearable:
                shape, current = near, energy
                if not wrong and energy < lowest:
                    best, lowest = near, energy
    return best


def every_shape(style: Style) -> Iterator[Shape]:
    """Of a style that has few, row by row."""
    shortest = 2 if style.most_pairs else 3
    too_short = re.compile(rf"#\.{{1,{shortest - 1}}}#")
    lines = ("".join(marks) for marks in product(".#", repeat=style.width))
    rows = [line for line in lines if "." in line and not too_short.search(f"#{line}#")]
    free = (style.height + 1) // 2 if style.is_symmetric else style.height

    def grown(marks: str) -> Iterator[Shape]:
        shape = Shape(style.width, marks)
        if marks.count("#") > style.most_blocks or too_short.search(
            "#" + " #".join(shape.columns())
        ):
            return
        if len(marks) < free * style.width:
            for row in rows:
                yield from grown(marks + row)
            return
        shape = Shape(style.width, marks + marks[: style.width * (style.height - free)][::-1])
        if not faults(shape, style) and all("." in column for column in shape.columns()):
            yield shape

    return grown("")


@cache
def drawings(style: Style, wanted: int, seed: int) -> list[Shape]:
    if style.name == MINI or (style.name == MIDI and style.is_symmetric):
        return unlike(sorted(every_shape(style), key=cost), style)[: 4 * SHAPES_KEPT[style.name]]
    dice = Dice("drawing", style.name, seed)
    return list(islice(filter(None, (annealed(style, dice) for _ in range(4 * wanted))), wanted))


def unlike(shapes: Iterable[Shape], style: Style) -> list[Shape]:
    """No two alike, however they are laid down."""
    found: dict[Shape, Shape] = {}
    for shape in shapes:
        found.setdefault(shape if style.name == ARROW else min(shape.reflections()), shape)
    return list(found.values())


def regular_player(shapes: list[Shape], language: str, style: Style, dice: Dice) -> Filler:
    """With the answers of a month's grids behind it, which are the handiest that the bank has."""
    seen: list[str] = []

    def filler() -> Filler:
        wishes = Wishes("medium", held=seen[-GRIDS_HELD * style.most_entries :], seen=seen)
        return Filler(bank_vocabulary(language), style, wishes, dice, Work())

    fills = (filler().fill(dice.pick(shapes), 0) for _ in range(10 * GRIDS_REMEMBERED))
    for fill in islice(filter(None, fills), GRIDS_REMEMBERED):
        seen += [word.key for word in fill.words]
    return filler()


def easiest(shapes: list[Shape], language: str, style: Style) -> list[Shape]:
    filler = regular_player(shapes, language, style, Dice("trial", language, style.name))
    tried: Counter[Shape] = Counter()
    filled: Counter[Shape] = Counter()

    def burden(shape: Shape) -> float:
        lengths = shape.run_lengths()
        short_share = (lengths[2] + lengths[3]) / lengths.total()
        work = (tried[shape] + 1) / (filled[shape] + 0.1) + style.polish / 3
        black_share = shape.marks.count("#") / len(shape.marks)
        looks = SHORT_SHARE_COST * short_share + BLACK_SHARE_COST * black_share
        return math.log(work) + looks + KEPT_CLUMP_COST * clumps(shape)

    kept = SHAPES_KEPT[style.name]
    for trials in TRIALS:
        for shape in shapes * trials:
            before = filler.tried
            filled[shape] += bool(filler.fill(shape, 0))
            tried[shape] += filler.tried - before
        shapes = sorted(shapes, key=burden)[: kept + (len(shapes) - kept) // 3]
    return sorted(shapes[:kept])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--style", choices=STYLES[1:])
    parser.add_argument("--drawn", type=int, default=50, help="new shapes to anneal for a style")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for language in [args.lang] if args.lang else LANGUAGES:
        for style in (each for each in styles_in(language) if args.style in (None, each.name)):
            rivals = shipped_shapes(language, style) + drawings(style, args.drawn, args.seed)
            valid = (shape for shape in rivals if not faults(shape, style))
            shapes = easiest(unlike(valid, style), language, style)
            text = "\n".join("\n".join(shape.rows()) + "\n" for shape in shapes)
            shapes_file(language, style).write_text(text, encoding="utf-8", newline="\n")
            print(language, style.name, len(shapes), "drawn", flush=True)


if __name__ == "__main__":
    main()
