"""``history``, ``export`` and ``import``: the commands that touch the player's saves."""

import argparse
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from qtpuzzles.cli.common import Commands, Failure, emit, tell
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import database_file, settings_file
from qtpuzzles.core.settings import Settings
from qtpuzzles.core.store import Store
from qtpuzzles.games import all_games

if TYPE_CHECKING:
    from qtpuzzles.core.transfer import LeftOut

_CAUSES = {
    "not-an-export": "isn't a qtpuzzles export, or is damaged",
    "newer-export": "was exported by a newer version of qtpuzzles",
    "export-too-large": "has more than {games:,} games, or a game over {megabytes} MB",
    "import-stopped": "was only partly imported (games added: {games}): {cause}",
    "own-file": "is one of qtpuzzles' own files; choose another name",
}


def add_commands(commands: Commands) -> None:
    commands.add_parser("history", help="list saved games, newest first").set_defaults(run=_history)
    for name, run, summary in (
        ("export", _export, "write all games, the library and the settings to a file"),
        ("import", _import, "add the games, library and settings from an exported file"),
    ):
        parser = commands.add_parser(name, help=summary)
        parser.add_argument("file", type=Path)
        parser.set_defaults(run=run)


@contextmanager
def player_store() -> Iterator[Store]:
    try:
        with closing(Store(database_file())) as store:
            yield store
    except StoreError as error:
        cause = "is from a newer version of qtpuzzles" if error.newer else f"failed: {error}"
        raise Failure(f"{database_file()} {cause}") from error


def _history(_: argparse.Namespace) -> None:
    if not database_file().exists():
        return
    with player_store() as store:
        for line in store.history():
            emit({"id": line.id, "game": line.game, "status": line.status, "moves": line.moves})


@contextmanager
def _explained(file: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Failure(f"{file} {_CAUSES[refusal.reason].format(**refusal.details)}") from refusal


def _report(games: int, left_out: list["LeftOut"]) -> None:
    emit({"games": games})
    for play in left_out:
        tell(f"left out a damaged game: {' '.join(filter(None, play)) or 'unreadable'}")


def _export(args: argparse.Namespace) -> None:
    from qtpuzzles.core.transfer import export_all

    with _explained(args.file), player_store() as store:
        exported = export_all(store, Settings(settings_file()).as_json(), args.file)
    _report(exported.games, exported.left_out)


def _import(args: argparse.Namespace) -> int:
    from qtpuzzles.core.transfer import import_all

    with _explained(args.file), player_store() as store:
        imported = import_all(store, args.file, all_games())
    Settings(settings_file()).adopt(imported.settings)
    _report(imported.games, imported.left_out)
    return 1 if imported.left_out else 0
