"""What each style asks of a grid."""

from typing import NamedTuple

from qtpuzzles.core.game import Refusal

CLASSIC, MINI, MIDI, NEWSPAPER, ARROW = STYLES = ("classic", "mini", "midi", "newspaper", "arrow")
LONG_ENTRY = 8


class Style(NamedTuple):
    name: str
    width: int
    height: int
    most_blocks: int
    most_entries: int
    polish: int
    """Once this many words have been tried, a fill is kept without looking for a better one."""
    crossed_percent: int = 100
    most_pairs: int = 0
    """Entries of two letters."""
    least_long: int = 0
    is_symmetric: bool = False
    most_glue: int | None = None
    """None: a tenth of the entries of three letters or more."""


_ENGLISH = (
    Style(MINI, 5, 5, 6, 10, 120, most_glue=1),
    Style(MIDI, 9, 9, 16, 34, 65, is_symmetric=True),
    Style(NEWSPAPER, 15, 15, 40, 78, 700, least_long=4, is_symmetric=True, most_glue=4),
)
_SPANISH_AND_PORTUGUESE = (
    Style(MINI, 5, 5, 6, 10, 120, most_pairs=2, most_glue=1),
    Style(MIDI, 9, 9, 16, 34, 65, 94, 4),
    Style(NEWSPAPER, 12, 12, 27, 56, 700, 94, 6, least_long=2),
    Style(ARROW, 11, 13, 34, 50, 700, 80, 4, least_long=2),
)


def styles_in(language: str) -> tuple[Style, ...]:
    """The dense ones. Classic is in every language, and has ``levels`` instead."""
    return _ENGLISH if language == "en" else _SPANISH_AND_PORTUGUESE


def style_for(language: str, name: str) -> Style:
    for style in styles_in(language):
        if style.name == name:
            return style
    raise Refusal("no-style-in-language")
