"""Words games set up in a line."""

from qtpuzzles.games.words.generate import puzzle
from qtpuzzles.games.words.rules import WordsRules

RULES = WordsRules()


def states(answers, moves="", language="en", rule="normal"):
    """Every state of a game. Answers and moves are separated by spaces."""
    history = [RULES.start(puzzle(language, answers.split(), rule, "unlimited"))]
    for move in moves.split():
        history.append(RULES.apply(history[-1], move))
    return history


def played(answers, moves="", language="en", rule="normal"):
    return states(answers, moves, language, rule)[-1]
