"""The rules of Words, version 1.

A puzzle holds ``language``, ``answers`` (one a board, upper case with accents), ``tries``,
``rule`` and ``mode``; a daily or past one adds ``date`` and ``number``. A move is a guess in upper
case with its accents, ``rule:NAME``, ``give-up`` or ``play-on``.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile

from qtpuzzles.core.game import GIVE_UP, Json, Outcome, Refusal
from qtpuzzles.games.words.hints import Knowledge, Row, knowledge, score
from qtpuzzles.lexicon.folding import alphabet, fold

RULES = ("normal", "hard", "strict")
"""From the easiest."""
MODES = ("daily", "past", "unlimited", "challenge")
TRIES = {1: 6, 2: 7, 4: 9}
"""By number of boards."""
DAILY_LENGTH = 5
PLAY_ON = "play-on"
"""After running out of tries on several boards: a few more, which change no outcome."""
PLAY_ON_TRIES, _MOST_EXTRA_TRIES = 3, 9
_RULE_MOVE = "rule:"


@dataclass(frozen=True)
class Board:
    answer: str
    key: str
    rows: tuple[Row, ...] = ()
    """A solved board takes no more."""

    @property
    def solved(self) -> bool:
        return bool(self.rows) and self.rows[-1].key == self.key


@dataclass(frozen=True)
class WordsState:
    language: str
    boards: tuple[Board, ...]
    tries: int
    rule: str
    mode: str
    gave_up: bool = False
    extra_tries: int = 0
    """How many of the tries were granted by playing on."""

    @property
    def length(self) -> int:
        return len(self.boards[0].key)

    @property
    def used(self) -> int:
        return max(len(board.rows) for board in self.boards)

    @property
    def won(self) -> bool:
        return all(board.solved for board in self.boards)

    @property
    def over(self) -> bool:
        return self.won or self.gave_up or self.used >= self.tries

    @property
    def can_play_on(self) -> bool:
        is_lost = self.over and not (self.won or self.gave_up)
        return is_lost and len(self.boards) > 1 and self.extra_tries < _MOST_EXTRA_TRIES

    def allows_rule(self, rule: str) -> bool:
        """Any rule before the first guess; after it, only an easier one."""
        if self.over or len(self.boards) > 1 or rule not in RULES:
            return False
        return self.used == 0 or RULES.index(rule) <= RULES.index(self.rule)


def rule_move(rule: str) -> str:
    return _RULE_MOVE + rule


def opening_rule(puzzle: Json, moves: Iterable[str]) -> str:
    """The rule chosen for the first guess, before any easing."""
    choices = takewhile(lambda move: move.startswith(_RULE_MOVE), moves)
    return str([puzzle["rule"], *choices][-1]).removeprefix(_RULE_MOVE)


def breach(key: str, known: Knowledge, rule: str) -> Refusal | None:
    """The first way in which a guess ignores what is known, if the rule minds."""
    if rule == "normal":
        return None
    for place, letter in known.placed.items():
        if key[place - 1] != letter:
            return Refusal("keep-letter", letter=letter, place=place)
    for letter, count in known.at_least.items():
        if key.count(letter) < count:
            return Refusal("use-letter", letter=letter, count=count)
    if rule == "hard":
        return None
    for place, letter in enumerate(key, start=1):
        limit = known.at_most.get(letter, len(key))
        if limit == 0:
            return Refusal("absent-letter", letter=letter, place=place)
        if (letter, place) in known.not_at:
            return Refusal("wrong-place", letter=letter, place=place)
        if key.count(letter) > limit and place not in known.placed:
            return Refusal("extra-letter", letter=letter, place=place, count=limit)
    return None


def checked_key(word: str, language: str, length: int) -> str:
    """A word's key, if it has the right number of this language's letters."""
    key = fold(word, language)
    if not set(key) <= set(alphabet(language)):
        raise Refusal("not-a-word", word=word)
    if len(key) != length:
        raise Refusal("too-short" if len(key) < length else "too-long", word=word, length=length)
    return key


class WordsRules:
    def start(self, puzzle: Json) -> WordsState:
        language, answers, rule = puzzle["language"], puzzle["answers"], puzzle["rule"]
        if (
            not isinstance(answers, list)
            or len(answers) not in TRIES
            or rule not in (RULES if len(answers) == 1 else RULES[:1])
            or puzzle["mode"] not in MODES
            or not 1 <= puzzle["tries"] <= max(TRIES.values())
        ):
            raise Refusal("bad-puzzle")
        length = len(fold(answers[0], language))
        boards = tuple(Board(word, checked_key(word, language, length)) for word in answers)
        return WordsState(language, boards, puzzle["tries"], rule, puzzle["mode"])

    def apply(self, state: WordsState, move: str) -> WordsState:
        if move == PLAY_ON and state.can_play_on:
            more = PLAY_ON_TRIES
            return replace(state, tries=state.tries + more, extra_tries=state.extra_tries + more)
        if move == GIVE_UP and (state.can_play_on or not state.over):
            return replace(state, gave_up=True)
        if state.over:
            raise Refusal("finished")
        if move.startswith(_RULE_MOVE):
            rule = move.removeprefix(_RULE_MOVE)
            if not state.allows_rule(rule):
                raise Refusal("cannot-tighten")
            return replace(state, rule=rule)
        key = checked_key(move, state.language, state.length)
        if refusal := breach(key, knowledge(state.boards[0].rows), state.rule):
            raise refusal
        return replace(state, boards=tuple(_guess(board, move, key) for board in state.boards))

    def outcome(self, state: WordsState) -> Outcome | None:
        if state.extra_tries:
            return Outcome(False, state.tries - state.extra_tries)
        return Outcome(state.won, state.used) if state.over else None

    def category(self, state: WordsState) -> Json:
        return {
            "mode": state.mode,
            "language": state.language,
            "length": state.length,
            "boards": len(state.boards),
            "rule": state.rule,
        }


def _guess(board: Board, word: str, key: str) -> Board:
    if board.solved:
        return board
    return replace(board, rows=(*board.rows, Row(word, key, score(key, board.key))))
