import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.seeds import Dice
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.formats.ipuz_writer import ipuz_document
from qtpuzzles.games.crossword.making.lists.own import make_own_puzzle
from qtpuzzles.games.crossword.making.lists.reading import read_text
from qtpuzzles.lexicon.bank import load_bank
from tests.support import crossword_checker as checker


def made_from(text, language="en", seed=1):
    return make_own_puzzle(read_text(text, language), language, seed, Work())


def remarks(made):
    return [tuple(each.values()) for each in made.origin["remarks"]]


def laid_out(made):
    """The runs that the checker finds, once it is sure that they hang together."""
    answers = checker.answers(ipuz_document(made.puzzle))
    assert checker.largest_group([answer.squares for answer in answers]) == len(answers)
    assert max(made.puzzle.width, made.puzzle.height) <= 50
    return answers


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_twenty_ordinary_words_give_a_compact_grid_of_just_those(language):
    for seed in range(3):
        words = Dice(seed).shuffled(load_bank(language))[:20]
        clues = {word: f"Clue {number}" for number, word in enumerate(words)}
        text = "word,clue\n" + "\n".join(f"{word.lower()},{clues[word]}" for word in words)
        made = made_from(text, language, seed)
        answers = laid_out(made)
        assert len({answer.text for answer in answers}) == len(answers) >= 18
        assert all(answer.clue == clues[answer.text] for answer in answers)
        letters = sum(bool(cell.solution) for cell in made.puzzle.cells)
        assert letters >= 0.33 * len(made.puzzle.cells)


def test_a_long_list_gives_a_seeded_choice_of_its_words_and_says_so():
    words = Dice(1).shuffled(word for word in load_bank("en") if len(word) == 5)[:600]
    first, again, other = (made_from("\n".join(words), seed=seed) for seed in (1, 1, 2))
    placed = {answer.text for answer in laid_out(first)}
    assert len(placed) == 150 and placed < set(words)
    assert remarks(first) == [("chosen", 0, "150")]
    assert first == again and placed != {answer.text for answer in laid_out(other)}


def test_each_word_left_out_is_named():
    made = made_from(f"tiger,Cat\notter,Swims\nbuzz,Hum\nTIGER,Again\nI,Me\n{'a' * 51},Long")
    assert remarks(made) == [
        ("no-room", 3, "buzz"),
        ("repeated", 4, "TIGER"),
        ("bad-length", 5, "I"),
        ("bad-length", 6, "a" * 51),
    ]


def test_a_word_with_no_clue_takes_the_banks_or_else_an_anagram():
    made = made_from("horse\nzorblat\ntiger,Striped")
    entries = {entry.answer: entry for entry in made.puzzle.entries}
    assert entries["horse"].clue == load_bank("en")["HORSE"].definition
    assert (entries["tiger"].clue, entries["tiger"].source) == ("Striped", "own")
    shuffled = entries["zorblat"].clue.removeprefix("Anagram: ").split()
    assert sorted(shuffled) == sorted("ZORBLAT")
    assert shuffled != list("ZORBLAT")
    assert remarks(made) == [("anagram", 2, "zorblat")]


def test_an_accented_word_does_not_take_its_namesakes_clue():
    assert remarks(made_from("arbol\ncasá", "es")) == [("anagram", 2, "casá")]


def test_phrases_and_accents_take_one_plain_letter_a_cell():
    made = made_from("Año Nuevo,Fiesta\nvolcán,Echa lava", "es")
    assert {answer.text for answer in laid_out(made)} == {"AÑONUEVO", "VOLCAN"}
    enumerations = {entry.answer: entry.enumeration for entry in made.puzzle.entries}
    assert enumerations == {"Año Nuevo": "3,5", "volcán": ""}


def test_the_seed_decides_the_layout():
    text = "tiger\notter\nhorse\nrabbit\nparrot\nlizard"
    assert made_from(text, seed=1) == made_from(text, seed=1)
    assert len({made_from(text, seed=seed).puzzle for seed in range(5)}) > 1


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "list-too-short"), ("cat\nCAT", "list-too-short"), ("cat\ndog", "list-no-crossing")],
)
def test_a_list_that_makes_no_crossword_is_refused(text, reason):
    with pytest.raises(Refusal) as caught:
        made_from(text)
    assert caught.value.reason == reason
