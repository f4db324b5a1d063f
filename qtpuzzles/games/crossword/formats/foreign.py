"""Files that are not read, each refused by the name of its format."""

import re

from qtpuzzles.core.game import Refusal
from qtpuzzles.games.crossword.formats.text import opening_text

_SIGNATURES = {
    b"%PDF": "PDF",
    b"PK\3\4": "ZIP",
    b"\x1f\x8b\x08": "gzip",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"{\\rtf": "RTF",
}
_OTHER_PROGRAMS = {
    "Exolve": r"^[ \t]*exolve-begin\b",
    "CrossFire": r"<CROSSFIRE>",
    "Uclick": r"<AllAnswer\b",
    "XPF": r"<Puzzles\s+Version=",
    "Qxw": r"\A#QXW",
}
_JSON_FORMATS = {
    "Guardian JSON": {"entries", "dimensions"},
    "XWord Info JSON": {"grid", "gridnums"},
    "Amuse Labs JSON": {"box", "placedWords"},
}


def refuse_other_json(fields: set[str]) -> None:
    for kind, marks in _JSON_FORMATS.items():
        if marks <= fields and "puzzle" not in fields:
            raise Refusal("file-other-format", kind=kind)


def refusal_of(data: bytes) -> Refusal:
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            return Refusal("file-foreign", kind=kind)
    text = opening_text(data)
    if not text:
        return Refusal("file-empty")
    for kind, mark in _OTHER_PROGRAMS.items():
        if re.search(mark, text, re.M):
            return Refusal("file-other-format", kind=kind)
    if re.search(r"<!DOCTYPE HTML|<HTML\b", text[:500], re.I):
        return Refusal("file-foreign", kind="HTML")
    return Refusal("file-foreign", kind="XML" if text.startswith("<?xml") else "")
