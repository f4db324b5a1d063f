"""Judges a dense crossword from its ipuz document. It imports nothing from the product."""

import re
from collections import Counter
from itertools import permutations
from typing import NamedTuple

from tests.support.crossword_checker import answers, in_cells, largest_group, plain, runs, shape


class Rules(NamedTuple):
    width: int
    height: int
    blocks: float
    crossed: float
    pairs: int
    glue: int | None = None
    words: int = 999
    long_entries: int = 0
    is_symmetric: bool = False


ENGLISH = {
    "mini": Rules(5, 5, 6, 1, 0, glue=1),
    "midi": Rules(9, 9, 16, 1, 0, is_symmetric=True),
    "newspaper": Rules(15, 15, 40, 1, 0, glue=4, words=78, long_entries=4, is_symmetric=True),
}
OTHERS = {
    "mini": Rules(5, 5, 6, 1, 2, glue=1),
    "midi": Rules(9, 9, 16, 0.94, 4),
    "newspaper": Rules(12, 12, 0.19 * 144, 0.94, 6),
    "arrow": Rules(11, 13, 0.24 * 143, 0.8, 4),
}
RULES = {"en": ENGLISH, "es": OTHERS, "pt": OTHERS}
STEPS = {"right": (0, 1), "left": (0, -1), "down": (1, 0), "up": (-1, 0)}
# Articles, prepositions, pronouns and conjunctions.
EXEMPT = {
    "en": "a an the about above across after against along amid among around as at before behind "
    "below beside between by down during for from in into like near of off on onto out over per "
    "since through to toward under until up upon via with without i me my mine you your yours he "
    "him his she her hers it its we us our ours they them their this that these those who whom "
    "whose which what one and but or nor so yet if than when where while",
    "es": "el la lo los las un una uno unos unas al del a ante bajo con contra de desde en entre "
    "hacia hasta para por segun sin sobre tras yo tu ti ella ello ellos ellas me te se nos os le "
    "les mi mis tus su sus este esta esto estos estas ese esa eso esos esas que quien cual cuyo y "
    "e ni o u pero sino si como cuando donde",
    "pt": "o a os as um uma uns umas ao aos do da dos das no na nos nas num numa pelo pela pelos "
    "pelas ante apos ate com contra de desde em entre para pra por sem sob sobre eu tu ele ela "
    "eles elas voce me te se lhe mim ti si meu minha seu sua seus suas dele dela nele nela este "
    "esta isto esse essa isso que quem qual cujo e nem ou mas como quando onde",
}
ENDINGS = {
    "en": ("S", "ES", "ED", "ING", "E"),
    "es": ("A", "O", "E", "AS", "OS", "ES", "AR", "AN", "ADO", "ADA", "ABA"),
    "pt": ("A", "O", "E", "AS", "OS", "ES", "AR", "AM", "ADO", "ADA", "OU"),
}


def shape_problems(rows, language, style):
    """For rows with ``#`` in the blocks."""
    rules = RULES[language][style]
    white = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"}
    across, down = runs(white)
    lengths = [len(run) for run in across + down]
    uses = Counter(square for run in across + down for square in run)
    turned = {(rules.height - 1 - r, rules.width - 1 - c) for r, c in white}
    kept = {
        "size": [len(row) for row in rows] == [rules.width] * rules.height,
        "blocks": rules.width * rules.height - len(white) <= rules.blocks,
        "crossed": list(uses.values()).count(2) >= rules.crossed * len(white),
        "every cell in an entry": set(uses) == white,
        "connected": largest_group(across + down) == len(lengths),
        "two-letter entries": lengths.count(2) <= rules.pairs,
        "words": len(lengths) <= rules.words,
        "long entries": sum(length >= 8 for length in lengths) >= rules.long_entries,
        "symmetry": white == turned or not rules.is_symmetric,
    }
    return [name for name, is_kept in kept.items() if not is_kept]


def stems(word, language):
    endings = (ending for ending in ENDINGS[language] if word.endswith(ending))
    return {word} | {word[: -len(end)] for end in endings if len(word) - len(end) >= 3}


