"""Colors: flood the board from its top-left corner in few moves."""

from qtpuzzles.core.game import Game
from qtpuzzles.games.colors.rules import ColorsRules

GAME = Game(
    id="colors",
    rules={1: ColorsRules()},
    tags=("logic", "strategy"),
    related=("words", "crossword"),
    has_undo=True,
    undo_is_help=True,
)
