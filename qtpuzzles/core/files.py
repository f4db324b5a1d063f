"""Writing a file so that a crash or a full disk never leaves half of it."""

import contextlib
import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """A link is followed, and a pipe or a device is written to: none is replaced."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    except OSError as error:
        # The caller knows nothing of the draft.
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def is_folder(path: Path) -> bool:
    """False, too, for a place that cannot be looked at."""
    try:
        return path.is_dir()
    except OSError:
        return False
