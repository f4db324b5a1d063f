"""One HTTP exchange, bounded in time and size.

It runs on an event loop of its own, because a blocking read cannot be canceled.
"""

import asyncio
import contextlib
import json
import re
import ssl
import time
import zlib
from collections.abc import Callable, Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

from qtpuzzles import __version__
from qtpuzzles.core import clock
from qtpuzzles.core.game import Json
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.online.route import Route, route_to
from qtpuzzles.games.crossword.online.sources import Unavailable, address_fault, is_local
from qtpuzzles.games.crossword.online.waiting import TICK, aside, check

USER_AGENT = f"qtpuzzles/{__version__} (desktop crossword maker)"
LARGEST_BODY = 4 * 2**20

_CONNECT_SECONDS = 8
_MOST_REDIRECTS = 4


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def is_redirect(self) -> bool:
        return 300 <= self.status < 400

    @property
    def is_web_page(self) -> bool:
        opening = self.body[:500].lower()
        return b"<!doctype html" in opening or b"<html" in opening

    @property
    def wait(self) -> float | None:
        """The seconds of ``Retry-After``, which holds a number or a date."""
        text = self.headers.get("retry-after", "").strip()
        if text.isdecimal():
            return float(text)
        with contextlib.suppress(ValueError, OverflowError):
            if date := parsedate_tz(text):
                return max(0, mktime_tz(date) - clock.now())
        return None

    def json(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            if self.is_web_page:
                raise Unavailable("web-page") from None
            is_begun = self.body.lstrip().startswith((b"{", b"["))
            raise Unavailable("cut-off" if is_begun else "malformed") from None

    def failure(self) -> Unavailable:
        """What a status other than 200 means, whatever the service."""
        reasons = {404: "not-found", 410: "not-found", 429: "busy", 503: "busy"}
        reason = "redirect" if self.is_redirect else reasons.get(self.status, "error")
        return Unavailable(reason, self.status, self.wait)


def dig(value: Any, *path: str | int) -> Any:
    """What lies at this path in a reply of any shape, or None."""
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value


def download(address: str, seconds: float, work: Work, agent: str = USER_AGENT) -> Reply:
    """A public document. It follows redirects, so it takes no key."""
    for _ in range(1 + _MOST_REDIRECTS):
        reply = exchange(address, seconds, work, {"User-Agent": agent})
        if reply.status == 200:
            return reply
        if not reply.is_redirect:
            break
        address = redirected(address, reply.headers.get("location", ""))
    raise reply.failure()


def redirected(address: str, location: str) -> str:
    try:
        target = urljoin(address, location)
    except ValueError:
        raise Unavailable("redirect") from None
    if address_fault(target) or (is_local(target) and not is_local(address)):
        raise Unavailable("redirect")
    if urlsplit(target).netloc.startswith("consent."):
        raise Unavailable("web-page")
    return target


def exchange(
    address: str,
    seconds: float,
    work: Work,
    headers: Mapping[str, str],
    posted: Json | None = None,
    waited: Callable[[float], object] = lambda _: None,
) -> Reply:
    """A GET or a POST that follows no redirect. ``waited`` is told the seconds as they pass."""
    check(work)
    if fault := address_fault(address):
        raise Unavailable(fault)
    try:
        route = aside(lambda: route_to(address), work)
        loop = asyncio.new_event_loop()
    except OSError:
        raise Unavailable("unreachable") from None
    task = loop.create_task(_exchange(address, headers, posted, route))
    started = time.monotonic()
    try:
        while not loop.run_until_complete(asyncio.wait([task], timeout=TICK))[0]:
            check(work)
            if (elapsed := time.monotonic() - started) > seconds:
                raise Unavailable("timeout")
            waited(elapsed)
        return task.result()
    finally:
        _close(loop)


def _close(loop: asyncio.AbstractEventLoop) -> None:
    """Unlike ``asyncio.run``, this does not wait for a name look-up that hangs."""
    while tasks := asyncio.all_tasks(loop):
        for task in tasks:
            task.cancel()
        ending = asyncio.gather(*tasks, return_exceptions=True)
        loop.run_until_complete(asyncio.wait([ending], timeout=TICK))
    loop.run_until_complete(loop.shutdown_asyncgens())
    loop.close()


async def _exchange(
    address: str, headers: Mapping[str, str], posted: Json | None, route: Route
) -> Reply:
    import httpx

    method = "GET" if posted is None else "POST"
    sent = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip", **headers}
    timeout = httpx.Timeout(None, connect=_CONNECT_SECONDS)
    # A proxy opens a tunnel to a secure server, and itself answers for any other.
    is_secure, is_at_proxy = urlsplit(address).scheme == "https", route.proxy is not None

    async def follow(event: str, _: object) -> None:
        nonlocal is_at_proxy
        if event == (
            "proxy.start_tls.started" if is_secure else "http11.send_request_body.complete"
        ):
            is_at_proxy = False

    try:
        client = httpx.AsyncClient(
            verify=route.trust, proxy=route.proxy, timeout=timeout, trust_env=False
        )
        stream = client.stream(
            method, address, headers=sent, json=posted, extensions={"trace": follow}
        )
        async with client, stream as response:
            if route.proxy and not is_secure and _is_proxys(response.status_code, response.headers):
                raise _proxy_refusal(response.status_code)
            body = bytearray()
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise Unavailable("too-large")
        is_packed = response.headers.get("content-encoding", "").lower() == "gzip"
        return Reply(response.status_code, response.headers, _unpacked(bytes(body), is_packed))
    except (httpx.InvalidURL, UnicodeError):
        raise Unavailable("bad-address") from None
    except httpx.ProxyError as error:
        status = re.match(r"\d{3}", str(error))
        raise _proxy_refusal(int(status[0]) if status else 0) from None
    except (httpx.HTTPError, OSError) as error:
        is_dropped = isinstance(
            error, httpx.ReadError | httpx.WriteError | httpx.RemoteProtocolError
        )
        reason = "dropped" if is_dropped else _tls_fault(error) or "unreachable"
        raise Unavailable("proxy-unreachable" if is_at_proxy else reason) from None


def _is_proxys(status: int, headers: Mapping[str, str]) -> bool:
    """Whether a reply that came through a proxy is its own, and not the server's."""
    is_marked = "x-squid-error" in headers or "error=" in headers.get("proxy-status", "")
    return status in (407, 502, 504) or (status >= 400 and is_marked)


def _proxy_refusal(status: int) -> Unavailable:
    return Unavailable("proxy-login" if status == 407 else "proxy-refused", status)


def _tls_fault(error: BaseException | None) -> str:
    """By the type of its cause, since each system's store has its own words."""
    while error and not isinstance(error, ssl.SSLError):
        error = error.__cause__ or error.__context__
    if isinstance(error, ssl.SSLCertVerificationError):
        return "untrusted"
    return "insecure" if error else ""


def _unpacked(body: bytes, is_packed: bool) -> bytes:
    """httpx would unpack it with no limit."""
    if not is_packed:
        return body
    try:
        body = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(body, LARGEST_BODY + 1)
    except zlib.error:
        raise Unavailable("malformed") from None
    if len(body) > LARGEST_BODY:
        raise Unavailable("too-large")
    return body
