"""The Crosswords and Minis that were made ahead, in resources/crosswords.

They bring their own clues, so they open without the bank and outlast any change to it.
"""

from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from qtpuzzles.core.daily import Daily
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import resource
from qtpuzzles.core.seeds import Dice
from qtpuzzles.games.crossword.daily import day_options, day_seed
from qtpuzzles.games.crossword.making.dense.shape import Shape, endless_shapes
from qtpuzzles.games.crossword.making.dense.styles import style_for

_QUIZ = "quiz: "


class Clued(NamedTuple):
    spelling: str
    clue: str
    is_quiz: bool


class Day(NamedTuple):
    style: str
    difficulty: str
    rows: list[str]
    """The solution, with ``#`` for a block."""
    entries: tuple[Clued, ...] = ()
    """In the order of the shape's slots."""

    @property
    def shape(self) -> Shape:
        marks = ("#" if mark == "#" else "." for row in self.rows for mark in row)
        return Shape(len(self.rows[0]), "".join(marks))

    def answers(self) -> list[str]:
        """As they lie in the cells."""
        cells = "".join(self.rows)
        return ["".join(cells[cell] for cell in slot.cells) for slot in self.shape.slots()]


def days_file(daily: Daily, language: str) -> Path:
    """A line a day: date, style, difficulty, rows, and for each entry the number of its clue."""
    return resource("crosswords", f"{daily.id}-{language}.tsv")


def clues_file(language: str) -> Path:
    """A line an answer: its letters, its spelling unless just their lower case, and its clues."""
    return resource("crosswords", f"clues-{language}.tsv")


def day_shape(daily: Daily, day: date, language: str) -> Shape:
    """Of any date, without the bank or the clues."""
    if fields := _lines(days_file(daily, language)).get(day.isoformat().encode()):
        return _day(fields, daily, language).shape
    style = style_for(language, day_options(daily, day, language)["style"])
    return next(endless_shapes(language, style, Dice("day's shape", day_seed(daily, day))))


def day_pattern(daily: Daily, day: date, language: str) -> list[str]:
    """Rows of ``#`` and ``.``."""
    return day_shape(daily, day, language).rows()


def shipped_day(daily: Daily, day: date, language: str) -> Day | None:
    """None for a date outside the schedule."""
    fields = _lines(days_file(daily, language)).get(day.isoformat().encode())
    return _day(fields, daily, language, _lines(clues_file(language))) if fields else None


def shipped_days(daily: Daily, language: str) -> dict[date, Day]:
    clues = _lines(clues_file(language))
    return {
        date.fromisoformat(iso.decode()): _day(fields, daily, language, clues)
        for iso, fields in _lines(days_file(daily, language)).items()
    }


def write_schedules(schedules: Mapping[Daily, Mapping[date, Day]], language: str) -> None:
    """All of a language's at once, since they share their clues."""
    spellings: dict[str, str] = {}
    clues: dict[str, list[str]] = {}

    def number(letters: str, entry: Clued) -> str:
        spellings[letters] = "" if entry.spelling == letters.lower() else entry.spelling
        known, text = clues.setdefault(letters, []), _QUIZ * entry.is_quiz + entry.clue
        if text not in known:
            known.append(text)
        return f"{known.index(text):x}"

    def fields(when: date, day: Day) -> list[str]:
        numbers = "".join(map(number, day.answers(), day.entries))
        return [when.isoformat(), day.style, day.difficulty, "/".join(day.rows), numbers]

    for daily, days in schedules.items():
        _write(days_file(daily, language), (fields(*each) for each in sorted(days.items())))
    _write(clues_file(language), ([key, spellings[key], *clues[key]] for key in sorted(clues)))


def _write(path: Path, lines: Iterable[list[str]]) -> None:
    text = "".join("\t".join(fields) + "\n" for fields in lines)
    path.write_text(text, encoding="utf-8", newline="\n")


def _lines(path: Path) -> dict[bytes, bytes]:
    """What follows each first field. Few are ever decoded."""
    return dict(line.partition(b"\t")[::2] for line in path.read_bytes().splitlines())


def _day(
    fields: bytes, daily: Daily, language: str, clues: dict[bytes, bytes] | None = None
) -> Day:
    try:
        style, difficulty, rows, numbers = fields.decode().split("\t")
        day, size = Day(style, difficulty, rows.split("/")), style_for(language, style)
        if list(map(len, day.rows)) != [size.width] * size.height:
            raise ValueError(rows)
        if clues is None:
            return day
        entries = []
        for letters, number in zip(day.answers(), numbers, strict=True):
            spelling, *texts = clues[letters.encode()].decode().split("\t")
            text = texts[int(number, 16)]
            is_quiz = text.startswith(_QUIZ)
            entries.append(Clued(spelling or letters.lower(), text.removeprefix(_QUIZ), is_quiz))
        return day._replace(entries=tuple(entries))
    except (ValueError, LookupError, Refusal):
        name = f"crosswords/{days_file(daily, language).name}"
        raise Refusal("damaged-resource", name=name) from None
