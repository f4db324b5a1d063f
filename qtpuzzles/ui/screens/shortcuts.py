"""The commands of Today and the calendar, and the list of every scope."""

from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.games.contract import presenter_of
from qtpuzzles.ui.games.shortcuts import WindowKeys
from qtpuzzles.ui.kit.shortcuts import QT_TRANSLATE_NOOP, Command, Scope


class TodayKeys(WindowKeys):
    id, heading = "today", QT_TRANSLATE_NOOP("TodayKeys", "Today")
    takes_letters = takes_digits = has_cursor = has_text_boxes = False

    FIRST = Command(QT_TRANSLATE_NOOP("TodayKeys", "Play the first puzzle"), "1")
    SECOND = Command(QT_TRANSLATE_NOOP("TodayKeys", "Play the second puzzle"), "2")
    THIRD = Command(QT_TRANSLATE_NOOP("TodayKeys", "Play the third puzzle"), "3")
    FOURTH = Command(QT_TRANSLATE_NOOP("TodayKeys", "Play the fourth puzzle"), "4")
    FIFTH = Command(QT_TRANSLATE_NOOP("TodayKeys", "Play the fifth puzzle"), "5")
    SIXTH = Command(QT_TRANSLATE_NOOP("TodayKeys", "Play the sixth puzzle"), "6")


class CalendarKeys(WindowKeys):
    id, heading = "calendar", QT_TRANSLATE_NOOP("CalendarKeys", "Calendar")
    takes_letters = takes_digits = has_cursor = has_text_boxes = False

    PREVIOUS_MONTH = Command(QT_TRANSLATE_NOOP("CalendarKeys", "Previous month"), "PgUp")
    NEXT_MONTH = Command(QT_TRANSLATE_NOOP("CalendarKeys", "Next month"), "PgDown")
    FIRST_DAY = Command(QT_TRANSLATE_NOOP("CalendarKeys", "First day of the month"), "Home")
    THIS_DAY = Command(QT_TRANSLATE_NOOP("CalendarKeys", "Today’s date"), "End")


def all_scopes() -> list[type[Scope]]:
    of_games = (scope for game_id in GAME_IDS for scope in presenter_of(game_id).scopes())
    return [WindowKeys, TodayKeys, CalendarKeys, *of_games]
