"""The catalogs keep to the terms and the voice that docs/translating.md sets."""

import ast
import re

import pytest

from tests.test_translations import ROOT, shipped_messages

BRITISH = re.compile(
    r"colour|favour|behaviour|neighbour|honour|\bgrey|centre|licence|practis|catalogue"
    r"|(cancel|label|pencil|model|travel)l(ed|ing)|\b(back|after|to)wards\b|\b(learn|spel)t\b"
    r"|(organ|recogn|custom|capital|random|minim|maxim|summar|optim)is(e|ing|ation)|analys(e|ing)"
    r"|whilst|amongst|\btick(s|ed)?\b",
    re.IGNORECASE,
)
STIFF = re.compile(
    r"\bcannot\b|\b(could|does|do|did|is|are|was|were|will) not\b|\bmend(s|ed)?\b|for want of",
    re.IGNORECASE,
)


def words(text):
    """What a player reads: no placeholders, access keys or plural marks."""
    return re.sub(r"\{[^}]*\}|&|(?<=\w)\(\w+\)", "", text).lower()


def names(cell):
    """A pattern for any of a table cell's terms, in either number and gender."""
    terms = (re.escape(term.strip()) for term in cell.split(",") if term.strip())
    stems = (re.sub(r"(ón|ão|[aol])(?=\\ |$)", r"\\w{1,4}", term) for term in terms)
    return re.compile(rf"\b({'|'.join(stems) or '$^'})(e?s)?\b")


def term_table():
    section = (ROOT / "docs" / "translating.md").read_text("utf-8").split("## Terms")[1]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")]
    return {
        english.strip(): {"es": es, "pt": pt, "never": never}
        for english, _, es, pt, never in rows[2:]
    }


TERMS = term_table()
translated = pytest.mark.parametrize("language", ["es", "pt"])


def english_texts():
    sources = [source for _, source, _ in shipped_messages("es")]
    return sources + [form for forms in shipped_messages("en").values() for form in forms]


def command_line_texts():
    for path in (ROOT / "qtpuzzles" / "cli").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value


def test_english_is_american():
    assert [t for t in (*english_texts(), *command_line_texts()) if BRITISH.search(t)] == []


def test_the_interface_uses_contractions_and_everyday_words():
    assert [text for text in english_texts() if STIFF.search(text)] == []


@translated
@pytest.mark.parametrize("term", TERMS)
def test_a_term_has_one_translation(term, language):
    english = re.compile(rf"\b{term}s?\b")
    right, wrong = names(TERMS[term][language]), names(TERMS[term]["never"])
    uses = [
        words(forms[-1])
        for (_, source, _), forms in shipped_messages(language).items()
        if english.search(words(source))
    ]
    # A translation may leave the noun out, where the sentence reads better without it.
    assert sum(bool(right.search(text)) for text in uses) > len(uses) / 2
    assert [text for text in uses if wrong.search(text) and not right.search(text)] == []


@translated
def test_the_word_for_a_hint_means_nothing_else(language):
    hint = names(TERMS["hint"][language])
    assert [
        source
        for (_, source, _), forms in shipped_messages(language).items()
        if hint.search(words(" ".join(forms))) and "hint" not in words(source)
    ] == []
