import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBitmap, QColor, QImage, QPainter, QPen, QRegion

from qtpuzzles.games.crossword.puzzle import ARROWS
from qtpuzzles.ui.games.crossword.arrow_art import ArrowMark, draw_arrow, draw_clues, set_clues

BOX, INK = QRect(100, 100, 100, 100), QColor("black")
SHARED = ("Electrodoméstico común", "Muy, muy mamarrachento")
ALONE = ("Otorrinolaringólogo, dicho muy familiarmente",)


def inked(draw):
    image = QImage(300, 300, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw(painter)
    return QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()


@pytest.mark.parametrize("clues", [SHARED, ALONE, ("Río",), ("W" * 300, "word " * 300), ("", "A")])
def test_clues_stay_in_their_cell(qapp, clues):
    rule, inks = QPen(Qt.PenStyle.NoPen), [INK] * len(clues)
    area = inked(lambda painter: draw_clues(painter, QRectF(BOX), clues, "es", inks, rule))
    assert BOX.contains(area)


@pytest.mark.parametrize("clues", [SHARED, ALONE])
def test_the_longest_clues_are_set_whole_and_broken_between_syllables(qapp, clues):
    size, lines = set_clues(clues, "es")
    assert [" ".join(each).replace("- ", "") for each in lines] == list(clues)
    assert size >= 0.135
    assert lines[0][0] in (
        "Electrodo-",
        "Electrodomés-",
        "Otorrino-",
        "Otorrinola-",
        "Otorrinolarin-",
    )


@pytest.mark.parametrize("way", ARROWS)
def test_an_arrow_comes_in_from_the_side_of_its_clue_and_spares_the_letter(qapp, way):
    area = inked(lambda painter: draw_arrow(painter, QRectF(BOX), ArrowMark(way), INK))
    _, rows, columns = ARROWS[way]
    gaps = {
        (0, 1): area.left() - BOX.left(),
        (0, -1): BOX.right() - area.right(),
        (1, 0): area.top() - BOX.top(),
        (-1, 0): BOX.bottom() - area.bottom(),
    }
    assert gaps[rows, columns] == 0
    assert not area.intersects(BOX.adjusted(27, 27, -27, -23))
