import pytest

from qtpuzzles.games.crossword.library import adding
from tests.support.crossword_samples import puz_file
from tests.support.crossword_texts import ACROSS_TEXT, JPZ, XD, zipped
from tests.support.library import corrected_clues, write_puzzle


def counts(command):
    (line,) = command.json
    assert list(line) == ["added", "known", "failed"]
    return tuple(line.values())


def test_an_empty_library_lists_nothing_and_makes_no_file(cli, home):
    listed = cli("crossword", "library")
    assert (listed.status, listed.out, home.exists()) == (0, "", False)


def test_the_library_is_listed_newest_first_with_the_files_own_letters(cli, tmp_path):
    (tmp_path / "b.puz").write_bytes(puz_file(fill="CA--.----", author="Ana").tobytes())
    for path in (write_puzzle(tmp_path, "First"), tmp_path / "b.puz"):
        assert counts(cli("crossword", "add", path)) == (1, 0, 0)
    size = {"width": 3, "height": 3}
    expected = [
        {"title": "Ring", "author": "Ana", **size, "filled": 0.25},
        {"title": "First", "author": "", **size, "filled": 0},
    ]
    assert cli("crossword", "library").json == expected
    assert cli("history").json == []


def test_a_folder_gives_every_puzzle_under_it_once_and_names_those_that_fail(cli, tmp_path):
    folder = tmp_path / "downloads"
    write_puzzle(folder / "deep" / "er", "Other", "OTHER.IPUZ")
    files = {
        **{"a.jpz": zipped(puzzle=JPZ), "b.xml": JPZ, "c.xd": XD, "d.txt": ACROSS_TEXT},
        **{"notes.txt": "[shopping]", "feed.xml": "<rss/>", "._a.puz": "x", "photo.png": "x"},
        "deep/cut.ipuz": '{"kind": [',
    }
    for name, data in files.items():
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    added = cli("crossword", "add", folder, tmp_path / "gone.puz", folder / "feed.xml")
    assert (added.status, counts(added)) == (1, (2, 3, 3))
    causes = (
        "cut.ipuz: the file is incomplete",
        "gone.puz: no such file",
        "feed.xml: not in a crossword format",
    )
    assert all(cause in line for cause, line in zip(causes, added.err.splitlines(), strict=True))
    assert counts(cli("crossword", "add", folder)) == (0, 5, 1)


@pytest.mark.parametrize(
    ("title", "changes", "added", "is_offered"),
    [
        ("Ring", {"author": "Someone", "notes": "More"}, 0, False),
        ("The Paper, Monday: “Ring”", {}, 0, False),
        ("Ring", {"clues": corrected_clues("<i>Hint</i>  0 here (3)")}, 0, False),
        ("Rings", {}, 1, False),
        ("Ring", {"clues": corrected_clues("Hint 0, here")}, 1, True),
        ("Ring", {"clues": corrected_clues("A", "harder", "set")}, 1, False),
        ("Ring", {"solution": [list("BAT"), list("O#O"), list("WET")]}, 1, False),
    ],
)
def test_what_counts_as_the_same_puzzle(cli, tmp_path, title, changes, added, is_offered):
    (tmp_path / "ring.puz").write_bytes(puz_file().tobytes())
    cli("crossword", "add", tmp_path / "ring.puz")
    second = cli("crossword", "add", write_puzzle(tmp_path, title, "second.ipuz", **changes))
    assert (second.status, counts(second)) == (0, (added, 1 - added, 0))
    assert ("offers an update" in second.err) == is_offered


def test_puzzles_with_no_solution_are_not_taken_for_corrections(cli, tmp_path):
    write_puzzle(tmp_path, "Contest", "1.ipuz", solution=None)
    write_puzzle(tmp_path, "Contest", "2.ipuz", solution=None, clues=corrected_clues("Other"))
    added = cli("crossword", "add", tmp_path)
    assert (counts(added), added.err) == ((2, 0, 0), "")


def test_a_folder_past_the_limit_is_named(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(adding, "MOST_FILES", 2)
    for title in "abc":
        write_puzzle(tmp_path / "big", title)
    added = cli("crossword", "add", tmp_path / "big")
    assert added.status == 1 and "big: too large: the limit is 2 files" in added.err


def test_a_spoiled_title_hides_no_puzzle(cli, store, tmp_path):
    cli("crossword", "add", write_puzzle(tmp_path, "One"), write_puzzle(tmp_path, "Two"))
    query = "UPDATE library SET title = CAST(x'4fff' AS TEXT) WHERE title = 'One'"
    store.database.write(lambda db: db.execute(query))
    assert [line["title"] for line in cli("crossword", "library").json] == ["Two", "O\ufffd"]
