"""``crossword generate|daily|bank``, and the options of ``play crossword``."""

import argparse
import time
from collections import defaultdict, deque
from functools import partial
from pathlib import Path

from qtpuzzles.cli import (
    crossword_files,
    crossword_fill,
    crossword_library,
    crossword_lists,
    crossword_online,
)
from qtpuzzles.cli.common import (
    UsageError,
    add_count,
    add_date,
    add_language,
    add_seed,
    days,
    emit,
    seeds,
)
from qtpuzzles.cli.dailies import day_to_play
from qtpuzzles.core.game import Deal, Json, Refusal
from qtpuzzles.core.store import RECENT_KEPT
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import CROSSWORD, MINI
from qtpuzzles.games.crossword.generate import deal_daily, deal_seeded
from qtpuzzles.games.crossword.making.dense.styles import CLASSIC, STYLES, style_for
from qtpuzzles.games.crossword.making.levels import CELL_KINDS, DIFFICULTIES, LETTERS, level_for
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.lexicon.bank import TOPICS, load_bank

_UNPRINTED = ("options", "guesses")
_CAUSES = {
    "bad-option": "{name} can't be {value}",
    "no-syllables-in-language": "English has no syllable crosswords; use --lang es or --lang pt",
    "no-syllables-at-level": "expert crosswords have letter cells only",
    "no-style-in-language": "arrow grids are in Spanish and Portuguese; use --lang es or --lang pt",
    "classic-only": "--cells syllables and --words only work with --style classic",
    "no-fill": "couldn't fill a grid with the built-in words; try another --seed",
    **crossword_lists.CAUSES,
}


def explain(refusal: Refusal) -> str:
    if refusal.reason in _CAUSES:
        return _CAUSES[refusal.reason].format(**refusal.details)
    return crossword_files.explain(refusal) or crossword_fill.explain(refusal) or refusal.reason


def add_play_options(parser: argparse.ArgumentParser) -> None:
    _add_making_options(parser)
    parser.add_argument(
        "--daily", action="store_true", help="today's Crossword; with --style mini, its Mini"
    )
    add_date(parser)


def _add_making_options(parser: argparse.ArgumentParser) -> None:
    add_language(parser)
    parser.add_argument(
        "--style", choices=STYLES, default=CLASSIC, help="default: classic; arrow: es and pt"
    )
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="default: easy")
    parser.add_argument(
        "--cells", choices=CELL_KINDS, default=LETTERS, help="syllables: es and pt, up to hard"
    )
    parser.add_argument("--topic", choices=TOPICS, help="prefer words from a topic")
    parser.add_argument("--words", type=Path, metavar="FILE", help="use just these words and clues")
    parser.add_argument(
        "--keep-articles", action="store_true", help="with --words: “la cocina” is LACOCINA"
    )
    parser.add_argument("--title", type=crossword_lists.title, help="default: the list's, if any")
    add_seed(parser)
    crossword_online.add_options(parser)


def play_options(args: argparse.Namespace) -> Json:
    options = _making_options(args)
    if args.daily:
        plain = {"lang": args.lang, "difficulty": DIFFICULTIES[0], "cells": LETTERS}
        if args.difficulty or options not in (plain, plain | {"style": MINI.id}):
            raise UsageError("--daily only works with --lang, --date and --style mini")
    if day := day_to_play(args):
        return (MINI if args.style == MINI.id else CROSSWORD).options(day, args.lang)
    return options


def _making_options(args: argparse.Namespace) -> Json:
    options: Json = {"lang": args.lang}
    if args.style != CLASSIC:
        if args.words or args.cells != LETTERS:
            raise UsageError(_CAUSES["classic-only"])
        options["style"] = args.style
    if args.words:
        if args.cells != LETTERS or args.topic:
            raise UsageError("--words can't be used with --topic or --cells syllables")
        options["words"] = str(args.words.absolute())
    else:
        options |= {"difficulty": args.difficulty or DIFFICULTIES[0], "cells": args.cells}
        try:
            level_for(args.lang, options["difficulty"], args.cells)
            if args.style != CLASSIC:
                style_for(args.lang, args.style)
        except Refusal as refusal:
            raise UsageError(explain(refusal)) from refusal
    if args.keep_articles:
        if not args.words:
            raise UsageError("--keep-articles only works with --words")
        options["keep_articles"] = True
    if args.title:
        options["title"] = args.title
    given = {"topic": args.topic, "seed": args.seed, "online": crossword_online.sources(args)}
    return options | {name: value for name, value in given.items() if value is not None}


def add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="action", required=True)
    generate = commands.add_parser("generate", help="print crosswords, one ipuz document per line")
    _add_making_options(generate)
    add_count(generate)
    generate.set_defaults(run=_generate)
    daily = commands.add_parser("daily", help="print the daily crosswords, past or future, as ipuz")
    add_language(daily)
    daily.add_argument("--style", choices=[MINI.id], help="the Mini instead")
    add_date(daily)
    add_count(daily, "how many days, starting at the date")
    daily.set_defaults(run=_daily)
    bank = commands.add_parser("bank", help="print the built-in words and their clues")
    add_language(bank)
    bank.set_defaults(run=_bank)
    crossword_fill.add_fill(commands)
    crossword_files.add_convert(commands)
    crossword_library.add_commands(commands)


def _generate(args: argparse.Namespace) -> None:
    options = _making_options(args)
    deal = deal_seeded
    if sources := options.pop("online", None):
        from qtpuzzles.games.crossword.online.dealing import deal_online

        deal = partial(deal_online, sources=sources)
    recent: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=RECENT_KEPT))
    for seed in seeds(args):
        started = time.perf_counter()
        dealt = deal(options, seed, {scope: list(seen) for scope, seen in recent.items()}, Work())
        seconds = time.perf_counter() - started
        for scope, seen in dealt.seen.items():
            recent[scope].extend(seen)
        crossword_lists.tell_of_reading(dealt.origin)
        crossword_online.tell_of_fallbacks(dealt.origin.get("online", {}))
        _print(dealt, seconds)


def _daily(args: argparse.Namespace) -> None:
    for day in days(args.date, args.count):
        started = time.perf_counter()
        dealt = deal_daily(MINI if args.style else CROSSWORD, day, args.lang, Work())
        _print(dealt, time.perf_counter() - started)


def _print(dealt: Deal, seconds: float) -> None:
    from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document

    # The options are left out: they may hold a path, and the document may be shared.
    origin = {name: value for name, value in dealt.origin.items() if name not in _UNPRINTED}
    document = ipuz_document(Puzzle.from_json(dealt.puzzle))
    emit(document | {"qtpuzzles:origin": origin | {"ms": round(seconds * 1000, 1)}})


def _bank(args: argparse.Namespace) -> None:
    for entry in load_bank(args.lang).values():
        emit(
            {
                "word": entry.word,
                "syllables": entry.syllables,
                "rarity": entry.rarity,
                "topic": entry.topic,
                "glue": entry.glue,
                "clues": [clue._asdict() for clue in entry.clues],
            }
        )
