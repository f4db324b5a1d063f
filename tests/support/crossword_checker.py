"""Judges a generated crossword from its ipuz document. It imports nothing from the product."""

import html
import re
import unicodedata
from typing import NamedTuple

# Side, share revealed, longest in syllables, and the least across, down, mid-word and long.
TABLE = {
    "easy": (8, 0.18, 5, (4, 4, 2, 2)),
    "medium": (10, 0.08, 6, (6, 5, 4, 3)),
    "hard": (12, 0, 8, (8, 6, 6, 4)),
    "expert": (15, 0, None, (14, 14, 20, 20)),
}
MEAN_WORDS = {"easy": 10, "medium": 14, "hard": 18, "expert": 30}


class Answer(NamedTuple):
    direction: str
    number: int
    squares: list
    cells: list
    clue: str

    @property
    def text(self):
        return "".join(self.cells).replace("Ç", "C")


def plain(text, language=""):
    kept = "Ñ" if language == "es" else ""
    return "".join(c if c in kept else unicodedata.normalize("NFD", c)[0] for c in text.upper())


def in_cells(text, language):
    """As ``plain``, but Portuguese grids keep the Ç."""
    return "".join(c if c == "Ç" and language == "pt" else plain(c, language) for c in text.upper())


def letters(text, language=""):
    return "".join(filter(str.isalpha, plain(text, language)))


def runs(white):
    """The across runs and the down runs of two or more squares."""
    found = [], []
    for row, column in sorted(white):
        for each, (down, across) in zip(found, ((0, 1), (1, 0)), strict=True):
            if (row - down, column - across) not in white:
                run = [(row, column)]
                while (following := (run[-1][0] + down, run[-1][1] + across)) in white:
                    run.append(following)
                if len(run) > 1:
                    each.append(run)
    return found


def largest_group(runs):
    """How many of these runs hang together, at most."""
    groups = []
    for run in runs:
        touching = [group for group in groups if any(set(run) & set(other) for other in group)]
        groups = [group for group in groups if group not in touching]
        groups.append([run, *(other for group in touching for other in group)])
    return max(map(len, groups), default=0)


def pattern_problems(rows, difficulty, cells):
    """For rows with ``#`` in the black squares."""
    side, _, longest, least = TABLE[difficulty]
    shortest, longest = (2, longest) if cells == "syllables" else (3, side)
    white = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"}
    across, down = runs(white)
    both = across + down
    crossings = {s for run in across for s in run} & {s for run in down for s in run}
    mid_word = crossings & {square for run in both for square in run[1:-1]}
    counts = len(across), len(down), len(mid_word), sum(len(run) >= 4 for run in both)
    fewest, most = (25, 45) if difficulty == "expert" else (40, 60)
    rules = {
        "size": len(rows) == side and all(len(row) == side for row in rows),
        "symmetry": white == {(side - 1 - r, side - 1 - c) for r, c in white},
        "black share": fewest * side**2 <= 100 * (side**2 - len(white)) <= most * side**2,
        "connected": largest_group(both) == len(both),
        "every cell in an entry": white == {square for run in both for square in run},
        "lengths": all(shortest <= len(run) <= longest for run in both),
        "minimums": all(count >= needed for count, needed in zip(counts, least, strict=True)),
        "crossings": 4 * len(crossings) >= len(white),
        "stripes": len({r for r, _ in white}) == len({c for _, c in white}) == side,
        "staircase": largest_group([run for run in both if len(run) == 2]) <= 4,
    }
    return [name for name, kept in rules.items() if not kept]


def shape(document):
    return tuple("".join("#" if c == "#" else "." for c in row) for row in document["solution"])


def answers(document):
    """Every run of the solution with its clue, which is None if the document has none for it."""
    grid = document["solution"]
    white = {(r, c) for r, row in enumerate(grid) for c, text in enumerate(row) if text != "#"}
    across, down = runs(white)
    numbers = {start: n for n, start in enumerate(sorted({run[0] for run in across + down}), 1)}
    found = []
    for direction, each in (("Across", across), ("Down", down)):
        clues = dict(map(_numbered, document["clues"][direction]))
        for run in each:
            number = numbers[run[0]]
            found.append(
                Answer(direction, number, run, [grid[r][c] for r, c in run], clues.get(number))
            )
    return found


def _numbered(clue):
    number, text = (clue["number"], clue["clue"]) if isinstance(clue, dict) else clue
    return int(number), html.unescape(text)


def index_bank(lines, language):
    """The lines of ``crossword bank``, under their plain spelling."""
    return {letters(line["word"], language): line for line in lines}


def problems(document, bank, language, difficulty, cells):
    found = pattern_problems(shape(document), difficulty, cells)
    entries = answers(document)
    texts = [entry.text for entry in entries]
    given = {
        (r, c): cell["value"]
        for r, row in enumerate(document["puzzle"])
        for c, cell in enumerate(row)
        if isinstance(cell, dict) and cell.get("value")
    }
    white = "".join(shape(document)).count(".")
    if abs(len(given) - TABLE[difficulty][1] * white) > 0.5:
        found.append("share revealed")
    if any(document["solution"][r][c] != value for (r, c), value in given.items()):
        found.append("revealed wrongly")
    if sum(map(len, document["clues"].values())) != len(entries):
        found.append("clue count")
    for entry in entries:
        line = bank.get(entry.text)
        if not line:
            found.append(f"{entry.text} is not in the bank")
            continue
        parts = line["syllables"] if cells == "syllables" else filter(str.isalpha, line["word"])
        others = [text for text in texts if text != entry.text]
        rules = {
            "split wrongly": entry.cells == [in_cells(part, language) for part in parts],
            "has no clue of its own": entry.clue in [clue["text"] for clue in line["clues"]],
            "is glue": not line["glue"],
            "appears twice": texts.count(entry.text) == 1,
            "begins another answer": not any(text.startswith(entry.text) for text in others),
            "is wholly revealed": not all(square in given for square in entry.squares),
            "has an answer in its clue": set(texts).isdisjoint(
                re.findall(r"[^\W\d_]+", plain(entry.clue or "", language))
            ),
        }
        found += [f"{entry.text} {fault}" for fault, kept in rules.items() if not kept]
    return found
