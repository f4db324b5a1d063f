"""Extend the daily Crosswords and Minis in resources/crosswords, and renew their clues.

    python packaging/data/schedule_crosswords.py [--lang L] [--days N] [--refill-from DATE]

A day that is there keeps its answers, and takes the bank's present clues: run this after editing a
bank. An answer keeps its old clue if the bank no longer has one for it, and is then named.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import count

from qtpuzzles.core.daily import DAY_ZERO, Daily
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import CROSSWORD, MINI
from qtpuzzles.games.crossword.daily import day_options, day_seed
from qtpuzzles.games.crossword.making.cluing import ANY_ROOM, ClueChooser
from qtpuzzles.games.crossword.making.dense import kin
from qtpuzzles.games.crossword.making.dense.pipeline import GRIDS_HELD, DenseOrder, make_dense
from qtpuzzles.games.crossword.making.dense.styles import ARROW, LONG_ENTRY, style_for
from qtpuzzles.games.crossword.making.dense.vocabulary import bank_vocabulary, key_of
from qtpuzzles.games.crossword.puzzle import clue_rooms
from qtpuzzles.games.crossword.schedule import Clued, Day, shipped_days, write_schedules
from qtpuzzles.lexicon.bank import PLAIN

SCHEDULED_DAYS = 762
"""To the end of 2028."""
FILLS = {"mini": 6, "midi": 4, "newspaper": 2, "arrow": 3}
DAYS_APART = {MINI: {2: 30, 4: 75}, CROSSWORD: {2: GRIDS_HELD, 6: 30, LONG_ENTRY: 120}}
"""From each length up, the days within which an answer never returns."""
DAYS_AVOIDED = {MINI: 150, CROSSWORD: 30}
MEMORABLE_LENGTH = 7
MOST_ATTEMPTS = 20


class Series:
    """One daily in one language, gone through in the order of its dates."""

    def __init__(self, daily: Daily, language: str, beside: Mapping[date, Day]) -> None:
        """No day takes an answer of the one that stands ``beside`` it."""
        self.days = shipped_days(daily, language)
        self._daily, self._language, self._beside = daily, language, beside
        self._keys = {when: _keys(day) for when, day in self.days.items()}
        self._used: dict[str, list[str]] = defaultdict(list)
        """The clues that each answer has had so far."""
        self._plain_clues: dict[str, list[str]] = {}

    def renew(self, when: date, may_refill: bool) -> list[str]:
        """Clue that day afresh, making it if need be. Gives the answers that could not be."""
        day, unclued = self._clued(self.days[when], when) if when in self.days else (None, [])
        if day is None or (may_refill and (unclued or self._is_echo(day, when))):
            day, unclued = self._new(when), []
        self.days[when], self._keys[when] = day, _keys(day)
        for key, entry in zip(self._keys[when], day.entries, strict=True):
            self._used[key].append(entry.clue)
        return unclued

    def _new(self, when: date) -> Day:
        language, options = self._language, day_options(self._daily, when, self._language)
        style, avoided = style_for(language, options["style"]), DAYS_AVOIDED[self._daily]
        held_out = set(_keys(self._beside[when]) if when in self._beside else ())
        for shortest, days in DAYS_APART[self._daily].items():
            held_out |= {key for key in self._near(when, -days, days) if len(key) >= shortest}
        order = DenseOrder(
            language,
            style,
            options["difficulty"],
            day_seed(self._daily, when),
            recent=list(self._near(when, -avoided, 0)),
            used_clues=[clues[-1] for clues in self._used.values() if clues],
            held_out=held_out,
            fills=FILLS[style.name],
            remembered=2 * avoided,
            avoided=self._stale(when, options["difficulty"]),
        )
        for attempt in range(MOST_ATTEMPTS):
            puzzle = make_dense(order._replace(seed=order.seed + attempt), Work()).puzzle
            marks = "".join(cell.solution or "#" for cell in puzzle.cells)
            rows = [
                marks[start : start + style.width] for start in range(0, len(marks), style.width)
            ]
            entries = tuple(Clued(each.answer, each.clue, False) for each in puzzle.entries)
            day, unclued = self._clued(Day(style.name, order.difficulty, rows, entries), when)
            if not unclued and not self._is_echo(day, when):
                return day
        raise Refusal("no-fill")

    def _is_echo(self, day: Day, when: date) -> bool:
        """Whether most of it is another day's, as happens to the best fills of a Mini."""
        keys = set(_keys(day))
        others = (other for its_date, other in self._keys.items() if its_date != when)
        return any(2 * len(keys.intersection(other)) > len(keys) for other in others)

    def _stale(self, when: date, difficulty: str) -> set[str]:
        """The past year's long answers and, at Easy, those that have no plain clue to spare."""
        stale = {key for key in self._near(when, -365, 0) if len(key) >= MEMORABLE_LENGTH}
        if difficulty == "easy":
            stale |= {key for key, used in self._used.items() if used[-1:] == self._plain(key)}
        return stale

    def _plain(self, key: str) -> list[str]:
        if key not in self._plain_clues:
            vocabulary = bank_vocabulary(self._language)
            clues = vocabulary.clues(key) if key in vocabulary else ()
            self._plain_clues[key] = [clue.text for clue in clues if clue.level == PLAIN]
        return self._plain_clues[key]

    def _near(self, when: date, first: int, last: int) -> Iterator[str]:
        for offset in filter(None, range(first, last + 1)):
            yield from self._keys.get(when + timedelta(offset), ())

    def _clued(self, day: Day, when: date) -> tuple[Day, list[str]]:
        """And the answers that have no clue to fit, give no other away and differ from the last."""
        language, vocabulary = self._language, bank_vocabulary(self._language)
        rooms = clue_rooms(day.shape.clue_cells() if day.style == ARROW else ())
        keys, entries, unclued = set(_keys(day)), list(day.entries), []
        for number, letters in enumerate(day.answers()):
            key = key_of(letters)
            known = vocabulary.clues(key) if vocabulary.has_letters(letters) else ()
            fitting = [clue for clue in known if len(clue.text) <= rooms.get(number, ANY_ROOM)]
            # Dice of its own, so that editing one answer's clues changes no other's.
            dice = Dice("day's clue", self._daily.id, when.isoformat(), key)
            ranked = ClueChooser(day.difficulty, self._used[key], dice).ranked(fitting)
            fair = (each for each in ranked if not kin.mentions(each.text, language, keys))
            if clue := next(fair, None):
                entries[number] = Clued(vocabulary.spelling(key), clue.text, clue.source == "quiz")
            if not clue or (len(fitting) > 1 and [clue.text] == self._used[key][-1:]):
                unclued.append(letters)
        return day._replace(entries=tuple(entries)), unclued


