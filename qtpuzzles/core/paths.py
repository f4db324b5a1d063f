"""Where shipped files are read from, and where the player's files are kept."""

import os
from fnmatch import fnmatch
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
_APP = "qtpuzzles"


def shipped(folder: str) -> Path:
    """A shipped folder: inside the package once installed or frozen, beside it in a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def resource(*parts: str) -> Path:
    return shipped("resources").joinpath(*parts)


def _user_folder(usual: str, portable: str = "") -> Path:
    home = os.environ.get("QTPUZZLES_HOME")
    return Path(home, portable) if home else Path(usual)


def database_file() -> Path:
    return _user_folder(platformdirs.user_data_dir(_APP, False)) / "games.sqlite"


def settings_file() -> Path:
    return _user_folder(platformdirs.user_config_dir(_APP, False)) / "settings.json"


def log_file() -> Path:
    return _user_folder(platformdirs.user_log_dir(_APP, False), "logs") / "qtpuzzles.log"


def is_own_file(path: Path) -> bool:
    """Whether the app keeps something at this path, by whatever link or spelling it is reached."""
    target, data = Path(os.path.realpath(path)), database_file().parent
    names = (
        (data, "*.sqlite*"),
        (data / "backups", "*"),
        *((own.parent, own.name) for own in (settings_file(), log_file())),
    )
    return any(_is_same(target, own) for own in (database_file(), settings_file())) or any(
        fnmatch(target.name.lower(), name) and _is_same(target.parent, folder)
        for folder, name in names
    )


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def cache_folder() -> Path:
    return _user_folder(platformdirs.user_cache_dir(_APP, False), "cache")
