"""Dealing a puzzle: the daily one, a past day's, a random one or a friend's challenge.

Options: ``mode`` (default unlimited), ``language`` and ``rule``; ``length``, ``boards`` and
``seed`` when unlimited; ``date`` for a past day; ``code`` for a challenge.
"""

from collections.abc import Sequence
from datetime import date
from typing import Any

from qtpuzzles.core import clock
from qtpuzzles.core.game import Deal, Json, Recent, Refusal, checked_option
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.seeds import digest, new_seed
from qtpuzzles.core.work import Work
from qtpuzzles.games.words import GAME, challenge, daily
from qtpuzzles.games.words.rules import MODES, RULES, TRIES
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import LENGTHS, answers

GENERATOR_VERSION = 1


def puzzle(language: str, words: Sequence[str], rule: str, mode: str) -> Json:
    tries = TRIES[len(words)]
    return {"language": language, "answers": [*words], "tries": tries, "rule": rule, "mode": mode}


def deal(options: Json, recent: Recent, work: Work) -> Deal:
    work.check()
    mode = _option(options, "mode", MODES, "unlimited")
    rule = _option(options, "rule", RULES, "normal")
    if mode == "challenge":
        return _challenge(options, rule)
    language = _option(options, "language", tuple(LANGUAGES), "en")
    if mode == "unlimited":
        return _random(options, language, rule, recent)
    return _dated(options, language, rule, _past_day(options) if mode == "past" else clock.today())


def _option(options: Json, name: str, choices: Sequence[Any], default: Any) -> Any:
    return checked_option(name, options.get(name, default), choices)


def _scope(language: str, length: int) -> str:
    return f"{language}-{length}"


def _random(options: Json, language: str, rule: str, recent: Recent) -> Deal:
    length = _option(options, "length", LENGTHS, daily.DAILY_LENGTH)
    boards = _option(options, "boards", tuple(TRIES), 1)
    if boards > 1 and rule != "normal":
        raise Refusal("one-board-only")
    scope, pool = _scope(language, length), answers(language, length)
    seed, avoided = options.get("seed"), set[str]()
    if seed is None:
        # Leaving a quarter of the list free keeps the next word from being predictable.
        seed, avoided = new_seed(), set(recent.get(scope, ())[-(len(pool) * 3 // 4) :])
        if length == daily.DAILY_LENGTH:
            avoided.add(daily.daily_answer(language, clock.today()))
    # Ranking by hash lets a seed keep its word when others join or leave the list.
    ranked = sorted(pool, key=lambda word: (word in avoided, digest("words", seed, word)))
    words = ranked[:boards]
    origin = {"options": options, "seed": seed, "generator": GENERATOR_VERSION}
    return Deal(GAME.id, puzzle(language, words, rule, "unlimited"), origin, seen={scope: words})


def _past_day(options: Json) -> date:
    try:
        day = date.fromisoformat(str(options.get("date")))
    except ValueError:
        raise Refusal("bad-option", name="date", value=options.get("date")) from None
    if not daily.DAY_ZERO <= day <= clock.today():
        raise Refusal("no-such-day", date=day.isoformat())
    return day


def _dated(options: Json, language: str, rule: str, day: date) -> Deal:
    word = daily.daily_answer(language, day)
    is_today = day == clock.today()
    dated = {"date": day.isoformat(), "number": daily.day_number(day)}
    return Deal(
        GAME.id,
        puzzle(language, [word], rule, "daily" if is_today else "past") | dated,
        {"options": options},
        key=daily.daily_key(language, day),
        title=f"#{dated['number']}",
        day=day.isoformat() if is_today else None,
        can_retry=False,
        seen={_scope(language, len(word)): [word]},
    )


def _challenge(options: Json, rule: str) -> Deal:
    word, language = challenge.decode(str(options.get("code", "")))
    return Deal(
        GAME.id,
        puzzle(language, [word], rule, "challenge"),
        {"options": options},
        key=f"challenge:{language}:{fold(word, language)}",
        seen={_scope(language, len(word)): [word]},
    )
