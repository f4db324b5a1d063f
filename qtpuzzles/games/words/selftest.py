"""Checks that the shipped lists are whole, and that each kind of game can be won and replayed."""

import json
from functools import cache

from qtpuzzles.core.game import Json, Outcome
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.work import Work
from qtpuzzles.games.words import challenge, daily
from qtpuzzles.games.words.dictionary import guess_move
from qtpuzzles.games.words.generate import deal
from qtpuzzles.games.words.rules import DAILY_LENGTH, RULES, TRIES, WordsRules
from qtpuzzles.lexicon import wordlists
from qtpuzzles.lexicon.folding import alphabet, fold

_FEWEST_ANSWERS = 300
_VARIANTS: list[Json] = [
    *({"rule": rule} for rule in RULES),
    *({"boards": boards} for boards in TRIES if boards > 1),
]
CONFIGURATIONS: list[Json] = [
    *(
        {"language": language, "length": length, "seed": 1, **variant}
        for language in LANGUAGES
        for length in wordlists.LENGTHS
        for variant in _VARIANTS
    ),
    *({"language": language, "mode": "daily"} for language in LANGUAGES),
]


@cache
def _verify_lists(language: str, length: int) -> None:
    guesses, answers = wordlists.guesses(language, length), wordlists.answers(language, length)
    keys = fold(" ".join(guesses), language).split()
    if len(answers) < _FEWEST_ANSWERS:
        raise wordlists.damaged(language, "answers.txt")
    if (
        keys != sorted(keys)
        or set(map(len, keys)) != {length}
        or not set("".join(keys)) <= set(alphabet(language))
        or not set(answers) <= set(guesses)
    ):
        raise wordlists.damaged(language, wordlists.guess_file(length))


def _verify_schedule(language: str) -> None:
    days = wordlists.read_words(language, daily.SCHEDULE_FILE)
    known = set(wordlists.guesses(language, DAILY_LENGTH))
    if len(days) < daily.SCHEDULED_DAYS or not set(days) <= known:
        raise wordlists.damaged(language, daily.SCHEDULE_FILE)


def verify(options: Json) -> None:
    language, rules = options["language"], WordsRules()
    _verify_lists(language, options.get("length", DAILY_LENGTH))
    if options.get("mode") == "daily":
        _verify_schedule(language)
    puzzle = deal(options, {}, Work()).puzzle
    state, replayed = rules.start(puzzle), rules.start(json.loads(json.dumps(puzzle)))
    for word in puzzle["answers"]:
        if challenge.decode(challenge.encode(word, language)) != (word, language):
            raise ValueError(f"the challenge code of {word} does not give it back")
        state = rules.apply(state, guess_move(state, fold(word, language)))
        replayed = rules.apply(replayed, word)
    if rules.outcome(state) != Outcome(True, len(state.boards)) or replayed != state:
        raise ValueError("playing the answers does not win")
