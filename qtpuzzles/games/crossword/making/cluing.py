"""Choosing an answer's clue: it must fit, then it should be new, then of the right level."""

from collections.abc import Sequence

from qtpuzzles.core.seeds import Dice
from qtpuzzles.games.crossword.making.stock import Clue
from qtpuzzles.lexicon.bank import CLUE_LEVELS

ANY_ROOM = 10_000

_LEVEL_TENTHS = {"easy": (10, 0, 0), "medium": (5, 4, 1), "hard": (1, 6, 3), "expert": (0, 0, 10)}
"""How often a plain, a sideways and a sly clue is sought."""


class ClueChooser:
    def __init__(self, difficulty: str, used: Sequence[str], dice: Dice) -> None:
        """``used`` has the texts of the clues seen lately, oldest first."""
        self._dice = dice
        self._turns = dict(zip(used, range(1, len(used) + 1), strict=True))
        shares = enumerate(_LEVEL_TENTHS[difficulty])
        self._levels = [level for level, tenths in shares for _ in range(tenths)]

    def choose(self, clues: Sequence[Clue], room: int = ANY_ROOM) -> Clue:
        """One of them must have at most ``room`` characters."""
        return self.ranked([clue for clue in clues if len(clue.text) <= room])[0]

    def ranked(self, clues: Sequence[Clue], kind: str = "") -> list[Clue]:
        """Best first. A kind, where one is wanted, counts for more than a level."""
        sought = self._dice.pick(self._levels)
        last = max((self._turns.get(clue.text, 0) for clue in clues), default=0)

        def rank(clue: Clue) -> tuple[bool, bool, int, int, float]:
            turn = self._turns.get(clue.text, 0)
            distance = abs(CLUE_LEVELS.index(clue.level) - sought)
            is_other_kind = bool(kind) and clue.source != kind
            return turn == last > 0, is_other_kind, distance, turn, self._dice.random()

        return sorted(clues, key=rank)
