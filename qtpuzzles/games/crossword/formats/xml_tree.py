"""XML from a file: with no entities of its own, no fetches, no namespaces and stated limits."""

import codecs
import html
import re
from html.entities import name2codepoint
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.formats.contents import MAX_DEPTH, MAX_VALUES, check_limit
from qtpuzzles.games.crossword.formats.text import as_html, decoded, is_utf8

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_ENCODING = re.compile(rb"""\s*<\?xml[^>]{1,100}encoding=["']([\w-]{1,30})""")
_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?:(#?\w{1,31});)?", re.S)
_CONTROLS = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LATIN = ("iso8859-1", "ascii")
_CUT_OFF = {
    expat.errors.codes[message]
    for message in (
        expat.errors.XML_ERROR_NO_ELEMENTS,
        expat.errors.XML_ERROR_UNCLOSED_TOKEN,
        expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    )
}
_INLINE = {"i", "em", "cite", "b", "strong", "sub", "sup", "u", "s", "strike", "del", "p", "div"}


def load(data: bytes) -> Element:
    text = _CONTROLS.sub("", _DECLARATION.sub("", _decode(data)))
    check_limit("elements", text.count("<") // 2 + text.count("&"), MAX_VALUES)
    builder, depth = TreeBuilder(), 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        check_limit("depth", depth, MAX_DEPTH)
        builder.start(_local(name), attributes)

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(_local(name))

    def refuse_declaration(*_: object) -> None:
        raise Refusal("file-xml-entities")

    # Expat fetches nothing unless it is given a handler to do so.
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    # A declared default would be copied into every element, much as an entity is.
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declaration
    try:
        parser.Parse(_AMPERSAND.sub(_mended, text).encode(errors="replace"), True)
    except expat.ExpatError as error:
        if error.code in _CUT_OFF:
            raise Refusal("file-cut-off") from None
        raise Refusal("file-not-xml", line=error.lineno) from None
    return builder.close()


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()


def _decode(data: bytes) -> str:
    """The declaration is believed only where the bytes leave a doubt: it is often wrong."""
    if (declared := _ENCODING.match(data)) and not is_utf8(data):
        try:
            if codecs.lookup(declared[1].decode()).name not in _LATIN:
                return data.decode(declared[1].decode())
        except (LookupError, ValueError):
            pass
    return decoded(data)


def _mended(found: re.Match[str]) -> str:
    """Programs write HTML's entities, and bare ampersands, into XML."""
    name = found[1] or ""
    if found[0].startswith("<"):
        return found[0]
    if name in name2codepoint or name == "apos" or name.startswith("#"):
        character = _CONTROLS.sub("", html.unescape(found[0]))
        return "".join(f"&#{ord(each)};" for each in character)
    return f"&amp;{found[0][1:]}"


def inner_html(element: Element | None) -> str:
    """An element's text, with the markup that a clue may have."""
    if element is None:
        return ""
    parts = [as_html(element.text or "")]
    for child in element:
        inside = "<br>" if child.tag == "br" else inner_html(child)
        if child.tag == "img":
            inside = f'<img alt="{html.escape(child.get("alt", ""))}">'
        parts.append(f"<{child.tag}>{inside}</{child.tag}>" if child.tag in _INLINE else inside)
        parts.append(as_html(child.tail or ""))
    return "".join(parts)
