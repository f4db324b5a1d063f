"""Text from files: its encoding, and its markup reduced to plain text with a few styles."""

import codecs
import html
import json
import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from qtpuzzles.games.crossword import rules
from qtpuzzles.games.crossword.formats.contents import (
    MAX_CELL_TEXT,
    MAX_CLUE_TEXT,
    MAX_TEXT,
    MAX_VALUES,
    check_limit,
)
from qtpuzzles.games.crossword.puzzle import Entry

Styles = tuple[tuple[int, int, str], ...]

_STYLES = {"i": "i", "em": "i", "cite": "i", "b": "b", "strong": "b", "sub": "sub", "sup": "sup"}
_STYLES |= {"u": "u", "ins": "u", "s": "s", "strike": "s", "del": "s"}
_BREAKS = "br|p|div|li|tr|hr|h[1-6]|blockquote"
_HIDDEN = "script|style"
_IGNORED = (
    "a|span|font|small|big|tt|code|pre|figure|figcaption|mark|center|ul|ol|table|tbody|td|th|"
    "html|head|body|meta|link|iframe|object|embed|svg|audio|video|source"
)
# Only real tags are markup: a clue may well say "x < y" or "<blank>".
_TAG = re.compile(
    rf"<(/?)({'|'.join(_STYLES)}|{_BREAKS}|{_HIDDEN}|{_IGNORED})(?:\s[^<>=]*=[^<>]*|\s*/?)>", re.I
)
_IMAGE = re.compile(r"<img\b[^<>]*>", re.I)
_ALT = re.compile(r"""\balt=(?:"([^"]*)"|'([^']*)')""", re.I)
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_CLOSING_STYLE = re.compile(rf"</(?:{'|'.join(_STYLES)})>", re.I)
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
OPENING_BYTES = 2**16
_WINDOWS_1252 = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}


def is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def windows_text(data: bytes) -> str:
    return data.decode("latin-1").translate(_WINDOWS_1252)


def decoded(data: bytes) -> str:
    """UTF-8, -16 or -32 where the bytes say so, and otherwise Windows-1252."""
    encoding = json.detect_encoding(data)
    if not encoding.startswith("utf-8"):
        return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    return data.decode("utf-8") if is_utf8(data) else windows_text(data)


def opening_text(data: bytes) -> str:
    """Enough of a file's start to tell its format."""
    start = data[:OPENING_BYTES].removeprefix(codecs.BOM_UTF8)
    return decoded(start).replace("\r", "\n").replace("\xa0", " ").lstrip("\ufeff \t\n")


def text_lines(data: bytes) -> list[str]:
    """Without the space around each."""
    # A text that was copied from a web page has these for its spaces.
    text = printable(decoded(data)).replace("\xa0", " ")
    check_limit("lines", text.count("\n"), MAX_VALUES)
    return [line.strip() for line in text.split("\n")]


def as_html(text: str) -> str:
    """For a format of plain text, into which some programs write HTML all the same."""
    is_html = _CLOSING_STYLE.search(text) or _ENTITY.search(text)
    return text if is_html else html.escape(text, quote=False)


def printable(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))


@lru_cache(256)
def checked_cell_text(text: str) -> str:
    check_limit("cell", len(text), MAX_CELL_TEXT)
    return rules.cell_text("".join(printable(text).split()))


def clue_with_length(entry: Entry) -> str:
    length = f"({entry.enumeration})"
    is_told = not entry.enumeration or entry.clue.endswith(length)
    return entry.clue if is_told else f"{entry.clue} {length}"


class TextReader:
    """Reads all the text of one file, and keeps count of it."""

    def __init__(self, *, is_html: bool) -> None:
        self.saw_image = False
        self._is_html = is_html
        self._length = 0

    def styled(self, source: str, limit: int = MAX_CLUE_TEXT) -> tuple[str, Styles]:
        has_markup = self._is_html or _CLOSING_STYLE.search(source) or _ENTITY.search(source)
        if has_markup:
            source, images = _IMAGE.subn(_description, source, count=100)
            self.saw_image |= images > 0
        self._length += len(source)
        check_limit("passage", len(source), limit)
        check_limit("text", self._length, MAX_TEXT)
        return _parse(source) if has_markup else (printable(source).strip(), ())

    def plain(self, source: str, limit: int = MAX_CLUE_TEXT) -> str:
        return source and self.styled(source, limit)[0]


def _description(image: re.Match[str]) -> str:
    alt = _ALT.search(image[0])
    return (alt[1] or alt[2] or "") if alt else ""


def _parse(source: str) -> tuple[str, Styles]:
    pieces = _TAG.split(source)
    text = _unescaped(pieces[0]).lstrip()
    opened: dict[str, int] = {}
    spans = []
    is_hidden = False
    for closes, tag, following in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        name = tag.lower()
        if style := _STYLES.get(name):
            if not closes:
                opened.setdefault(style, len(text))
            elif style in opened:
                spans.append((opened.pop(style), len(text), style))
        elif re.fullmatch(_HIDDEN, name):
            is_hidden = not closes
        elif re.fullmatch(_BREAKS, name) and text and (name == "br" or text[-1] != "\n"):
            text += "\n"
        if not is_hidden:
            text += _unescaped(following) if text else _unescaped(following).lstrip()
    text = text.rstrip()
    spans += [(start, len(text), style) for style, start in opened.items()]
    clipped = ((start, min(end, len(text)), style) for start, end, style in spans)
    return text, tuple(sorted(span for span in clipped if span[0] < span[1]))


def _unescaped(text: str) -> str:
    return printable(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))


def to_html(text: str, styles: Styles = ()) -> str:
    """Well-nested HTML in which nothing but the styles and line breaks is markup."""
    edges = sorted({0, len(text), *(edge for span in styles for edge in span[:2])})
    written = []
    stack: list[str] = []
    for start, end in pairwise(edges):
        wanted = [s for first, last, s in styles if first <= start < last and s in _STYLES]
        while not set(stack) <= set(wanted):
            written.append(f"</{stack.pop()}>")
        for style in wanted:
            if style not in stack:
                stack.append(style)
                written.append(f"<{style}>")
        written.append(html.escape(text[start:end], quote=False).replace("\n", "<br>"))
    return "".join(written + [f"</{style}>" for style in reversed(stack)])
