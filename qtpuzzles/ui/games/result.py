"""The card that stands beside a finished board."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from qtpuzzles.core.records import Play
from qtpuzzles.games import load_game
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.kit import icons, theme
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import button, column, label, picture, readable, row, set_role


class ResultCard(QFrame):
    """Hidden until ``present``. A game adds its own controls with ``add_extras``."""

    def __init__(self, play: Play, shell: Shell) -> None:
        super().__init__()
        set_role(self, "card")
        # It has no accessible name: Orca would read its labels on the way in, before ``announce``.
        self._shell, self._is_retry = shell, play.retry_of is not None
        self._emblem = picture("trophy", theme.px(30))
        self.headline, self.details = label("", "heading"), readable()
        self._extras = column()
        self.again = button(self.tr("New game"), shell.again_requested.emit, "primary")
        self.retry = button(self.tr("Retry"), shell.retry_requested.emit)
        buttons = [self.again, self.retry] if play.can_retry else [self.again]
        self._last_stop: QWidget = buttons[-1]
        links = [button(self.tr("Statistics"), shell.statistics_requested.emit, "quiet")]
        for related in load_game(play.game).related[:1]:
            #: Suggests another game after a result. {game} is its name.
            suggestion = self.tr("Try {game}").format(game=presenter_of(related).title())
            links.append(button(suggestion, partial(shell.lobby_requested.emit, related), "quiet"))
        top = row(self._emblem, self.headline, spacing=10)
        top.setStretch(1, 1)
        parts = top, self.details, Flow(*buttons, fill=True), self._extras, Flow(*links, spacing=0)
        self.setLayout(column(*parts, spacing=10, margin=16))
        self.hide()

    def add_extras(self, *controls: QWidget) -> None:
        """One line of them. Tab takes them in the order added, before the links at the foot."""
        if len(controls) == 1:
            self._extras.addWidget(controls[0])
        else:
            self._extras.addLayout(Flow(*controls, fill=True))
        for control in controls:
            self.setTabOrder(self._last_stop, control)
            self._last_stop = control

    def present(self, won: bool, headline: str, *lines: str) -> None:
        look = theme.current()
        emblem = ("trophy", look.success) if won else ("flag", look.muted)
        self._emblem.setPixmap(icons.pixmap(emblem[0], theme.px(30), emblem[1]))
        if self._is_retry:
            lines = (*lines, self.tr("A retry does not count toward statistics."))
        self.headline.setText(headline)
        self.details.setText("\n".join(filter(None, lines)))
        self.details.setVisible(any(lines))
        self.show()

    def announce(self) -> None:
        """Move the focus to New game, so that Enter or Space plays again, and speak the result."""
        self.again.setFocus()
        for line in (self.headline.text(), *self.details.text().splitlines()):
            self._shell.say(line)
