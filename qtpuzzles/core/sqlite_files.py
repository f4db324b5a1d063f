"""SQLite files as files: opening one, telling damage from a passing failure, choosing a journal."""

import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from qtpuzzles.core.work import Work

LOCK_WAIT_S = 2.0
_STEPS_BETWEEN_CHECKS = 10_000
_DRIVE_REMOTE = 4
_NETWORK_KIND = re.compile(
    r"(fuse\.)?(nfs4?|cifs|smb3|smbfs|afpfs|afs|ncpfs|9p|ceph(-fuse)?|lustre|glusterfs"
    r"|sshfs|rclone|davfs|webdav|vboxsf|vmhgfs-fuse)"
)


def connect(path: Path, options: str = "mode=ro", wait: float = LOCK_WAIT_S) -> sqlite3.Connection:
    # SQLite wants the server of a Windows share in the path, and not as the host.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    db = sqlite3.connect(f"{address}?{options}", timeout=wait, isolation_level=None, uri=True)
    # Otherwise one spoiled text would fail every query that lists it.
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def identity(path: Path) -> tuple[int, int] | None:
    """It changes when another file takes the name."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


def is_cut_to_nothing(path: Path) -> bool:
    """SQLite takes such a file for a new one."""
    return path.exists() and path.stat().st_size <= 1


def means_locked(error: Exception) -> bool:
    return isinstance(error, sqlite3.OperationalError) and "locked" in str(error)


def means_damage(error: Exception) -> bool:
    # sqlite3 raises the base class itself only for a corrupt or foreign file, and fails to decode
    # its own message when that quotes a garbled schema.
    is_corrupt = type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)
    return is_corrupt or str(error) == "unsupported file format"


def is_damaged(path: Path, work: Work) -> bool:
    """True only on proof. A file that is locked or out of reach raises instead."""
    if is_cut_to_nothing(path):
        return True
    try:
        with closing(connect(path, "mode=rw")) as db:
            db.set_progress_handler(work.canceled.is_set, _STEPS_BETWEEN_CHECKS)
            return db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
    except (sqlite3.Error, UnicodeDecodeError) as error:
        work.check()
        if means_damage(error):
            return True
        raise


def is_on_network(folder: Path) -> bool:
    """WAL shares memory through a file, which two computers cannot do."""
    folder = folder.resolve()
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(folder.anchor) == _DRIVE_REMOTE)
    try:
        kinds = _mounts(_mount_table())
    except OSError:
        return False
    kind = next((kinds[each] for each in map(str, (folder, *folder.parents)) if each in kinds), "")
    return bool(_NETWORK_KIND.fullmatch(kind))


def _mount_table() -> str:
    if sys.platform == "darwin":
        import subprocess

        table = subprocess.run(["/sbin/mount"], capture_output=True).stdout
    else:
        table = Path("/proc/self/mounts").read_bytes()
    return table.decode(errors="surrogateescape")


def _mounts(table: str) -> dict[str, str]:
    """The kind of file system at each mount point, as macOS or Linux lists them."""
    found = re.findall(r"^.+ on (/.*) \((\w+)", table, re.M)
    found += re.findall(r"^\S+ (/\S*) (\S+)", table, re.M)
    return {place.replace(r"\040", " "): kind for place, kind in found}


def many_rows(db: sqlite3.Connection, query: str) -> list[Any]:
    """Thousands of texts are decoded much sooner by SQLite, which gives up if one is spoiled."""
    lenient, db.text_factory = db.text_factory, str
    try:
        return db.execute(query).fetchall()
    except sqlite3.OperationalError as error:
        if "decode" not in str(error):
            raise
    finally:
        db.text_factory = lenient
    return db.execute(query).fetchall()
