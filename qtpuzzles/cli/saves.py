"""``history``, ``export`` and ``import``: the commands that touch the player's saves."""

import argparse
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from qtpuzzles.cli.common import Commands, Failure, emit
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import database_file, settings_file
from qtpuzzles.core.settings import Settings
from qtpuzzles.core.store import Store

_IMPORT_REFUSALS = {
    "not-an-export": "is not a qtpuzzles export, or is damaged",
    "newer-export": "was exported by a newer version of qtpuzzles",
}


def add_commands(commands: Commands) -> None:
    commands.add_parser("history", help="list saved games, newest first").set_defaults(run=_history)
    for name, run, summary in (
        ("export", _export, "write all games and settings to a file"),
        ("import", _import, "add the games and settings of an exported file"),
    ):
        parser = commands.add_parser(name, help=summary)
        parser.add_argument("file", type=Path)
        parser.set_defaults(run=run)


@contextmanager
def _player_store() -> Iterator[Store]:
    try:
        with closing(Store(database_file())) as store:
            yield store
    except StoreError as error:
        cause = "is from a newer version of qtpuzzles" if error.newer else f"failed: {error}"
        raise Failure(f"{database_file()} {cause}") from error


def _history(_: argparse.Namespace) -> None:
    if not database_file().exists():
        return
    with _player_store() as store:
        for line in store.history():
            emit({"id": line.id, "game": line.game, "status": line.status, "moves": line.moves})


def _export(args: argparse.Namespace) -> None:
    from qtpuzzles.core.transfer import export_all

    with _player_store() as store:
        emit({"games": export_all(store, Settings(settings_file()).as_json(), args.file)})


def _import(args: argparse.Namespace) -> None:
    from qtpuzzles.core.transfer import import_all

    try:
        with _player_store() as store:
            imported = import_all(store, args.file)
    except Refusal as refusal:
        raise Failure(f"{args.file} {_IMPORT_REFUSALS[refusal.reason]}") from refusal
    Settings(settings_file()).adopt(imported.settings)
    emit({"games": imported.games})
