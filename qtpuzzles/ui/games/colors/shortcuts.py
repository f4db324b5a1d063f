"""The commands of Colors."""

from qtpuzzles.ui.games.shortcuts import WindowKeys
from qtpuzzles.ui.kit.shortcuts import QT_TRANSLATE_NOOP, Command


class ColorsKeys(WindowKeys):
    id, heading = "colors", QT_TRANSLATE_NOOP("ColorsKeys", "Colors")
    takes_letters = has_text_boxes = False

    HINT = Command(QT_TRANSLATE_NOOP("ColorsKeys", "&Hint"), "H")
    OFFERS = Command(QT_TRANSLATE_NOOP("ColorsKeys", "&What each color absorbs"), "W")
    NEXT_PATCH = Command(QT_TRANSLATE_NOOP("ColorsKeys", "&Next touching patch"), "N")
    PREVIOUS_PATCH = Command(QT_TRANSLATE_NOOP("ColorsKeys", "Pre&vious touching patch"), "Shift+N")
    POSITION = Command(QT_TRANSLATE_NOOP("ColorsKeys", "P&osition"), "P")
    STANDING = Command(QT_TRANSLATE_NOOP("ColorsKeys", "Game &status"), "S")
    REVIEW = Command(QT_TRANSLATE_NOOP("ColorsKeys", "&Review the route"), "R")
    COPY_CODE = Command(QT_TRANSLATE_NOOP("ColorsKeys", "&Copy the board’s code"), "Ctrl+C")
    ENTER_CODE = Command(QT_TRANSLATE_NOOP("ColorsKeys", "&Play from a code…"), "Ctrl+V")
    DAILY = Command(QT_TRANSLATE_NOOP("ColorsKeys", "Play to&day’s board"))
    TUTORIAL = Command(QT_TRANSLATE_NOOP("ColorsKeys", "&Tutorial"))
