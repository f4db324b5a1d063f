"""Preferences: headlines and Wikipedia."""

from PySide6.QtWidgets import QWidget

from qtpuzzles.games.crossword.online.sources import (
    GOOGLE_NEWS,
    HEADLINES,
    MOST_READ,
    RANDOM,
    address_fault,
)
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.online import wording
from qtpuzzles.ui.games.crossword.online.parts import address_box, show_message, switch
from qtpuzzles.ui.games.crossword.online.settings import FEED, OWN_FEED, OnlineSettings
from qtpuzzles.ui.kit.choices import Segments
from qtpuzzles.ui.kit.widgets import column, field, frame, hush_labels, label, readable

_OWN = "own"


class FreshSection(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._online = shell, OnlineSettings(shell)
        about = self.tr("Downloaded for each new crossword, and saved for when you’re offline.")
        details = self._feed_details()
        self.headlines = switch(self.tr("Today’s headlines"), HEADLINES, self._online, details)
        self.random = switch(self.tr("Wikipedia: random articles"), RANDOM, self._online)
        self.most_read = switch(self.tr("Wikipedia: most read"), MOST_READ, self._online)
        license = self.tr("Clues from Wikipedia keep their link and license, CC BY-SA 4.0.")
        self.headlines.setAccessibleDescription(about)
        for box in (self.random, self.most_read):
            box.setAccessibleDescription(license)
        switches = column(self.headlines, details, self.random, self.most_read, spacing=2)
        self.setLayout(column(label(about, "muted"), switches, label(license, "small")))
        hush_labels(self)
        self._show_feed()

    def title(self) -> str:
        return self.tr("Fresh words for crosswords")

    def _feed_details(self) -> QWidget:
        titles = {GOOGLE_NEWS: self.tr("Google News"), _OWN: self.tr("Another feed")}
        self.feed = Segments(titles, GOOGLE_NEWS if self._online.uses_preset else _OWN)
        self.feed.changed.connect(self._choose_feed)
        terms = self.tr(
            "Google allows its feed only in a personal feed reader, for personal, non-commercial "
            "use. That may not cover making crosswords, let alone sharing them."
        )
        self.terms = readable(terms, "small")
        self.address = address_box(self._online.own_feed, "https://example.org/rss")
        self.address.editingFinished.connect(self._take_address)
        self._address_field = field(self.tr("RSS or Atom address"), self.address)
        self.problem = label("", "danger")
        self.problem.hide()
        #: Where the headlines come from.
        feed = field(self.tr("Source"), self.feed)
        parts = column(feed, self.terms, self._address_field, self.problem)
        parts.setContentsMargins(12, 2, 0, 8)
        return frame(parts, "")

    def _choose_feed(self) -> None:
        self._online.set(FEED, self.feed.value)
        self.problem.hide()
        self._show_feed()

    def _show_feed(self) -> None:
        self.terms.setVisible(self._online.uses_preset)
        self._address_field.setVisible(not self._online.uses_preset)

    def _take_address(self) -> None:
        address = self.address.text().strip()
        fault = address and address_fault(address)
        problem = fault and wording.cause({"reason": fault})
        show_message(self.problem, problem, "danger")
        # A change to the description of what has the focus would be spoken too.
        self.address.setAccessibleDescription("" if self.address.hasFocus() else problem)
        if problem:
            self._shell.say(problem)
        else:
            self._online.set(OWN_FEED, address)
