"""Appends whole rounds of the answer list to each daily schedule. No existing day changes."""

import argparse

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.paths import resource
from qtpuzzles.games.words.daily import SCHEDULE_FILE, SCHEDULED_DAYS, next_round
from qtpuzzles.games.words.rules import DAILY_LENGTH
from qtpuzzles.lexicon.wordlists import answers, read_words


def extend(language: str, days: int) -> int:
    path = resource("words", language, SCHEDULE_FILE)
    schedule = list(read_words(language, SCHEDULE_FILE)) if path.exists() else []
    while len(schedule) < days:
        added = next_round(language, answers(language, DAILY_LENGTH), schedule)
        with path.open("a", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{word.lower()}\n" for word in added)
        schedule += added
    return len(schedule)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=SCHEDULED_DAYS, help="the least to cover")
    args = parser.parse_args()
    for language in LANGUAGES:
        print(f"{language}: {extend(language, args.days)} days")


if __name__ == "__main__":
    main()
