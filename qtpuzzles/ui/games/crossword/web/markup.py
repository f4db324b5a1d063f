"""Building HTML so that text is escaped unless it is known to be markup."""

from html import escape

from qtpuzzles.games.crossword.formats.text import printable

_VOID_ELEMENTS = ("meta", "link", "input")


class Markup(str):
    __slots__ = ()


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """``aria_label`` is written aria-label, and ``class_`` class. None and False are left out."""
    written = "".join(
        f" {key.rstrip('_').replace('_', '-')}" + ("" if value is True else f'="{_text(value)}"')
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    if name in _VOID_ELEMENTS:
        return Markup(f"<{name}{written}>")
    inside = "".join(child if isinstance(child, Markup) else _text(child) for child in children)
    return Markup(f"<{name}{written}>{inside}</{name}>")


def _text(value: object) -> str:
    return escape(printable(str(value)))
