"""Reading .xd, with or without section headings, by restating it as ipuz."""

import html
import re
from itertools import takewhile

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.games.crossword.formats import ipuz_reader
from qtpuzzles.games.crossword.formats.contents import (
    MAX_CLUE_TEXT,
    MAX_CLUES,
    MAX_NOTES,
    Contents,
    check_limit,
    damaged,
)
from qtpuzzles.games.crossword.formats.restating import BLOCK_MARK, grid_fields, width_of
from qtpuzzles.games.crossword.formats.text import opening_text, text_lines
from qtpuzzles.games.crossword.puzzle import ACROSS, DOWN

_SIGN = re.compile(r"^[ \t]*(?:## grid[ \t]*$|[AD][0-9]+\. [^\n]{0,500}~)", re.I | re.M)
_FIRST_CLUES = (re.compile(r"^A1\. ", re.M), re.compile(r"^D[1-9]\. ", re.M))
_HEADING = re.compile(r"## +(\w[\w ]*)")
_FIELD = re.compile(r"(\w[\w -]{0,40}):(.*)")
_CLUE = re.compile(r"([A-Z]?)([0-9]{1,5})(?:\.(?:\s|$)| \^(\w+):)(.*)")
_ANSWER = re.compile(r" ~ [A-Z]{2}")
_MARKUP = re.compile(r"\{([/*_^~-])([^{}]*)\1\}")
_TAGS = {"/": "i", "*": "b", "_": "u", "-": "s", "~": "sub", "^": "sup"}
_LINK = re.compile(r"\{([@#])([^{}|]*)\|[^{}]*\1\}")
_IMAGE = re.compile(r"\{!!?\[?[^{}|]*(?:\|([^{}|\]]*)[^{}]*)?!\}")
_RULE = re.compile(r"(\S)\s{0,9}\{([^{}]*)\}")
_TEXTS = ("title", "author", "copyright", "editor", "publisher", "date")
_DIRECTIONS = {"A": ACROSS, "D": DOWN}
_MOST_NESTED_STYLES = 6

Sections = dict[str, list[str]]


def recognizes(data: bytes) -> bool:
    text = opening_text(data)
    # A puzzle may be written without its answers.
    has_sign = _SIGN.search(text) or all(first.search(text) for first in _FIRST_CLUES)
    return bool(has_sign) and not re.match(r"<(?!!--)", text)


def read(data: bytes) -> Contents:
    sections = _sections(_without_comments(text_lines(data)))
    fields = _fields(sections.get("metadata", []))
    rows = list(filter(None, sections.get("grid", ())))
    width, letters = width_of(rows), "".join(rows)
    styles = _design(sections.get("design", []), len(letters))
    givens = "".join(sections.get("start", ())) or "." * len(letters)
    if len(givens) != len(letters):
        raise damaged("grid")
    rebuses = _rebuses(fields.get("rebus", ""))
    # The first version's block is #, with a dot for a letter unknown. Later ones use the dot.
    block = "#" if "#" in letters else "."
    has_special = "special" in fields or letters != letters.lower()
    special = (
        {"highlight": True} if "shade" in fields.get("special", "").lower() else {"shapebg": 1}
    )
    squares = [
        {
            "cell": {block: BLOCK_MARK, "_": None}.get(letter, 0),
            "style": style | special if has_special and letter.islower() else style,
            "value": "" if given in ".#_" else rebuses.get(given, [given])[0],
        }
        for letter, style, given in zip(letters, styles, givens, strict=True)
    ]
    solution = [rebuses.get(letter, "" if letter == "." else letter) for letter in letters]
    texts = {name: fields.get(name, "") for name in _TEXTS}
    texts |= {"intro": fields.get("description", ""), "notes": "\n".join(sections.get("notes", ()))}
    document = grid_fields(width, puzzle=squares, solution=solution)
    document |= {name: html.escape(text) for name, text in texts.items() if text != "N/A"}
    document["clues"] = _clues(sections.get("clues", []), fields)
    contents = ipuz_reader.read_document(document)
    # The format has no end mark, so a cut shows only as a list that is missing.
    if document["clues"].keys() == {ACROSS} and len(rows) > 1:
        raise Refusal("file-cut-off")
    return contents


def _without_comments(lines: list[str]) -> list[str]:
    kept, is_comment = [], False
    for line in lines:
        is_comment = is_comment or line.startswith("<!--")
        if not is_comment:
            kept.append(line)
        is_comment = is_comment and not line.endswith("-->")
    return kept


def _sections(lines: list[str]) -> Sections:
    sections: Sections = {}
    section = untitled = list[str]()
    for line in lines:
        if heading := _HEADING.fullmatch(line):
            section = sections.setdefault(heading[1].lower(), [])
        else:
            section.append(line)
    return {"metadata": untitled} | sections if "grid" in sections else _told_apart(lines)


