"""One play in progress: its moves, undo, clock and first outcome, saved as they change."""

import contextlib
import os
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Generic

from qtpuzzles.core.clock import now, today
from qtpuzzles.core.daily import due_time
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Deal, Game, Json, Outcome, Rules, State
from qtpuzzles.core.records import Play, Result
from qtpuzzles.core.replay import Replay
from qtpuzzles.core.seeds import digest
from qtpuzzles.core.store import Conflict, Store, UnreadableSave


def keyed_id(game_id: str, key: str) -> str:
    """A puzzle that is played once has the same id in every window and on every computer."""
    return f"{digest(game_id, key):016x}"


def new_play(game: Game, deal: Deal) -> Play:
    created = now()
    play = Play(
        id=deal.play_id or (keyed_id(game.id, deal.key) if deal.key else os.urandom(8).hex()),
        game=game.id,
        rules_version=max(game.rules),
        puzzle=deal.puzzle,
        origin=deal.origin,
        facts=dict(deal.facts),
        title=deal.title,
        day=deal.day,
        can_retry=deal.can_retry,
        retry_of=None,
        created_at=created,
        updated_at=created,
        moves=list(deal.moves),
        elapsed_ms=deal.elapsed_ms,
    )
    for day in filter(None, (daily.day_of(deal.key or "") for daily in game.dailies)):
        # Settled now, so that a later change of time zone cannot make it late or mend it.
        play.day, play.facts["date"] = None, day.isoformat()
        if day == today():
            play.day, play.facts["due"] = day.isoformat(), due_time(day)
    return play


def retry_of(game: Game, play: Play) -> Play:
    """The same puzzle under the same rules, linked to the first try and never counted."""
    retry = new_play(game, Deal(game.id, play.puzzle, play.origin, play.facts, title=play.title))
    retry.rules_version = play.rules_version
    retry.retry_of = play.retry_of or play.id
    return retry


class Session(Generic[State]):
    """A failed save never stops play: it is kept in ``save_error`` until a later one works.

    A change raises Conflict if another window got there first. The session then holds that
    window's play, and the change is not made.
    """

    def __init__(
        self, game: Game, play: Play, store: Store, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.game = game
        self.store = store
        self.save_error: StoreError | None = None
        self._clock = clock
        self._running_since: float | None = None
        self._adopt(play)

    def _adopt(self, play: Play) -> None:
        try:
            rules: Rules[State] = self.game.rules[play.rules_version]
            states = Replay(rules, play.puzzle, play.moves)
        except Exception as error:
            raise UnreadableSave(play.id) from error
        self.play, self.rules, self.states = play, rules, states
        self._has_unsaved_move = False
        if self._running_since is not None:
            self._running_since = None if play.result else self._clock()
        if play.revision == 0 and play.result is None and (outcome := self._judge()):
            # It came already finished, so the result is not this player's own.
            self.play.result = self._result(outcome, helped=True)
        elif play.result is None and (outcome := rules.outcome(self.state)):
            # Its moves were salvaged from a damaged file, but not its result.
            result = self._result(outcome, helped=bool(play.help))
            self.play.result = result._replace(finished_at=play.updated_at)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def result(self) -> Result | None:
        return self.play.result

    @property
    def has_entries(self) -> bool:
        return bool(self.play.moves or self.play.undone)

    @property
    def can_undo(self) -> bool:
        scored = self.result.moves if self.result else 0
        return self.game.has_undo and len(self.play.moves) > scored

    @property
    def can_redo(self) -> bool:
        return bool(self.play.undone)

    @property
    def elapsed_ms(self) -> int:
        since = self._running_since
        return self.play.elapsed_ms + (0 if since is None else int((self._clock() - since) * 1000))

    @property
    def clock_is_running(self) -> bool:
        return self._running_since is not None

    def run_clock(self, running: bool) -> None:
        self.play.elapsed_ms = self.elapsed_ms
        self._running_since = self._clock() if running and not self.result else None

    def move(self, move: str) -> bool:
        """Play a move, or raise Refusal. True only for the one that first finishes the game."""
        state = self.rules.apply(self.state, move)
        self.play.undone.clear()
        return self._advance(move, state)

    def undo(self) -> None:
        if self.can_undo:
            self.states.pop()
            self.play.undone.append(self.play.moves.pop())
            if self.game.undo_is_help:
                self._count_help("undo")
            self._commit()

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        state = self.rules.apply(self.state, self.play.undone[-1])
        return self._advance(self.play.undone.pop(), state)

    def use_help(self, kind: str) -> None:
        """Count a hint, check or reveal. Call it before the move, if the help makes one."""
        self._count_help(kind)
        self._commit()

    def learn(self, facts: Json) -> None:
        """Keep facts that arrived late, such as par. They can be found again if this fails."""
        self.play.facts.update(facts)
        with contextlib.suppress(StoreError):
            self.store.save_facts(self.play)

    def earlier_tries(self) -> list[Result]:
        try:
            tries = self.store.tries(self.play.retry_of or self.play.id)
        except StoreError:
            return []
        until = self.result.finished_at if self.result else now()
        return [r for play_id, r in tries if play_id != self.play.id and r.finished_at <= until]

    def save(self) -> None:
        self.run_clock(self.clock_is_running)
        try:
            self.store.save(self.play, moved=self._has_unsaved_move)
        except StoreError as error:
            self.save_error = error
        except Conflict:
            self.catch_up()
            raise
        else:
            self.save_error, self._has_unsaved_move = None, False

    def catch_up(self) -> bool:
        """Take up any moves made in another window. True if there were some."""
        try:
            if (self.store.revision(self.play.id) or 0) <= self.play.revision:
                return False
            newer = self.store.load(self.play.id)
            if self.save_error and self._has_unsaved_move:
                # These moves were shown while saving failed, so they are kept beside the other's.
                ours = retry_of(self.game, self.play)
                kept = replace(self.play, id=ours.id, retry_of=ours.retry_of, revision=0)
                self.store.save(kept, moved=True)
        except StoreError:
            return False
        if newer:
            self._adopt(newer)
        return newer is not None

    def _count_help(self, kind: str) -> None:
        if not self.result:
            self.play.help[kind] = self.play.help.get(kind, 0) + 1

    def _advance(self, move: str, state: State) -> bool:
        self.states.append(move, state)
        self.play.moves.append(move)
        outcome = None if self.result else self._judge()
        if outcome:
            self.run_clock(False)
            self.play.result = self._result(outcome, helped=bool(self.play.help))
        self._commit()
        return outcome is not None

    def _judge(self) -> Outcome | None:
        """Bring the category up to date, and give the outcome if the game is over."""
        self.play.category = self.rules.category(self.state)
        return self.rules.outcome(self.state)

    def _result(self, outcome: Outcome, *, helped: bool) -> Result:
        moves, elapsed = len(self.play.moves), self.elapsed_ms
        return Result(outcome.won, outcome.score, moves, elapsed, helped, now(), outcome.drawn)

    def _commit(self) -> None:
        self._has_unsaved_move = True
        self.play.updated_at = now()
        self.save()
