"""The model's key. Each is filed under its address, so no other address can be given it."""

import os
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.online.sources import Endpoint, Unavailable, address_fault
from qtpuzzles.games.crossword.online.waiting import aside

KEY_VARIABLE, OWNER_VARIABLE = "QTPUZZLES_API_KEY", "QTPUZZLES_API_ENDPOINT"

_SERVICE = "qtpuzzles"


def owner(address: str) -> str:
    """The name that a key is filed under. Adding a forgotten ``/v1`` does not change it."""
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/').removesuffix('/v1')}"


def key_in_environment(address: str) -> str:
    meant_for = os.environ.get(OWNER_VARIABLE, "").strip()
    if address_fault(meant_for) or owner(meant_for) != owner(address):
        return ""
    return os.environ.get(KEY_VARIABLE, "").strip()


def key_for(endpoint: Endpoint, work: Work) -> str:
    key = key_in_environment(endpoint.address)
    if not key and endpoint.has_stored_key:
        name = owner(endpoint.address)
        key = _with_keyring(lambda ring: ring.get_password(_SERVICE, name), work)
    return key and _sendable(key)


def store_key(address: str, key: str, work: Work) -> None:
    _sendable(key)
    _with_keyring(lambda ring: ring.set_password(_SERVICE, owner(address), key), work)
    # The null keyring, with which a system turns keyrings off, takes a key and drops it.
    if _with_keyring(lambda ring: ring.get_password(_SERVICE, owner(address)), work) != key:
        raise Unavailable("key-not-kept")


def forget_key(address: str, work: Work) -> None:
    def forget(ring: Any) -> None:
        if ring.get_password(_SERVICE, owner(address)) is not None:
            ring.delete_password(_SERVICE, owner(address))

    _with_keyring(forget, work)


def _sendable(key: str) -> str:
    if not re.fullmatch("[!-~]+", key):
        raise Unavailable("odd-key")
    return key


def _with_keyring(use: Callable[[Any], str | None], work: Work) -> str:
    def attempt() -> str:
        try:
            import keyring

            return use(keyring) or ""
        # Each system's keyring fails in its own way.
        except Exception:
            raise Unavailable("no-keyring") from None

    return aside(attempt, work)
