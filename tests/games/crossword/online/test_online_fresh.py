import gzip
import json
from dataclasses import replace
from email.utils import formatdate
from xml.sax.saxutils import escape

import pytest

from qtpuzzles.core import clock
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document
from qtpuzzles.games.crossword.making.levels import LEVELS
from qtpuzzles.games.crossword.making.stock import Clue
from qtpuzzles.games.crossword.online.dealing import deal_online
from qtpuzzles.games.crossword.online.fresh import gather
from qtpuzzles.games.crossword.online.sources import (
    GOOGLE_NEWS,
    Endpoint,
    Sources,
    Unavailable,
    feed_address,
)
from qtpuzzles.games.crossword.online.transport import LARGEST_BODY, redirected
from qtpuzzles.games.crossword.puzzle import Puzzle
from tests.support import crossword_checker as checker
from tests.support.online_servers import (
    ARTICLES,
    CONSENT_PAGE,
    HEADLINES,
    drops,
    in_turn,
    never_ends,
    ollama,
    page,
    rss,
    sends,
    stalls,
    wikipedia,
)

NEWS = sends(rss(HEADLINES["en"]))
every_kind = pytest.mark.parametrize("kind", ["random", "most-read"])


def feed_at(server):
    return Sources(feed=f"{server.site}/rss")


def articles_at(server, *kinds):
    return Sources(articles=kinds, wikipedia=server.site)


def gathered(sources, language="en"):
    words, troubles = gather(sources, language, LEVELS["medium", "letters"], Work())
    return {each.word: each.clue for each in words}, troubles


def deal(sources, seed=1, lang="en", cells="letters"):
    options = {"lang": lang, "difficulty": "medium", "cells": cells}
    dealt = deal_online(options, seed, {}, Work(), sources)
    puzzle = Puzzle.from_json(dealt.puzzle)
    assert checker.pattern_problems(checker.shape(ipuz_document(puzzle)), "medium", cells) == []
    return puzzle, dealt.origin["online"]


def test_a_headline_is_the_clue_with_its_word_blanked(serve):
    clues, troubles = gathered(feed_at(serve(NEWS)))
    assert clues["Lisbon"].text == "Harbour festival returns to ____ after a long winter"
    assert clues["Lisbon"].link == "https://daily.example" and troubles == []
    assert {"after", "will", "Daily", "Example"}.isdisjoint(clues)


def test_an_atom_feed_in_another_encoding_packed_and_moved(serve):
    atom = (
        '<?xml version="1.0" encoding="ISO-8859-1"?><feed xmlns="http://www.w3.org/2005/Atom">'
        '<entry><title type="html">Vuelve a &lt;b&gt;Málaga&lt;/b&gt; el sol &amp;amp; más</title>'
        '<link href="https://diario.example/sol?lector=7"/></entry></feed>'
    )
    packed = sends(gzip.compress(atom.encode("latin-1")), Content_Encoding="gzip")
    clues, _ = gathered(feed_at(serve(in_turn(sends("", 301, Location="/new"), packed))), "es")
    assert clues["Málaga"][:3:2] == ("Vuelve a ____ el sol & más", "https://diario.example/sol")


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("/?p=123", "/?p=123"),
        ("/a.php?id=5&utm_source=rss&q=a%20b+c#top", "/a.php?id=5&q=a%20b+c#top"),
        ("/a?fbclid=1&access_token=2&uid=3&email=me", "/a"),
        ("/a?k=a1b2c3d4e5&section=technology", "/a?section=technology"),
    ],
)
def test_a_link_keeps_its_query_but_not_what_names_the_reader(serve, given, kept):
    link = f"<link>https://blog.example{escape(given)}</link>"
    item = f"<item><title>{HEADLINES['en'][0]}</title>{link}</item>"
    server = serve(sends(f'<rss version="2.0"><channel>{item}</channel></rss>'))
    clues, _ = gathered(Sources(feed=f"{server.site}/technology?mine=a1b2c3d4e5"))
    assert clues["Lisbon"].link == f"https://blog.example{kept}"


@pytest.mark.parametrize(
    ("lang", "title"),
    [
        ("en", "Three sailors drowned near Lisbon"),
        ("es", "Murieron tres marineros cerca de Málaga"),
        ("pt", "Três marinheiros morreram perto de Recife"),
    ],
)
def test_grim_headlines_are_left_out_even_when_saved_earlier(serve, monkeypatch, lang, title):
    server, other = serve(sends(rss([title, HEADLINES[lang][1]]))), HEADLINES[lang][1]

    def headlines():
        clues, _ = gathered(feed_at(server), lang)
        return {clue.text.replace("____", word) for word, clue in clues.items()}

    with monkeypatch.context() as patch:
        patch.setattr("qtpuzzles.games.crossword.online.fresh.is_grim", lambda *_: False)
        assert headlines() == {title, other}
    assert headlines() == {other}
    server.stop()
    assert headlines() == {other}


