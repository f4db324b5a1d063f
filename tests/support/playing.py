"""Moves in each game, made with the keys that a player would press."""

from tests.support.sessions import winning_moves

_GUESSES = ("crane", "moist", "bulky", "fjord", "nymph")


def make_a_move(app):
    """One move that does not finish a game just begun."""
    game, made = app.session.game.id, len(app.session.play.moves)
    if game == "words":
        app.type(_GUESSES[made])
        app.press("Return")
    elif game == "noughts":
        app.type(str(int(winning_moves(app.session)[0]) + 1))
    else:
        app.type("q" if game == "crossword" else str((app.session.state.color + 1) % 4 + 1))
    assert len(app.session.play.moves) == made + 1


def win_by_keys(app):
    game = app.session.game.id
    if game == "crossword":
        _fill_the_grid(app)
    for move in winning_moves(app.session):
        if game == "words":
            app.type(move)
            app.press("Return")
        else:
            app.type(str(int(move) + 1))
    assert app.session.result.won


def _fill_the_grid(app):
    puzzle = app.session.state.puzzle
    for _ in puzzle.entries:
        app.press("Home")
        for cell in puzzle.entries[app.page.place.entry].cells:
            app.type(puzzle.cells[cell].solution)
            if app.session.result:
                return
        app.press("Tab")
