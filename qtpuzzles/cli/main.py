"""Parsing the command line, and turning every failure into one line and an exit status."""

import argparse
import io
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from qtpuzzles import __version__
from qtpuzzles.cli import dailies, saves, selftest
from qtpuzzles.cli.common import Failure, UsageError, tell
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.languages import INTERFACE_LANGUAGES
from qtpuzzles.games import GAME_IDS, game_for_file

_COMMANDS = ("play", "today", "history", "export", "import", "self-test", *GAME_IDS)
# Released short forms that a newer flag would make ambiguous.
_SHORT_FORMS = {
    ("play", "words"): {"--d": "--daily", "--da": "--daily"},
    ("play", "colors"): {"--da": "--daily"},
    ("play", "crossword"): {"--d": "--difficulty", "--s": "--seed", "--ti": "--timeout"},
    ("crossword", "generate"): {"--s": "--seed", "--ti": "--timeout"},
    ("crossword", "convert"): {"--n": "--no-progress"},
}


def _game_module(game_id: str) -> ModuleType:
    name = f"qtpuzzles.cli.{game_id}"
    return import_module(name if find_spec(name) else "qtpuzzles.cli.plain_game")


def _open_window(args: argparse.Namespace) -> int:
    request = None
    if args.command == "play":
        request = args.game, _game_module(args.game).play_options(args)
    elif args.command is None and args.file:
        request = game_for_file(args.file), {"file": str(args.file.absolute())}
    from qtpuzzles.ui.app import run

    return run(request, args.ui_lang)


def _common_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="qtpuzzles", add_help=False, allow_abbrev=False)
    parser.add_argument(
        "--ui-lang", choices=INTERFACE_LANGUAGES, help="interface language for this run"
    )
    return parser


def _command_parser(words: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="qtpuzzles",
        parents=[_common_parser()],
        description="With no command, opens the app; with a crossword file, opens that puzzle.",
    )
    parser.add_argument("--version", action="version", version=f"qtpuzzles {__version__}")
    parser.set_defaults(run=_open_window, file=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    play = commands.add_parser("play", help="open the app and start a new game")
    play_games = play.add_subparsers(dest="game", required=True)
    dailies.add_command(commands)
    saves.add_commands(commands)
    selftest.add_command(commands)
    for game_id in GAME_IDS:
        play_parser = play_games.add_parser(game_id)
        game_parser = commands.add_parser(game_id, help=f"tools for {game_id.title()}")
        # Only a game that is named is imported.
        if game_id in words:
            _game_module(game_id).add_play_options(play_parser)
            _game_module(game_id).add_commands(game_parser)
    return parser


def _parse(argv: list[str]) -> argparse.Namespace:
    args, rest = _common_parser().parse_known_args(argv)
    if len(rest) == 1 and rest[0] not in _COMMANDS and not rest[0].startswith("-"):
        file = Path(rest[0])
        # A bare word that names no file is a mistyped command.
        if file.suffix or file.exists():
            return argparse.Namespace(**vars(args), command=None, file=file, run=_open_window)
    return _command_parser(rest).parse_args(_spelled_out(argv, rest))


def _spelled_out(argv: list[str], words: list[str]) -> list[str]:
    forms = _SHORT_FORMS.get((words[0], words[1]), {}) if len(words) > 1 else {}
    parts = (word.partition("=") for word in argv)
    return [forms.get(flag, flag) + sign + value for flag, sign, value in parts]


def _cause(error: Exception, args: argparse.Namespace) -> str:
    if isinstance(error, Refusal):
        if error.reason == "damaged-resource":
            return f"one of the app's files is damaged: {error.details['name']}"
        game_id = args.game if args.command == "play" else args.command
        if game_id in GAME_IDS:
            return str(_game_module(game_id).explain(error))
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    if isinstance(error, Failure | UsageError):
        return str(error)
    return f"{type(error).__name__}: {error}"


def main(argv: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    args = _parse(argv)
    try:
        status = args.run(args) or 0
        if sys.stdout:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has what it wants; keep the flush at exit quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        tell(" ".join(_cause(error, args).split()))
        return 2 if isinstance(error, UsageError) else 1
    return status
