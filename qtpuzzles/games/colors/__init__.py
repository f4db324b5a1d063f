"""Colors: flood the board from its top-left corner in few moves."""

from qtpuzzles.core.daily import Daily
from qtpuzzles.core.game import Game
from qtpuzzles.games.colors.par import par_in
from qtpuzzles.games.colors.rules import ColorsRules

BOARD = Daily("colors", lambda day, _: {"daily": day.isoformat()}, has_language=False)
GAME = Game(
    id="colors",
    rules={1: ColorsRules()},
    tags=("logic", "strategy"),
    related=("words", "crossword"),
    dailies=(BOARD,),
    par=par_in,
    has_undo=True,
    undo_is_help=True,
)