def _told_apart(lines: list[str]) -> Sections:
    """With no headings. Editors add and drop empty lines, so each line's own form decides."""
    clues = [index for index, line in enumerate(lines) if _CLUE.match(line)]
    if not clues:
        raise Refusal("file-without-clues")
    head = "\n".join(lines[: clues[0]]).rstrip().split("\n")
    rows = list(takewhile(lambda line: line and not _is_field(line), reversed(head)))[::-1]
    end = clues[0]
    # The notes, which follow two empty lines, may well hold a line such as "1. First".
    for index, line in enumerate(lines[end:], end):
        if (_CLUE.match(line) and index - end <= 2) or _ANSWER.search(line):
            end = index
    return {
        "metadata": head[: len(head) - len(rows)],
        "grid": rows,
        "clues": lines[clues[0] : end + 1],
        "notes": lines[end + 1 :],
    }


def _is_field(line: str) -> bool:
    return bool(_FIELD.match(line)) and (" " in line or line.endswith(":"))


def _fields(lines: list[str]) -> dict[str, str]:
    return {found[1].lower(): found[2].strip() for found in map(_FIELD.match, lines) if found}


def _rebuses(table: str) -> dict[str, list[str]]:
    """A mark that is given twice, or as ``A/B``, has several right answers."""
    rebuses: dict[str, list[str]] = {}
    for mark, text in re.findall(r"(\S)=([^\s,]+)", table[:MAX_CLUE_TEXT]):
        rebuses.setdefault(mark, []).extend([*filter(None, text.split("/"))] or [text])
    return rebuses


def _design(lines: list[str], size: int) -> list[Json]:
    text = "\n".join(lines)
    check_limit("passage", len(text), MAX_NOTES)
    rules, _, picture = text.rpartition("</style>")
    marks = "".join(picture.split()) or "." * size
    if len(marks) != size:
        raise damaged("grid")
    styles = {mark: _style(rule) for mark, rule in _RULE.findall(rules)}
    return [styles.get(mark, {}) for mark in marks]


def _style(rule: str) -> Json:
    stated = _fields([part.strip() for part in rule.split(";")])
    background = stated.get("background", "")
    sides = ("top", "right", "bottom", "left")
    return {
        "shapebg": background == "circle",
        "color": stated.get("background-light", "" if background == "circle" else background),
        "barred": "".join(side[0] for side in sides if stated.get(f"bar-{side}") == "true"),
    }


def _clues(lines: list[str], fields: dict[str, str]) -> dict[str, list[Json]]:
    check_limit("clues", sum(". " in line for line in lines), MAX_CLUES)
    groups = dict(re.findall(r"\b([A-Z])=([^,=]+)(?:,|\s|$)", fields.get("cluegroup", "")[:500]))
    names = groups | _DIRECTIONS
    clues: dict[tuple[str, str], Json] = {}
    for line in filter(None, lines):
        check_limit("passage", len(line), MAX_CLUE_TEXT)
        if not (found := _CLUE.match(line)):
            is_another = line.lower().startswith("title:")
            raise Refusal("file-several-puzzles") if is_another else damaged("clues")
        group, number, key, text = found.groups()
        clue = clues.setdefault((group, number), {"number": number})
        if key is None:
            clue |= _clue(text, fields.get("splitcharacter", "|"))
        elif key.lower() == "refs":
            named = re.findall(r"\b([AD])([0-9]+)", text)
            clue["references"] = [{"direction": names[way], "number": n} for way, n in named]
        elif key.lower() in ("explanation", "revealer"):
            clue["explanation"] = _html(text)
    lists: dict[str, list[Json]] = {}
    for (group, _), clue in clues.items():
        lists.setdefault(html.escape(names.get(group, group or "Clues")), []).append(clue)
    return lists


def _clue(text: str, split: str) -> Json:
    clue, tilde, answer = f" {text} ".rpartition(" ~ ")
    words = answer.split()[0].split(split) if tilde and split and answer.strip() else []
    enumeration = ",".join(str(len(word)) for word in words) if len(words) > 1 else ""
    return {"clue": _html(clue if tilde else text), "enumeration": enumeration}


def _html(text: str) -> str:
    text = _LINK.sub(lambda link: link[2].strip(), html.escape(text.strip()))
    text = _IMAGE.sub(lambda image: f'<img alt="{(image[1] or "").strip()}">', text)
    for _ in range(_MOST_NESTED_STYLES):
        text = _MARKUP.sub(lambda span: "<{0}>{1}</{0}>".format(_TAGS[span[1]], span[2]), text)
    return re.sub(r" ?\\ ?", "<br>", text)
