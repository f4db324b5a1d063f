"""The whole page. It asks no server for anything, and its policy would let it ask none."""

import base64
import hashlib
import json

from PySide6.QtCore import QLocale, QObject

from qtpuzzles import __version__
from qtpuzzles.core.game import Json
from qtpuzzles.core.paths import resource
from qtpuzzles.games.crossword.formats.contents import has_solution
from qtpuzzles.games.crossword.formats.credits import web_link
from qtpuzzles.games.crossword.formats.text import clue_with_length, printable, to_html
from qtpuzzles.games.crossword.puzzle import WHITE, Entry, Puzzle
from qtpuzzles.ui.games.crossword.printing import clues
from qtpuzzles.ui.games.crossword.printing.printout import (
    Printout,
    answer_cells,
    bank_words,
    byline,
    instructions,
    title,
    word_bank_title,
)
from qtpuzzles.ui.games.crossword.web.grid import grid_markup
from qtpuzzles.ui.games.crossword.web.markup import Markup, tag
from qtpuzzles.ui.games.crossword.wording import Wording

_VIEWPORT = "width=device-width, initial-scale=1, interactive-widget=resizes-content"


def html(printout: Printout) -> bytes:
    """Of the printout it takes the puzzle, the letters and the word bank."""
    return WebPage(printout).page().encode()


def _shipped(name: str) -> Markup:
    return Markup(resource("web", name).read_text(encoding="utf-8"))


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


