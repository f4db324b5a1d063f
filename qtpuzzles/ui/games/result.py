"""The panel on which every game ends."""

import contextlib
from collections.abc import Callable
from functools import partial
from statistics import median

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QPixmap, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy, QWidget

from qtpuzzles import games
from qtpuzzles.core import stats
from qtpuzzles.core.calendar import standing_of
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.records import Play
from qtpuzzles.ui.feedback.speech import with_blanks
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.games.dailies import daily_title
from qtpuzzles.ui.games.measures import measure_text, measure_title
from qtpuzzles.ui.games.sharing import Share
from qtpuzzles.ui.kit import icons, theme
from qtpuzzles.ui.kit.figures import figure_row, spoken_figures
from qtpuzzles.ui.kit.formatting import number_text
from qtpuzzles.ui.kit.layouts import Flow, tighten_buttons
from qtpuzzles.ui.kit.widgets import (
    button,
    column,
    discard,
    label,
    picture,
    readable,
    row,
    set_role,
)

EMBLEM_SIDE = 34
_BRIEF_LINES = 2


class ResultCard(QFrame):
    """Hidden until ``present``. A game adds its own controls with ``add_extras``."""

    def __init__(self, play: Play, shell: Shell) -> None:
        super().__init__()
        set_role(self, "card")
        # It has no accessible name: Orca would read its labels on the way in, before ``announce``.
        self._shell, self._play, self._presenter = shell, play, presenter_of(play.game)
        self._daily = games.daily_behind(play)
        self._emblem = picture("trophy", theme.px(EMBLEM_SIDE))
        self.headline, self.details = label("", "heading"), readable()
        self.figures: dict[str, str] = {}
        self._figures, self._extras = column(), column()
        self._next_step: tuple[str, Callable[[], object]] | None = None
        self._figure_row: QWidget | None = None
        self.again = button(self.tr("New game"), self._go_on, "primary")
        """What Enter does: a new game or, after a daily, the next one."""
        self.share = Share(shell, self.tr("Share"), partial(self._presenter.share_text, play))
        self.retry = button(self.tr("Retry"), shell.retry_requested.emit, "quiet")
        self._last_stop: QWidget = self.share.styles
        top = row(self._emblem, self.headline, spacing=10)
        top.setStretch(1, 1)
        buttons, links = Flow(self.again, self.share, fill=True), Flow(*self._links(), spacing=0)
        words = column(top, self.details, spacing=10)
        rest = column(self._figures, buttons, self._extras, links, spacing=10)
        self._halves = column(words, rest, spacing=10, margin=14)
        self.setLayout(self._halves)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        shell.day_watch.minute_changed.connect(self._name_next)
        self.hide()

    def set_abreast(self, is_abreast: bool) -> None:
        """For a low, wide place: the words beside the figures and buttons."""
        direction = QBoxLayout.Direction
        self._halves.setDirection(direction.LeftToRight if is_abreast else direction.TopToBottom)
        for place in range(2):
            self._halves.setStretch(place, int(is_abreast))
            if half := self._halves.itemAt(place):
                half.setAlignment(Qt.AlignmentFlag.AlignTop if is_abreast else Qt.AlignmentFlag(0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow = tighten_buttons(self)
        if is_narrow != self._emblem.isHidden():
            self._emblem.setVisible(not is_narrow)
            set_role(self.headline, "lead" if is_narrow else "heading")
            self._halves.setContentsMargins(QMargins() + (8 if is_narrow else 14))

    def add_extras(self, *controls: QWidget) -> None:
        """One line of them. Tab takes them in the order added, before the links at the foot."""
        if len(controls) == 1:
            self._extras.addWidget(controls[0])
        else:
            self._extras.addLayout(Flow(*controls, fill=True))
        for control in controls:
            self.setTabOrder(self._last_stop, control)
            self._last_stop = control

    def present(self, won: bool, headline: str, *lines: str, emblem: QPixmap | None = None) -> None:
        look = theme.current()
        icon, color = ("trophy", look.success) if won else ("flag", look.muted)
        self._emblem.setPixmap(emblem or icons.pixmap(icon, theme.px(EMBLEM_SIDE), color))
        lines = (*lines, self._caveat())
        self.headline.setText(headline)
        self.details.setText("\n".join(filter(None, lines)))
        self.details.setAccessibleName(with_blanks(self.details.text()))
        self.details.setVisible(any(lines))
        self._show_figures(self._beside_the_usual() | self._streak())
        self._name_next()
        if self.isHidden():
            self._next_step = self._presenter.next_step(self._play, self._shell)
        if self._next_step:
            self.again.setText(self._next_step[0])
        self.show()

    def announce(self) -> None:
        """Move the focus to the first button, so that Enter goes on, and speak the result."""
        self.again.setFocus()
        lines = self.headline.text(), *self.details.text().splitlines()
        untold = {k: v for k, v in self.figures.items() if f"{k}: {v}" not in lines}
        for number, line in enumerate(filter(None, (*lines, spoken_figures(untold)))):
            self._shell.say(line, brief=line if number < _BRIEF_LINES else "")

    def _links(self) -> list[QWidget]:
        shell = self._shell
        links: list[QWidget] = [self.retry] if self._play.can_retry else []
        links.append(button(self.tr("Statistics"), shell.statistics_requested.emit, "quiet"))
        if self._daily:
            return [*links, button(self.tr("New game"), shell.again_requested.emit, "quiet")]
        for related in self._presenter.game.related[:1]:
            #: Suggests another game after a result. {game} is its name.
            suggestion = self.tr("Try {game}").format(game=presenter_of(related).title())
            links.append(button(suggestion, partial(shell.lobby_requested.emit, related), "quiet"))
        return links

    def _caveat(self) -> str:
        if self._play.retry_of:
            return self.tr("Retries don’t count toward your statistics.")
        if self._daily and standing_of(self._daily, self._play).is_late:
            return self.tr("Played late, so it doesn’t count toward your streak.")
        return ""

    def _beside_the_usual(self) -> dict[str, str]:
        game, play, figures = self._presenter.game, self._play, {}
        win = stats.win_of(game, play)
        if win is None or not (title := measure_title(self._presenter, win)):
            return {}
        figures[title] = measure_text(win.measure, win)
        with contextlib.suppress(StoreError):
            if earlier := stats.wins_before(self._shell.store, game, play):
                usual = median(each.measure for each in earlier)
                #: Under a number: the middle one of the player's latest results.
                figures[self.tr("Your usual")] = measure_text(usual, win)
        return figures if len(figures) > 1 or self._daily else {}

    def _streak(self) -> dict[str, str]:
        if self._daily is None or self._play.retry_of:
            return {}
        #: Under a number: how many days in a row this puzzle was won.
        return {self.tr("Streak"): number_text(self._shell.streak(self._daily.series))}

    def _show_figures(self, figures: dict[str, str]) -> None:
        if figures == self.figures:
            return
        if self._figure_row:
            discard(self._figure_row)
        self.figures, self._figure_row = figures, figure_row(figures, "heading", "well")
        self._figures.addWidget(self._figure_row)
        self.setTabOrder(self.details, self._figure_row)

    def _name_next(self) -> None:
        if not (self._daily and self._play.result):
            return
        if following := self._shell.next_daily(self._daily):
            #: Starts the next of today's puzzles. {daily} is its name.
            self.again.setText(self.tr("Next: {daily}").format(daily=daily_title(following)))
        else:
            self.again.setText(self.tr("Back to Today"))

    def _go_on(self) -> None:
        if self._next_step:
            self._next_step[1]()
        elif self._daily is None:
            self._shell.again_requested.emit()
        elif following := self._shell.next_daily(self._daily):
            self._shell.start_daily(following)
        else:
            self._shell.home_requested.emit()
