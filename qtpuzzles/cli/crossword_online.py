"""The options that turn a crossword's online sources on, and what is said when one fails."""

import argparse
from typing import TYPE_CHECKING

from qtpuzzles.cli.common import UsageError, tell, whole_number
from qtpuzzles.core.game import Json

if TYPE_CHECKING:
    from qtpuzzles.games.crossword.online.sources import Sources

_KEY_HELP = "set QTPUZZLES_API_KEY to its key and QTPUZZLES_API_ENDPOINT to its address"
_CAUSES = {
    "bad-address": "give the full address, starting with http:// or https://",
    "secret-in-address": "the address can't include a password or a key",
    "unreachable": "the server isn't running or can't be reached",
    "insecure": "couldn't make a secure connection",
    "untrusted": "the server's certificate is expired, for another name, or from an authority "
    "that this computer doesn't trust",
    "bad-certificate-file": "SSL_CERT_FILE doesn't point to a readable certificate file",
    "bad-proxy": "the proxy setting must be an http:// or https:// address",
    "proxy-unreachable": "couldn't connect through the proxy; check its setting",
    "proxy-login": "the proxy needs a valid user name and password",
    "proxy-refused": "the proxy blocked the request or couldn't reach the server",
    "timeout": "the server didn't answer in time",
    "dropped": "the connection was dropped",
    "too-large": "the reply was too large",
    "redirect": "the server redirects elsewhere",
    "web-page": "the server sent a web page instead",
    "not-found": "nothing was found at the address",
    "busy": "the server is busy or is limiting requests",
    "resting": "the server asked to wait before the next request",
    "error": "the server reported an error",
    "missing-v1": "try adding /v1 to the end of the address",
    "unknown-model": "the server has no model with that name",
    "loading": "the model is still loading",
    "no-memory": "the server doesn't have enough memory for the model",
    "needs-key": f"the server needs an API key; {_KEY_HELP}",
    "bad-key": "the server rejected the API key",
    "no-credit": "the account has no credit or quota left",
    "odd-key": "the API key has spaces or invalid characters",
    "cut-off": "the reply was cut off",
    "malformed": "the reply was in the wrong format",
    "prose": "the reply was plain text, not JSON",
    "empty": "the reply was empty",
    "thinking": "the model used up its reply on thinking; turn its thinking off, or use another",
    "declined": "the model declined to answer",
    "unusable": "the model's grid couldn't be repaired and filled",
    "not-a-feed": "the reply wasn't an RSS or Atom feed",
    "other-language": "the feed isn't in the puzzle's language",
    "no-words": "the reply had no usable words",
}
_PARTS = {
    "model": "model not used",
    "grid": "model's grid not used",
    "clues": "built-in clues kept",
    "headlines": "no new headlines",
    "random": "no new random articles",
    "most-read": "no new most-read articles",
}


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("online sources", "These are off unless you ask for them.")
    group.add_argument("--endpoint", metavar="URL", help="an OpenAI-compatible server, with /v1")
    group.add_argument("--model", metavar="NAME", help="its model, for the grid and the clues")
    group.add_argument(
        "--timeout",
        type=whole_number(1, 3600),
        metavar="SECONDS",
        help="how long to wait for each of the model's replies; default: 300",
    )
    group.add_argument("--feed", metavar="URL", help="take words from an RSS or Atom feed")
    group.add_argument(
        "--wikipedia",
        action="append",
        choices=("random", "most-read"),
        help="take words from these articles; may be repeated",
    )


def sources(args: argparse.Namespace) -> "Sources | None":
    if (args.endpoint is None) != (args.model is None) or args.model == "":
        raise UsageError("--endpoint and --model must be used together")
    if args.timeout and args.endpoint is None:
        raise UsageError("--timeout needs --endpoint and --model")
    wants_fresh = args.feed is not None or args.wikipedia
    if wants_fresh and args.words:
        raise UsageError("--words can't be used with --feed or --wikipedia")
    if args.endpoint is None and not wants_fresh:
        return None
    from qtpuzzles.games.crossword.online.sources import Endpoint, Sources, address_fault

    for name, address in (("endpoint", args.endpoint), ("feed", args.feed)):
        if address is not None and (why := address_fault(address, is_endpoint=name == "endpoint")):
            raise UsageError(f"--{name}: {_CAUSES[why]}")
    patience = args.timeout or Endpoint.patience
    endpoint = Endpoint(args.endpoint, args.model, patience=patience) if args.endpoint else None
    return Sources(endpoint, args.feed, tuple(dict.fromkeys(args.wikipedia or ())))


def tell_of_fallbacks(report: Json) -> None:
    for trouble in report.get("troubles", ()):
        status = f" (HTTP {trouble['status']})" if "status" in trouble else ""
        cached = "; fell back on saved words" if trouble.get("cached") else ""
        tell(f"{_PARTS[trouble['part']]}: {_CAUSES[trouble['reason']]}{status}{cached}")
    if count := report.get("discarded"):
        tell(
            f"{_PARTS['clues']}: {count} of the model's {report['asked']} were missing "
            "or failed the checks"
        )