@every_kind
def test_grim_articles_are_left_out(serve, kind):
    grim = page("Sumatra earthquake", "event of 2004"), page("Ripper", "English serial killer")
    assert len(gathered(articles_at(serve(wikipedia(*grim)), kind))[0]) == len(ARTICLES)


def test_offensive_words_and_headlines_are_left_out(serve):
    titles = ["Mayor of Boston calls the plan shit", "Otters are back in the river"]
    clues, _ = gathered(feed_at(serve(sends(rss(titles)))))
    assert "river" in clues and all(clue.text.count("back") for clue in clues.values())


@pytest.mark.parametrize("lang", HEADLINES)
def test_thirty_candidates_give_a_medium_grid_three_words_on_average(serve, lang):
    sources = feed_at(serve(sends(rss(HEADLINES[lang]))))
    assert len(gathered(sources, lang)[0]) <= 30
    counts = [deal(sources, seed, lang)[1]["fresh"]["headline"] for seed in range(5)]
    assert sum(counts) >= 3 * len(counts)


@pytest.mark.parametrize("lang", ["es", "pt"])
def test_fresh_words_fill_syllable_cells(serve, lang):
    puzzle, report = deal(feed_at(serve(sends(rss(HEADLINES[lang])))), 1, lang, "syllables")
    fresh = [entry for entry in puzzle.entries if entry.source == "headline"]
    assert len(fresh) == report["fresh"]["headline"] > 0
    for entry in fresh:
        assert entry.clue.replace("____", entry.answer) in HEADLINES[lang]
        assert len(entry.cells) < len(entry.answer)


def test_fresh_words_keep_their_clues_beside_a_models(serve):
    model = serve(ollama())
    puzzle, _ = deal(replace(feed_at(serve(NEWS)), endpoint=Endpoint(model.v1, "small")))
    assert {entry.source for entry in puzzle.entries} == {"headline", "model"}
    assert "____" not in json.dumps([request.body for request in model.requests])


@every_kind
def test_articles_but_no_lists_or_disambiguation_pages(serve, kind, monkeypatch):
    monkeypatch.setenv("QTPUZZLES_CONTACT", "me@example.org")
    server = serve(
        wikipedia(
            page("Venus", "several things", pageprops={"disambiguation": ""}),
            page("List of rivers", "waters of the world"),
            page("Anexo:Volcanes", "montes"),
            page("Capitals", "Wikimedia list article"),
            page("Sandbox", "a project page", ns=4),
            page("Undescribed", None),
            page("Kyoto", "city in Kyoto Prefecture"),
        )
    )
    clues, _ = gathered(articles_at(server, kind))
    assert len(clues) == len(ARTICLES)
    link = "https://en.wikipedia.org/wiki/Mercury_%28planet%29"
    assert clues["Mercury"] == Clue("Planet nearest the Sun", "wikipedia", link, "CC BY-SA 4.0")
    assert clues["Mozart"].text == "Wolfgang Amadeus ____: Austrian composer"
    assert clues["Mozart"].licence == "CC BY-SA 4.0, adapted"
    agent = server.requests[0].headers["user-agent"]
    assert agent.startswith("qtpuzzles/") and agent.endswith("(me@example.org)")


def test_the_link_and_license_reach_an_export(serve, cli, tmp_path):
    puzzle, _ = deal(articles_at(serve(wikipedia()), "random"))
    links = [entry.link for entry in puzzle.entries if entry.source == "wikipedia"]
    ipuz, puz = tmp_path / "a.ipuz", tmp_path / "a.puz"
    ipuz.write_text(json.dumps(ipuz_document(puzzle)), encoding="utf-8")
    assert links and cli("crossword", "convert", ipuz, puz).status == 0
    for path in (ipuz, puz):
        assert all(text.encode() in path.read_bytes() for text in [*links, "CC BY-SA 4.0"])


FAILURES = {
    "404": (sends("Gone", 404), "not-found"),
    "403": (sends(CONSENT_PAGE, 403), "error"),
    "429": (sends("Slow down", 429), "busy"),
    "503": (sends("Down", 503), "busy"),
    "stall": (stalls, "timeout"),
    "dropped": (drops, "dropped"),
    "consent page": (sends(CONSENT_PAGE), "web-page"),
    "endless": (never_ends, "too-large"),
    "bomb": (sends(gzip.compress(b" " * 2 * LARGEST_BODY), Content_Encoding="gzip"), "too-large"),
    "loop": (sends("", 302, Location="/again"), "redirect"),
}


