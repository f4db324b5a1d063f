"""``colors generate|daily|solve`` and the options of ``play colors``."""

import argparse
import io
import re
import sys
import time
from pathlib import Path
from typing import BinaryIO

from qtpuzzles.cli.common import (
    Failure,
    UsageError,
    add_count,
    add_date,
    add_seed,
    days,
    emit,
    seeds,
)
from qtpuzzles.cli.dailies import day_to_play
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.board import Board
from qtpuzzles.games.colors.daily import OVER_PAR, daily_seed
from qtpuzzles.games.colors.generate import (
    GENERATOR_VERSION,
    Drawn,
    daily_par,
    draw,
    draw_daily,
    read_code,
)
from qtpuzzles.games.colors.par import Solution
from qtpuzzles.games.colors.rules import DEFAULTS, DIFFICULTIES, MODES, SIZES

_LONGEST_LINE = 1_000_000
_CAUSES = {
    "not-digits": "a board can only have the digits 0 to 9",
    "not-square": "{cells} cells don't make a square board",
    "too-large": "boards go up to {largest}×{largest}",
    "bad-option": "{name} can't be {value}",
    "code-length": "a board code has {expected} characters, not {length}",
    "code-character": "a board code never contains {character!r}",
    "code-mistyped": "the board code has a typo",
    "code-newer": "the board code needs a newer version of qtpuzzles",
    "code-unreachable": "no route is known within the code's limit of {limit} moves",
}
_SEPARATOR = re.compile(r"[\s,;]")


def explain(refusal: Refusal) -> str:
    return _CAUSES.get(refusal.reason, refusal.reason).format(**refusal.details)


def _add_board_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=int, choices=SIZES, help="default: 12")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="default: normal")
    add_seed(parser)


def add_play_options(parser: argparse.ArgumentParser) -> None:
    _add_board_options(parser)
    parser.add_argument("--mode", choices=MODES, help="default: challenge")
    parser.add_argument("--daily", action="store_true", default=None, help="today's board")
    parser.add_argument("--code", help="play the board from a shared code")
    add_date(parser)


def play_options(args: argparse.Namespace) -> Json:
    names = ("size", "difficulty", "mode", "seed", "daily", "code")
    given = {name: getattr(args, name) for name in names if getattr(args, name) is not None}
    for alone in ("daily", "code"):
        if alone in given and len(given) > 1:
            raise UsageError(
                f"--{alone} picks the whole board, so it can't be used with other options"
            )
    if (day := day_to_play(args)) and args.date:
        given["daily"] = day.isoformat()
    if "code" in given:
        read_code(given["code"])
    return given if given.keys() & {"daily", "code"} else DEFAULTS | given


def add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="action", required=True)
    generate = commands.add_parser("generate", help="print boards with their limit and par")
    _add_board_options(generate)
    add_count(generate)
    generate.add_argument(
        "--freedom",
        action="store_true",
        help="also count, at each move of the route, the colors that keep the limit in reach",
    )
    generate.set_defaults(run=_generate, size=DEFAULTS["size"], difficulty=DEFAULTS["difficulty"])
    day = commands.add_parser("daily", help="print the daily boards with their limit and par")
    add_date(day)
    add_count(day, "how many days")
    day.set_defaults(run=_daily)
    solve = commands.add_parser("solve", help="find the shortest route for each board in a file")
    solve.add_argument(
        "file", metavar="FILE", help="one board's digits per line; - for standard input"
    )
    solve.set_defaults(run=_solve)


def _fields(seed: int, drawn: Drawn, limit: int, par: Solution) -> Json:
    return {
        "seed": seed,
        "generator": GENERATOR_VERSION,
        "size": drawn.board.size,
        "colors": drawn.board.colors,
        "cells": drawn.board.digits,
        "guide": drawn.guide,
        "limit": limit,
        "route": par.route,
        "proven": par.proven,
    }


def _generate(args: argparse.Namespace) -> None:
    from qtpuzzles.games.colors.solver import solve

    for seed in seeds(args):
        drawn = draw(args.size, args.difficulty, seed)
        par = solve(drawn.board, Work())
        line = _fields(seed, drawn, drawn.challenge_limit, par)
        if args.freedom:
            from qtpuzzles.games.colors.review import freedom

            line["freedom"] = freedom(drawn.board, par.route, drawn.challenge_limit, Work())
        emit(line)


def _daily(args: argparse.Namespace) -> None:
    for day in days(args.date, args.count):
        drawn = draw_daily(day)
        par = daily_par(drawn.board, day, Work())
        line = _fields(daily_seed(day), drawn, len(par.route) + OVER_PAR, par)
        emit(line | {"date": day.isoformat()})


def _solve(args: argparse.Namespace) -> None:
    if args.file == "-":
        if sys.stdin is None:
            raise Failure("standard input is closed")
        _solve_lines(sys.stdin.buffer)
    else:
        with Path(args.file).open("rb") as file:
            _solve_lines(file)


def _solve_lines(file: BinaryIO) -> None:
    from qtpuzzles.games.colors.solver import solve

    # As text, so that a line may end in CR, LF or both.
    lines = io.TextIOWrapper(file, "utf-8", "replace")
    for number, line in enumerate(iter(lambda: lines.readline(_LONGEST_LINE + 1), ""), 1):
        if len(line.rstrip("\n")) > _LONGEST_LINE:
            raise Failure(f"line {number}: longer than {_LONGEST_LINE:,} characters")
        text = line.removeprefix("\ufeff").strip()
        if not text:
            continue
        started = time.perf_counter()
        try:
            board = Board(_SEPARATOR.split(text, maxsplit=1)[0])
        except Refusal as refusal:
            raise Failure(f"line {number}: {explain(refusal)}") from refusal
        par = solve(board, Work())
        ms = round((time.perf_counter() - started) * 1000, 1)
        emit({"route": par.route, "proven": par.proven, "bound": par.bound, "ms": ms})
