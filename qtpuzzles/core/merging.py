"""Joining two collections of plays, so that no move, win, help or time of either is lost.

Neither the order of the two nor merging one of them again makes any difference.
"""

import contextlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from sqlite3 import Connection

from qtpuzzles.core.records import Play, category_key
from qtpuzzles.core.seeds import digest
from qtpuzzles.core.store import UnreadableSave, read_play, write_play, write_result


def merge(ours: Iterable[Play], theirs: Iterable[Play]) -> dict[str, Play]:
    """The plays of both, by id. Of two that went different ways, one becomes a retry."""
    plays: dict[str, Play] = {}
    displaced = []
    for play in (*ours, *theirs):
        kept, other = _in_order(plays.get(play.id, play), play)
        plays[play.id] = _pooled(kept, other)
        if not _contains(kept, other):
            displaced.append(other)
    for play in sorted(displaced, key=_rank):
        retry = _as_retry(play)
        while not _contains(plays.get(retry.id, retry), retry):
            retry = _as_retry(retry)
        plays[retry.id] = _pooled(plays.get(retry.id, retry), retry)
    return plays


def counted(plays: Iterable[Play]) -> set[str]:
    """The ids that statistics count: first tries, and a day's win that its category would lack.

    The same daily may have been won under two rules, and each rule has a streak of its own.
    """
    ids, wins = set(), set()
    for play in sorted(plays, key=lambda play: (play.retry_of is None, _rank(play)), reverse=True):
        win = (play.game, category_key(play.category), play.day) if _won_a_day(play) else None
        if play.retry_of is None or (win and win not in wins):
            ids.add(play.id)
            wins.add(win)
    return ids


def merge_into(db: Connection, incoming: Sequence[Play]) -> int:
    """Merge within the caller's transaction. Returns how many plays brought something new.

    The tries at one puzzle are best given together. A stored play that is unreadable gives way.
    """
    ours = _stored_tries(db, incoming)
    plays = merge(ours.values(), incoming)
    changed = [play for play in plays.values() if _is_news(play, ours.get(play.id))]
    for play in changed:
        # The higher revision makes a window that holds this play reload it.
        write_play(db, play, play.revision + 1)
        if play.result:
            query = "DELETE FROM results WHERE play_id = ? AND won <= ?"
            db.execute(query, (play.id, play.result.points))
            write_result(db, play)
    if changed:
        counting = counted(plays.values())
        rows = [(play_id in counting, play_id) for play_id in plays]
        db.executemany("UPDATE results SET counted = ? WHERE play_id = ?", rows)
    # A play of ours that made way for one of theirs is no second piece of news.
    return min(len(changed), len(incoming))


def _is_news(play: Play, stored: Play | None) -> bool:
    return stored is None or replace(play, revision=stored.revision) != stored


def _stored_tries(db: Connection, incoming: Sequence[Play]) -> dict[str, Play]:
    query = "SELECT id FROM plays WHERE id IN (:id, :first) OR retry_of = :first"
    asked = ({"id": play.id, "first": play.first_try} for play in incoming)
    stored = {}
    for play_id in {row[0] for values in asked for row in db.execute(query, values)}:
        with contextlib.suppress(UnreadableSave):
            if play := read_play(db, play_id):
                stored[play_id] = play
    return stored


def _in_order(one: Play, other: Play) -> tuple[Play, Play]:
    """First the one that keeps the id: the higher in rank, unless the other merely went further."""
    low, high = sorted((one, other), key=_rank)
    return (low, high) if _contains(low, high) and not _contains(high, low) else (high, low)


def _rank(play: Play) -> tuple[object, ...]:
    """A win on its day, a win, a loss; then the first to be finished, or the last to be played."""
    result = play.result
    outcome = (result.points, play.day is not None, -result.finished_at) if result else ()
    # Any remaining difference decides, so that both computers choose alike.
    rest = json.dumps(vars(play) | {"help": None, "revision": None}, sort_keys=True)
    return outcome, play.updated_at, play.elapsed_ms, rest


def _contains(play: Play, other: Play) -> bool:
    """Whether the other's moves and result are all there, if only to redo."""
    line = play.moves + play.undone[::-1]
    if other.result not in (None, play.result):
        return False
    same_puzzle = (play.rules_version, play.puzzle) == (other.rules_version, other.puzzle)
    return not other.moves or (same_puzzle and line[: len(other.moves)] == other.moves)


def _pooled(play: Play, other: Play) -> Play:
    """Help that was taken and time that was spent stay so, whichever moves are kept."""
    kinds = play.help | other.help
    return replace(
        play,
        help={kind: max(play.help.get(kind, 0), other.help.get(kind, 0)) for kind in kinds},
        elapsed_ms=max(play.elapsed_ms, other.elapsed_ms),
        updated_at=max(play.updated_at, other.updated_at),
        revision=max(play.revision, other.revision),
    )


def _as_retry(play: Play) -> Play:
    """Its id is derived, so that merging again finds it. Only a win keeps its day."""
    day = play.day if _won_a_day(play) else None
    twin = f"{digest(play.id, repr(float(play.created_at))):016x}"
    return replace(play, id=twin, retry_of=play.first_try, day=day)


def _won_a_day(play: Play) -> bool:
    return bool(play.day and play.result and play.result.won)
