"""The review of a finished game: skill told apart from luck, and the coach's own game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from qtpuzzles.core.work import Work
from qtpuzzles.games.words.coach import Coach
from qtpuzzles.games.words.hints import Row
from qtpuzzles.games.words.rules import WordsState


class Narrowing(NamedTuple):
    """What a guess did on one board."""

    board: int
    """From 0."""
    row: Row
    before: int
    """How many answers were possible before the guess."""
    left: tuple[str, ...]
    """The answers that fit every hint up to and including this row's."""
    solved: bool


@dataclass(frozen=True)
class Turn:
    word: str
    boards: tuple[Narrowing, ...]
    """Those that were still in play."""
    best: str
    """The coach's choice: the player's own guess unless it knows a better one."""
    skill: int
    """100 for a guess as good as the coach's, 0 for one that costs a whole try on average."""
    luck: int | None
    """Of 100 possible answers, how many would have left more; None if all would leave the same."""
    was_possible: bool

    @property
    def was_forced(self) -> bool:
        return any(each.solved and each.before == 1 for each in self.boards)


class Review(NamedTuple):
    turns: list[Turn]
    coach_game: WordsState
    """The same puzzle, as the coach ends it."""

    @property
    def skill(self) -> int:
        """The mean, without the guesses of a last word left, which would flatter a long game."""
        return round(mean(turn.skill for turn in self.turns if not turn.was_forced))

    @property
    def luck(self) -> int | None:
        scores = [turn.luck for turn in self.turns if turn.luck is not None]
        return round(mean(scores)) if scores else None


def review(states: Sequence[WordsState], work: Work) -> list[Turn]:
    """Takes a game's states in order, since the rule can change between guesses."""
    return _turns(states, Coach(states[-1], work))


def review_whole(states: Sequence[WordsState], work: Work) -> Review:
    """For a game with a guess. The coach plays under the rule that the game counts under."""
    coach = Coach(states[-1], work)
    return Review(_turns(states, coach), coach.own_game())


def _turns(states: Sequence[WordsState], coach: Coach) -> list[Turn]:
    return [_turn(*pair, coach) for pair in pairwise(states) if pair[0].used != pair[1].used]


def _turn(state: WordsState, following: WordsState, coach: Coach) -> Turn:
    boards = tuple(
        Narrowing(
            number,
            after.rows[-1],
            before=len(coach.possible(before)),
            left=tuple(coach.spelling[key] for key in coach.possible(after)),
            solved=after.solved,
        )
        for number, (before, after) in enumerate(zip(state.boards, following.boards, strict=True))
        if not before.solved
    )
    word, key, _ = boards[0].row
    best, extra_tries = coach.judge(state, key)
    return Turn(
        word,
        boards,
        best=coach.spelling[best] if extra_tries > 0 else word,
        skill=max(0, min(99, round(100 * (1 - extra_tries)))) if extra_tries > 0 else 100,
        luck=coach.luck(state, key, [0 if each.solved else len(each.left) for each in boards]),
        was_possible=any(key in coach.possible(state.boards[each.board]) for each in boards),
    )
