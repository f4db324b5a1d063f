"""The names of entries and cells, and what is said of refused moves and of results."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING
from urllib.parse import unquote

from PySide6.QtCore import QObject

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.session import Session
from qtpuzzles.games.crossword.puzzle import ACROSS, BLOCK, DOWN, WHITE, Entry
from qtpuzzles.games.crossword.rules import State
from qtpuzzles.lexicon.folding import folded_words
from qtpuzzles.ui.feedback.speech import sentences, with_blanks
from qtpuzzles.ui.kit.formatting import clock_text

if TYPE_CHECKING:
    from qtpuzzles.ui.games.crossword.tiles import CellLook

MODEL_MARK = "✦"
_MOST_BLANKS = 4


def explain(refusal: Refusal) -> str | None:
    return Wording().refusal(refusal)


def _spoiler_free(link: str, answer: str) -> str:
    """A link, cut down to its site if the rest would give the answer away."""
    if "".join(folded_words(answer)) in "".join(folded_words(unquote(link))):
        return link.partition("://")[2].partition("/")[0]
    return link


def _word_lengths(entry: Entry) -> str:
    """With no space, “2,6” would be read as one number in Spanish and Portuguese."""
    return "" if entry.enumeration.isdigit() else entry.enumeration.replace(",", ", ")


class Wording(QObject):
    def list_title(self, direction: str) -> str:
        #: The titles of the two lists of clues.
        return {ACROSS: self.tr("Across"), DOWN: self.tr("Down")}.get(direction, direction)

    def entry_name(self, entry: Entry) -> str:
        #: The name of one entry, as “12 Across”.
        names = {ACROSS: self.tr("{number} Across"), DOWN: self.tr("{number} Down")}
        if entry.direction in names:
            return names[entry.direction].format(number=entry.label).strip()
        return f"{entry.label} {entry.direction}".strip()

    def length(self, count: int, cell_kind: str) -> str:
        if not count:
            return ""
        if cell_kind == "syllables":
            return self.tr("%n syllable(s)", "", count)
        return self.tr("%n letter(s)", "", count)

    def letters(self, state: State, cells: Sequence[int]) -> str:
        return self.cell_by_cell([state.fill[cell] for cell in cells])

    def cell_by_cell(self, texts: Sequence[str]) -> str:
        """Nothing if all are empty. Nobody can count a long run of blanks by ear."""
        parts: list[str] = []
        for text, run in groupby(texts):
            count = len(list(run))
            if text or count <= _MOST_BLANKS:
                #: Spoken for a cell with nothing in it.
                parts += [text or self.tr("blank")] * count
            else:
                #: Spoken for empty cells in a row.
                parts.append(self.tr("%n blank(s)", "", count))
        return ", ".join(parts) if any(texts) else ""

    def entry(self, state: State, entry: Entry, cells: Sequence[int]) -> str:
        """All that a screen reader says on entering it."""
        parts = (
            self.entry_name(entry),
            entry.clue,
            self.tr("Model-written clue") if entry.source == "model" else "",
            self.length(len(cells), state.puzzle.cell_kind),
            _word_lengths(entry),
            self.letters(state, cells),
            entry.explanation,
        )
        return with_blanks(" ".join(p if p[-1] in ".!?…" else f"{p}." for p in parts if p))

    def brief_entry(self, state: State, entry: Entry, cells: Sequence[int]) -> str:
        length = self.length(len(cells), state.puzzle.cell_kind)
        return sentences(entry.clue, length, _word_lengths(entry))

    def place_in_entry(self, state: State, index: int) -> str:
        #: Spoken: a place along an entry, from 1.
        letter, syllable = self.tr("letter {number}"), self.tr("syllable {number}")
        is_syllabic = state.puzzle.cell_kind == "syllables"
        return (syllable if is_syllabic else letter).format(number=index + 1)

    def cell(self, look: "CellLook") -> str:
        cell = look.cell
        if look.trim.clues:
            #: Spoken for a cell of an arrow grid. {clues} is the one or two written in it.
            return self.tr("clue: {clues}").format(clues=with_blanks("; ".join(look.trim.clues)))
        if cell.kind != WHITE:
            #: Spoken for a black cell, and for a gap in the grid's shape.
            return look.text or (self.tr("block") if cell.kind == BLOCK else self.tr("void"))
        marks = (
            look.text or self.tr("blank"),
            #: This and the next five are spoken after a cell's letter.
            look.is_wrong and self.tr("wrong"),
            look.is_revealed and self.tr("revealed"),
            look.is_pencilled and self.tr("in pencil"),
            #: The puzzle came with this letter filled in.
            cell.given and self.tr("given"),
            cell.circled and self.tr("circled"),
            cell.shade not in ("", "#ffffff") and self.tr("shaded"),
        )
        return ", ".join(mark for mark in marks if isinstance(mark, str) and mark)

    def remark(self, entry: Entry, state: State, cells: Sequence[int]) -> str:
        """Where a clue comes from and, once the game is over, how its answer is spelled."""
        answer = "".join(state.puzzle.cells[cell].solution for cell in cells)
        by_model = self.tr("Model-written clue")
        parts = (
            entry.answer.upper() if state.outcome else "",
            f"{MODEL_MARK} {by_model}" if entry.source == "model" else "",
            entry.link if state.outcome else _spoiler_free(entry.link, answer),
            entry.licence,
        )
        return " · ".join(filter(None, parts))

    def share_filled(self, state: State) -> str:
        filled = sum(bool(state.fill[cell]) for cell in state.to_fill)
        return self.tr("{percent}% filled").format(
            percent=100 * filled // (len(state.to_fill) or 1)
        )

    def no_checking(self, reason: str) -> str:
        if reason == "locked":
            return self.tr(
                "The solution is scrambled, so you can’t check answers until you unlock it."
            )
        return self.tr("This file has no solution, so you can’t check answers.")

    def refusal(self, refusal: Refusal) -> str | None:
        reason, details = refusal.reason, refusal.details
        if reason in ("locked", "no-solution"):
            return self.no_checking(reason)
        if reason in ("letter-count", "syllable-count") and not details["expected"]:
            return self.tr("This clue isn’t linked to any cells in the grid.")
        if reason in ("letter-count", "syllable-count"):
            parts, kind = details["parts"], "letters" if reason == "letter-count" else "syllables"
            #: {typed} is the word, split into syllables if need be. {found} is as "5 letters".
            text = self.tr("{typed} has {found}, but the answer has {expected}.")
            typed = ("" if kind == "letters" else "-").join(parts)
            found = self.length(len(parts), kind)
            return text.format(typed=typed, found=found, expected=details["expected"])
        if reason == "clashes":
            #: {position} counts along the entry. {kept} is the text that the cell must keep.
            return self.tr("That doesn’t fit: cell {position} is {kept}.").format(**details)
        return {
            "empty-answer": self.tr("Type an answer first."),
            "entry-full": self.tr("There’s no room for another syllable."),
        }.get(reason)

    def result(self, session: Session[State]) -> list[str]:
        """The headline, then the details."""
        result, state, used = session.result, session.state, session.play.help
        if result is None:
            return []
        time = self.tr("Time: {time}").format(time=clock_text(result.elapsed_ms))
        if state.no_checking:
            headline = self.tr("Finished") if result.won else self.tr("You gave up")
            return [headline, time, self.tr("There was no solution to check it against.")]
        if not result.won:
            return [self.tr("You gave up"), time, self.tr("The answers are shown in the grid.")]
        earlier = [each.elapsed_ms for each in session.earlier_tries() if each.won]
        best = self.tr("Best earlier try: {time}")
        # Help that an import brought from another attempt has no part in a clean solve.
        used = used if result.helped else {}
        checks, revealed = used.get("check", 0), len(state.revealed)
        lines = (
            self.tr("Solved with help") if result.helped else self.tr("Solved!"),
            time,
            "" if result.helped else self.tr("A clean solve, with no checks or reveals."),
            self.tr("Checked %n time(s).", "", checks) if checks else "",
            self.tr("Checked as you typed.") if "auto-check" in used else "",
            self.tr("%n cell(s) revealed.", "", revealed) if revealed else "",
            best.format(time=clock_text(min(earlier))) if earlier else "",
        )
        return [line for line in lines if line]
