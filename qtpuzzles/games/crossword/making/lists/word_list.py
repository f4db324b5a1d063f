"""A list as its maker keeps it: the rows as written, a few choices, and where the words lie."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from qtpuzzles.core.game import Json
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword.making.lists.placing import LARGEST_SIDE, Place, Plane
from qtpuzzles.games.crossword.making.lists.spelling import Answer, answer_of, articles_in

WORD, CLUE = 0, 1
TITLE, HEADER, HEADING, LEFT_OUT = "title", "header", "heading", "left-out"
LEAVE, APART, JOIN = LOOSE_CHOICES = ("leave", "apart", "join")
FIRST_WORD, CELL_A_LINE = "first-word", "cell-a-line"


class ListRow(NamedTuple):
    cells: tuple[str, ...] = ("", "")
    """The word, the clue, and then any other columns of the file."""
    aside: str = ""
    """Why it is not taken as a word: TITLE, HEADER, HEADING or LEFT_OUT."""
    line: int = 0
    """In the file that it has just been read from."""

    @property
    def word(self) -> str:
        return self.cells[WORD]

    @property
    def clue(self) -> str:
        return self.cells[CLUE]

    def with_cell(self, column: int, text: str) -> "ListRow":
        cells = [*self.cells, *[""] * (column + 1 - len(self.cells))]
        cells[column] = text
        return self._replace(cells=tuple(cells))

    def swapped(self, first: int, second: int) -> "ListRow":
        texts = ["".join(self.cells[column : column + 1]) for column in (first, second)]
        return self.with_cell(first, texts[1]).with_cell(second, texts[0])


class Loan(NamedTuple):
    """The bank's clue for a word. It is kept with the list, so a new bank changes no puzzle."""

    letters: str
    asked: str
    """As the list spells it."""
    language: str
    spelling: str
    clue: str
    source: str


class Verdict(NamedTuple):
    answer: Answer
    fault: str = ""
    """``blank``, ``no-word``, ``not-a-word``, ``bad-length``, ``repeated``, or the row's aside."""


@dataclass(frozen=True)
class WordList:
    rows: tuple[ListRow, ...] = ()
    columns: tuple[str, ...] = ()
    """What the file called each of a row's cells: a heading or a letter."""
    split: str = ""
    """FIRST_WORD or CELL_A_LINE, if the clues were found with no separator."""
    language: str = "en"
    is_language_chosen: bool = False
    """Until it is, it follows the words."""
    keep_articles: bool | None = None
    """None drops them if most words have one."""
    loose: str = LEAVE
    """What becomes of words that cross nothing."""
    seed: int = 0
    places: tuple[Place, ...] = ()
    tried: frozenset[str] = frozenset()
    """The words that the places were sought for."""
    laid_for: str = ""
    """Stands for the choices that they were sought under."""
    loans: tuple[Loan, ...] = ()

    @cached_property
    def _words(self) -> list[str]:
        return [row.word for row in self.rows if row.word and not row.aside]

    @cached_property
    def article_count(self) -> int:
        return articles_in(self._words)[1]

    @property
    def drops_articles(self) -> bool:
        if self.keep_articles is None:
            return 2 * self.article_count > len(self._words)
        return not self.keep_articles

    @cached_property
    def verdicts(self) -> tuple[Verdict, ...]:
        """One for each row."""
        dropped = articles_in(self._words)[0] if self.drops_articles else None
        seen: set[str] = set()
        verdicts = []
        for row in self.rows:
            answer = answer_of(row.word, dropped)
            fault = _fault(row, answer) or ("repeated" if answer.letters in seen else "")
            if not fault:
                seen.add(answer.letters)
            verdicts.append(Verdict(answer, fault))
        return tuple(verdicts)

    @cached_property
    def usable(self) -> dict[str, int]:
        """The row of each word that can go in a grid, under its letters."""
        return {v.answer.letters: row for row, v in enumerate(self.verdicts) if not v.fault}

    @property
    def plane(self) -> Plane:
        """The places of the words that are still listed. It is shared, so nothing is put on it."""
        return _plane(tuple(p for p in self.places if p.is_bridge or p.letters in self.usable))

    def with_columns_swapped(self, first: int, second: int) -> "WordList":
        rows = (
            row if row.aside in (TITLE, HEADING) else row.swapped(first, second)
            for row in self.rows
        )
        columns = ListRow(self.columns).swapped(first, second).cells if self.columns else ()
        return replace(self, rows=tuple(rows), columns=columns, split="")

    def unsplit(self) -> "WordList":
        """As it would be had each line been taken as a word, with no clue."""
        rows: list[ListRow] = []
        for row in self.rows:
            texts = [text for text in row.cells if text]
            lines = [" ".join(texts)] if self.split == FIRST_WORD else texts
            rows += [ListRow((line, ""), row.aside) for line in lines]
        return replace(self, rows=tuple(rows), split="")

    def with_pin(self, letters: str, is_pinned: bool) -> "WordList":
        places = (
            p._replace(is_pinned=is_pinned) if p.letters == letters else p for p in self.places
        )
        return replace(self, places=tuple(places))

    def to_json(self) -> Json:
        return {
            "rows": [{"cells": list(row.cells), "aside": row.aside} for row in self.rows],
            "columns": list(self.columns),
            "split": self.split,
            "language": self.language,
            "is_language_chosen": self.is_language_chosen,
            "keep_articles": self.keep_articles,
            "loose": self.loose,
            "seed": self.seed,
            "places": [place._asdict() for place in self.places],
            "tried": sorted(self.tried),
            "laid_for": self.laid_for,
            "loans": [loan._asdict() for loan in self.loans],
        }

    @classmethod
    def from_json(cls, stored: Json) -> "WordList":
        """Raises LookupError, TypeError or ValueError if it is damaged."""
        rows = tuple(
            ListRow((str(word), str(clue), *map(str, more)), str(row["aside"]))
            for row in stored["rows"]
            for word, clue, *more in [row["cells"]]
        )
        places = tuple(
            Place(
                str(each["letters"]),
                int(each["row"]),
                int(each["column"]),
                *(bool(each[name]) for name in ("is_down", "is_pinned", "is_bridge")),
            )
            for each in stored["places"]
        )
        if stored["language"] not in LANGUAGES or stored["loose"] not in LOOSE_CHOICES:
            raise ValueError(stored["language"], stored["loose"])
        keep = stored["keep_articles"]
        return cls(
            rows,
            tuple(map(str, stored["columns"])),
            str(stored["split"]),
            stored["language"],
            bool(stored["is_language_chosen"]),
            None if keep is None else bool(keep),
            stored["loose"],
            int(stored["seed"]),
            places,
            frozenset(map(str, stored["tried"])),
            str(stored["laid_for"]),
            tuple(Loan(*(str(each[name]) for name in Loan._fields)) for each in stored["loans"]),
        )


@lru_cache(maxsize=2)
def _plane(places: tuple[Place, ...]) -> Plane:
    return Plane.holding(places)


def _fault(row: ListRow, answer: Answer) -> str:
    if row.aside:
        return row.aside
    if not row.word:
        return "no-word" if row.clue else "blank"
    if not answer.spelling:
        return "not-a-word"
    return "" if 2 <= len(answer.letters) <= LARGEST_SIDE else "bad-length"
