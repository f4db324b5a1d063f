"""Real sessions of any game, and the moves that win them."""

import json

from qtpuzzles import games
from qtpuzzles.core.session import Session, new_play
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import moves

SMALL = {
    "words": {"language": "en", "seed": 1},
    "colors": {"size": 8, "difficulty": "easy", "mode": "challenge", "seed": 1},
    "crossword": {"lang": "en", "difficulty": "easy", "seed": 1},
    "noughts": {"seed": 1},
}


def begin(store, game_id="colors", **options):
    game = games.load_game(game_id)
    deal = games.deal(game_id, SMALL[game_id] | options, {}, Work())
    session = Session(game, new_play(game, deal), store)
    session.save()
    return session


def reopen(store, play_id):
    play = store.load(play_id)
    return Session(games.load_game(play.game), play, store)


def winning_moves(session):
    state = session.state
    if session.game.id == "noughts":
        from tests.support.example import route_to

        return route_to(session.rules, state, lambda outcome: outcome.won)
    if session.game.id == "colors":
        if session.play.puzzle.get("over_par") and not session.play.moves:
            # The guide may need more moves than a daily allows.
            return [str(color) for color in session.play.facts["par"]["route"]]
        return [str(color) for color in state.board.guide(state.region)]
    if session.game.id == "words":
        return [board.answer for board in state.boards if not board.solved]
    wrong = [cell for cell in state.to_fill if not state.is_right(cell)]
    return [moves.write({cell: state.puzzle.cells[cell].solution}) for cell in wrong]


def win(session):
    """What each move returned: True where it finished the game."""
    return [session.move(move) for move in winning_moves(session)]


def position(session):
    """The puzzle and its state, in a form that compares by value."""
    state = session.state
    fields = state._asdict() if isinstance(state, tuple) else vars(state)
    return json.dumps(session.play.puzzle), fields | {"board": None}


def as_shown(session):
    """What a player would see of a play, as JSON that does not depend on how states are built."""
    state, play = session.state, session.play
    if play.game == "words":
        board = [[f"{row.word} {row.hints}" for row in each.rows] for each in state.boards]
    elif play.game == "colors":
        board = [state.region.bit_count(), state.color, state.moves_left]
    else:
        board = ["|".join(state.fill), sorted(state.pencilled), sorted(state.revealed)]
    kept = {
        "board": board,
        "undone": len(play.undone),
        "help": play.help,
        "retry_of": play.retry_of,
    }
    return kept | {"category": play.category, "result": play.result and list(play.result[:6])}
