"""The JSON inside an .ipuz file, and its loosely typed values."""

import json
import re
from itertools import accumulate, islice
from typing import Any

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.games.crossword.formats.contents import MAX_DEPTH, MAX_VALUES, check_limit, damaged
from qtpuzzles.games.crossword.formats.foreign import refusal_of, refuse_other_json
from qtpuzzles.games.crossword.formats.text import decoded, opening_text

_OPENING = re.compile(r"[\s\ufeff]*(?:[\w.]{1,40}\s*\(\s*)?(?=[{\[])")
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def is_json(data: bytes) -> bool:
    return bool(_OPENING.match(opening_text(data))) and not data.startswith(b"{\\rtf")


def load(data: bytes) -> Json:
    text = decoded(data)
    opening = _OPENING.match(text)
    if not opening:
        raise refusal_of(data)
    is_closed = _check_nesting(text)
    try:
        document, end = json.JSONDecoder(strict=False).raw_decode(text, opening.end())
    except json.JSONDecodeError as error:
        is_last_value = not re.search(r"[\n\]}]", text[error.pos :].rstrip())
        if not is_closed and (is_last_value or error.msg.startswith("Unterminated string")):
            raise Refusal("file-cut-off") from None
        raise Refusal("file-not-json", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        # A number with thousands of digits.
        raise damaged("values") from None
    refuse_other_json(set(as_object(document)))
    if not isinstance(document, dict) or not {"kind", "puzzle", "dimensions"} & set(document):
        raise Refusal("file-foreign", kind="JSON")
    if "{" in text[end:]:
        raise Refusal("file-several-puzzles")
    return document


def _check_nesting(text: str) -> bool:
    """Applies the limits before parsing, which could take long. True if all that opens closes."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    check_limit("values", unescaped.count('"') // 4, MAX_VALUES)
    pieces = unescaped.split('"')
    structure = "".join(pieces[::2])
    brackets = islice(re.finditer(r"[][{}]", structure), 2 * MAX_VALUES)
    depths = list(accumulate((_STEPS[bracket[0]] for bracket in brackets), initial=0))
    check_limit("depth", max(depths), MAX_DEPTH)
    check_limit("values", sum(map(structure.count, ",[{")), MAX_VALUES)
    return len(pieces) % 2 == 1 and depths[-1] <= 0


def as_text(value: Any) -> str:
    """Programs write numbers as strings and strings as numbers."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) if isinstance(value, str | int) and not isinstance(value, bool) else ""


def as_number(value: Any) -> int | None:
    text = as_text(value).strip()
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else None


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_object(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def is_true(value: Any) -> bool:
    return value is True or as_text(value).lower() in ("true", "1")
