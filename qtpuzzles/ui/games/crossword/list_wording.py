"""The words for how a list was read, and for what is wrong with it."""

from collections import defaultdict

from PySide6.QtCore import QCoreApplication

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.records import Play
from qtpuzzles.games.crossword.making.lists.placing import Place

_MOST_NAMED = 12
_LONGEST_QUOTE = 30


def explain(refusal: Refusal) -> str | None:
    """None if the refusal is not a list's."""
    text = {
        #: {cause} is a technical message from the system.
        "list-unreadable": QCoreApplication.translate("Lists", "Couldn’t read {name}: {cause}"),
        "list-not-text": QCoreApplication.translate(
            "Lists",
            "That type of file can’t be used as a word list. Save it as text, CSV, .xlsx, .ods or "
            ".docx, or copy and paste the words.",
        ),
        "list-damaged": QCoreApplication.translate(
            "Lists",
            "That document is damaged or password-protected. Try copying and pasting the words.",
        ),
        "list-too-long": QCoreApplication.translate(
            "Lists", "The word list is too long. The limit is {most} rows."
        ),
        "list-too-large": QCoreApplication.translate(
            "Lists", "The word list is too large. The limit is {most} MB."
        ),
        "list-unpacks-too-large": QCoreApplication.translate(
            "Lists", "That document is too large once unpacked. The limit is {most} MB."
        ),
        "list-too-wide": QCoreApplication.translate(
            "Lists", "The sheet has a cell far from the others. Copy the list to a new sheet."
        ),
        "list-too-short": QCoreApplication.translate(
            "Lists", "The word list needs at least two words, one per line."
        ),
        "list-no-crossing": QCoreApplication.translate(
            "Lists", "None of the words share a letter, so they can’t cross. Add more words."
        ),
    }.get(refusal.reason)
    return text and text.format(**refusal.details)


def row_notes(use_key: str) -> dict[str, str]:
    """What is written under a row, by its reason."""
    aside = {
        "title": QCoreApplication.translate("Lists", "Used as the title."),
        "header": QCoreApplication.translate("Lists", "Used as the header row."),
        "heading": QCoreApplication.translate("Lists", "Treated as a heading."),
        "left-out": QCoreApplication.translate("Lists", "Left out."),
    }
    use = QCoreApplication.translate("Lists", "{key} uses it as a word.").format(key=use_key)
    return {reason: f"{text} {use}" for reason, text in aside.items()} | {
        "no-word": QCoreApplication.translate("Lists", "This clue has no word yet."),
        "not-a-word": QCoreApplication.translate("Lists", "Left out: words can only have letters."),
        "bad-length": QCoreApplication.translate("Lists", "Left out: words need 2 to 50 letters."),
        "repeated": QCoreApplication.translate("Lists", "Left out: it’s already in the list."),
        "no-room": QCoreApplication.translate(
            "Lists", "Left out: it doesn’t cross any other word."
        ),
        "apart": QCoreApplication.translate(
            "Lists", "Kept separate: it doesn’t cross any other word."
        ),
        "anagram": QCoreApplication.translate(
            "Lists", "Needs a clue. For now, its clue is an anagram."
        ),
        "lent": QCoreApplication.translate("Lists", "A built-in clue, until you write your own."),
    }


def place_name(place: Place, number: int, spelling: str) -> str:
    if place.is_down:
        text = QCoreApplication.translate("Lists", "{word}, {number} down")
    else:
        text = QCoreApplication.translate("Lists", "{word}, {number} across")
    name = text.format(word=spelling, number=number)
    pinned = QCoreApplication.translate("Lists", "{word}, pinned")
    return pinned.format(word=name) if place.is_pinned else name


def listed(words: list[str]) -> str:
    named = ", ".join(words[:_MOST_NAMED])
    if len(words) <= _MOST_NAMED:
        return named
    text = QCoreApplication.translate("Generator", "{words} and {count} more")
    return text.format(words=named, count=len(words) - _MOST_NAMED)


def origin_note(play: Play) -> str:
    """What the player is told as a generated puzzle opens. Empty if there is nothing to tell."""
    named = defaultdict(list)
    for remark in play.origin.get("remarks", ()):
        text = remark["text"]
        quoted = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
        #: A word of the player's list, and where it stands in the file.
        place = QCoreApplication.translate("Generator", "“{word}” (line {line})")
        named[remark["reason"]].append(
            place.format(word=quoted, line=remark["line"]) if remark["line"] else quoted
        )
    sentences = _remark_sentences().items()
    return " ".join(text.format(words=listed(named[why])) for why, text in sentences if named[why])


def _remark_sentences() -> dict[str, str]:
    return {
        "no-room": QCoreApplication.translate(
            "Generator", "Left out (no room in the grid): {words}."
        ),
        "not-a-word": QCoreApplication.translate(
            "Generator", "Left out (words can only have letters): {words}."
        ),
        "bad-length": QCoreApplication.translate(
            "Generator", "Left out (words need 2 to 50 letters): {words}."
        ),
        "above-header": QCoreApplication.translate(
            "Generator", "Left out (above the header row): {words}."
        ),
        "repeated": QCoreApplication.translate(
            "Generator", "Listed more than once, but used once: {words}."
        ),
        "anagram": QCoreApplication.translate(
            "Generator", "These had no clue, so they got an anagram: {words}."
        ),
        "articles": QCoreApplication.translate(
            "Generator", "Articles stay out of the grid, as in {words}."
        ),
        "first-form": QCoreApplication.translate(
            "Generator", "Only the first form is used: {words}."
        ),
        "chosen": QCoreApplication.translate(
            "Generator", "The list is long, so this puzzle uses {words} of its words."
        ),
        "more-columns": QCoreApplication.translate(
            "Generator", "Left out, along with the rest of its column: {words}."
        ),
        "taken-as-title": QCoreApplication.translate(
            "Generator", "{words} became the title. If it’s one of your words, give it a clue."
        ),
        "second-column": QCoreApplication.translate(
            "Generator",
            "The words came from the column with {words}. If those are the clues, add a first row "
            "that labels the columns “word” and “clue”.",
        ),
    }
