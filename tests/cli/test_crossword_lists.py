import pytest

from tests.support import crossword_checker as checker
from tests.support.list_files import docx, ods, xlsx

HOUSE = [("la cocina", "kitchen"), ("el baño", "bathroom"), ("el año", "year")]


def generate(cli, tmp_path, data, *options):
    path = tmp_path / "list"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    ran = cli("crossword", "generate", "--words", path, "--seed", "1", *options)
    [document] = ran.json
    return {answer.text: answer.clue for answer in checker.answers(document)}, document, ran.err


@pytest.mark.parametrize("write", [xlsx, ods, docx])
def test_documents_are_read_and_keep_their_own_letters_in_any_language(cli, tmp_path, write):
    clues, _, said = generate(cli, tmp_path, write(HOUSE), "--lang", "en")
    assert clues == {"COCINA": "kitchen", "BAÑO": "bathroom", "AÑO": "year"}
    assert "--keep-articles" in said and "--lang es" in said


def test_articles_can_be_kept(cli, tmp_path):
    clues, _, said = generate(cli, tmp_path, xlsx(HOUSE), "--lang", "es", "--keep-articles")
    assert (sorted(clues), said) == (["ELAÑO", "ELBAÑO", "LACOCINA"], "")


def test_each_guess_is_said_and_a_given_title_wins(cli, tmp_path):
    text = "Unit 4\nenglish,spanish\ndog,perro\ncat,gato\nrat,rata/ratón\nH2O,H2O"
    clues, document, said = generate(cli, tmp_path, text, "--lang", "es", "--title", "Los animales")
    assert clues == {"PERRO": "dog", "GATO": "cat", "RATA": "rat"}
    assert document["title"] == "Los animales"
    assert "guesses" not in document["qtpuzzles:origin"]
    assert [line.removeprefix("qtpuzzles: ") for line in said.splitlines()] == [
        "line 1: left out “Unit 4”: it looks like a heading",
        "line 2: took this row as the header, and the column under “spanish” as the words",
        "line 5: used only the first form of “rata/ratón”",
        "line 6: left out “H2O”: words can only have letters",
    ]


def test_any_generated_puzzle_takes_a_title(cli):
    [document] = cli("crossword", "generate", "--lang", "en", "--title", "For Ana").json
    assert document["title"] == "For Ana"
