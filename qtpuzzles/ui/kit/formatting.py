"""Numbers, times and dates as the interface language writes them."""

from datetime import date, timedelta

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale

_LAST_MOMENT = 2**37


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def number_text(number: float, decimals: int = 0) -> str:
    return QLocale().toString(float(number), "f", decimals)


def percent_text(share: float) -> str:
    return number_text(100 * share) + QLocale().percent()


def moment_text(timestamp: float) -> str:
    # A stored time may be spoiled.
    moment = QDateTime.fromSecsSinceEpoch(int(max(0, min(timestamp, _LAST_MOMENT))))
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)


def day_text(day: date) -> str:
    """Such as “Friday, December 25”, as it stands inside a sentence."""
    #: A date as Qt formats it: dddd is the weekday, d the day, MMMM the month. Quote other words.
    pattern = QCoreApplication.translate("Dates", "dddd, MMMM d")
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def month_text(day: date) -> str:
    #: A month as Qt formats it: MMMM is its name and yyyy the year. Quote other words.
    pattern = QCoreApplication.translate("Dates", "MMMM yyyy")
    return capitalized(QLocale().toString(QDate(day.year, day.month, 1), pattern))


def weekday_text(day: date, form: QLocale.FormatType = QLocale.FormatType.LongFormat) -> str:
    return QLocale().standaloneDayName(day.isoweekday(), form)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def week_start(day: date) -> date:
    """The first day of its week, as the player's region counts."""
    return day - timedelta(days=(day.isoweekday() - QLocale().firstDayOfWeek().value) % 7)
