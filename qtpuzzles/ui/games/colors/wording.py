"""The sentences about a game in progress: moves, offers, par and hints."""

from collections.abc import Iterable

from PySide6.QtCore import QObject

from qtpuzzles.core.masks import indices
from qtpuzzles.games.colors.board import Board, Cells, Route
from qtpuzzles.games.colors.exploring import behind
from qtpuzzles.games.colors.hints import Hint
from qtpuzzles.games.colors.medals import targets
from qtpuzzles.games.colors.par import Solution
from qtpuzzles.games.colors.rules import State
from qtpuzzles.ui.games.colors.medals import medal_name
from qtpuzzles.ui.kit.formatting import percent_text
from qtpuzzles.ui.kit.symbols import color_name

FEW_MOVES = 3


def flooded_text(cells: int, area: int) -> str:
    """Rounded down, so that 100% means the whole board."""
    return percent_text(100 * cells // area / 100)


def runs_low(state: State) -> bool:
    return state.outcome is None and state.moves_left is not None and state.moves_left <= FEW_MOVES


class Wording(QObject):
    def offer(self, board: Board, region: Cells, color: int) -> str:
        """What a color would absorb."""
        gained = board.gain(region, color)
        if not gained:
            is_spent = not board.by_color[color] & ~region
            #: Said of a color: no cell of it is left, or it would absorb no cell.
            return self.tr("none left") if is_spent else self.tr("nothing")
        facts = [self.tr("%n cell(s)", "", gained.bit_count())]
        if (patches := len(board.patches(gained))) > 1:
            facts.append(self.tr("%n patch(es)", "", patches))
        if board.finishes(region, color):
            #: An item in a list about a color: "3 cells, 2 patches, finishes the color".
            facts.append(self.tr("finishes the color"))
        return ", ".join(facts)

    def named_offer(self, board: Board, region: Cells, color: int) -> str:
        return f"{color_name(color).capitalize()}: {self.offer(board, region, color)}."

    def offers(self, board: Board, region: Cells, colors: Iterable[int]) -> str:
        return "\n".join(f"{c + 1} {self.named_offer(board, region, c)}" for c in colors)

    def position(self, board: Board, cell: int) -> str:
        row, column = divmod(cell, board.size)
        return self.tr("Row {row}, column {column}.").format(row=row + 1, column=column + 1)

    def patch(self, board: Board, region: Cells, patch: Cells) -> str:
        """A patch that touches the region, and what lies behind it."""
        size = self.tr("%n cell(s)", "", patch.bit_count())
        opened = (f"{color_name(c)} {n}" for c, n in behind(board, region, patch).items())
        #: {patches} is a list of colors with their numbers of cells: “red 4, blue 1”.
        beyond = self.tr("Behind it: {patches}.").format(patches=(listed := ", ".join(opened)))
        beyond = beyond if listed else self.tr("Nothing new behind it.")
        return f"{color_name(board.color_of(patch)).capitalize()}: {size}. {beyond}"

    def route(self, route: Route) -> str:
        colors = ", ".join(map(color_name, route))
        return self.tr("The board shows the best route: {colors}.").format(colors=colors)

    def next_medal(self, state: State, par: Solution | None) -> str:
        if par is None:
            return self.par(par)
        for medal, most in targets(len(par.route), state.limit).items():
            if most > len(state.route):
                #: {medal} is Gold, Silver or Bronze.
                text = self.tr(
                    "{medal}: finish within %n more move(s).", "", most - len(state.route)
                )
                return text.format(medal=medal_name(medal))
        return self.tr("No medal this time, but you can still win.")

    def move(self, before: State, after: State) -> str:
        """What a move took, and how many are left if the game goes on."""
        color = color_name(after.color)
        if after.region == before.region:
            took = self.tr("Picking {color} absorbed nothing.").format(color=color)
        else:
            took = self.named_offer(before.board, before.region, after.color)
        is_end = after.is_flooded or after.outcome != before.outcome
        return took if is_end else f"{took} {self.count(after)}"

    def brief_move(self, before: State, after: State) -> str:
        """The moves left are told only when they run low."""
        took = self.tr("%n cell(s)", "", (after.region & ~before.region).bit_count())
        return f"{took}. {self.count(after)}" if runs_low(after) else took

    def count(self, state: State) -> str:
        if state.outcome or state.moves_left is None:
            return self.tr("%n move(s) made.", "", len(state.route))
        if runs_low(state):
            return self.tr("Only %n move(s) left.", "", state.moves_left)
        return self.tr("%n move(s) left.", "", state.moves_left)

    def standing(self, state: State) -> str:
        return f"{self.count(state)} {self.holding(state.board, state.region, state.color)}"

    def holding(self, board: Board, region: Cells, color: int) -> str:
        share = flooded_text(region.bit_count(), len(board.digits))
        #: {share} is a percentage.
        flooded = self.tr("{share} flooded. Your color is {color}.")
        return flooded.format(share=share, color=color_name(color))

    def policy(self, state: State) -> str:
        if state.limit is None:
            return self.tr("There’s no limit. Each color you pick is one move.")
        return self.tr(
            "Each color you pick is one move. If you run out, you lose, but you can retry or "
            "finish as practice."
        )

    def par(self, par: Solution | None) -> str:
        if par is None:
            return self.tr("Calculating par…")
        #: Par is the length of the shortest route found, as in golf.
        optimal = self.tr("Par {par}, optimal")
        known = self.tr("Par {par}, best known")
        return (optimal if par.proven else known).format(par=len(par.route))

    def opportunity(self, state: State, hint: Hint) -> str:
        """The first press. It never names the color."""
        text = {
            "finish": self.tr(
                "You can finish a color: all its remaining cells are marked and within reach. "
                "Finishing a color never wastes a move."
            ),
            "large": self.tr(
                "The marked patch is big and worth going after. It can be yours in %n move(s).",
                "",
                hint.moves,
            ),
            "far": self.tr(
                "The marked patch is on the way to the farthest cells, which take the longest to "
                "reach. It can be yours in %n move(s).",
                "",
                hint.moves,
            ),
            "opens": self.tr("One move brings everything marked within reach. Which one?"),
            "gather": self.tr("The shortest route found takes the marked cells next."),
        }[hint.reason]
        return f"{text} {self._reach(state, hint.solution)}".strip()

    def advice(self, state: State, hint: Hint) -> str:
        """The second press."""
        #: {key} is the number key of that color.
        choose = self.tr("Choose {color} (key {key}).")
        rest = self.tr("The board can be flooded in %n move(s).", "", len(hint.solution.route))
        named = choose.format(color=color_name(hint.color), key=hint.color + 1)
        return f"{named} {rest} {self._reach(state, hint.solution)}".strip()

    def place(self, board: Board, marked: Cells) -> str:
        """For the ear: where the marks are."""
        row, column = divmod(next(indices(marked)), board.size)
        text = self.tr(
            "%n marked cell(s), from row {row}, column {column}.", "", marked.bit_count()
        )
        return text.format(row=row + 1, column=column + 1)

    def _reach(self, state: State, solution: Solution) -> str:
        left = state.moves_left
        if state.outcome or left is None or len(solution.route) <= left:
            return ""
        if solution.bound > left:
            return self.tr("The limit is out of reach from here, unless you undo.")
        return self.tr("Couldn’t find a route from here that stays within the limit.")
