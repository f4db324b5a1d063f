"""What the command line says of a word list: its refusals, its remarks and what was guessed."""

from qtpuzzles.cli.common import tell
from qtpuzzles.core.game import Json
from qtpuzzles.core.text import plain_line

CAUSES = {
    "list-unreadable": "{name} cannot be read: {cause}",
    "list-not-text": "the word list is not plain text; save it as CSV, text, .xlsx, .ods or .docx",
    "list-damaged": "the word list is damaged or protected by a password; save it as CSV",
    "list-too-long": "a word list holds at most {most} rows",
    "list-too-large": "a word list is at most {most} MB",
    "list-unpacks-too-large": "the word list unpacks to over {most} MB",
    "list-too-wide": "the sheet has a cell far from the others; copy the list to a new sheet",
    "list-too-short": "the word list needs at least two words, each on a line of its own",
    "list-no-crossing": "no two words of the list share a letter",
}
_NAME_COLUMNS = "add a first row that names the columns 'word' and 'clue'"
_REMARKS = {
    "no-room": "left out “{text}”: it fits nowhere in the grid",
    "repeated": "left out “{text}”: it is listed already",
    "bad-length": "left out “{text}”: a word has 2 to 50 letters",
    "not-a-word": "left out “{text}”: it is not a word of letters only",
    "above-header": "left out “{text}”: it stands above the header row",
    "heading": "left out “{text}”: it was taken as a heading",
    "anagram": "“{text}” has no clue here or in the bank, so its clue is an anagram",
    "first-form": "used only the first form of “{text}”",
    "articles": "articles take no cells, as in “{text}”; --keep-articles keeps them",
    "articles-kept": "articles were kept as part of their words, since most words have none",
    "chosen": "the list is long, so {text} of its words were chosen; another --seed chooses others",
    "title": "took “{text}” as the title",
    "taken-as-title": "took “{text}” as the title; if it is a word, give it a clue",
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
