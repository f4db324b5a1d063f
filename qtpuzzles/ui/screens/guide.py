"""The two dialogs that are only read: the rules and keys, and About with the licenses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from typing import Protocol, runtime_checkable

from PySide6 import __version__ as qt_version
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from qtpuzzles import __version__
from qtpuzzles.core.paths import resource
from qtpuzzles.ui.feedback.dialogs import Dialog
from qtpuzzles.ui.games.contract import Guide, presenter_of
from qtpuzzles.ui.kit.choices import Dropdown
from qtpuzzles.ui.kit.shortcuts import key_text, keys_of
from qtpuzzles.ui.kit.widgets import Part, button, field, text_reader
from qtpuzzles.ui.screens.shortcuts import CalendarKeys, TodayKeys


@runtime_checkable
class Guided(Protocol):
    def title(self) -> str: ...
    def guide(self) -> Guide | None: ...


def _open(
    window: QWidget, title: str, text: str, *parts: Part, others: Sequence[QWidget] = ()
) -> Dialog:
    dialog = Dialog(window, title, text, *parts, others=others, width=640, height=620)
    dialog.open()
    return dialog


def _key_table(keys: Iterable[tuple[str, str]]) -> str:
    rows = "".join(
        f"<tr><td width='32%'><b>{escape(key)}</b></td><td>{escape(meaning)}</td></tr>"
        for key, meaning in keys
        if key
    )
    return f"<table width='100%' cellpadding='3'>{rows}</table>"


def _entries(actions: Iterable[QAction]) -> Iterator[QAction]:
    for each in actions:
        menu = each.menu()
        yield from _entries(menu.actions()) if isinstance(menu, QMenu) else [each]


def _shortcuts(window: QMainWindow, screen: object) -> list[tuple[str, str]]:
    """Those of the menus, and then the screen's others, such as the Library's."""
    own = screen.findChildren(QAction) if isinstance(screen, QWidget) else []
    return [
        (key_text(each.shortcut()), each.text().replace("&", "").rstrip("…"))
        for each in dict.fromkeys((*_entries(window.menuBar().actions()), *own))
    ]


def _today_keys() -> str:
    commands = TodayKeys.commands()
    is_as_shipped = all(each.shortcuts() == each.defaults() for each in commands)
    return f"1–{len(commands)}" if is_as_shipped else keys_of(*commands)


def _dailies_section() -> str:
    heading = QCoreApplication.translate("Guide", "Today and the calendar")
    rule = QCoreApplication.translate(
        "Guide",
        "The daily puzzles are the same for everyone. A win adds to your streak if you start the "
        "puzzle on its day and finish by the end of the next day. Otherwise, it’s marked late.",
    )
    keys = (
        (_today_keys(), QCoreApplication.translate("Guide", "On Today, play that puzzle")),
        (
            keys_of(CalendarKeys.PREVIOUS_MONTH, CalendarKeys.NEXT_MONTH),
            QCoreApplication.translate("Guide", "In the calendar, the previous or next month"),
        ),
        (
            keys_of(CalendarKeys.FIRST_DAY, CalendarKeys.THIS_DAY),
            QCoreApplication.translate("Guide", "The first of the month, or today"),
        ),
        (key_text("Return"), QCoreApplication.translate("Guide", "Open that day")),
    )
    return f"<h3>{escape(heading)}</h3><p>{escape(rule)}</p>{_key_table(keys)}"


def _section(title: str, guide: Guide) -> str:
    rules = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in guide.rules)
    return f"<h3>{escape(title)}</h3>{rules}{_key_table(guide.keys)}"


def show_guide(
    window: QMainWindow, game_ids: Sequence[str], screen: object, change_keys: Callable[[], object]
) -> None:
    """A screen that has a guide of its own takes the games' place."""
    title = QCoreApplication.translate("Guide", "Rules and keys")
    sections = []
    if isinstance(screen, Guided) and (own := screen.guide()):
        sections, game_ids = [_section(screen.title(), own)], ()
    if len(game_ids) > 1:
        sections.append(_dailies_section())
    sections += (_section(each.title(), each.guide()) for each in map(presenter_of, game_ids))
    heading = QCoreApplication.translate("Guide", "Shortcuts")
    sections.append(f"<h3>{escape(heading)}</h3>{_key_table(_shortcuts(window, screen))}")
    reader = text_reader(title)
    reader.setHtml("".join(sections))

    def leave_to_change_keys() -> None:
        dialog.accept()
        change_keys()

    change = button(QCoreApplication.translate("Guide", "Change shortcuts…"), leave_to_change_keys)
    dialog = _open(window, title, "", reader, others=[change])
    reader.setFocus()


def show_about(window: QWidget) -> None:
    text = QCoreApplication.translate(
        "Guide",
        "Version {version}, under the MIT license. Built with Qt and PySide {qt}, under the "
        "LGPL 3. The clues and translations are model-written.",
    ).format(version=__version__, qt=qt_version)
    heading = QCoreApplication.translate("Guide", "Licenses")
    licenses = Dropdown({path: path.stem for path in sorted(resource("licences").glob("*.txt"))})
    reader = text_reader(QCoreApplication.translate("Guide", "License text"))

    def show_license() -> None:
        reader.setPlainText(licenses.value.read_text(encoding="utf-8"))

    licenses.changed.connect(show_license)
    show_license()
    _open(window, "qtpuzzles", text, field(heading, licenses), reader)
    licenses.setFocus()
