"""The text of a list, whatever its encoding."""

import codecs
import re
import unicodedata

from qtpuzzles.core.game import Refusal

NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_INVISIBLE = re.compile("[\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff\x1a]")
# What Excel writes on Windows, on a Mac and as "MS-DOS". The first wins a tie.
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_SMALL = "áéíóúñüàâãçêôõèùîïëäöå"
_CAPITAL = _SMALL.upper()
_LIKELY = re.compile(
    rf"[{_SMALL}ß]|(?<![a-z{_SMALL}])[ÁÉÍÓÚÑÂÊ]|(?<=[A-Z{_CAPITAL}])[{_CAPITAL}](?![a-z])"
    r"|(?<!\w)[¿¡“‘«]|[”»…](?!\w)|’|(?<!\w)[–—•€](?!\w)|(?<=[\d.])[ºª°]|\xa0(?=\w)"
)
_SAMPLE_BYTES = 20_000


def decoded(data: bytes) -> str:
    if data.startswith(NOT_TEXT):
        raise Refusal("list-not-text")
    try:
        text = tidied(_text_of(data))
    except UnicodeDecodeError:
        raise Refusal("list-not-text") from None
    if re.search("[\x00-\x08\x0e-\x1f]", text):
        raise Refusal("list-not-text")
    return text


def tidied(text: str) -> str:
    """With composed accents, one kind of line end and no invisible characters."""
    return re.sub("\r+\n?|\u2029", "\n", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))


def _text_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if data.count(0) > len(data) // 4:
        return data.decode("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be")
    # Line by line, since two lists joined into one may differ.
    lines = [(line, _as_utf8(line)) for line in data.splitlines(keepends=True)]
    sample = b"".join(line for line, text in lines if text is None)[:_SAMPLE_BYTES]
    page = max(_CODE_PAGES, key=lambda page: _likelihood(sample.decode(page, "replace"), page))
    return "".join(text or line.decode(page) for line, text in lines)


def _as_utf8(line: bytes) -> str | None:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return None


def _likelihood(text: str, page: str) -> float:
    """How many characters stand where a writer would put them."""
    if "\ufffd" in text:
        return -1
    # Windows' is by far the commonest, so another has to do clearly better.
    return len(_LIKELY.findall(text)) * (1.2 if page == _CODE_PAGES[0] else 1)
