"""Adding many files to the library: those that are named, and those of the watched folder."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from qtpuzzles.core.files import is_folder
from qtpuzzles.core.game import Refusal
from qtpuzzles.core.library_rows import removed_ids
from qtpuzzles.core.sqlite_files import many_rows
from qtpuzzles.core.store import Store
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.formats import OWN_SUFFIXES, SHARED_SUFFIXES
from qtpuzzles.games.crossword.formats.reading import deal_file, is_crossword, shown_name
from qtpuzzles.games.crossword.library import listing, shelving

MOST_FILES = 200_000
"""Of any kind, under one folder."""
# Short transactions, so that a window can save its moves in between.
_A_TRANSACTION = 20


@dataclass
class Report:
    added: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    """For each file, the id of its item."""
    failed: dict[Path, Refusal] = field(default_factory=dict)
    read: set[Path] = field(default_factory=set)
    folders: list[Path] = field(default_factory=list)


class _File(NamedTuple):
    path: Path
    is_named: bool = False
    stamp: str = ""
    """Its size and time, if it is of the watched folder."""


def add_paths(store: Store, paths: Iterable[Path], work: Work) -> Report:
    """Files, and every puzzle under each folder. One that fails stops no other."""
    report, files = Report(), list[_File]()
    for path in map(Path.absolute, paths):
        if is_folder(path):
            files += map(_File, _walk(path, report, work))
        else:
            files.append(_File(path, is_named=True))
    _add(store, files, report, work)
    return report


def scan_folder(store: Store, folder: Path, work: Work) -> Report | None:
    """Add what is new or changed since the last scan. None if the folder is not there."""
    if not is_folder(folder):
        return None
    report, files = Report(), list[_File]()
    seen = dict(store.database.read(partial(many_rows, query="SELECT path, stamp FROM seen_files")))
    for path in _walk(folder, report, work):
        try:
            status = path.stat()
        except OSError:
            continue
        stamp = f"{status.st_size} {status.st_mtime_ns}"
        # A browser makes an empty file first, and fills it when the download is done.
        if status.st_size and seen.get(os.fsencode(path)) != stamp:
            files.append(_File(path, stamp=stamp))
    _add(store, files, report, work)
    return report


def _walk(folder: Path, report: Report, work: Work) -> Iterator[Path]:
    def fail(error: OSError) -> None:
        path = Path(error.filename or folder)
        cause = error.strerror or str(error)
        report.failed[path] = Refusal("file-unreadable", cause=cause, name=shown_name(path.name))

    count = 0
    for parent, folders, names in os.walk(folder, onerror=fail):
        work.check()
        count += len(folders) + len(names)
        if count > MOST_FILES:
            name = shown_name(folder.name or str(folder))
            report.failed[folder] = Refusal(
                "file-past-limit", what="files", limit=MOST_FILES, name=name
            )
            return
        report.folders.append(Path(parent))
        # Hidden files include the ._ twins that macOS leaves on shared disks.
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(OWN_SUFFIXES + SHARED_SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)


def _add(store: Store, files: Sequence[_File], report: Report, work: Work) -> None:
    if files:
        listing.fingerprint_all(store, work)
    for start in range(0, len(files), _A_TRANSACTION):
        work.report("adding", start / len(files))
        batch = [
            (file, _read(file, report, work)) for file in files[start : start + _A_TRANSACTION]
        ]
        for shelved in store.database.write(partial(_shelve_all, batch, report)):
            (report.added if shelved.is_new else report.known).append(shelved.item.id)


def _read(file: _File, report: Report, work: Work) -> shelving.Candidate | None:
    may_be_anything = not file.is_named and file.path.suffix.lower() in SHARED_SUFFIXES
    if may_be_anything and not is_crossword(file.path):
        return None
    try:
        found = shelving.candidate(deal_file(file.path, work))
    except Refusal as refusal:
        report.failed[file.path] = refusal
        return None
    report.read.add(file.path)
    return found


def _shelve_all(
    batch: list[tuple[_File, shelving.Candidate | None]], report: Report, db: Connection
) -> list[shelving.Shelved]:
    shelved = []
    removed = removed_ids(db) if batch[0][0].stamp else set()
    for file, found in batch:
        # The watched folder does not bring back what the player deleted.
        if found and found.item.id not in removed:
            shelved.append(shelving.shelve(db, found))
        failure = report.failed.get(file.path)
        # A file that another program holds may be readable later, with the same stamp.
        if file.stamp and not (failure and failure.reason == "file-unreadable"):
            row = os.fsencode(file.path), file.stamp
            db.execute("INSERT OR REPLACE INTO seen_files VALUES (?, ?)", row)
    return shelved
