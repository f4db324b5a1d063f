"""The way to a server: the proxy that stands between, and the authorities that are trusted."""

import os
import ssl
from functools import cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from qtpuzzles.games.crossword.online.sources import Unavailable, is_local

if TYPE_CHECKING:
    import httpx


class Route(NamedTuple):
    trust: ssl.SSLContext
    proxy: "httpx.Proxy | None"


def route_to(address: str) -> Route:
    """It reads files and the system's settings, so it may be slow."""
    if urlsplit(address).scheme == "https":
        return Route(_trust(), _proxy(address))
    # This one trusts nobody. A faulty setting must not stop a request that needs no certificate.
    return Route(ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), _proxy(address))


def _proxy(address: str) -> "httpx.Proxy | None":
    """Chosen here and not by httpx, so that a failure can be laid at the right door."""
    from urllib.request import getproxies, proxy_bypass

    import httpx

    # A proxy cannot reach this computer's servers, and should not see their keys.
    if is_local(address):
        return None
    parts, proxies = urlsplit(address), getproxies()
    setting = proxies.get(parts.scheme) or proxies.get("all")
    if not setting or proxy_bypass(parts.netloc):
        return None
    try:
        url = httpx.URL(setting if "://" in setting else f"http://{setting}")
    except (httpx.InvalidURL, ValueError):
        raise Unavailable("bad-proxy") from None
    if url.scheme not in ("http", "https") or not url.host or not 0 < (url.port or 80) < 2**16:
        raise Unavailable("bad-proxy")
    return httpx.Proxy(url, ssl_context=_trust() if url.scheme == "https" else None)


def _trust() -> ssl.SSLContext:
    return _trusting(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _trusting(file: str | None, folder: str | None) -> ssl.SSLContext:
    """The system's store, which is where a school or an office puts its own authority.

    Python's default context is strict from 3.13 on, and rejects many of those.
    """
    import certifi
    import truststore

    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # An office may hand out its intermediate authority alone.
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    if not (file or folder):
        # A minimal Linux has no store.
        context.load_verify_locations(certifi.where())
        return context
    try:
        context.load_verify_locations(file or None, folder or None)
    except OSError:
        raise Unavailable("bad-certificate-file") from None
    return context
