import puz
import pytest

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.formats import puz_writer
from qtpuzzles.games.crossword.formats.contents import Progress
from qtpuzzles.games.crossword.formats.reading import read_bytes
from qtpuzzles.games.crossword.formats.scramble import unscramble
from tests.support.crossword_samples import RING, locked_puz_bytes, puz_file
from tests.support.solving import with_cell


def opened(*version, **changes):
    return read_bytes(puz_file(*version, **changes).tobytes())


@pytest.mark.parametrize("version", ["1.2", "1.3", "1.4", "2.0"])
def test_every_version_opens_with_notes_and_bytes_around_it(version):
    contents = opened(version, notes="A note", preamble=b"Header\r\n", postscript=b"\r\n")
    assert (contents.puzzle, contents.notices) == (RING._replace(notes="A note"), ())


@pytest.mark.parametrize(
    ("version", "encoding"),
    [("1.3", "cp1252"), ("1.3", "utf-8"), ("2.0", "utf-8"), ("2.0", "cp1252")],
)
def test_text_is_read_in_the_encoding_that_it_has(version, encoding):
    title = "It’s a—b".encode(encoding).decode("latin-1")
    assert opened(version, title=title, encoding="latin-1").puzzle.title == "It’s a—b"


def test_rebus_circles_saved_fill_and_timer():
    file = puz_file(fill="CAX-.----")
    file.rebus().add_rebus_squares(0, "SCAT")
    file.rebus().set_rebus_fill(0, "CUT")
    file.markup().set_markup_squares(8, puz.GridMarkup.Circled)
    file.markup().set_markup_squares([1, 2], puz.GridMarkup.Revealed)
    file.timer().elapsed_seconds = 75
    puzzle, progress, _ = read_bytes(file.tobytes())
    assert puzzle == with_cell(with_cell(RING, 0, solution="SCAT"), 8, circled=True)
    assert progress == Progress({0: "CUT", 1: "A", 2: "X"}, revealed={1}, elapsed_ms=75_000)


@pytest.mark.parametrize(
    "changes", [{"solution": "XXXX.XXXX"}, {"solution_state": puz.SolutionState.NotProvided}]
)
def test_a_placeholder_is_no_solution(changes):
    assert {cell.solution for cell in opened(**changes).puzzle.cells} == {""}


@pytest.mark.parametrize("offset", [0, 14, 16, 17, 23])
def test_a_wrong_checksum_opens_with_a_notice(offset):
    data = bytearray(puz_file().tobytes())
    data[offset] ^= 1
    contents = read_bytes(bytes(data))
    assert (contents.puzzle, contents.notices) == (RING, ("checksum",))


@pytest.mark.parametrize("checksum", [slice(0, 2), slice(16, 24)])
def test_a_checksum_may_leave_the_notes_out(checksum):
    data = bytearray(puz_file(notes="A note").tobytes())
    data[checksum] = puz_file(notes="").tobytes()[checksum]
    assert read_bytes(bytes(data)).notices == ()
    assert read_bytes(bytes(data).replace(b"A note", b"A nope")).notices == ("checksum",)


def test_a_changed_solution_is_damage():
    with pytest.raises(Refusal) as refusal:
        read_bytes(puz_file().tobytes().replace(b"CATO", b"BATO"))
    assert refusal.value.details == {"part": "solution"}


def test_a_file_cut_anywhere_is_refused_or_has_lost_only_whole_sections():
    file = puz_file(notes="A note")
    file.rebus().add_rebus_squares(0, "SCAT")
    data = file.tobytes()
    notes, sections = data.index(b"A note"), data.index(b"GRBS")
    for length in set(range(4, len(data) - 1)) - {notes, sections}:
        with pytest.raises(Refusal) as refusal:
            read_bytes(data[:length])
        is_after_grid = length - data.index(b"RTBL") in (-1, 0)
        assert refusal.value.reason == ("file-damaged" if is_after_grid else "file-cut-off")


def test_clues_must_cover_the_entries():
    with pytest.raises(Refusal) as refusal:
        opened(clues=["a", "b", "c"])
    assert refusal.value.details == {"clues": 3, "entries": 4}
    assert opened(clues=[*"abcd", ""]).notices == ()
    assert opened(clues=[*"abcde"]).notices == ("extra-clues",)


def test_only_its_key_unscrambles_a_solution():
    locked = read_bytes(locked_puz_bytes(4821)).puzzle
    assert locked.cells != RING.cells
    assert unscramble(locked, 4821) == RING
    assert [unscramble(locked, key) for key in (4822, -1, 10_000)] == [None] * 3
    assert unscramble(RING, 4821) is None


def test_a_scrambled_rebus_survives_export_and_unlocking():
    file = puz_file()
    file.rebus().add_rebus_squares(0, "CHA")
    file.lock_solution(1234)
    exported = puz_writer.write(read_bytes(file.tobytes()).puzzle).data
    assert puz.load(exported).unlock_solution(1234)
    assert unscramble(read_bytes(exported).puzzle, 1234) == with_cell(RING, 0, solution="CHA")
