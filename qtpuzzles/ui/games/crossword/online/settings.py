"""The sources that the player has turned on, as the settings hold them. No key is among them."""

from dataclasses import replace

from qtpuzzles.core.settings import Setting, Value
from qtpuzzles.games.crossword.online.keys import owner
from qtpuzzles.games.crossword.online.sources import (
    DEFAULT_ADDRESS,
    DEFAULT_MODEL,
    GOOGLE_NEWS,
    HEADLINES,
    MODEL,
    MOST_READ,
    RANDOM,
    Endpoint,
    Sources,
    address_fault,
)
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.sources_setting import RUN_SOURCES, SOURCES_ON

ADDRESS = Setting("crossword/model_address", DEFAULT_ADDRESS)
NAME = Setting("crossword/model_name", DEFAULT_MODEL)
FEED = Setting("crossword/feed", GOOGLE_NEWS)
OWN_FEED = Setting("crossword/own_feed", "")
_KEYED = Setting[list[object]]("crossword/keyed_addresses", [])


class OnlineSettings:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._settings = shell, shell.settings

    def is_on(self, source: str) -> bool:
        return source in self._settings[SOURCES_ON]

    def turn(self, source: str, on: bool) -> None:
        self._list(SOURCES_ON, source, on)

    def set(self, key: Setting[Value], value: Value) -> None:
        """A change in Preferences also ends what the command line asked for."""
        self._shell.setProperty(RUN_SOURCES, None)
        self._settings[key] = value

    def note_key(self, address: str, is_stored: bool) -> None:
        self._list(_KEYED, owner(address), is_stored)

    @property
    def endpoint(self) -> Endpoint:
        address = self._settings[ADDRESS]
        return self.keyed(Endpoint(address, self._settings[NAME]))

    def keyed(self, endpoint: Endpoint) -> Endpoint:
        address = endpoint.address
        is_stored = not address_fault(address) and owner(address) in self._settings[_KEYED]
        return replace(endpoint, has_stored_key=is_stored)

    @property
    def uses_preset(self) -> bool:
        return self._settings[FEED] == GOOGLE_NEWS

    @property
    def own_feed(self) -> str:
        return self._settings[OWN_FEED]

    @property
    def sources(self) -> Sources:
        feed = GOOGLE_NEWS if self.uses_preset else self.own_feed
        return Sources(
            self.endpoint if self.is_on(MODEL) else None,
            feed if self.is_on(HEADLINES) else None,
            tuple(filter(self.is_on, (RANDOM, MOST_READ))),
        )

    def _list(self, key: Setting[list[object]], name: str, is_listed: bool) -> None:
        others = [each for each in self._settings[key] if each != name]
        self.set(key, [*others, name] if is_listed else others)
