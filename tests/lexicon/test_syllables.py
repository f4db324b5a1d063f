import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.lexicon.bank import SYLLABLE_LANGUAGES, load_bank
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.syllables import syllabify, syllabify_into

SPLITS = {
    "es": """ca-sa pe-rro ca-lle trans-por-te ins-truir at-le-ta que-so gue-rra pin-güi-no a-gua
        dí-a dia-rio pa-ís ai-re po-e-ta ba-úl bú-ho a-ho-ra ca-ca-hue-te rey re-yes ni-ño
        U-ru-guay bio-gra-fí-a ca-fe-í-na ciu-dad o-í-do""",
    "pt": """car-ro pás-sa-ro nas-cer fi-lho ra-i-nha bair-ro ju-iz sa-ú-de pa-ís pai prai-a
        a-ção pi-a-no di-a á-gua quei-jo li-vro pneu sa-iu co-e-lho po-lu-i-ção li-mões mãe""",
}
CASES = [(language, split) for language, splits in SPLITS.items() for split in splits.split()]


@pytest.mark.parametrize(("language", "split"), CASES)
def test_known_words_with_and_without_their_accents(language, split):
    parts = tuple(split.split("-"))
    assert syllabify("".join(parts), language) == parts
    folded = tuple(fold(part, language) for part in parts)
    assert syllabify_into("".join(folded), language, len(parts)) == folded


def test_a_count_that_the_spelling_forbids_gives_nothing():
    assert syllabify_into("puerta", "es", 3) is None
    assert syllabify_into("poeta", "es", 2) is None
    assert syllabify_into("canción", "es", 3) is None


@pytest.mark.parametrize("language", SYLLABLE_LANGUAGES)
def test_the_rules_agree_with_nearly_all_of_the_bank(language):
    words = [entry for entry in load_bank(language).values() if entry.syllables]
    agreed = sum(syllabify(entry.word.lower(), language) == entry.syllables for entry in words)
    assert agreed >= 0.98 * len(words)


@given(st.text(min_size=1) | st.text("aeiouyíãhqgrsß", min_size=1), st.sampled_from(["es", "pt"]))
def test_the_parts_always_spell_the_word(word, language):
    parts = syllabify(word, language)
    assert all(parts) and "".join(parts) == unicodedata.normalize("NFC", word)
