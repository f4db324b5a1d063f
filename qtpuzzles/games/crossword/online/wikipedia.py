"""Fresh words from Wikipedia's random and most-read articles."""

import os
import re
from datetime import datetime, timedelta, timezone
from typing import Any
from urllib.parse import quote

from qtpuzzles import __version__
from qtpuzzles.core import clock
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.formats.credits import web_link
from qtpuzzles.games.crossword.making.stock import Clue, FreshWord
from qtpuzzles.games.crossword.online.picking import blanked, is_ordinary, telling_words
from qtpuzzles.games.crossword.online.shelf import Item
from qtpuzzles.games.crossword.online.sources import RANDOM, Unavailable
from qtpuzzles.games.crossword.online.text import capitalized, one_line
from qtpuzzles.games.crossword.online.transport import USER_AGENT, dig, download
from qtpuzzles.lexicon.blocklist import is_offensive
from qtpuzzles.lexicon.folding import folded_letters

CONTACT_VARIABLE = "QTPUZZLES_CONTACT"
LICENSE = "CC BY-SA 4.0"

_RANDOM_PATH = (
    "/w/api.php?action=query&format=json&formatversion=2&generator=random&grnnamespace=0"
    "&grnfilterredir=nonredirects&grnlimit=50&prop=description|pageprops|info&inprop=url"
)
_MOST_ARTICLES = 100
_LONGEST_CLUE = 140
# The license asks that changes be marked.
_ADAPTED = {"en": "adapted", "es": "adaptado", "pt": "adaptado"}
_NO_SUBJECT_TITLE = re.compile(
    r"(lists?|index|outline|timeline|glossary) of |listas? d[eao]s? |\w+:\S|main page$", re.I
)
_NO_SUBJECT_TEXT = re.compile(
    r"wikim[eé]dia|disambig|desambig|referred to by the same|^(list of|lista de|anexo)\b", re.I
)


def fetch_articles(site: str, kind: str, seconds: float, work: Work) -> list[Item]:
    # Today's list of the most read may not be ready.
    yesterday = datetime.fromtimestamp(clock.now(), timezone.utc) - timedelta(days=1)
    path = _RANDOM_PATH if kind == RANDOM else f"/api/rest_v1/feed/featured/{yesterday:%Y/%m/%d}"
    reply = download(site + path, seconds, work, _user_agent())
    document = reply.json()
    if dig(document, "error") or dig(document, "errors"):
        raise Unavailable("error" if reply.wait is None else "busy", wait=reply.wait)
    pages = dig(document, "query", "pages") or dig(document, "mostread", "articles")
    if not isinstance(pages, list):
        return []
    items = (_item(page, site) for page in pages[:_MOST_ARTICLES] if _is_article(page))
    return [
        item
        for item in items
        if item.description
        and not _NO_SUBJECT_TITLE.match(item.title)
        and not _NO_SUBJECT_TEXT.search(item.description)
    ]


def article_words(item: Item, language: str, longest: int) -> list[FreshWord]:
    """The whole title if it fits, or else one word of it, with the rest in the clue."""
    title = re.sub(r" \(.*|, .*", "", item.title)
    if is_offensive(item.title, language):
        return []
    if all(map(is_ordinary, re.split("[ -]", title))) and (len(folded_letters(title)) <= longest):
        word, text, license = title, capitalized(item.description), LICENSE
    elif words := telling_words(title, language, longest):
        word = max(words, key=title.rfind)
        text = f"{blanked(title, word)}: {item.description}"
        license = f"{LICENSE}, {_ADAPTED[language]}"
    else:
        return []
    clue = Clue(text, "wikipedia", item.link, license)
    return [FreshWord(word, clue)] if len(text) <= _LONGEST_CLUE else []


def _user_agent() -> str:
    contact = re.sub("[^ -~]", "", os.environ.get(CONTACT_VARIABLE, "")).strip()
    return f"qtpuzzles/{__version__} ({contact})" if contact else USER_AGENT


def _is_article(page: Any) -> bool:
    # The property's value is empty: what counts is that it is there.
    return (
        dig(page, "pageprops", "disambiguation") is None
        and dig(page, "type") in (None, "standard")
        and not (dig(page, "ns") or dig(page, "namespace", "id"))
    )


def _item(page: Any, site: str) -> Item:
    title = one_line(dig(page, "titles", "normalized") or dig(page, "title")).replace("_", " ")
    given = one_line(dig(page, "fullurl") or dig(page, "content_urls", "desktop", "page"))
    link = web_link(given) or f"{site}/wiki/{quote(title.replace(' ', '_'))}"
    return Item(title, link, one_line(dig(page, "description")))
