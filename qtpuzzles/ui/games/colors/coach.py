"""What the solver tells the page, from the background: par and hints."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from qtpuzzles.core.work import Work
from qtpuzzles.games.colors.board import Board, Route
from qtpuzzles.games.colors.hints import Hint, find_hint
from qtpuzzles.games.colors.par import Solution, par_facts, stored_par
from qtpuzzles.games.colors.rules import State
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.kit.worker import Task

NO_HINT, OPPORTUNITY, COLOR = range(3)


def _find_par(board: Board, work: Work) -> Solution:
    from qtpuzzles.games.colors.solver import solve  # NumPy loads here, off the GUI thread.

    return solve(board, work)


class Coach(QObject):
    """The view keeps how far a hint has gone; the hint itself is worked out again."""

    par_changed = Signal()
    hint_changed = Signal()
    hint_given = Signal()
    """The player asked, and here it is."""

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._page, self._session = page, page.session
        self._board = self._session.state.board
        self.par = stored_par(self._board, self._session.play.facts)
        self.hint: Hint | None = None
        self._last_route: Route = ()
        self._search: Task | None = None
        self._moves = list(self._session.play.moves)
        if self.par is None:
            page.in_background(partial(_find_par, self._board), self._learn, for_any_position=True)
        if self.stage and not self._session.state.is_flooded:
            self._start_search(was_asked=False)

    @property
    def stage(self) -> int:
        return self._page.view("hint", NO_HINT)

    @property
    def known_routes(self) -> list[Route]:
        return [self.par.route] if self.par else []

    @property
    def is_searching(self) -> bool:
        return self._search is not None

    def ask(self) -> None:
        if self.is_searching or self._session.state.is_flooded:
            return
        if self.hint is None:
            self._start_search(was_asked=True)
            self.hint_changed.emit()
        else:
            self._page.set_view(hint=COLOR)
            self.hint_changed.emit()
            self.hint_given.emit()

    def follow(self) -> None:
        """Drop a hint that was meant for another position."""
        if self._moves == self._session.play.moves:
            return
        self._moves = list(self._session.play.moves)
        self.hint = self._search = None
        if self.stage:
            self._page.set_view(hint=NO_HINT)

    def consider(self, route: Route) -> None:
        """A hint may come upon a route shorter than an unproven par. A result's par stands."""
        useful = self._board.trimmed(self._board.corner, route)
        if self.par and not self._session.result and useful and len(useful) < len(self.par.route):
            self._learn(Solution(useful, self.par.bound))

    def _learn(self, par: Solution) -> None:
        self.par = par
        self._session.learn(par_facts(par))
        self.par_changed.emit()

    def _start_search(self, *, was_asked: bool) -> None:
        state = self._session.state
        left = None if state.outcome else state.moves_left
        known = [self._last_route, *self.known_routes]
        job = partial(find_hint, self._board, state.region, left, known)
        self._search = self._page.in_background(job, partial(self._found, was_asked))

    def _found(self, was_asked: bool, hint: Hint) -> None:
        self._search = None
        if was_asked:
            self._page.set_view(hint=OPPORTUNITY)
            if not self._page.use_help("hint"):
                return
        self.hint, self._last_route = hint, hint.solution.route
        self.consider(self._session.state.route + hint.solution.route)
        self.hint_changed.emit()
        if was_asked:
            self.hint_given.emit()
