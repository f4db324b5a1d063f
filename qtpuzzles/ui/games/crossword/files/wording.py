"""What the player is told about crossword files: refusals, differences and losses."""

from collections.abc import Iterable

from PySide6.QtCore import QLocale, QObject

from qtpuzzles.core.game import Json, Refusal


def explain(refusal: Refusal) -> str | None:
    """Why a file was not opened or printed. None if the refusal is about something else."""
    return _FileWording().refusal(refusal)


def opening_notice(facts: Json) -> str:
    """How an imported puzzle differs from its file. Empty if it does not."""
    known = _FileWording().differences()
    return " ".join(text for name, text in known.items() if name in facts.get("notices", ()))


def describe_losses(losses: Iterable[str]) -> list[str]:
    known = _FileWording().losses()
    return [known[loss] for loss in losses]


class _FileWording(QObject):
    def refusal(self, refusal: Refusal) -> str | None:
        if refusal.reason == "printer-failed":
            return self.tr("Couldn’t start printing. Check the printer, or save a PDF instead.")
        details = refusal.details
        if refusal.reason == "no-such-pages":
            return self.tr("Nothing was printed: the last page is {last}.").format(**details)
        if refusal.reason == "file-damaged":
            text = self._damage()[details["part"]]
        elif refusal.reason == "file-past-limit":
            text = self._limits()[details["what"]]
            details = details | {"limit": QLocale().toString(details["limit"])}
        elif refusal.reason == "file-foreign" and details["kind"]:
            #: {kind} is a file format, such as PDF or ZIP.
            text = self.tr("{name} isn’t a crossword file. It looks like {kind}.")
        else:
            text = self._causes().get(refusal.reason, "")
        if refusal.reason == "file-other-puzzle":
            details = details | {"kind": self._kinds().get(details["kind"], details["kind"])}
        if refusal.reason == "file-variety":
            details = details | {"lists": ", ".join(details["lists"])}
        return text.format(**details) or None

    def _kinds(self) -> dict[str, str]:
        return {
            "acrostic": self.tr("acrostic"),
            #: A grid with no clues, in which each number stands for a letter.
            "codeword": self.tr("codeword"),
            "word search": self.tr("word search"),
        }

    def _causes(self) -> dict[str, str]:
        return {
            "file-missing": self.tr("{name} wasn’t found. It may have been moved or renamed."),
            "file-not-a-file": self.tr("{name} is a folder or a device, not a file."),
            #: {cause} comes from the operating system.
            "file-unreadable": self.tr("{name} can’t be read: {cause}"),
            "file-empty": self.tr("{name} is empty."),
            "file-cut-off": self.tr("{name} is incomplete. Download or copy it again."),
            "file-foreign": self.tr("{name} isn’t in a crossword format that qtpuzzles can read."),
            #: {kind} is the name of a program or a format, such as CrossFire.
            "file-other-format": self.tr(
                "{name} is in the {kind} format, which qtpuzzles can’t read. Look for a .puz, "
                ".ipuz or .jpz version."
            ),
            "file-not-xml": self.tr("{name} is damaged: its XML isn’t valid at line {line}."),
            "file-xml-entities": self.tr(
                "{name} uses custom XML entities or defaults, which qtpuzzles doesn’t support."
            ),
            "file-not-json": self.tr(
                "{name} is damaged: its JSON isn’t valid at line {line}, column {column}."
            ),
            "file-several-puzzles": self.tr(
                "{name} has more than one puzzle. Put each one in its own file."
            ),
            "file-other-puzzle": self.tr(
                "{name} is a different kind of puzzle (“{kind}”), not a crossword."
            ),
            "file-without-clues": self.tr("{name} has no Across or Down clues."),
            "file-variety": self.tr(
                "{name} is a variety puzzle with no Across or Down clues. Its lists are: {lists}."
            ),
            "file-lacks-clues": self.tr(
                "{name} is damaged: it has fewer clues ({clues}) than entries ({entries})."
            ),
        }

    def _damage(self) -> dict[str, str]:
        return {
            "header": self.tr("{name} is damaged: its header is incomplete."),
            "size": self.tr("{name} is damaged: its grid has no valid size."),
            "grid": self.tr("{name} is damaged: its grid is missing or the wrong size."),
            "solution": self.tr("{name} is damaged: its solution doesn’t match its checksum."),
            "rebus": self.tr("{name} is damaged: a rebus cell has no answer."),
            "clues": self.tr("{name} is damaged: its clue lists can’t be read."),
            "clue-cells": self.tr("{name} is damaged: a clue points to cells outside the grid."),
            "clue-count": self.tr("{name} is damaged: it has more clues than entries."),
            "archive": self.tr("{name} is damaged: it can’t be unzipped."),
            "values": self.tr("{name} is damaged: it has a number that’s too long to read."),
        }

    def _limits(self) -> dict[str, str]:
        return {
            "megabytes": self.tr("{name} is too large: the limit is {limit} MB."),
            "unpacked": self.tr("{name} is too large: the limit is {limit} MB when unzipped."),
            "files": self.tr("{name} is too large: the limit is {limit} files in one folder."),
            "members": self.tr("{name} is too large: the limit is {limit} files in an archive."),
            "elements": self.tr("{name} is too large: the limit is {limit} XML elements."),
            "lines": self.tr("{name} is too large: the limit is {limit} lines."),
            "side": self.tr("{name} is too large: the limit is {limit}×{limit} cells."),
            "depth": self.tr("{name} is nested too deeply: the limit is {limit} levels."),
            "values": self.tr("{name} is too large: the limit is {limit} JSON values."),
            "clues": self.tr("{name} is too large: the limit is {limit} clues."),
            "text": self.tr("{name} is too large: the limit is {limit} characters of text."),
            "passage": self.tr("{name} has a clue, title or note longer than {limit} characters."),
            "cell": self.tr("{name} has a cell or label longer than {limit} characters."),
        }

    def differences(self) -> dict[str, str]:
        return {
            "checksum": self.tr("A checksum in this file is wrong, so some text may be damaged."),
            "diagramless": self.tr("This diagramless puzzle is shown with its blocks and numbers."),
            "pictures": self.tr("This puzzle has pictures, which aren’t shown."),
            "unplaced-clues": self.tr("Some clues aren’t linked to cells."),
            "extra-clues": self.tr("There are more clues than entries, so some may be misplaced."),
        }

    def losses(self) -> dict[str, str]:
        return {
            "bars": self.tr("Bars are left out, and the entries between two blocks share a clue."),
            "voids": self.tr("Void cells become blocks."),
            "shading": self.tr("Shading becomes circles, or is left out if there are circles too."),
            "given": self.tr("Given letters become revealed letters."),
            "numbering": self.tr("The clues are renumbered."),
            "unplaced": self.tr("Clues that aren’t Across or Down move to the notes."),
            "styles": self.tr("Italics, bold and other styles become plain text."),
            "alternatives": self.tr("A cell with several right answers keeps only the first."),
            "links": self.tr("Linked clues are joined only by their wording."),
            "rebuses": self.tr("Some rebus cells are cut to their first letter."),
            "about": self.tr("Details such as the date, editor and publisher are left out."),
            "language": self.tr("The language and difficulty aren’t saved."),
            "syllables": self.tr("Syllables become rebus cells."),
            "locked-solution": self.tr("The scrambled solution is left out."),
        }
