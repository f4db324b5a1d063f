from PySide6.QtCore import QObject

from qtpuzzles.ui.kit.day_watch import DayWatch


def test_a_new_day_is_told_once_however_long_the_sleep(qapp, set_today):
    owner, days = QObject(), []
    watch = DayWatch(owner)
    watch.day_changed.connect(lambda: days.append(True))
    for number, hour, told in ((10, 23.9, 0), (11, 0, 1), (11, 9, 1), (30, 9, 2), (29, 9, 3)):
        set_today(number, hour)
        watch.check()
        assert len(days) == told
