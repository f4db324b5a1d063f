"""The day's Word, Duet and Quartet: the same for everyone whose calendar shows the same date."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache

from qtpuzzles.core.daily import day_number
from qtpuzzles.core.seeds import Dice
from qtpuzzles.games.words.rules import TRIES
from qtpuzzles.lexicon.blocklist import is_offensive
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import read_words

SCHEDULE_FILE = "daily.txt"
SCHEDULED_DAYS = 3653
"""Ten years: the least that a schedule holds."""
REST_DAYS = 180
"""No word comes back sooner, even where one round meets the next."""
APART_DAYS = 60
"""A word of a Duet or Quartet is in no other daily for this long, before or after."""
_STINT_DAYS, _WORDS_A_DAY = 20, 6
_PILES = APART_DAYS // _STINT_DAYS + 1


def next_round(language: str, words: Iterable[str], earlier: Sequence[str]) -> list[str]:
    """Each word once, in the order of the days that follow the earlier ones."""
    dice = Dice("words-daily", language, len(earlier))
    order = dice.shuffled(sorted(set(words)))
    resting = set(earlier[-REST_DAYS:])
    opening = [word for word in order if word not in resting][:REST_DAYS]
    used = set(opening)
    return opening + dice.shuffled(word for word in order if word not in used)


def _scheduled(language: str, numbers: range) -> list[str]:
    """Past the schedule's end, its words go round again; before its start, it wraps."""
    shipped = read_words(language, SCHEDULE_FILE)
    days, pool = list(shipped), set(shipped)
    while len(days) < numbers.stop:
        days += next_round(language, pool, days)
    return [days[number % len(shipped) if number < 0 else number] for number in numbers]


def _pinned_words(language: str) -> tuple[str, ...]:
    """The days that every release shares, whatever is appended to the schedule."""
    return read_words(language, SCHEDULE_FILE)[:SCHEDULED_DAYS]


def _or_stand_in(word: str, language: str, number: int) -> str:
    """A day whose word was blocked since it was scheduled gets another, and no other day moves."""
    if not is_offensive(word, language):
        return word
    stand_ins = Dice("words-stand-in", language, number).shuffled(_pinned_words(language))
    return next(other for other in stand_ins if not is_offensive(other, language))


def daily_answer(language: str, day: date) -> str:
    number = day_number(day)
    return _or_stand_in(_scheduled(language, range(number, number + 1))[0], language, number)


def daily_answers(language: str, day: date, boards: int) -> list[str]:
    """The day's Word, Duet or Quartet."""
    if boards == 1:
        return [daily_answer(language, day)]
    stint, place = divmod(day_number(day), _STINT_DAYS)
    words = _stint_words(language, stint)[place * _WORDS_A_DAY :][:_WORDS_A_DAY]
    return list(words[:2] if boards == 2 else words[2:])


def words_of_day(language: str, day: date) -> dict[str, int]:
    """All seven, each with the number of boards of its daily."""
    return {word: boards for boards in TRIES for word in daily_answers(language, day, boards)}


@lru_cache(maxsize=2)
def _stint_words(language: str, stint: int) -> tuple[str, ...]:
    """The Duets and Quartets of twenty days, found without working through the days before.

    The words are dealt once into four piles. Each stint draws on the next pile, so a pile rests
    for sixty days, and passes over the daily words of the sixty days before and after.
    """
    visit, pile_number = divmod(stint, _PILES)
    spelling = {fold(word, language): word for word in sorted(set(_pinned_words(language)))}
    pile = Dice("words-piles", language).shuffled(spelling)[pile_number::_PILES]
    order = Dice("words-pile-order", language, pile_number, visit // 2).shuffled(pile)
    if visit % 2:
        # A stint takes about half a pile, so the next visit starts from the other end.
        order.reverse()
    near = range(stint * _STINT_DAYS - APART_DAYS, (stint + 1) * _STINT_DAYS + APART_DAYS)
    scheduled = _scheduled(language, near)
    taken = {fold(word, language) for word in scheduled}
    free, count = [key for key in order if key not in taken], _STINT_DAYS * _WORDS_A_DAY
    played = {
        fold(_or_stand_in(word, language, number), language)
        for word, number in zip(scheduled, near, strict=True)
    }

    def is_fit(key: str) -> bool:
        return key not in played and not is_offensive(spelling[key], language)

    spare = filter(is_fit, free[count:])
    return tuple(spelling[key if is_fit(key) else next(spare)] for key in free[:count])
