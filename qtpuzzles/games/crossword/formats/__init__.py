"""Crossword files. A format that is read is one entry in FORMATS, and one module."""

from typing import NamedTuple


class Format(NamedTuple):
    reader: str
    """The module, with ``recognizes(data) -> bool`` and ``read(data) -> Contents``."""
    suffixes: tuple[str, ...]
    shared_suffixes: tuple[str, ...] = ()
    """Those that most often name some other kind of file."""


FORMATS = (
    Format("puz_reader", (".puz",)),
    Format("ipuz_reader", (".ipuz",)),
    Format("across_text_reader", (), (".txt",)),
    Format("jpz_reader", (".jpz",), (".xml",)),
    Format("xd_reader", (".xd",)),
)
"""The first that recognizes a file's content reads it."""

OWN_SUFFIXES = tuple(suffix for each in FORMATS for suffix in each.suffixes)
SHARED_SUFFIXES = tuple(suffix for each in FORMATS for suffix in each.shared_suffixes)
