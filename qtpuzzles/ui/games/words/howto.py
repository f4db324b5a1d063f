"""The short how-to that opens the first game."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from qtpuzzles.games.words.hints import ABSENT, CORRECT, PRESENT
from qtpuzzles.ui.feedback.dialogs import Dialog
from qtpuzzles.ui.games.words.shortcuts import WordsKeys
from qtpuzzles.ui.games.words.strip import Strip
from qtpuzzles.ui.games.words.tiles import Tile
from qtpuzzles.ui.kit.widgets import column, readable


def show_how_to(parent: QWidget) -> None:
    #: Three example words of five capitals. Their first, second and fourth letters are explained.
    words = QCoreApplication.translate("HowTo", "PLANT RIVER CLOUD").split()
    meanings = {
        CORRECT: QCoreApplication.translate("HowTo", "{letter} is correct: in the right place."),
        PRESENT: QCoreApplication.translate(
            "HowTo", "{letter} is present: in the word, but somewhere else."
        ),
        ABSENT: QCoreApplication.translate("HowTo", "{letter} is absent: not in the word."),
    }
    examples = column(spacing=3)
    for word, place, (hint, meaning) in zip(words, (0, 1, 3), meanings.items(), strict=True):
        tiles = (Tile(letter, hint if at == place else "") for at, letter in enumerate(word))
        examples.addWidget(Strip(tiles, 42))
        examples.addWidget(readable(meaning.format(letter=word[place])))
        examples.addSpacing(6)
    tips = QCoreApplication.translate(
        "HowTo",
        "No need to type accents. {known} sums up what you know, and {guide} lists all the "
        "shortcuts.",
    ).format(known=WordsKeys.KNOWN.mention(), guide=WordsKeys.GUIDE.mention())
    examples.addWidget(readable(tips, "muted"))
    text = QCoreApplication.translate(
        "HowTo", "Type a word and press Enter. The tiles show how close you are to the hidden word."
    )
    title = QCoreApplication.translate("HowTo", "How to play")
    dialog = Dialog(parent, title, text, examples, width=420)
    #: A button that closes the how-to and goes to the game.
    dialog.accept_button.setText(QCoreApplication.translate("HowTo", "Play"))
    dialog.open()
    dialog.accept_button.setFocus()
