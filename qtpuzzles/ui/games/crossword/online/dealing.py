"""Starting a crossword with online sources, and telling the player how it went."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QTimer

from qtpuzzles.core.game import Deal, Json, Recent
from qtpuzzles.core.seeds import new_seed
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.online.sources import Sources
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.list_wording import origin_note
from qtpuzzles.ui.games.crossword.online import wording
from qtpuzzles.ui.games.crossword.online.settings import OnlineSettings
from qtpuzzles.ui.games.crossword.sources_setting import RUN_SOURCES
from qtpuzzles.ui.games.page import Page

_TOLD = "sources_told"


def online_job(options: Json, recent: Recent, shell: Shell) -> Callable[[Work], Deal]:
    """Sources named on the command line hold for this run, and stay out of the saved options."""
    options = dict(options)
    # A save from elsewhere can hold anything but this type, so it cannot name an address.
    if isinstance(named := options.pop("online", None), Sources):
        shell.setProperty(RUN_SOURCES, named)
    online, seed = OnlineSettings(shell), options.get("seed")
    # A seed names one puzzle, which the sources in Preferences would change.
    sources = shell.property(RUN_SOURCES) or (online.sources if seed is None else Sources())
    if sources.endpoint:
        sources = replace(sources, endpoint=online.keyed(sources.endpoint))

    def job(work: Work) -> Deal:
        from qtpuzzles.games.crossword.online.dealing import deal_online

        if seed is None:
            return deal_online(options, new_seed(), recent, work, sources)
        return deal_online(options, seed, {}, work, sources)

    return job


def tell_once(page: Page[State]) -> None:
    """Once the page has opened. The message stays only if something fell back."""
    play = page.session.play

    def tell() -> None:
        page.set_view(**{_TOLD: True})
        used, fallbacks = wording.what_was_used(play), wording.fallbacks(play.origin["online"])
        remarks = origin_note(play)
        if fallbacks or remarks:
            page.shell.notice("\n".join(filter(None, (remarks, used, *fallbacks))))
        elif used:
            page.shell.toast(used)

    if not (page.view(_TOLD, False) or page.session.has_entries or play.retry_of):
        QTimer.singleShot(0, page, tell)
