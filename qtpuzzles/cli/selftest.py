"""``self-test``: every game generates, verifies and replays each of its configurations."""

import argparse
from importlib import import_module
from importlib.util import find_spec

from qtpuzzles.cli.common import Commands, Failure, emit
from qtpuzzles.games import GAME_IDS


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("self-test", help="check every game in every configuration")
    parser.set_defaults(run=_run)


def _run(_: argparse.Namespace) -> None:
    failures = []
    for game_id in GAME_IDS:
        if not find_spec(name := f"qtpuzzles.games.{game_id}.selftest"):
            continue
        checks = import_module(name)
        for options in checks.CONFIGURATIONS:
            line = {"game": game_id, "options": options, "ok": True}
            try:
                checks.verify(options)
            except Exception as error:
                failures.append(f"{game_id}: {type(error).__name__}: {error}")
                line.update(ok=False, error=failures[-1])
            emit(line)
    if failures:
        raise Failure(f"{len(failures)} configurations failed, first {failures[0]}")
