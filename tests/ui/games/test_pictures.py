"""Seeded boards against stored pictures. Text is left out, so the machine's fonts do not matter.

After changing a look on purpose, run these with QTPUZZLES_REDRAW=1 and view the new pictures.
"""

import os
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from qtpuzzles.games.crossword import moves
from qtpuzzles.games.words.generate import puzzle as words_puzzle
from qtpuzzles.ui.kit import theme
from tests.support.colors_boards import NOTABLE
from tests.support.solving import drawn, with_cell

PICTURES = Path(__file__).parent / "pictures"
SIDE = 32


def words(app):
    app.open_puzzle("words", words_puzzle("en", ["ABBEY"], "normal", "unlimited"), "BABES", "CRANE")


def colors(app):
    app.start("colors", **NOTABLE["late islands"].options)
    state = app.session.state
    app.type("".join(str(color + 1) for color in state.board.guide(state.region)[:5]))


def crossword(app):
    puzzle = drawn("CATS", "O##E", "WAVE", "S##N")
    for cell, fields in {3: {"given": "S"}, 9: {"circled": True}, 10: {"bars": "R"}}.items():
        puzzle = with_cell(puzzle, cell, **fields)
    app.open_puzzle("crossword", puzzle.to_json(), moves.write({1: "X"}), moves.reveal([8]))
    app.press("Ctrl+3")


def tile(view, look):
    image = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.current().window))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        view.tiles.draw(painter, QRectF(image.rect()), look)
    return image


def picture(view):
    board = view.board_model
    image = QImage(board.columns * SIDE, board.rows * SIDE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for cell, look in enumerate(board.looks):
            row, column = divmod(cell, board.columns)
            painter.drawImage(column * SIDE, row * SIDE, tile(view, look))
    return image


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits(), dtype=int).reshape(image.height(), image.width(), 4)


@pytest.fixture(autouse=True)
def no_text(monkeypatch):
    monkeypatch.setattr(QPainter, "drawText", lambda *_: None)


@pytest.mark.parametrize("look", theme.THEMES)
@pytest.mark.parametrize("scene", [words, colors, crossword])
def test_a_board_looks_as_it_should(launch, scene, look):
    app = launch(theme=look)
    app.shell.introductions = False
    scene(app)
    drawing, path = picture(app.focused), PICTURES / f"{scene.__name__}-{look}.png"
    if os.environ.get("QTPUZZLES_REDRAW"):
        drawing.save(str(path))
    difference = np.abs(pixels(drawing) - pixels(QImage(str(path)))).max(axis=2)
    # Versions of Qt smooth edges a little differently.
    assert (difference > 40).sum() < 12


@pytest.mark.parametrize("look", theme.THEMES)
def test_every_color_and_hint_has_a_shape_of_its_own_in_gray(launch, look):
    def shapes(view, looks):
        for each in looks:
            gray = pixels(tile(view, each).convertToFormat(QImage.Format.Format_Grayscale8))
            inside = gray[4:-4, 4:-4, 0]
            yield np.abs(inside - np.median(inside)) > 50

    app = launch(("colors", NOTABLE["narrow route"].options), theme=look)
    board = app.focused
    # Within a patch, so that only the symbols can differ.
    by_color = {look.color: look._replace(outline=0) for look in board.board_model.looks[24:]}
    symbols = list(shapes(board, by_color.values()))
    app.shell.introductions = False
    words(app)
    hints = list(shapes(app.focused, app.focused.board_model.looks[:5:2]))
    assert len(symbols) == 7
    assert min((a != b).sum() for a, b in combinations(symbols, 2)) > 20
    assert min((a != b).sum() for a, b in combinations(hints, 2)) > 5