class WebPage(QObject):
    def __init__(self, printout: Printout) -> None:
        super().__init__()
        self._printout, self._puzzle = printout, printout.puzzle
        # A teacher's clues are often in another language than the words.
        is_known = self._puzzle.difficulty != "own" and self._puzzle.language
        self._clue_language = self._puzzle.language if is_known else None

    def page(self) -> str:
        puzzle, script = self._puzzle, _shipped("crossword.js")
        digest = _base64(hashlib.sha256(script.encode()).digest())
        policy = (
            f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
            "img-src data:; base-uri 'none'; form-action 'none'"
        )
        head = tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", http_equiv="Content-Security-Policy", content=policy),
            tag("meta", name="viewport", content=_VIEWPORT),
            tag("meta", name="generator", content=f"qtpuzzles {__version__}"),
            tag("title", title(puzzle)),
            # Or a browser asks its server for one.
            tag("link", rel="icon", href="data:,"),
            tag("style", _shipped("crossword.css")),
        )
        # Base64 keeps the answers from a glance at the source. It is no lock.
        data = _base64(json.dumps(self._data(), separators=(",", ":")).encode())
        kinds = f"{puzzle.cell_kind} {'arrows' if puzzle.clue_cells else 'numbered'}"
        shape = f"--columns:{puzzle.width};--rows:{puzzle.height}"
        main = tag(
            "main",
            self._header(),
            self._play_area(),
            self._lists(),
            self._footer(),
            class_=kinds,
            style=shape,
            data_puzzle=data,
        )
        body = tag("body", main, tag("script", script, type="module"))
        return f"<!doctype html>\n{tag('html', head, body, lang=QLocale().name()[:2])}\n"

    def _header(self) -> Markup:
        credit, notes = byline(self._puzzle), instructions(self._puzzle)
        if self._puzzle.cell_kind == "syllables":
            notes += "\n" + self.tr("Press Space to move to the next cell.")
        no_script = self.tr("To type in the grid, open this file in a web browser.")
        return tag(
            "header",
            tag("h1", title(self._puzzle)),
            tag("p", credit, class_="byline") if credit else "",
            tag("p", notes, class_="notes") if notes else "",
            tag("noscript", tag("p", no_script)),
        )

    def _play_area(self) -> Markup:
        puzzle = self._puzzle

        def button(name: str, text: str, **attributes: object) -> Markup:
            return tag("button", text, id=name, type="button", **attributes)

        bar = tag(
            "div",
            tag("p", id="status", role="status"),
            button("previous", "‹", aria_label=self.tr("Previous clue")),
            tag("p", id="current"),
            button("enye", "Ñ") if puzzle.language == "es" else "",
            button("next", "›", aria_label=self.tr("Next clue")),
            id="bar",
        )
        typing = tag(
            "input",
            id="typing",
            type="text",
            autocomplete="off",
            autocorrect="off",
            autocapitalize="characters",
            spellcheck="false",
            enterkeyhint="next",
            aria_label=self.tr("Crossword grid"),
            aria_describedby="keys",
        )
        has_rebus = puzzle.cell_kind == "letters" and any(len(c.solution) > 1 for c in puzzle.cells)
        tools = tag(
            "div",
            button("check", self.tr("Check")) if has_solution(puzzle) else "",
            button("rebus", self.tr("Several letters"), aria_pressed="false") if has_rebus else "",
            button("clear", self.tr("Start over")),
            tag("span", id="count"),
            id="tools",
        )
        board = tag("div", grid_markup(puzzle, self.tr("Crossword grid")), typing, id="board")
        spoken = tag("p", id="spoken", aria_live="polite", class_="unseen")
        return tag("div", bar, tag("div", board, id="scroller"), tools, spoken, id="play")

    def _lists(self) -> Markup:
        puzzle, sections = self._puzzle, []
        for direction in dict.fromkeys(entry.direction for entry in puzzle.entries):
            items = (
                self._clue(i, e) for i, e in enumerate(puzzle.entries) if e.direction == direction
            )
            heading = tag("h2", Wording().list_title(direction))
            sections.append(tag("section", heading, tag("ul", *items, class_="clues")))
        if words := bank_words(puzzle) if self._printout.word_bank else []:
            items = (tag("li", word) for word in words)
            bank = tag("ul", *items, lang=puzzle.language or None, translate="no")
            sections.insert(0, tag("section", tag("h2", word_bank_title()), bank, id="bank"))
        return tag("div", *sections, id="lists")

    def _clue(self, index: int, entry: Entry) -> Markup:
        written = clue_with_length(entry)
        text = Markup(printable(to_html(written, entry.styles)))
        label = tag("b", entry.label)
        lead = clues.continuation(self._puzzle, entry)
        clue = tag("span", lead, text, lang=self._clue_language)
        return tag("li", tag("button", label, " ", clue, type="button", data_entry=index))

    def _footer(self) -> Markup:
        keys = self.tr(
            "Type to fill in the grid. Arrows move, Tab goes to the next clue, and Esc leaves the "
            "grid. To switch between Across and Down, select the same cell again."
        )
        kept = self.tr("Accents are optional. Your letters are kept in this browser.")
        credits = [
            tag("li", f"{Wording().entry_name(entry)}: ", _link(entry.link), f" {entry.licence}")
            for entry in self._puzzle.entries
            if entry.link or entry.licence
        ]
        summary = tag("summary", self.tr("Sources of the clues (they may give answers away)"))
        return tag(
            "footer",
            tag("p", keys, id="keys"),
            tag("p", kept, id="kept"),
            tag("details", summary, tag("ul", *credits)) if credits else "",
        )

    def _data(self) -> Json:
        puzzle, wording = self._puzzle, Wording()
        is_known = has_solution(puzzle)
        grid = {
            "width": puzzle.width,
            "cells": [
                {
                    "right": [cell.solution, *cell.alternatives]
                    if is_known and cell.solution
                    else [],
                    "given": cell.given,
                    "circled": cell.circled,
                    "shaded": cell.shade not in ("", "#ffffff"),
                }
                if cell.kind == WHITE
                else None
                for cell in puzzle.cells
            ],
        }
        identity = json.dumps([grid, puzzle.title, [entry.clue for entry in puzzle.entries]])
        entries = [
            {
                "direction": entry.direction,
                "name": _name(puzzle, entry),
                "cells": [cell for cell in entry.cells if puzzle.cells[cell].kind == WHITE],
                "answerCells": answer_cells(puzzle, entry),
                "length": wording.length(len(entry.cells), puzzle.cell_kind),
            }
            for entry in puzzle.entries
        ]
        return grid | {
            "id": hashlib.sha256(identity.encode()).hexdigest()[:24],
            "language": puzzle.language,
            "isSyllabic": puzzle.cell_kind == "syllables",
            "canCheck": is_known,
            "takesFirstLetter": (puzzle.difficulty, puzzle.cell_kind) == ("imported", "letters"),
            "entries": entries,
            "clueCells": {cell: [a.entry for a in arrows] for cell, arrows in puzzle.clue_cells},
            "letters": dict(self._printout.letters),
            "texts": self._script_texts(),
        }

    def _script_texts(self) -> dict[str, str]:
        return {
            "blank": self.tr("blank"),
            "block": self.tr("block"),
            "wrong": self.tr("wrong"),
            "given": self.tr("given"),
            "circled": self.tr("circled"),
            "shaded": self.tr("shaded"),
            "place": self.tr("{place} of {total}"),
            "square": self.tr("Row {row}, column {column}"),
            "count": self.tr("{done} of {total} filled in"),
            "solved": self.tr("Solved! Well done."),
            "full": self.tr("The grid is full, but something is wrong."),
            "fullUnchecked": self.tr("The grid is full. This puzzle has no solution to check."),
            "nothing": self.tr("Type an answer first."),
            "right": self.tr("Everything so far is right."),
            #: {entries} is a list, such as “1 Across, 4 Down”.
            "mistakes": self.tr("Take another look at {entries}."),
            "confirmClear": self.tr("Erase all your letters?"),
            "notKept": self.tr("This browser can’t keep your letters. Leave this page open."),
        }


def _name(puzzle: Puzzle, entry: Entry) -> str:
    wording = Wording()
    return wording.list_title(entry.direction) if puzzle.clue_cells else wording.entry_name(entry)


def _link(address: str) -> str:
    return tag("a", address, href=address, rel="noreferrer") if web_link(address) else address
