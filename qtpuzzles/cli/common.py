"""What the commands share: output, failure and the usual options."""

import argparse
import json
import sys
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import TypeAlias

from qtpuzzles.core import clock
from qtpuzzles.core.game import Json
from qtpuzzles.core.languages import LANGUAGES, system_language
from qtpuzzles.core.seeds import SEED_LIMIT, new_seed

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class Failure(Exception):
    """Ends the command with this one-line cause and exit status 1."""


class UsageError(Exception):
    """Options that do not go together. Ends the command with exit status 2."""


def emit(fields: Json) -> None:
    print(json.dumps(fields, ensure_ascii=False), flush=True)


def tell(line: str) -> None:
    """Causes and remarks go to standard error, so that the output stays JSON."""
    print("qtpuzzles:", line, file=sys.stderr)


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(f"expected a whole number, {lowest} to {highest}")
        return int(text)

    return parse


def _date(text: str) -> date:
    try:
        # fromisoformat takes other forms too, and which ones depends on the version of Python.
        return datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise argparse.ArgumentTypeError("expected a date as YYYY-MM-DD") from None


def add_date(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default: today")


def days(first: date | None, count: int) -> list[date]:
    """From today, if there is no first."""
    first = first or clock.today()
    if count > (date.max - first).days + 1:
        raise UsageError(f"the days must end by {date.max}")
    return [first + timedelta(offset) for offset in range(count)]


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=LANGUAGES, default=system_language(), help="default: the system's"
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=whole_number(0, SEED_LIMIT - 1), help="default: random")


def add_count(parser: argparse.ArgumentParser, meaning: str = "for seeds S, S+1, ...") -> None:
    parser.add_argument("--count", type=whole_number(1, 1_000_000), default=1, help=meaning)


def seeds(args: argparse.Namespace) -> list[int]:
    first = new_seed() if args.seed is None else args.seed
    return [(first + offset) % SEED_LIMIT for offset in range(args.count)]