def problems(document, bank, language, style, obscure=()):
    """The bank is as ``index_bank`` gives it. It has no scores, so the obscure words come apart."""
    found = shape_problems(shape(document), language, style)
    entries = answers(document)
    if unknown := [entry.text for entry in entries if entry.text not in bank]:
        return found + [f"{text} is not in the bank" for text in unknown]
    if sum(map(len, document["clues"].values())) != len(entries):
        found.append("clue count")
    if any(isinstance(cell, dict) for row in document["puzzle"] for cell in row):
        found.append("revealed")
    most_glue = RULES[language][style].glue or sum(len(each.cells) > 2 for each in entries) / 10
    if sum(bank[entry.text]["glue"] for entry in entries) > most_glue:
        found.append("glue")
    exempt = set(EXEMPT[language].upper().split())
    held = {}
    for entry in entries:
        line = bank[entry.text]
        if entry.cells != list(filter(str.isalpha, in_cells(line["word"], language))):
            found.append(f"{entry.text} is misspelled")
        if entry.clue not in [clue["text"] for clue in line["clues"]]:
            found.append(f"{entry.text} has no clue of its own")
        held[entry.clue] = set(re.findall(r"[^\W\d_]+", plain(entry.clue or "", language))) - exempt
    texts = [(entry, entry.text, stems(entry.text, language)) for entry in entries]
    for (entry, one, its_stems), (other, two, other_stems) in permutations(texts, 2):
        faults = {
            "shares a stem with": its_stems & other_stems,
            "begins or ends": len(one) > 3 and one in (two[: len(one)], two[-len(one) :]),
            "has in its clue": two in held[entry.clue],
            "is obscure and crosses": one in obscure
            and two in obscure
            and set(entry.squares) & set(other.squares),
        }
        found += [f"{one} {fault} {two}" for fault, is_so in faults.items() if is_so]
    return found + (arrow_problems(document) if style == "arrow" else [])


def arrow_problems(document):
    entries = {(entry.direction, entry.number): entry for entry in answers(document)}
    found, pointed, cells = [], [], []
    for cell in document["qtpuzzles:clue_cells"]:
        column, row = (each - 1 for each in cell["cell"])
        cells.append((row, column))
        for clue in cell["clues"]:
            pointed.append((clue["direction"], clue["number"]))
            entry, moves = entries[pointed[-1]], [STEPS[way] for way in clue["arrow"].split("-")]
            first = row + moves[0][0], column + moves[0][1]
            if entry.squares[:2] != [first, (first[0] + moves[-1][0], first[1] + moves[-1][1])]:
                found.append(f"the arrow of {entry.text} points elsewhere")
            if len(entry.clue) > {1: 44, 2: 22}.get(len(cell["clues"]), 0):
                found.append(f"the clue of {entry.text} does not fit")
        if len(cell["clues"]) == 2 and cell["clues"][0]["arrow"].startswith("down"):
            found.append("an arrow leaves through the clue below it")
    rows = shape(document)
    blocks = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]
    if sorted(cells) != blocks:
        found.append("the clue cells are not the blocks")
    if sorted(pointed) != sorted(entries):
        found.append("not one arrow an entry")
    return found


def variety(documents):
    """Over 30 grids in a row, at their worst: the share of answers that are distinct, the mean
    share that were in the 7 grids before, and the number of shapes."""
    grids = [[entry.text for entry in answers(document)] for document in documents]
    shapes = list(map(shape, documents))
    back = []
    for number, grid in enumerate(grids):
        before = {text for earlier in grids[max(0, number - 7) : number] for text in earlier}
        back.append(sum(text in before for text in grid) / len(grid))
    spans = [slice(start, start + 30) for start in range(max(1, len(grids) - 29))]
    texts = [[text for grid in grids[span] for text in grid] for span in spans]
    return (
        min(len(set(each)) / len(each) for each in texts),
        max(sum(back[span]) / len(back[span]) for span in spans),
        min(len(set(shapes[span])) for span in spans),
    )
