"""The links and licenses of clues, written into the notes, where every program shows them."""

import re

from qtpuzzles.games.crossword.puzzle import Entry, Puzzle

_HEADINGS = {
    "en": "Sources of the clues (they may give answers away):",
    "es": "Fuentes de las definiciones (pueden revelar respuestas):",
    "pt": "Fontes das definições (podem revelar respostas):",
}
# Files that version 1.0 wrote have these.
_OLDER_HEADINGS = (
    "Fuentes de las pistas (pueden revelar respuestas):",
    "Fontes das dicas (podem revelar respostas):",
)
_LINE = re.compile(r"(\S+):(?: (https?://\S+))?(?: \[(.+)\])?")


def web_link(text: str) -> str:
    return text if re.fullmatch(r"https?://\S{1,2000}", text) else ""


def _name(entry: Entry) -> str:
    return f"{entry.label}-{entry.direction}"


def notes_with_credits(puzzle: Puzzle) -> str:
    lines = [
        " ".join(filter(None, (f"{_name(e)}:", e.link, e.licence and f"[{e.licence}]")))
        for e in puzzle.entries
        if e.link or e.licence
    ]
    if not lines:
        return puzzle.notes
    heading = _HEADINGS.get(puzzle.language, _HEADINGS["en"])
    return "\n".join([puzzle.notes, "", heading, *lines]).lstrip()


def with_credits_from_notes(puzzle: Puzzle) -> Puzzle:
    """Undoes ``notes_with_credits``, unless the list was edited into something else."""
    for heading in (*_HEADINGS.values(), *_OLDER_HEADINGS):
        notes, found, rest = puzzle.notes.rpartition(f"{heading}\n")
        if not found:
            continue
        lines = rest.split("\n")
        credits = {m[1]: m for m in map(_LINE.fullmatch, lines) if m}
        if len(credits) == len(lines) and set(credits) <= set(map(_name, puzzle.entries)):
            entries = tuple(
                e._replace(link=m[2] or "", licence=m[3] or "")
                if (m := credits.get(_name(e)))
                else e
                for e in puzzle.entries
            )
            return puzzle._replace(entries=entries, notes=notes.rstrip())
    return puzzle
