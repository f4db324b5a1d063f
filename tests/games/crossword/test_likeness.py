import pytest

from qtpuzzles.games.crossword.formats.reading import read_bytes
from qtpuzzles.games.crossword.library.likeness import fingerprint
from tests.support.crossword_samples import ipuz_bytes
from tests.support.library import corrected_clues


@pytest.mark.parametrize(
    "clue",
    ["<figure>Pet</figure>", '<figure class="wide"><figcaption id="a">Pet</figcaption></figure>'],
)
def test_a_clue_stored_with_tags_that_are_now_read_as_markup_is_the_same_clue(clue):
    """The first release kept these as text, and its saves must resume from the same file."""
    puzzle = read_bytes(ipuz_bytes(clues=corrected_clues(clue))).puzzle
    first, *others = puzzle.entries
    assert first.clue == "Pet"
    stored = puzzle._replace(entries=(first._replace(clue=clue), *others))
    assert fingerprint(stored) == fingerprint(puzzle)
