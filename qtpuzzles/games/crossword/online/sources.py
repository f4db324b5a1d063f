"""Which sources a crossword draws on, their addresses, and how one says that it has failed."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

from qtpuzzles.core.game import Json

MODEL, HEADLINES, RANDOM, MOST_READ = "model", "headlines", "random", "most-read"
DEFAULT_ADDRESS, DEFAULT_MODEL = "http://localhost:11434/v1", "gemma4"
GOOGLE_NEWS = "google-news"
"""In the place of a feed's address: the edition in the puzzle's language."""

_GOOGLE_EDITIONS = {
    "en": "hl=en-US&gl=US&ceid=US:en",
    "es": "hl=es-419&gl=MX&ceid=MX:es-419",
    "pt": "hl=pt-BR&gl=BR&ceid=BR:pt-419",
}


class Unavailable(Exception):
    """A source gave nothing usable.

    It holds no address and none of the server's words, which may quote a key.
    """

    def __init__(self, reason: str, status: int = 0, wait: float | None = None) -> None:
        super().__init__(reason)
        self.reason, self.status = reason, status
        self.wait = wait
        """The seconds that the server asked for, before another request."""

    def to_json(self) -> Json:
        return {"reason": self.reason} | ({"status": self.status} if self.status else {})


@dataclass(frozen=True)
class Endpoint:
    address: str
    model: str
    has_stored_key: bool = False
    """Without it the keyring is left alone, since a locked one asks for a password."""
    patience: float = 300
    """Seconds for one reply. A cold model takes minutes."""


@dataclass(frozen=True)
class Sources:
    endpoint: Endpoint | None = None
    feed: str | None = None
    articles: tuple[str, ...] = ()
    """RANDOM, MOST_READ or both."""
    wikipedia: str = "https://{language}.wikipedia.org"
    patience: float = 10
    """Seconds for a feed or for Wikipedia."""


def feed_address(feed: str, language: str) -> str:
    if feed == GOOGLE_NEWS:
        return f"https://news.google.com/rss?{_GOOGLE_EDITIONS[language]}"
    return feed


def address_fault(address: str, *, is_endpoint: bool = False) -> str:
    """``bad-address``, ``secret-in-address`` or nothing. Addresses are stored; secrets are not."""
    try:
        parts = urlsplit(address)
        is_whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return "bad-address"
    if not is_whole or " " in address or not address.isprintable():
        return "bad-address"
    if "@" in parts.netloc or (is_endpoint and ("?" in address or "#" in address)):
        return "secret-in-address"
    return ""


def is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        found = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return found.is_loopback or found.is_unspecified
