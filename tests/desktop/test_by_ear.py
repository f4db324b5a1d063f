"""A whole game of each kind, with real keys, asserting what a screen reader is told."""

import unicodedata

from qtpuzzles.games.crossword.formats import ipuz_writer
from qtpuzzles.games.words.challenge import encode
from tests.support.solving import drawn

DEAD_KEYS = {
    "\N{COMBINING ACUTE ACCENT}": "dead_acute",
    "\N{COMBINING GRAVE ACCENT}": "dead_grave",
    "\N{COMBINING CIRCUMFLEX ACCENT}": "dead_circumflex",
    "\N{COMBINING TILDE}": "dead_tilde",
    # As many Brazilians type it.
    "\N{COMBINING CEDILLA}": "dead_acute",
}


def enter_in_box(desktop, word):
    """A letter at a time: Qt lets a dead key's letter overtake keys still on their way."""
    for letter in filter(str.isalpha, word.lower()):
        base, *accents = unicodedata.normalize("NFD", letter)
        desktop.press(*(DEAD_KEYS[accent] for accent in accents), base)
        desktop.hear("insert")
    return answer_to(desktop, "Return")


def messages(desktop):
    return [event["text"] for event in desktop.heard if event["kind"] == "message"]


def answer_to(desktop, *keys):
    desktop.press(*keys)
    return desktop.hear("message")["text"]


def assert_said_once(desktop):
    """A message that is also a description is read a second time, with the focus."""
    descriptions = {event.get("description", "").strip() for event in desktop.heard}
    assert descriptions.isdisjoint(messages(desktop))


def test_colors_in_english_then_history(desktop, cli):
    board = "--size", "8", "--difficulty", "easy", "--seed", "1"
    *route, last = (str(color + 1) for color in cli("colors", "generate", *board).json[0]["route"])
    desktop.launch("us", "--ui-lang", "en", "play", "colors", *board)
    assert desktop.hear("focus", "yours")["selected"]
    assert desktop.hear("message")["text"].startswith("18 moves left. 3% flooded.")

    desktop.press("Right")
    cell = desktop.hear("focus", "green")
    assert (cell["role"], cell["selected"]) == ("table cell", True)
    for made, key in enumerate(route, start=1):
        assert answer_to(desktop, key).endswith(f" {18 - made} moves left.")
    desktop.press(last)
    desktop.hear("focus", "New game")
    assert f" in {len(route) + 1} moves. Par " in desktop.hear("message")["text"]

    desktop.press("F1")
    assert desktop.hear("focus", "Rules and keys")["role"] == "text"
    desktop.press("Escape")
    desktop.hear("focus", "New game")
    desktop.press("ctrl+h")
    assert desktop.hear("focus", "Colors, Won, 8×8")["role"] == "list item"
    assert_said_once(desktop)


def test_words_in_spanish_with_dead_keys(desktop):
    desktop.launch("es", "--ui-lang", "es", "play", "words", "--code", encode("CAÑON", "es"))
    assert desktop.hear("message")["text"] == "5 letras. Intento 1 de 6."

    start = len(desktop.heard)
    assert answer_to(desktop, "dead_tilde", "n") == "ñ."
    assert answer_to(desktop, "BackSpace") == "Ñ borrada."
    assert answer_to(desktop, "s", "e", "Return") == "Faltan letras."
    assert [event["kind"] for event in desktop.heard[start:]] == ["message"] * 3, "typing is silent"
    hints = answer_to(desktop, "ntilde", "o", "r", "Return")
    assert hints.startswith("SEÑOR: S ") and hints.endswith("Intento 2 de 6.")

    assert answer_to(desktop, "c", "a", "ntilde", "Return") == "Faltan letras."
    assert answer_to(desktop, "dead_acute", "o") == "ó."
    desktop.press("n", "Return")
    desktop.hear("focus", "Nueva partida")
    desktop.hear("message", "Resuelto en 2 intentos.")
    assert_said_once(desktop)


def test_crossword_in_portuguese_with_dead_keys(desktop, cli):
    puzzle = "--lang", "pt", "--difficulty", "easy", "--cells", "letters", "--seed", "1"
    lists = cli("crossword", "generate", *puzzle).json[0]["clues"]
    clues = [*lists["Across"], *lists["Down"]]
    answers = {clue["clue"].replace("___", "lacuna"): clue["answer"] for clue in clues}
    first = next(iter(answers))
    desktop.launch("br", "--ui-lang", "pt", "play", "crossword", *puzzle)
    told = desktop.hear("message", first)["text"]

    desktop.press("F6")
    desktop.hear("focus", "Resposta")
    assert enter_in_box(desktop, "comunicações").startswith("COMUNICAÇÕES tem 12 ")
    desktop.press("ctrl+a", "BackSpace")
    desktop.hear("delete")
    while "Tempo:" not in told:
        clue = max((clue for clue in answers if clue in told), key=len)
        told = enter_in_box(desktop, answers.pop(clue))
    assert "Resolvid" in told
    focused = [event["text"] for event in desktop.heard if event["kind"] == "focus"]
    assert focused[-1] == "Nova partida"

    desktop.press("ctrl+h")
    desktop.hear("focus", "Cruzadas, ")
    assert_said_once(desktop)


def test_the_same_key_twice_is_two_moves_and_a_held_one_is_one(desktop, store):
    desktop.launch("us", "play", "colors", "--size", "8", "--mode", "casual", "--seed", "1")
    desktop.hear("message")
    for _ in range(2):
        answer_to(desktop, "2")
    desktop.hold("3")
    desktop.press("ctrl+h")
    desktop.hear("focus", "Colors, In progress")
    assert store.load(store.current()).moves == ["1", "1", "2"]


def test_a_spanish_crossword_on_azerty_with_a_check_a_rebus_and_a_pause(desktop, tmp_path):
    path = tmp_path / "enye.ipuz"
    path.write_bytes(ipuz_writer.write(drawn("AÑO", language="es")).data)
    desktop.launch("fr", "--ui-lang", "en", str(path))
    desktop.hear("message", "1 Across")
    assert "is full, but" in answer_to(desktop, "e", "semicolon", "o")
    assert answer_to(desktop, "ctrl+quotedbl") == "1 wrong cell. 1 Across: letter 1, E."
    desktop.press("F8")
    desktop.hear("focus", "E, wrong")
    assert answer_to(desktop, "F9").startswith("Paused")
    desktop.press("F9")
    desktop.hear("message", "1 Across")
    desktop.press("Insert")
    desktop.hear("focus", "Text for this cell")
    desktop.press("a")
    desktop.hear("insert")
    assert "Solved with help" in answer_to(desktop, "Return")


def test_a_text_box_leaves_ctrl_k_to_the_calendar(desktop):
    desktop.launch("us", "--ui-lang", "en")
    desktop.hear("focus", "Word")
    desktop.press("ctrl+m")
    desktop.hear("focus", "From a list")
    desktop.press("Return")
    desktop.hear("focus")
    desktop.press("shift+F6")
    desktop.hear("focus", "Title")
    desktop.press("ctrl+k")
    assert "today" in desktop.hear("focus", "today")["text"]
