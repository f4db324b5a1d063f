"""Joining two libraries, so that no puzzle and no edit of either is lost.

Neither the order of the two nor merging one of them again makes any difference.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection

from qtpuzzles.core.library_rows import Item, UnreadableItem, read_item, write_item
from qtpuzzles.core.seeds import digest


def descends(edits: dict[str, int], other: dict[str, int]) -> bool:
    """Whether all the other's edits are among these."""
    return all(edits.get(run, 0) >= count for run, count in other.items())


def merge_items(db: Connection, incoming: Iterable[Item]) -> int:
    """Merge within the caller's transaction. Returns how many items brought something new."""
    return sum(_merge(db, item) for item in incoming)


def as_copy(item: Item) -> Item:
    """A rival version, kept beside the other. Its id is derived, so merging again finds it."""
    return replace(item, id=f"{digest(item.id, json.dumps(item.edits, sort_keys=True)):016x}")


def _merge(db: Connection, item: Item) -> bool:
    try:
        stored = read_item(db, item.id)
    except UnreadableItem:
        stored = None
    if stored == item:
        return False
    kept, other = _in_order(stored or item, item)
    is_rival = not descends(kept.edits, other.edits) and _substance(kept) != _substance(other)
    kept = replace(kept, added_at=min(kept.added_at, other.added_at))
    if kept != stored:
        write_item(db, kept)
    return (is_rival and _merge(db, as_copy(other))) or kept != stored


def _in_order(one: Item, other: Item) -> tuple[Item, Item]:
    """First the one that keeps the id: the later, unless the other is an edit of it."""
    low, high = sorted((one, other), key=_rank)
    is_edit = descends(low.edits, high.edits) and not descends(high.edits, low.edits)
    return (low, high) if is_edit else (high, low)


def _rank(item: Item) -> tuple[float, str]:
    # Any remaining difference decides, so that both computers choose alike.
    return item.updated_at, json.dumps(vars(item) | {"added_at": None}, sort_keys=True)


def _substance(item: Item) -> tuple[object, ...]:
    return item.title, item.author, item.puzzle, item.document
