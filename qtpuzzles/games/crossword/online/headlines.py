"""Fresh words from an RSS or Atom feed."""

import io
from typing import Any

from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.formats.text import TextReader
from qtpuzzles.games.crossword.making.stock import Clue, FreshWord
from qtpuzzles.games.crossword.online.links import shareable
from qtpuzzles.games.crossword.online.picking import blanked, is_other_language, telling_words
from qtpuzzles.games.crossword.online.shelf import Item
from qtpuzzles.games.crossword.online.sources import Unavailable
from qtpuzzles.games.crossword.online.text import one_line
from qtpuzzles.games.crossword.online.transport import Reply, dig, download
from qtpuzzles.games.crossword.online.waiting import aside

_MOST_HEADLINES = 100
_LONGEST_TITLE, _LONGEST_HEADLINE, _FEWEST_WORDS = 1000, 140, 4
_WORDS_A_HEADLINE = 3


def fetch_headlines(address: str, language: str, seconds: float, work: Work) -> list[Item]:
    reply = download(address, seconds, work)
    items = aside(lambda: _parse(reply, address), work)
    if is_other_language((item.title for item in items), language):
        raise Unavailable("other-language")
    return items


def headline_words(item: Item, language: str, longest: int) -> list[FreshWord]:
    """No two of them can share a grid, since the clue of each holds the others."""
    if len(item.title) > _LONGEST_HEADLINE or len(item.title.split()) < _FEWEST_WORDS:
        return []
    return [
        FreshWord(word, Clue(blanked(item.title, word), "headline", item.link))
        for word in telling_words(item.title, language, longest)[:_WORDS_A_HEADLINE]
    ]


def _parse(reply: Reply, address: str) -> list[Item]:
    import feedparser

    try:
        # A stream, because feedparser would take plain bytes for the name of a file.
        feed = feedparser.parse(
            io.BytesIO(reply.body),
            response_headers={"content-type": reply.headers.get("content-type", "text/xml")},
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    # It promises to raise nothing, and on odd markup raises all sorts.
    except Exception:
        raise Unavailable("not-a-feed") from None
    if not feed.get("version") and not feed.entries:
        raise Unavailable("web-page" if reply.is_web_page else "not-a-feed")
    return [_item(entry, address) for entry in feed.entries[:_MOST_HEADLINES]]


def _item(entry: Any, feed: str) -> Item:
    title = one_line(entry.get("title"))[:_LONGEST_TITLE]
    title = one_line(TextReader(is_html=True).plain(title))
    if publisher := one_line(dig(entry, "source", "title")):
        title = title.removesuffix(f" - {publisher}")
    # Google's own links are long and lead to a consent page.
    link = one_line(dig(entry, "source", "href") or entry.get("link"))
    return Item(title, shareable(link, feed))
