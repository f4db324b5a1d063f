"""Gathering fresh words: from each source if it answers, and from the shelf if it does not."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from qtpuzzles.core.game import Json
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.making.levels import LETTERS, Level
from qtpuzzles.games.crossword.making.stock import FreshWord, is_fit
from qtpuzzles.games.crossword.online import shelf
from qtpuzzles.games.crossword.online.grim import is_grim
from qtpuzzles.games.crossword.online.headlines import fetch_headlines, headline_words
from qtpuzzles.games.crossword.online.sources import (
    HEADLINES,
    Sources,
    Unavailable,
    address_fault,
    feed_address,
)
from qtpuzzles.games.crossword.online.wikipedia import article_words, fetch_articles

FRESH_STAGE = "online-fresh"

# The banks cross longer words too seldom for them to be worth offering.
_MOST_LETTERS = 10
_USUAL_REST = 60


class _Source(NamedTuple):
    name: str
    address: str
    fetch: Callable[[float, Work], list[shelf.Item]]
    words: Callable[[shelf.Item, str, int], list[FreshWord]]


def gather(
    sources: Sources, language: str, level: Level, work: Work
) -> tuple[list[FreshWord], list[Json]]:
    """The words, and a trouble for each source that failed."""
    longest = min(level.longest, _MOST_LETTERS) if level.cell_kind == LETTERS else _MOST_LETTERS
    found: list[FreshWord] = []
    troubles = []
    for source in _turned_on(sources, language):
        work.report(FRESH_STAGE)
        label = f"{source.name} {language} {source.address}"
        try:
            items = _fetch(source, sources.patience, work)
            if not (words := _fit_words(source, items, language, longest, work)):
                raise Unavailable("no-words")
            shelf.keep(label, items)
        except Unavailable as trouble:
            words = _fit_words(source, shelf.recall(label), language, longest, work)
            troubles.append({"part": source.name, "cached": bool(words)} | trouble.to_json())
        found += words
    return found, troubles


def _turned_on(sources: Sources, language: str) -> Iterator[_Source]:
    if sources.feed is not None:
        feed = feed_address(sources.feed, language)
        yield _Source(HEADLINES, feed, partial(fetch_headlines, feed, language), headline_words)
    site = sources.wikipedia.format(language=language)
    for kind in sources.articles:
        yield _Source(kind, site, partial(fetch_articles, site, kind), article_words)


def _fetch(source: _Source, seconds: float, work: Work) -> list[shelf.Item]:
    if fault := address_fault(source.address):
        raise Unavailable(fault)
    if shelf.is_resting(source.address):
        raise Unavailable("resting")
    try:
        return source.fetch(seconds, work)
    except Unavailable as trouble:
        if trouble.wait is not None or trouble.reason == "busy":
            shelf.rest(source.address, _USUAL_REST if trouble.wait is None else trouble.wait)
        raise


def _fit_words(
    source: _Source, items: list[shelf.Item], language: str, longest: int, work: Work
) -> list[FreshWord]:
    words: list[FreshWord] = []
    for item in items:
        work.check()
        if is_grim(f"{item.title} {item.description}", language):
            continue
        words += (word for word in source.words(item, language, longest) if is_fit(word, language))
    return words
