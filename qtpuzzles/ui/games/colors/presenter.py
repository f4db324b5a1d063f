"""Colors as the lobby, History, Statistics and the guide see it."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtpuzzles.core.calendar import DailyPuzzle
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.records import Play
from qtpuzzles.games.colors import GAME
from qtpuzzles.games.colors.board import Board
from qtpuzzles.games.colors.generate import draw_daily
from qtpuzzles.games.colors.medals import MARGINS, medal_for
from qtpuzzles.ui.games.colors.looks import looks_of, story_looks
from qtpuzzles.ui.games.colors.medals import medal_name
from qtpuzzles.ui.games.colors.names import difficulty_titles, mode_titles, size_title
from qtpuzzles.ui.games.colors.sharing import Summary, scored_state
from qtpuzzles.ui.games.colors.shortcuts import ColorsKeys
from qtpuzzles.ui.games.colors.tiles import draw_board
from qtpuzzles.ui.games.contract import Guide, OptionsForm, Presenter, Shell
from qtpuzzles.ui.kit.shortcuts import Scope, keys_of

if TYPE_CHECKING:
    from qtpuzzles.core.stats import Win

_PICTURES = ("2210253122310331", "4400140011355332")


class ColorsPresenter(Presenter):
    game = GAME

    def title(self) -> str:
        #: The name of the game.
        return self.tr("Colors")

    def blurb(self) -> str:
        return self.tr("Flood the board from its corner, one color at a time.")

    def tag_title(self, tag: str) -> str:
        return {"logic": self.tr("Logic"), "strategy": self.tr("Strategy")}[tag]

    def draw_picture(self, painter: QPainter, box: QRectF) -> None:
        side = box.height() * 0.8
        for place, board in enumerate(map(Board, _PICTURES)):
            square = QRectF(box.center().x() + side * (1.1 * place - 1.05), 0, side, side)
            square.moveTop(box.center().y() - side / 2)
            draw_board(painter, square, looks_of(board, board.corner, board.color_of(1), {}))

    def daily_blurb(self, puzzle: DailyPuzzle) -> str:
        return self.tr("Flood it in the fewest moves")

    def draw_daily(
        self, painter: QPainter, box: QRectF, puzzle: DailyPuzzle, play: Play | None
    ) -> None:
        if play is None:
            board = draw_daily(puzzle.day).board
            looks = looks_of(board, board.corner, board.color_of(1), {})
        elif (state := scored_state(play)).is_flooded:
            looks = story_looks(state.board, state.route)
        else:
            looks = looks_of(state.board, state.region, state.color, {})
        draw_board(painter, box, looks)

    def progress_text(self, play: Play) -> str:
        return Summary().progress(play)

    def share_text(self, play: Play, style: str) -> str:
        return Summary().share(play, self.share_heading(play), style)

    def honors(self, wins: Sequence["Win"]) -> dict[str, int]:
        rated = [(win.score, win.par) for win in wins if win.score and win.par]
        medals = Counter(medal_for(moves, par) for moves, par in rated)
        counts = {medal_name(medal): medals[medal] for medal in MARGINS}
        if beaten := sum(moves < par for moves, par in rated):
            #: Under a number: wins in fewer moves than the best known route.
            counts[self.tr("Beat par")] = beaten
        return counts

    def give_up_text(self) -> str:
        return self.tr("You’ll see the best route, and the game will count as a loss.")

    def form(self, remembered: Json, shell: Shell) -> OptionsForm:
        from qtpuzzles.ui.games.colors.options import ColorsForm

        return ColorsForm(remembered, shell)

    def stage_text(self, stage: str) -> str:
        if stage == "par":
            return self.tr("Searching for the shortest route…")
        return self.tr("Setting up the board…")

    def describe(self, category: Json) -> str:
        words = (
            self.tr("Daily") if category.get("daily") else "",
            size_title(category["size"]) if "size" in category else "",
            difficulty_titles().get(str(category.get("difficulty"))),
            self.tr("Par + {moves}").format(moves=category["over_par"])
            if "over_par" in category
            else mode_titles().get(str(category.get("mode"))),
        )
        return " · ".join(filter(None, words))

    def explain(self, refusal: Refusal) -> str:
        text = {
            "finished": self.tr("This game is over."),
            "no-such-color": self.tr("This board has colors 1 to {colors}."),
            "bad-option": self.tr("The option “{name}” can’t be “{value}”."),
            "code-length": self.tr("A code has {expected} letters and digits, not {length}."),
            "code-character": self.tr("A code never contains “{character}”."),
            "code-mistyped": self.tr("That code has a typo. Check each character."),
            "code-newer": self.tr("That code needs a newer version of qtpuzzles."),
            "code-unreachable": self.tr(
                "That code’s limit of {limit} is too low: no known route meets it."
            ),
        }.get(refusal.reason, self.tr("This board is damaged."))
        return text.format(**refusal.details)

    def score_title(self) -> str:
        return self.tr("Moves used")

    def scopes(self) -> list[type[Scope]]:
        return [ColorsKeys]

    def guide(self) -> Guide:
        rules = (
            self.tr(
                "The outlined region at the top left is yours. Pick a color: your region turns "
                "that color and absorbs every patch of it that it touches. Corners don’t count as "
                "touching. Flood the whole board to win."
            ),
            self.tr(
                "Every pick is one move, even if it’s the color you already have or it absorbs "
                "nothing."
            ),
            self.tr(
                "Casual has no limit. Challenge has a limit you can always meet, and in Perfect "
                "the limit is par. If you run out of moves, you lose, but you can retry or finish "
                "as practice."
            ),
            self.tr(
                "Par is the shortest route found. It’s “optimal” when no shorter route exists, "
                "and “best known” otherwise. Statistics show which games used undo or hints."
            ),
            self.tr(
                "Match par for gold, come within one move for silver, or within three for bronze. "
                "The daily board allows par plus three."
            ),
        )
        keys = (
            ("1–7", self.tr("Choose a color")),
            #: The arrow keys.
            (self.tr("Arrow keys"), self.tr("Move around the board or the color buttons")),
            (self.tr("Enter or Space"), self.tr("Choose the color of that cell or button")),
            (keys_of(ColorsKeys.HINT), self.tr("Hint: first where to look, then the color")),
            (keys_of(ColorsKeys.OFFERS), self.tr("What each color would absorb")),
            (keys_of(ColorsKeys.STANDING), self.tr("Game status")),
            (
                keys_of(ColorsKeys.NEXT_PATCH, ColorsKeys.PREVIOUS_PATCH),
                self.tr("Next or previous touching patch, and what’s behind it"),
            ),
            (keys_of(ColorsKeys.POSITION), self.tr("Your position on the board")),
        )
        return Guide(rules, keys)


PRESENTER = ColorsPresenter
