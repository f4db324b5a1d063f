"""What the command line says of a word list: its refusals, its remarks and what was guessed."""

from qtpuzzles.cli.common import tell
from qtpuzzles.core.game import Json
from qtpuzzles.core.text import plain_line

CAUSES = {
    "list-unreadable": "{name} can't be read: {cause}",
    "list-not-text": "the word list isn't plain text; save it as CSV, text, .xlsx, .ods or .docx",
    "list-damaged": "the word list is damaged or protected by a password; save it as CSV",
    "list-too-long": "a word list can have at most {most} rows",
    "list-too-large": "a word list is at most {most} MB",
    "list-unpacks-too-large": "the word list unpacks to over {most} MB",
    "list-too-wide": "the sheet has a cell far from the others; copy the list to a new sheet",
    "list-too-short": "the word list needs at least two words, one per line",
    "list-no-crossing": "none of the words share a letter, so they can't cross",
}
_NAME_COLUMNS = "add a first row that names the columns 'word' and 'clue'"
_REMARKS = {
    "no-room": "left out “{text}”: it doesn't fit in the grid",
    "repeated": "left out “{text}”: it's already in the list",
    "bad-length": "left out “{text}”: words need 2 to 50 letters",
    "not-a-word": "left out “{text}”: words can only have letters",
    "above-header": "left out “{text}”: it's above the header row",
    "heading": "left out “{text}”: it looks like a heading",
    "anagram": "“{text}” has no clue, and no built-in one, so its clue is an anagram",
    "first-form": "used only the first form of “{text}”",
    "articles": "articles stay out of the grid, as in “{text}”; --keep-articles keeps them",
    "articles-kept": "articles were kept as part of their words, since most words have none",
    "chosen": "the list is long, so {text} of its words were chosen; another --seed chooses others",
    "title": "took “{text}” as the title",
    "taken-as-title": "took “{text}” as the title; if it's a word, give it a clue",
    "header": "took this row as the header, and the column under “{text}” as the words",
    "columns": "took “{text}” and its column as the words",
    "second-column": "took “{text}” and its column as the words; if they are the clues, "
    + _NAME_COLUMNS,
    "more-columns": "left out “{text}” and its column; to use it, " + _NAME_COLUMNS,
    "first-word": "took the first word of each line as the answer and the rest as its clue; if "
    "the lines are phrases, add a first row that says 'word'",
    "cell-a-line": "took the lines in pairs, as a word and then its clue",
    "scores": "took the numbers as scores, not as clues",
    "sheet": "read only the sheet “{text}”",
    "language": "the words seem to be in another language; for its clues, use --lang {text}",
}


def title(text: str) -> str:
    return plain_line(text.encode(errors="replace").decode())


def tell_of_reading(origin: Json) -> None:
    remarks = [*origin.get("guesses", ()), *origin.get("remarks", ())]
    for remark in sorted(remarks, key=lambda each: each["line"]):
        said = _REMARKS[remark["reason"]].format(text=remark["text"])
        tell(f"line {remark['line']}: {said}" if remark["line"] else said)
