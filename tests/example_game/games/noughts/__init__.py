from qtpuzzles.games.noughts.rules import NoughtsRules

from qtpuzzles.core.game import Game

GAME = Game(id="noughts", rules={1: NoughtsRules()}, has_undo=True)