def _keys(day: Day) -> list[str]:
    return list(map(key_of, day.answers()))


def schedule(language: str, least_days: int, refill_from: date = date.max) -> list[str]:
    """Gives a remark for each answer that the bank could not clue."""
    schedules: dict[Daily, dict[date, Day]] = {}
    remarks = []
    for daily, other in ((CROSSWORD, MINI), (MINI, CROSSWORD)):
        series = Series(daily, language, schedules.get(other) or shipped_days(other, language))
        for number in count():
            when = DAY_ZERO + timedelta(number)
            if number >= least_days and when not in series.days:
                break
            for answer in series.renew(when, when >= refill_from):
                remarks.append(f"{language} {daily.id} {when}: the bank has no clue for {answer}")
        schedules[daily] = series.days
    write_schedules(schedules, language)
    return remarks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--days", type=int, default=SCHEDULED_DAYS, help="the least to cover")
    parser.add_argument(
        "--refill-from",
        type=date.fromisoformat,
        default=date.max,
        metavar="DATE",
        help="from this date, make a day again if the bank cannot clue it; not for released days",
    )
    args = parser.parse_args()
    for language in [args.lang] if args.lang else LANGUAGES:
        remarks = schedule(language, args.days, args.refill_from)
        print(*remarks, f"{language}: done", sep="\n", flush=True)


if __name__ == "__main__":
    main()
