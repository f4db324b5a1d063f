"""The tutorial's small boards. Each asks for a prediction, and the rules decide the answer."""

from typing import NamedTuple

from qtpuzzles.games.colors.board import Board, Cells

CHOICES = 3


class Lesson(NamedTuple):
    topic: str
    digits: str

    def is_right(self, color: int) -> bool:
        board = Board(self.digits)
        gained = board.gain(board.corner, color)
        if self.topic == "most-cells":
            return color == board.guide(board.corner)[0]
        if self.topic == "two-regions":
            return len(board.patches(gained)) == 2
        if self.topic == "finish":
            return board.finishes(board.corner, color)
        return bool(board.around(gained) & self.target)

    @property
    def target(self) -> Cells:
        """The large patch that the last lesson asks the player to reach."""
        board = Board(self.digits)
        patches = board.patches(board.whole ^ board.corner)
        return max(patches, key=int.bit_count) if self.topic == "reach" else 0


# The player holds color 3, and chooses among 0, 1 and 2.
LESSONS = (
    Lesson("most-cells", "33023 31102 21130 01203 32012".replace(" ", "")),
    Lesson("two-regions", "33320 33112 20103 01032 13201".replace(" ", "")),
    Lesson("finish", "33330 33312 33112 30231 21321".replace(" ", "")),
    Lesson("reach", "33112 33110 02201 21333 03333".replace(" ", "")),
)
