"""The words for what the generator offers, does and refuses."""

from collections import defaultdict

from PySide6.QtCore import QCoreApplication

from qtpuzzles.core.game import Refusal
from qtpuzzles.core.records import Play
from qtpuzzles.games.crossword.making.dense.styles import styles_in

_MOST_LISTED = 12
_LONGEST_QUOTE = 30


def difficulty_title(key: str) -> str:
    return {
        "easy": QCoreApplication.translate("Generator", "Easy"),
        "medium": QCoreApplication.translate("Generator", "Medium"),
        "hard": QCoreApplication.translate("Generator", "Hard"),
        "expert": QCoreApplication.translate("Generator", "Expert"),
        "own": QCoreApplication.translate("Generator", "Your own words"),
        "imported": QCoreApplication.translate("Generator", "From a file"),
    }.get(key, key)


def style_title(key: str) -> str:
    return {
        #: The styles of crossword grid. This one is open, with many black cells.
        "classic": QCoreApplication.translate("Generator", "Classic"),
        "mini": QCoreApplication.translate("Generator", "Mini"),
        "midi": QCoreApplication.translate("Generator", "Midi"),
        #: A full-size grid, like a newspaper's.
        "newspaper": QCoreApplication.translate("Generator", "Newspaper"),
        #: The clues stand inside the grid, with arrows.
        "arrow": QCoreApplication.translate("Generator", "Arrows"),
    }.get(key, key)


def style_summary(key: str, language: str) -> str:
    sizes = {each.name: f"{each.width}×{each.height}" for each in styles_in(language)}
    text = {
        #: {size} is such as 5×5.
        "mini": QCoreApplication.translate("Generator", "{size}, for a minute or two."),
        "midi": QCoreApplication.translate("Generator", "{size}, for a coffee break."),
        "newspaper": QCoreApplication.translate("Generator", "{size}, the full grid."),
        "arrow": QCoreApplication.translate("Generator", "{size}, with the clues in the grid."),
        "classic": QCoreApplication.translate(
            "Generator", "An airy grid that grows with the level."
        ),
    }[key]
    return text.format(size=sizes.get(key))


def cells_title(key: str) -> str:
    return {
        #: Letters or Syllables: what each cell holds.
        "letters": QCoreApplication.translate("Generator", "Letters"),
        "syllables": QCoreApplication.translate("Generator", "Syllables"),
    }.get(key, key)


def topic_titles() -> dict[str, str]:
    return {
        #: No topic is favoured.
        "": QCoreApplication.translate("Generator", "None"),
        "everyday": QCoreApplication.translate("Generator", "Everyday life"),
        "science": QCoreApplication.translate("Generator", "Science"),
        #: The subject, as a topic of clues.
        "history": QCoreApplication.translate("Generator", "History"),
        "technology": QCoreApplication.translate("Generator", "Technology"),
        "old words": QCoreApplication.translate("Generator", "Old words"),
        "culture": QCoreApplication.translate("Generator", "Culture"),
        "geography": QCoreApplication.translate("Generator", "Geography"),
        "current affairs": QCoreApplication.translate("Generator", "Current affairs"),
    }


def stage_text(stage: str) -> str:
    return {
        "grid": QCoreApplication.translate("Generator", "Laying out the grid…"),
        "words": QCoreApplication.translate("Generator", "Fitting the words…"),
        "clues": QCoreApplication.translate("Generator", "Choosing the clues…"),
    }.get(stage, QCoreApplication.translate("Generator", "Getting the crossword ready…"))


def explain(refusal: Refusal) -> str | None:
    """None if the refusal is not the generator's."""
    text = {
        "bad-option": QCoreApplication.translate(
            "Generator", "There is no crossword with those options. Choose them again."
        ),
        "no-syllables-in-language": QCoreApplication.translate(
            "Generator", "One letter a cell: English syllables do not interlock."
        ),
        "no-syllables-at-level": QCoreApplication.translate(
            "Generator", "Expert grids have one letter a cell."
        ),
        "no-style-in-language": QCoreApplication.translate(
            "Generator", "Arrow grids are in Spanish and Portuguese."
        ),
        "classic-only": QCoreApplication.translate(
            "Generator", "Syllables and your own words go only with the Classic style."
        ),
        "no-fill": QCoreApplication.translate(
            "Generator", "No grid could be filled with the built-in words. Try again."
        ),
        #: {cause} is a technical message from the system.
        "list-unreadable": QCoreApplication.translate(
            "Generator", "{name} cannot be read: {cause}"
        ),
        "list-not-text": QCoreApplication.translate(
            "Generator", "The word list is not plain text. Save it as CSV or text, and try again."
        ),
        "list-too-long": QCoreApplication.translate(
            "Generator", "The word list is too long. It may hold up to {most} words."
        ),
        "list-too-short": QCoreApplication.translate(
            "Generator", "The word list needs at least two words, each on a line of its own."
        ),
        "list-no-crossing": QCoreApplication.translate(
            "Generator", "No two words of the list share a letter, so they cannot cross."
        ),
        "list-columns": QCoreApplication.translate(
            "Generator",
            "Line {line} has more than a word and a clue. Give each word a line of its own, or add "
            "a first row that names the columns, with “word” and “clue” among them.",
        ),
        "list-no-separator": QCoreApplication.translate(
            "Generator",
            "Line {line} could be a phrase, or a word and its clue. Put a comma before each clue "
            "or, if there are no clues, add a first row that says “word”.",
        ),
        "list-separator": QCoreApplication.translate(
            "Generator", "Line {line} does not separate its word and clue as the other lines do."
        ),
    }.get(refusal.reason)
    return text and text.format(**refusal.details)


def origin_note(play: Play) -> str:
    """What the player is told as a generated puzzle opens. Empty if there is nothing to tell."""
    named = defaultdict(list)
    for remark in play.origin.get("remarks", ()):
        text = remark["text"]
        quoted = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
        #: A word of the player's list, and where it stands in the file.
        place = QCoreApplication.translate("Generator", "“{word}” (line {line})")
        named[remark["reason"]].append(place.format(word=quoted, line=remark["line"]))
    sentences = _remark_sentences().items()
    return " ".join(text.format(words=_listed(named[why])) for why, text in sentences if named[why])


def _listed(words: list[str]) -> str:
    listed = ", ".join(words[:_MOST_LISTED])
    if len(words) <= _MOST_LISTED:
        return listed
    text = QCoreApplication.translate("Generator", "{words} and {count} more")
    return text.format(words=listed, count=len(words) - _MOST_LISTED)


def _remark_sentences() -> dict[str, str]:
    return {
        "no-room": QCoreApplication.translate(
            "Generator", "Left out, with no room in the grid: {words}."
        ),
        "not-a-word": QCoreApplication.translate(
            "Generator", "Left out, as a word has letters only: {words}."
        ),
        "bad-length": QCoreApplication.translate(
            "Generator", "Left out, as a word has 2 to 25 letters: {words}."
        ),
        "above-header": QCoreApplication.translate(
            "Generator", "Left out, for standing above the header row: {words}."
        ),
        "repeated": QCoreApplication.translate("Generator", "Repeated, and used once: {words}."),
        "anagram": QCoreApplication.translate(
            "Generator", "Clued with an anagram, for want of a clue: {words}."
        ),
        "taken-as-title": QCoreApplication.translate(
            "Generator", "{words} was taken as the title. If it is a word, give it a clue."
        ),
        "second-column": QCoreApplication.translate(
            "Generator",
            "{words} and its column were taken as the words. If they are the clues, add a first "
            "row that names the columns “word” and “clue”.",
        ),
    }
