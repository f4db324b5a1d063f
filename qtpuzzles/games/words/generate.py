"""Dealing a puzzle: the daily one, a past day's, a random one or a friend's challenge."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from qtpuzzles.core import clock
from qtpuzzles.core.daily import DAY_ZERO, day_number
from qtpuzzles.core.game import Deal, Json, Recent, Refusal
from qtpuzzles.core.seeds import digest, new_seed
from qtpuzzles.core.work import Work
from qtpuzzles.games.words import DAILIES, GAME, challenge, daily
from qtpuzzles.games.words.options import WordsOptions
from qtpuzzles.games.words.rules import DAILY_LENGTH, TRIES
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import answers

GENERATOR_VERSION = 1


def puzzle(language: str, words: Sequence[str], rule: str, mode: str) -> Json:
    tries = TRIES[len(words)]
    return {"language": language, "answers": [*words], "tries": tries, "rule": rule, "mode": mode}


def deal(options: Json, recent: Recent, work: Work) -> Deal:
    work.check()
    chosen, origin = WordsOptions.parse(options), {"options": options}
    if chosen.mode == "challenge":
        return _challenge(chosen, origin)
    chosen = replace(chosen, language=chosen.language or "en")
    if chosen.boards > 1 and chosen.rule != "normal":
        raise Refusal("one-board-only")
    if chosen.mode == "unlimited":
        return _random(chosen, origin, recent)
    return _dated(chosen, origin)


def _scope(language: str, length: int) -> str:
    return f"{language}-{length}"


def _random(options: WordsOptions, origin: Json, recent: Recent) -> Deal:
    language, rule, length, boards = options.language, options.rule, options.length, options.boards
    scope, pool = _scope(language, length), answers(language, length)
    seed, avoided = options.seed, set[str]()
    if seed is None:
        # Leaving a quarter of the list free keeps the next word from being predictable.
        seed, avoided = new_seed(), set(recent.get(scope, ())[-(len(pool) * 3 // 4) :])
        if length == DAILY_LENGTH:
            avoided.update(daily.words_of_day(language, clock.today()))
    # Ranking by hash lets a seed keep its word when others join or leave the list.
    ranked = sorted(pool, key=lambda word: (word in avoided, digest("words", seed, word)))
    words = ranked[:boards]
    origin |= {"seed": seed, "generator": GENERATOR_VERSION}
    return Deal(GAME.id, puzzle(language, words, rule, "unlimited"), origin, seen={scope: words})


def _dated(options: WordsOptions, origin: Json) -> Deal:
    today, language, rule = clock.today(), options.language, options.rule
    day = options.date or today
    is_today = day == today
    if not (is_today or DAY_ZERO <= day < today):
        raise Refusal("no-such-day", date=day.isoformat())
    words = daily.daily_answers(language, day, options.boards)
    dated = {"date": day.isoformat(), "number": day_number(day)}
    return Deal(
        GAME.id,
        puzzle(language, words, rule, "daily" if is_today else "past") | dated,
        origin,
        key=DAILIES[options.boards].key(day, language),
        title=f"#{dated['number']}",
        day=day.isoformat() if is_today else None,
        can_retry=False,
        seen={_scope(language, DAILY_LENGTH): words},
    )


def _challenge(options: WordsOptions, origin: Json) -> Deal:
    word, language = challenge.decode(options.code)
    return Deal(
        GAME.id,
        puzzle(language, [word], options.rule, "challenge"),
        origin,
        facts=_also_daily(word, language),
        key=f"challenge:{language}:{fold(word, language)}",
        seen={_scope(language, len(word)): [word]},
    )


def _also_daily(word: str, language: str) -> Json:
    """The date and boards of a daily with this word. A friend's date may be a day off."""
    for day in (clock.today() + timedelta(days=step) for step in (0, 1, -1)):
        for other, boards in daily.words_of_day(language, day).items():
            if fold(other, language) == fold(word, language):
                return {"also_daily": [day.isoformat(), boards]}
    return {}
