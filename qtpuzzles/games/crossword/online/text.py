"""Text from a server, made fit for one line of a clue."""

import unicodedata


def one_line(text: object) -> str:
    """Without control or invisible characters. Anything but a string is empty."""
    if not isinstance(text, str):
        return ""
    shown = "".join(c for c in text if c.isprintable() or c.isspace())
    return unicodedata.normalize("NFC", " ".join(shown.split()))


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
