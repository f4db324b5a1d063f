"""The commands of Words."""

from PySide6.QtGui import QKeySequence

from qtpuzzles.ui.games.shortcuts import WindowKeys
from qtpuzzles.ui.kit.shortcuts import QT_TRANSLATE_NOOP, Command

_Key = QKeySequence.StandardKey


class WordsKeys(WindowKeys):
    id, heading = "words", QT_TRANSLATE_NOOP("WordsKeys", "Words")
    has_text_boxes = False

    KNOWN = Command(QT_TRANSLATE_NOOP("WordsKeys", "&Known so far"), "F2")
    COUNT = Command(QT_TRANSLATE_NOOP("WordsKeys", "&Words left"), "F3")
    PASTE = Command(QT_TRANSLATE_NOOP("WordsKeys", "&Paste a word"), _Key.Paste)
    COPY = Command(QT_TRANSLATE_NOOP("WordsKeys", "&Copy result"), _Key.Copy)
    NORMAL = Command(QT_TRANSLATE_NOOP("WordsKeys", "&Normal rules"))
    HARD = Command(QT_TRANSLATE_NOOP("WordsKeys", "&Hard rules"))
    STRICT = Command(QT_TRANSLATE_NOOP("WordsKeys", "&Strict rules"))
    PAST_DAYS = Command(QT_TRANSLATE_NOOP("WordsKeys", "P&ast days…"))
    CHALLENGE = Command(QT_TRANSLATE_NOOP("WordsKeys", "Challenge a &friend…"))
    ENTER_CODE = Command(QT_TRANSLATE_NOOP("WordsKeys", "&Enter a code…"))
    HOW_TO = Command(QT_TRANSLATE_NOOP("WordsKeys", "How &to play"))
