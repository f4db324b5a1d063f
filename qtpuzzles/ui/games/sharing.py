"""Copying a result, or a whole day's, in the style that the player prefers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from qtpuzzles.core.settings import Setting
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.games.dailies import stored_play
from qtpuzzles.ui.kit.widgets import button, row

SHARE_STYLE = Setting("words/share_style", "emoji", ("emoji", "contrast", "sentences"))
"""For every game, under the name that saved settings have for it."""


def day_share_text(shell: Shell, style: str) -> str:
    """The share texts of today's finished dailies, as one message."""
    puzzles, texts = shell.todays_dailies(), []
    for puzzle in puzzles:
        if (play := stored_play(shell, puzzle.play_id)) and play.result:
            texts.append(presenter_of(puzzle.game).share_text(play, style))
    heading = QCoreApplication.translate("Share", "My day in qtpuzzles: {done} of {count}")
    heading = heading.format(done=len(texts), count=len(puzzles))
    return "\n\n".join([heading, *(text.removeprefix("qtpuzzles ") for text in texts)])


class Share(QWidget):
    """A button that copies, and beside it one that chooses the style and copies."""

    def __init__(self, shell: Shell, title: str, text_in: Callable[[str], str]) -> None:
        super().__init__()
        self._shell, self._text_in = shell, text_in
        self.button = button(title, self.copy, icon="share")
        self.styles = button("", self._offer_styles, icon="chevron")
        self.styles.setAccessibleName(self.tr("Share as…"))
        self.styles.setToolTip(self.styles.accessibleName())
        # Or its tooltip, which repeats its name, is its description.
        self.styles.setAccessibleDescription(" ")
        self.setFocusProxy(self.button)
        parts = row(self.button, self.styles, spacing=2)
        parts.setStretch(0, 1)
        self.setLayout(parts)

    def copy(self) -> None:
        text = self._text_in(self._shell.settings[SHARE_STYLE])
        self._shell.copy(text, self.tr("Copied. Paste it anywhere."))

    def _offer_styles(self) -> None:
        menu = QMenu(self)
        group = QActionGroup(menu)
        for style, title in {
            "emoji": self.tr("Emoji"),
            "contrast": self.tr("High-contrast emoji"),
            #: A way to copy a result: in words, rather than as colored squares.
            "sentences": self.tr("Sentences"),
        }.items():
            entry = menu.addAction(title, partial(self._choose, style))
            entry.setCheckable(True)
            group.addAction(entry)
            if style == self._shell.settings[SHARE_STYLE]:
                entry.setChecked(True)
                menu.setActiveAction(entry)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _choose(self, style: str) -> None:
        self._shell.settings[SHARE_STYLE] = style
        self.copy()
