"""The word of the day: the same for everyone whose calendar shows the same date."""

from collections.abc import Iterable, Sequence
from datetime import date

from qtpuzzles.core.daily import day_number
from qtpuzzles.core.seeds import Dice
from qtpuzzles.lexicon.blocklist import is_offensive
from qtpuzzles.lexicon.wordlists import read_words

SCHEDULE_FILE = "daily.txt"
SCHEDULED_DAYS = 3653
"""Ten years: the least that a schedule holds."""
REST_DAYS = 180
"""No word comes back sooner, even where one round meets the next."""


def next_round(language: str, words: Iterable[str], earlier: Sequence[str]) -> list[str]:
    """Each word once, in the order of the days that follow the earlier ones."""
    dice = Dice("words-daily", language, len(earlier))
    order = dice.shuffled(sorted(set(words)))
    resting = set(earlier[-REST_DAYS:])
    opening = [word for word in order if word not in resting][:REST_DAYS]
    used = set(opening)
    return opening + dice.shuffled(word for word in order if word not in used)


def daily_answer(language: str, day: date) -> str:
    """Past the schedule's end, its words go round again; before its start, it wraps."""
    shipped = read_words(language, SCHEDULE_FILE)
    days, number = list(shipped), day_number(day)
    pool = set(shipped)
    while len(days) <= number:
        days += next_round(language, pool, days)
    word = days[number % len(days)]
    if is_offensive(word, language):
        # Blocked since it was scheduled: this day gets a stand-in, and no other day moves.
        stand_ins = Dice("words-stand-in", language, number).shuffled(shipped[:SCHEDULED_DAYS])
        return next(other for other in stand_ins if not is_offensive(other, language))
    return word
