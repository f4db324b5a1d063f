"""The rows above a list's words: a title, a school's name, a line for the pupil, a header."""

import re

from qtpuzzles.games.crossword.making.lists.rows import Row
from qtpuzzles.games.crossword.making.lists.spelling import LIST_MARK, bare_word, is_word, unmarked
from qtpuzzles.lexicon.folding import fold, folded_words

_WORD_HEADING = re.compile(
    "(WORD|ANSWER|TERM|SOLUTION|PALABRA|RESPUESTA|TERMINO|PALAVRA|RESPOSTA|TERMO)S?"
    "|VOCABULARY|VOCABULARIO|SOLUCION|SOLUCAO"
)
_LANGUAGE_NAMES = {
    "en": "ENGLISH|INGLES",
    "es": "SPANISH|ESPANOL|ESPANHOL|CASTELLANO",
    "pt": "PORTUGUESE|PORTUGUES",
}
_LANGUAGE_NAME = "|".join(
    [*_LANGUAGE_NAMES.values(), "FRENCH|FRANCES|FRANCAIS|GERMAN|DEUTSCH|ITALIAN|ITALIANO"]
)
# These name a column only beside a heading for the clues.
_LIKELY_WORD_HEADING = re.compile(f"NAME|NOMBRE|NOME|CONCEPTO?|CONCEITO|FRONT|{_LANGUAGE_NAME}")
_CLUE_HEADING = re.compile(
    "(CLUE|HINT|DEFINITION|MEANING|QUESTION|DESCRIPTION|PISTA|SIGNIFICADO|PREGUNTA|DICA|PERGUNTA)S?"
    "|DEFINICION(ES)?|DESCRIPCION|DEFINICAO|DEFINICOES|DESCRICAO"
)
_LIKELY_CLUE_HEADING = re.compile(
    "TRANSLATION|TRADUCCION|TRADUCAO|BACK|DEF|(EXAMPLE )?SENTENCE|EXAMPLE|EJEMPLO|EXEMPLO|FRASE"
    f"|ENUNCIADO|{_LANGUAGE_NAME}"
)
_BLANK_TO_FILL = re.compile(
    r"\W*(NAME|NOMBRE|NOME|ALUNO|ALUMNO|STUDENT|DATE|FECHA|DATA|CLASS|CLASE|CURSO|TURMA)\b"
    r"[^_.]{0,24}(___|\.{4})"
)
_LETTERHEAD = re.compile(
    r"\b(SCHOOL|ACADEMY|ESCUELA|ESCOLA|COLEGIO|INSTITUTO|CEIP|IES|PROF\w*|TEACHER|MRS?|MS|CLASS)\b"
)
_MOST_ABOVE = 10


def is_single_word(text: str) -> bool:
    """An article or a second form does not make it a phrase, but "A pet" reads as a clue."""
    word = bare_word(text)
    return bool(word) and " " not in word and not text.startswith(("A ", "An ", "The ", "To "))


def is_entry(row: Row) -> bool:
    return len(row.texts) > 1 and is_single_word(row.texts[0]) and not is_form_line(row)


def is_form_line(row: Row) -> bool:
    """Such as "Name: ______". A clue with a gap has more to say."""
    text = fold(" ".join(row.texts))
    return bool(_BLANK_TO_FILL.match(text)) and len(folded_words(text)) <= 2 * text.count("__") + 1


def header_of(rows: list[Row], language: str) -> tuple[Row, tuple[int, int]] | None:
    """The header and its columns. A heading may be a word of the list, so its place counts too."""
    for index, row in enumerate(rows[:_MOST_ABOVE]):
        above, below = rows[:index], rows[index + 1 :]
        is_first = not any(map(is_entry, above))
        if len(row.texts) == 1:
            is_first &= not any(is_single_word(each.texts[0]) for each in above)
        columns = headed_columns(row, language)
        is_plain = len(row.texts) > 1 and any(_is_clue_heading(t) for t in row.texts)
        if columns and (is_first or is_plain):
            return row, columns
        # The words' column is often named after their subject, as in "Animal, Clue".
        if is_first and is_plain:
            word, clue = likely_columns(below)
            if _is_clue_heading(row.text(clue)) and not _is_clue_heading(row.text(word)):
                return row, (word, clue)
    return None


def _is_clue_heading(text: str) -> bool:
    return bool(_CLUE_HEADING.fullmatch(fold(unmarked(text))))


