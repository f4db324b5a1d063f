"""``crossword add`` and ``crossword library``."""

import argparse
from pathlib import Path

from qtpuzzles.cli.common import Commands, emit, tell
from qtpuzzles.cli.crossword_files import explain
from qtpuzzles.cli.saves import player_store
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.paths import database_file
from qtpuzzles.core.text import plain_line
from qtpuzzles.core.work import Work


def add_commands(commands: Commands) -> None:
    add = commands.add_parser(
        "add", help="add files, or every puzzle under a folder, to the library"
    )
    add.add_argument("paths", metavar="PATH", type=Path, nargs="+")
    add.set_defaults(run=_add)
    library = commands.add_parser("library", help="list the library, newest first")
    library.set_defaults(run=_list)


def _add(args: argparse.Namespace) -> int:
    from qtpuzzles.games.crossword.library import updates
    from qtpuzzles.games.crossword.library.adding import add_paths

    with player_store() as store:
        report = add_paths(store, args.paths, Work())
        offers = store.database.read(updates.offers)
    for path, refusal in report.failed.items():
        # Two folders may each have a file of one name.
        details = refusal.details | {"name": plain_line(str(path))}
        tell(explain(Refusal(refusal.reason, **details)) or refusal.reason)
    for offer in (each for each in offers if each.new in report.added):
        tell(f"note: corrected clues for '{plain_line(offer.title)}': the Library offers an update")
    emit({"added": len(report.added), "known": len(report.known), "failed": len(report.failed)})
    return 1 if report.failed else 0


def _list(_: argparse.Namespace) -> None:
    from qtpuzzles.games.crossword.library import listing

    if not database_file().exists():
        return
    with player_store() as store:
        lines = listing.measured_lines(store)
    for line in lines:
        size = {"width": line.width, "height": line.height}
        names = {"title": plain_line(line.title), "author": plain_line(line.author)}
        emit({**names, **size, "filled": line.filled})
