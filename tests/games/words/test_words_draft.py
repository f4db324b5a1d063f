import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.words.draft import Draft


def typed(text, language="es"):
    draft = Draft.restored(language, 5)
    for character in text:
        draft = draft.erased() if character == "<" else draft.typed(character)
    return draft


@pytest.mark.parametrize(
    ("text", "language", "letters"),
    [
        ("comió", "es", "COMIO"),
        ("n\u0303u", "es", "ÑU   "),
        ("n\u0303u", "pt", "NU   "),
        ("\u0301a\u0301", "es", "A    "),
        ("abcdefg<", "es", "ABCD "),
        ("<a b<<c", "es", "AC   "),
    ],
)
def test_typing(text, language, letters):
    assert typed(text, language).letters == letters


def test_erasing_takes_the_letter_under_the_caret_first():
    assert typed("nubes").moved_to(2).erased().erased().letters == "N  ES"


@given(st.lists(st.text(max_size=7)), st.sampled_from(["es", "en"]))
def test_whatever_is_typed_or_pasted_the_draft_can_be_saved_and_restored(texts, language):
    draft = Draft.restored(language, 5)
    for text in texts:
        with contextlib.suppress(Refusal):
            draft = draft.typed(text) if len(text) == 1 else draft.pasted(text)
    assert Draft.restored(language, 5, draft.letters, draft.caret) == draft
