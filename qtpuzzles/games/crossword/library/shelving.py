"""Putting one puzzle in the library, unless it is there already."""

import contextlib
import json
import os
from dataclasses import replace
from pathlib import PurePath
from sqlite3 import Connection
from typing import NamedTuple

from qtpuzzles.core.clock import now
from qtpuzzles.core.game import Deal
from qtpuzzles.core.library import deal_of, latest_try
from qtpuzzles.core.library_rows import Item, UnreadableItem, read_item, write_item
from qtpuzzles.core.published import published
from qtpuzzles.core.session import keyed_id
from qtpuzzles.core.store import Store
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.library import likeness, listing, updates
from qtpuzzles.games.crossword.puzzle import Puzzle


class Candidate(NamedTuple):
    """All that can be worked out before the database is locked."""

    item: Item
    puzzle: Puzzle
    mark: likeness.Fingerprint
    filled: float


class Shelved(NamedTuple):
    item: Item
    """The new one, or the one that was there."""
    is_new: bool


def candidate(deal: Deal) -> Candidate:
    """From the deal of a file or of a word list."""
    puzzle, options = Puzzle.from_json(deal.puzzle), deal.origin["options"]
    about, name = dict(puzzle.about), PurePath(options.get("file") or options["words"]).name
    name = name.encode(errors="replace").decode()
    item_id = keyed_id(deal.game, deal.key) if deal.key else os.urandom(8).hex()
    added_at = now()
    item = Item(
        id=item_id,
        game=deal.game,
        title=deal.title,
        author=puzzle.author,
        source=about.get("publication") or about.get("publisher") or name,
        date=published(about.get("date", ""), deal.title, name),
        width=puzzle.width,
        height=puzzle.height,
        added_at=added_at,
        updated_at=added_at,
        play_id=item_id,
        puzzle=deal.puzzle,
        opening={
            "origin": deal.origin,
            "facts": deal.facts,
            "moves": list(deal.moves),
            "elapsed_ms": deal.elapsed_ms,
        },
    )
    return Candidate(item, puzzle, likeness.fingerprint(puzzle), listing.opening_share(item))


def shelve(db: Connection, new: Candidate) -> Shelved:
    alike = likeness.with_same_answers(db, new.mark)
    for item_id in (new.item.id, *(item_id for item_id, is_same in alike if is_same)):
        # One that is damaged gives way.
        with contextlib.suppress(UnreadableItem):
            if known := read_item(db, item_id):
                return Shelved(known, is_new=False)
    write_item(db, new.item)
    likeness.remember(db, new.item.id, new.mark)
    if new.filled:
        listing.note_progress(db, new.item.play_id, 0, new.filled)
    for item_id in (item_id for item_id, _ in alike if item_id != new.item.id):
        with contextlib.suppress(*listing.MALFORMED):
            old = read_item(db, item_id)
            if old and likeness.is_correction(Puzzle.from_json(old.puzzle or {}), new.puzzle):
                updates.offer(db, old.id, new.item.id)
                break
    return Shelved(new.item, is_new=True)


def shelve_opened(store: Store, deal: Deal, work: Work) -> tuple[Deal, updates.Offer | None]:
    """The deal that resumes this puzzle. For a correction, it is that of the puzzle corrected."""
    listing.fingerprint_all(store, work)
    new = candidate(deal)
    work.check()

    def change(db: Connection) -> tuple[Deal, updates.Offer | None]:
        item, is_new = shelve(db, new)
        if not is_new and not latest_try(db, item):
            item = _as_in_this_file(db, item, new)
        offer = next((each for each in updates.offers(db) if each.new == item.id), None)
        with contextlib.suppress(UnreadableItem):
            item = (offer and read_item(db, offer.old)) or item
        dealt = deal_of(item)
        if deal.moves and not offer:
            # This copy's letters count, should the puzzle not have been begun here.
            dealt = replace(dealt, moves=deal.moves, elapsed_ms=deal.elapsed_ms)
        return replace(dealt, seen=deal.seen, play_id=latest_try(db, item) or item.play_id), offer

    return store.database.write(change)


def _as_in_this_file(db: Connection, item: Item, new: Candidate) -> Item:
    """Until it is begun, an entry follows the copy last opened, which may have more in it."""
    if (item.id, True) not in likeness.with_same_answers(db, new.mark):
        return item
    if json.dumps(item.puzzle) != json.dumps(new.item.puzzle):
        item = replace(item, puzzle=new.item.puzzle, opening=new.item.opening, updated_at=now())
        write_item(db, item)
        likeness.remember(db, item.id, new.mark)
    return item
