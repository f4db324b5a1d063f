"""A headline's link, made fit to keep in a puzzle that may be shared."""

import re
from urllib.parse import parse_qsl, unquote_plus, urlsplit

from qtpuzzles.games.crossword.formats.credits import web_link
from qtpuzzles.games.crossword.online.sources import address_fault

# Parameters that say who is reading, and not what is read.
_PERSONAL = re.compile(
    r"(utm|mc|at|ns|pk|mtm|_hs|_ga)_.*|.*clid|.*(token|secret|passw|session|subscriber|e-?mail).*"
    r"|(api|access|feed|rss|private)?[_-]?key|auth|jwt|sig|signature|(user|reader|member|u)[_-]?id"
    r"|user|reader|member|usuario|lector|leitor|senha|clave|chave|mkt_tok|oc",
    re.IGNORECASE,
)
_SHORTEST_SECRET = 8


def shareable(link: str, feed: str) -> str:
    """With its query, which may be all that names the article, less trackers and secrets."""
    if address_fault(link):
        return ""
    # A private feed's key is in its address, and is often repeated in its links.
    own = urlsplit(feed)
    given = [*own.path.split("/"), *(value for _, value in parse_qsl(own.query))]
    secrets = {text for text in given if len(text) >= _SHORTEST_SECRET and not text.isalpha()}

    def is_public(parameter: str) -> bool:
        name, _, value = map(unquote_plus, parameter.partition("="))
        return not _PERSONAL.fullmatch(name) and value not in secrets

    parts = urlsplit(link)
    query = "&".join(filter(is_public, parts.query.split("&")))
    return web_link(parts._replace(query=query).geturl())
