"""The command line of a game that has no module of its own here."""

import argparse

from qtpuzzles.cli.common import add_seed
from qtpuzzles.core.game import Json, Refusal

add_play_options = add_seed


def play_options(args: argparse.Namespace) -> Json:
    return {} if args.seed is None else {"seed": args.seed}


def add_commands(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=lambda _: parser.error("this game has no tools"))


def explain(refusal: Refusal) -> str:
    return refusal.reason