@pytest.mark.parametrize("name", FAILURES)
def test_each_failure_ends_in_a_valid_puzzle_and_its_cause(serve, name):
    behavior, reason = FAILURES[name]
    sources = replace(articles_at(serve(behavior), "random"), feed=serve(behavior).site)
    _, report = deal(replace(sources, patience=0.2) if name == "stall" else sources)
    causes = [(each["part"], each["reason"], each["cached"]) for each in report["troubles"]]
    assert causes == [("headlines", reason, False), ("random", reason, False)]


@pytest.mark.parametrize(
    ("part", "body", "reason"),
    [
        ("headlines", "Just some prose", "not-a-feed"),
        ("headlines", "", "not-a-feed"),
        ("headlines", rss([]), "no-words"),
        ("headlines", rss(HEADLINES["es"]), "other-language"),
        ("random", {"errors": [{"code": "unknown_action"}]}, "error"),
        ("random", '{"query": {"pa', "cut-off"),
        ("random", {"query": {"pages": [1, None, "x", {"title": 3}]}}, "no-words"),
        ("most-read", {"tfa": {}}, "no-words"),
    ],
    ids=range(8),
)
def test_a_reply_with_nothing_in_it(serve, part, body, reason):
    server = serve(sends(body))
    sources = feed_at(server) if part == "headlines" else articles_at(server, part)
    assert gathered(sources) == ({}, [{"part": part, "reason": reason, "cached": False}])


def test_words_are_gathered_each_time_and_kept_for_use_offline(serve, home):
    server = serve(in_turn(NEWS, sends(rss(["Fog and ice on the way to Geneva"]))))
    first, second = (gathered(feed_at(server))[0] for _ in range(2))
    assert "Geneva" in second and "Lisbon" not in second
    server.stop()
    trouble = {"part": "headlines", "reason": "unreachable", "cached": True}
    assert gathered(feed_at(server)) == (first | second, [trouble])
    for path in home.rglob("*.json"):
        path.write_text('[["cut', encoding="utf-8")
    assert gathered(feed_at(server)) == ({}, [trouble | {"cached": False}])


@pytest.mark.parametrize("is_date", [False, True])
def test_retry_after_is_obeyed(serve, is_date):
    now = clock.now()
    after = formatdate(now + 600, usegmt=True) if is_date else 600
    server = serve(in_turn(sends("", 429, Retry_After=after), wikipedia()))
    sources = articles_at(server, "random", "most-read")
    assert [each["reason"] for each in gathered(sources)[1]] == ["busy", "resting"]
    clock.inject(lambda: now + 500)
    assert gathered(sources)[0] == {} and len(server.requests) == 1
    clock.inject(lambda: now + 700)
    assert gathered(sources)[1] == []


@pytest.mark.parametrize(
    "location", ["https://consent.example/ml", "http://localhost/", "file:///feed", "http://["]
)
def test_redirects_that_are_not_followed(location):
    assert redirected("https://news.example/a", "/b") == "https://news.example/b"
    with pytest.raises(Unavailable):
        redirected("https://news.example/a", location)


def test_the_preset_follows_the_puzzles_language():
    assert all(f"hl={lang}" in feed_address(GOOGLE_NEWS, lang) for lang in HEADLINES)


def test_a_feed_on_the_command_line(serve, cli):
    server = serve(in_turn(NEWS, sends("", 500)))
    options = "--lang", "en", "--seed", 1, "--count", 2, "--feed", server.site
    ran = cli("crossword", "generate", *options)
    assert all(any("____" in a.clue for a in checker.answers(each)) for each in ran.json)
    assert ran.err.count("\n") == 1 and "(HTTP 500); fell back on saved words" in ran.err


@pytest.mark.parametrize("lang", HEADLINES)
def test_recorded_google_news(serve, corpus, lang):
    recorded = (corpus / "services" / f"google_news_{lang}.xml").read_bytes()
    clues, troubles = gathered(feed_at(serve(sends(recorded))), lang)
    assert len(clues) >= 6 and troubles == []
    assert not any(" - " in clue.text for clue in clues.values())


def test_recorded_most_read_articles(serve, corpus):
    recorded = json.loads((corpus / "services" / "wikipedia_mostread_en.json").read_bytes())
    clues, _ = gathered(articles_at(serve(sends({"mostread": recorded})), "most-read"))
    assert clues["George"].text == "____ VI: King of the United Kingdom"
    assert clues["George"].link.endswith("/wiki/George_VI")


@pytest.mark.parametrize(("lang", "style"), [("en", "midi"), ("es", "newspaper")])
def test_headlines_reach_a_dense_grid(serve, lang, style):
    sources = feed_at(serve(sends(rss(HEADLINES[lang]))))
    dealt = deal_online({"lang": lang, "style": style}, 1, {}, Work(), sources)
    fresh = [each for each in Puzzle.from_json(dealt.puzzle).entries if each.source == "headline"]
    assert len(fresh) == dealt.origin["online"]["fresh"]["headline"] > 0
    assert all("____" in entry.clue for entry in fresh)
