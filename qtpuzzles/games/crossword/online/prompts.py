"""What the model is asked for, and which parts of its answers are believed."""

from collections.abc import Iterator, Sequence
from typing import Any

from qtpuzzles.core.game import Json
from qtpuzzles.games.crossword.making.levels import Level
from qtpuzzles.games.crossword.making.pattern import Square
from qtpuzzles.games.crossword.online.chat import Chat
from qtpuzzles.games.crossword.online.sources import Unavailable
from qtpuzzles.games.crossword.online.text import capitalized, one_line
from qtpuzzles.games.crossword.online.transport import dig
from qtpuzzles.lexicon.bank import LONGEST_CLUE
from qtpuzzles.lexicon.blocklist import is_offensive
from qtpuzzles.lexicon.folding import folded_letters
from qtpuzzles.lexicon.stems import gives_away

GRID_STAGE, CLUES_STAGE = "online-grid", "online-clues"
USUAL_ROOM = 70

# Small models pad their JSON with a great deal of white space.
_TOKENS_A_CELL, _TOKENS_A_CLUE, _SPARE_TOKENS = 14, 70, 60

_GRID = """Design the pattern of a {size}x{size} crossword. Give only its black cells: no letters.
- Rows and columns are numbered from 0 to {last}.
- It has 180° rotational symmetry: if [r, c] is black, so is [{last}-r, {last}-c].
- {low}% to {high}% of the cells are black: {fewest} to {most} different cells.
- No stripes: no row or column is all black. No long diagonal staircases.
- No islands: all the white cells are connected.
- Words are runs of {shortest} to {longest} white cells, across and down, and they cross often.
Answer with JSON alone, in this form: {{"black": [[row, column], [row, column]]}}"""

_CLUES = """Write one crossword clue in {language} for each of these answers:
{answers}

- {difficulty}
- Favour quiz style: a true, well-known fact or a short question that leads to the answer. \
If you know no such fact, write a definition.
- A clue never contains its answer, a word of the same family, or another of the answers.
- At most {room} characters a clue, fit for all ages, with no letter count.
Answer with JSON alone: one object whose keys are the answers, spelled exactly as above, \
and whose values are their clues in {language}."""

_LANGUAGES = {"en": "English", "es": "Spanish", "pt": "Brazilian Portuguese"}
_DIFFICULTIES = {
    "easy": "The puzzle is easy: be direct, with facts that a child knows.",
    "medium": "The puzzle is of medium difficulty: use everyday general knowledge.",
    "hard": "The puzzle is hard: use less obvious facts and senses.",
    "expert": "The puzzle is for experts: be oblique, but fair.",
    "own": "The puzzle is for a school class: be direct and clear.",
}


def ask_for_grid(chat: Chat, level: Level) -> set[Square]:
    """Black cells inside the grid. Whether they make a crossword is for the generator to say."""
    size, (low, high) = level.size, level.black_percent
    fewest, most = -(-low * size**2 // 100), high * size**2 // 100
    prompt = _GRID.format(
        **level._asdict(), last=size - 1, low=low, high=high, fewest=fewest, most=most
    )
    square = _array({"type": "integer", "minimum": 0, "maximum": size - 1}, 2, 2)
    schema = _object({"black": _array(square, fewest, most)})
    answer = chat.ask(prompt, schema, most * _TOKENS_A_CELL + _SPARE_TOKENS, GRID_STAGE)
    return black_cells(answer, size)


def black_cells(answer: Any, size: int) -> set[Square]:
    listed = answer.get("black") if isinstance(answer, dict) else answer
    pairs = [
        (each[0], each[1])
        for each in (listed if isinstance(listed, list) else ())
        if isinstance(each, list) and list(map(type, each)) == [int, int]
    ]
    numbers = {number for pair in pairs for number in pair}
    shift = int(size in numbers and 0 not in numbers)  # It counted from 1.
    shifted = ((row - shift, column - shift) for row, column in pairs)
    if cells := {square for square in shifted if min(square) >= 0 and max(square) < size}:
        return cells
    raise Unavailable("malformed")


def ask_for_clues(
    chat: Chat,
    answers: Sequence[str],
    language: str,
    difficulty: str,
    room: int = USUAL_ROOM,
    stage: str = CLUES_STAGE,
) -> dict[str, str]:
    """The clues that pass every check, under their answers as given."""
    asked = {one_line(answer.upper()): answer for answer in answers}
    prompt = _CLUES.format(
        language=_LANGUAGES[language],
        answers="\n".join(asked),
        difficulty=_DIFFICULTIES[difficulty],
        room=room,
    )
    # Above our own limit, so that a clue which the server stops mid-word is found overlong.
    schema = _object({word: {"type": "string", "maxLength": LONGEST_CLUE + 30} for word in asked})
    reply = chat.ask(prompt, schema, len(asked) * _TOKENS_A_CLUE + _SPARE_TOKENS, stage)
    clues: dict[str, str] = {}
    for word, text in _pairs(reply):
        answer, clue = asked.get(one_line(word).upper()), capitalized(one_line(text))
        if answer and is_fair(clue, answer, language) and clue not in clues.values():
            clues.setdefault(answer, clue)
    return clues


def is_fair(clue: str, answer: str, language: str) -> bool:
    """Stricter than the bank's rule: not even a short answer may hide in a model's clue."""
    letters = folded_letters(clue)
    return (
        len(letters) > 1
        and len(clue) <= LONGEST_CLUE
        and folded_letters(answer) not in letters
        and not gives_away(clue, answer, language)
        and not is_offensive(clue, language)
    )


def _pairs(reply: Any) -> Iterator[tuple[object, object]]:
    """Words and clues, also in the shapes that models fall into where no schema binds them."""
    if isinstance(inner := dig(reply, "clues"), dict | list):
        reply = inner
    if isinstance(reply, dict):
        yield from reply.items()
    elif isinstance(reply, list):
        for each in reply:
            yield dig(each, "answer") or dig(each, "word"), dig(each, "clue")


def _array(items: Json, fewest: int, most: int) -> Json:
    return {"type": "array", "items": items, "minItems": fewest, "maxItems": most}


def _object(properties: Json) -> Json:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