def language_named(heading: str) -> str:
    named = (code for code, names in _LANGUAGE_NAMES.items() if re.fullmatch(names, fold(heading)))
    return next(named, "")


def headed_columns(row: Row, language: str = "") -> tuple[int, int] | None:
    """If the row is a header, the columns that it gives to the words and to the clues."""
    headings = [folded_words(unmarked(row.text(column))) for column in range(len(row.fields))]

    def named(sure: re.Pattern[str], likely: re.Pattern[str]) -> list[int]:
        short = [(column, words) for column, words in enumerate(headings) if len(words) <= 2]
        maybe = [column for column, words in short if likely.fullmatch(" ".join(words))]
        if language and likely is _LIKELY_WORD_HEADING:
            maybe.sort(key=lambda column: language_named(row.text(column)) != language)
        return [*(column for column, words in short if any(map(sure.fullmatch, words))), *maybe]

    words = named(_WORD_HEADING, _LIKELY_WORD_HEADING)
    clues = named(_CLUE_HEADING, _LIKELY_CLUE_HEADING)
    if len(row.texts) == 1 and row.line <= 3 and _WORD_HEADING.fullmatch(fold(row.texts[0])):
        return words[0], words[0] + 1
    return next(((word, clue) for word in words for clue in clues if word != clue), None)


def likely_columns(rows: list[Row]) -> tuple[int, int]:
    """The columns of the words and of the clues, judged by what they hold."""
    rows = rows[:200]
    width = max((len(row.fields) for row in rows), default=0)
    texts = [[row.text(column) for row in rows] for column in range(width)]
    used = [column for column in range(width) if any(map(folded_words, texts[column]))]
    if len(used) < 2:
        return (used[0], used[0] + 1) if used else (0, 1)
    first, second = used[:2]
    single = [sum(map(is_single_word, texts[column])) for column in (first, second)]
    return (second, first) if single[1] > 2 * single[0] + 1 else (first, second)


def count_above(rows: list[Row]) -> tuple[int, bool]:
    """With no header, how many rows are not words, and whether the title could be one."""
    forms = [n for n, row in enumerate(rows[:_MOST_ABOVE], 1) if is_form_line(row)]
    start = forms[-1] if forms and not any(map(is_entry, rows[: forms[-1]])) else 0
    count, is_doubtful = _count_titles(rows[start:])
    count += start
    # A sentence between the title and the clued words tells the pupil what to do.
    is_clued = sum(len(row.texts) > 1 for row in rows) * 2 > len(rows)
    while is_clued and count < len(rows) and _is_sentence(rows[count]):
        count += 1
    return count, is_doubtful


def _is_sentence(row: Row) -> bool:
    return len(row.texts) == 1 and row.texts[0].count(" ") > 3 and row.texts[0][-1] in ".:!"


def _count_titles(rows: list[Row]) -> tuple[int, bool]:
    if len(rows) < 3:
        return 0, False
    for count in (4, 3, 2, 1):
        heading, rest = rows[:count], rows[count:]
        is_apart = len(rest) > 1 and rest[0].line - heading[-1].line > rest[1].line - rest[0].line
        is_bare = all(len(row.texts) == 1 and " " in row.texts[0] for row in heading)
        if is_apart and is_bare and len(rest[0].texts) > 1:
            return count, False
    first, *rest = rows
    if len(first.texts) > 1:
        return 0, False
    text = LIST_MARK.sub("", first.texts[0])
    if all(len(row.texts) == 1 for row in rows):
        stands_out = text.count(" ") > max(row.texts[0].count(" ") for row in rest)
    else:
        stands_out = " " in text or all(len(row.texts) > 1 for row in rest)
    stands_out &= not text.islower()
    set_apart = rest[0].line - first.line > rest[1].line - rest[0].line
    is_long = text.count(" ") > 2 and not text.islower()
    if not (bare_word(text) or is_word(unmarked(text))) or set_apart or is_long:
        return 1, False
    return int(stands_out), stands_out


def title_among(above: list[Row]) -> Row | None:
    """The first row that names neither the pupil nor the school."""
    lines = [row for row in above if not is_form_line(row) and not is_entry(row)]
    plain = (row for row in lines if not _LETTERHEAD.search(fold(" ".join(row.texts))))
    return next(plain, lines[0] if lines else None)
