"""Numbers, times and dates as the interface language writes them."""

from PySide6.QtCore import QDateTime, QLocale


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def number_text(number: float, decimals: int = 0) -> str:
    return QLocale().toString(float(number), "f", decimals)


def percent_text(share: float) -> str:
    return number_text(100 * share) + QLocale().percent()


def moment_text(timestamp: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)
