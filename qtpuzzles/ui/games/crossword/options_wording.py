"""The words for what the generator offers, does and refuses."""

from PySide6.QtCore import QCoreApplication

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.making.dense.styles import styles_in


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
            "Generator", "An open grid that grows with the difficulty."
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
        #: No topic is favored.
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
            "Generator", "Those options don’t work together. Try different ones."
        ),
        "no-syllables-in-language": QCoreApplication.translate(
            "Generator", "English crosswords have one letter per cell."
        ),
        "no-syllables-at-level": QCoreApplication.translate(
            "Generator", "Expert grids have one letter per cell."
        ),
        "no-style-in-language": QCoreApplication.translate(
            "Generator", "Arrow grids come in Spanish and Portuguese only."
        ),
        "classic-only": QCoreApplication.translate(
            "Generator", "Syllables and your own words only work with the Classic style."
        ),
        "no-fill": QCoreApplication.translate(
            "Generator", "Couldn’t fill a grid with the built-in words. Try again."
        ),
    }.get(refusal.reason)
    return text and text.format(**refusal.details)
