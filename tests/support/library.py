"""Puzzles for the library, and what it then holds."""

from dataclasses import replace

from qtpuzzles.core.library import Library, new_item
from qtpuzzles.core.library_rows import read_item
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.library import listing
from qtpuzzles.games.crossword.library.adding import add_paths
from tests.support.crossword_samples import RING, ipuz_bytes


def write_puzzle(folder, title, name=None, **changes):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / (name or f"{title}.ipuz")
    path.write_bytes(ipuz_bytes(title=title, **changes))
    return path


def corrected_clues(*texts):
    """The ring's clues, with these in place of the first."""
    clues = [*texts, *(f"Hint {index} here" for index in range(len(texts), 4))]
    return {"Across": [[1, clues[0]], [3, clues[1]]], "Down": [[1, clues[2]], [2, clues[3]]]}


def add(store, *paths):
    return add_paths(store, paths, Work())


def make(store, title, *, playable=True, **document):
    puzzle = RING._replace(title=title).to_json() if playable else None
    item = replace(new_item("crossword"), title=title, document=document, puzzle=puzzle)
    return Library(store).save(replace(item, width=3, height=3))


def titles(store):
    return sorted(line.title for line in store.database.read(listing.lines))


def items(store):
    def read(db):
        ids = [row[0] for row in db.execute("SELECT id FROM library")]
        return {item_id: read_item(db, item_id) for item_id in ids}

    return store.database.read(read)


def as_listed(item):
    """As a recording notes it."""
    return [item.title, item.source, item.date, item.puzzle is not None, item.document]
