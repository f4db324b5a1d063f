"""Words in the real window, with answers that the test chooses."""

from qtpuzzles.games.words.generate import puzzle

INTRODUCED = {"words/introduced": True}


def start(app, answers, language="en", rule="normal"):
    app.open_puzzle("words", puzzle(language, answers.split(), rule, "unlimited"))
    app.wait_for_workers()
    app.spoken.clear()
    return app.page


def guess(app, words):
    for word in words.split():
        app.type(word)
        app.press("Return")


def shown(app, row, board=0):
    """A row's letters and hints as they are painted, with a dot for none."""
    model = app.page.boards.models[board]
    tiles = model.looks[row * model.columns : (row + 1) * model.columns]
    return "".join(t.letter or "." for t in tiles), "".join(t.hint or "." for t in tiles)
