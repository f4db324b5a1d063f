"""Dealing a crossword with the help of online sources. Whatever they do, a puzzle comes of it.

The origin's ``online`` says what happened. It holds no address, since saves are shared:
``model`` (its name) and ``asked`` (how many clues were wanted of it), ``discarded`` (clues that
were missing from its answers or failed the checks), ``fresh`` (how many fresh words are in the
grid) and ``troubles`` (each a ``part`` and a ``reason``, perhaps with ``status`` and ``cached``).
"""

from collections import Counter

from qtpuzzles.core.game import Deal, Json, Recent
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword.generate import deal_of, make, order_for
from qtpuzzles.games.crossword.making.dense.styles import CLASSIC, style_for
from qtpuzzles.games.crossword.making.levels import Level
from qtpuzzles.games.crossword.making.pattern import Square
from qtpuzzles.games.crossword.making.pipeline import Made
from qtpuzzles.games.crossword.making.recluing import open_answers, reclued
from qtpuzzles.games.crossword.making.stock import FreshWord
from qtpuzzles.games.crossword.online.chat import Chat
from qtpuzzles.games.crossword.online.fresh import gather
from qtpuzzles.games.crossword.online.prompts import (
    CLUES_STAGE,
    GRID_STAGE,
    USUAL_ROOM,
    ask_for_clues,
    ask_for_grid,
)
from qtpuzzles.games.crossword.online.sources import MODEL, Endpoint, Sources, Unavailable
from qtpuzzles.games.crossword.options import CrosswordOptions
from qtpuzzles.games.crossword.puzzle import clue_rooms

# A batch fits the 4096 tokens of context that Ollama gives by default, many times over.
_CLUES_A_BATCH = 8
# After one of these the next answer may be better. After any other, asking again wastes time.
_PASSING = ("prose", "cut-off", "empty", "malformed", "declined", "dropped", "error")


def deal_online(options: Json, seed: int, recent: Recent, work: Work, sources: Sources) -> Deal:
    author = _Author(sources.endpoint, work) if sources.endpoint else None
    fresh: list[FreshWord] = []
    troubles: list[Json] = []
    proposals: list[set[Square]] = []
    report: Json = {}
    if sources == Sources():
        return deal_of(make(options, seed, recent, work), options, seed)
    if options.get("words"):
        made = make(options, seed, recent, work)
        answers = [entry.answer for entry in made.puzzle.entries if not entry.source]
        if not (author and answers):
            return deal_of(made, options, seed)
    else:
        order = order_for(options, seed, recent)
        level, style = order.level, CrosswordOptions.parse(options).style
        if style != CLASSIC:
            level = level._replace(longest=style_for(order.language, style).width)
        fresh, troubles = gather(sources, order.language, level, work)
        # A model's pattern, even repaired, is nowhere near one that can be filled densely.
        proposals = author.propose(level) if author and style == CLASSIC else []
        made = make(options, seed, recent, work, proposals, fresh)
        answers = open_answers(made.puzzle)
    if fresh:
        used = Counter(entry.source for entry in made.puzzle.entries)
        report["fresh"] = {source: used[source] for source in ("headline", "wikipedia")}
    if author:
        if proposals and made.origin["grid"] != "model":
            author.note("grid", Unavailable("unusable"))
        made = author.reclue(made, answers)
        report |= author.report
        troubles += author.troubles
    origin = made.origin | {"online": report | {"troubles": troubles}}
    return deal_of(made._replace(origin=origin), options, seed)


class _Author:
    """The model's part in one puzzle."""

    def __init__(self, endpoint: Endpoint, work: Work) -> None:
        self._chat, self._work = Chat(endpoint, work), work
        self._has_stopped = False
        self.report: Json = {"model": endpoint.model, "asked": 0, "discarded": 0}
        self.troubles: list[Json] = []

    def propose(self, level: Level) -> list[set[Square]]:
        self._work.report(GRID_STAGE)
        try:
            return [ask_for_grid(self._chat, level)]
        except Unavailable as trouble:
            self._has_stopped = trouble.reason not in _PASSING
            self.note(MODEL if self._has_stopped else "grid", trouble)
            return []

    def reclue(self, made: Made, answers: list[str]) -> Made:
        if self._has_stopped:
            return made
        puzzle, answered = made.puzzle, 0
        clues: dict[str, str] = {}
        self.report["asked"] = len(answers)
        rooms = {
            puzzle.entries[i].answer: room for i, room in clue_rooms(puzzle.clue_cells).items()
        }
        # So that most batches have one limit, as each is asked for its lowest.
        answers = sorted(answers, key=lambda answer: rooms.get(answer, 0))
        for start in range(0, len(answers), _CLUES_A_BATCH):
            batch = answers[start : start + _CLUES_A_BATCH]
            room = rooms.get(batch[0], USUAL_ROOM)
            self._work.report(CLUES_STAGE, start / len(answers) or None)
            try:
                clues |= ask_for_clues(self._chat, batch, puzzle.language, puzzle.difficulty, room)
                answered += len(batch)
            except Unavailable as trouble:
                self.note("clues", trouble)
                if trouble.reason == "hurried":
                    return made
                if trouble.reason not in _PASSING:
                    break
        made = reclued(made, clues)
        self.report["discarded"] = answered - made.origin["model_clues"]
        return made

    def note(self, part: str, trouble: Unavailable) -> None:
        if (noted := {"part": part} | trouble.to_json()) not in self.troubles:
            self.troubles.append(noted)
