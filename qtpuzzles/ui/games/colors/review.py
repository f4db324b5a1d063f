"""After a game: the player's route, and beside it the better way on from each slip."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from qtpuzzles.games.colors.board import Board, Route
from qtpuzzles.games.colors.review import Review, review
from qtpuzzles.games.colors.rules import State
from qtpuzzles.ui.games.colors.board import ColorsBoard
from qtpuzzles.ui.games.colors.coach import Coach
from qtpuzzles.ui.games.colors.timeline import Timeline
from qtpuzzles.ui.games.colors.wording import Wording
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import BoardHolder
from qtpuzzles.ui.kit.formatting import percent_text
from qtpuzzles.ui.kit.layouts import Flow, Scroller
from qtpuzzles.ui.kit.symbols import color_name
from qtpuzzles.ui.kit.widgets import ToolButton, action, button, column, label, readable, row

_SMALLEST_BOARD = 150


class _Replay(QWidget):
    """One route on a board of its own."""

    def __init__(self, cells: Board, name: str) -> None:
        super().__init__()
        self.title = label(name, "strong")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.board = ColorsBoard(cells, name)
        holder = BoardHolder(self.board, smallest=6, largest=120)
        holder.setMinimumHeight(_SMALLEST_BOARD)
        self.setLayout(column(self.title, holder, spacing=4))
        self.follow(())

    def follow(self, route: Route) -> None:
        cells = self.board.cells
        self.route = route
        self.regions = list(
            accumulate(route, lambda held, color: cells.follow(held, [color]), initial=cells.corner)
        )

    def show_step(self, step: int) -> None:
        step = min(step, len(self.route))
        color = self.route[step - 1] if step else self.board.cells.color_of(1)
        self.board.show_region(self.regions[step], color)
        self.board.single_out(previewed=self.regions[step] ^ self.regions[max(step - 1, 0)])


class ReviewPanel(QWidget):
    closed = Signal()

    def __init__(self, page: Page[State], coach: Coach) -> None:
        super().__init__()
        state = page.session.state
        self._page, self._cells = page, state.board
        self.review: Review | None = None
        self.yours = _Replay(state.board, self.tr("Your route"))
        self.best = _Replay(state.board, self.tr("Best route"))
        self.yours.follow(state.route)
        self.yours.title.setText(self.tr("Your route: %n move(s)", "", len(state.route)))
        self.timeline = Timeline()
        #: A noun: the spoken name of the slider that steps through the moves.
        self.timeline.setAccessibleName(self.tr("Move"))
        self.summary, self.remark = readable("", "muted"), readable()
        self._lay_out()
        self.best.follow(coach.par.route if coach.par else ())
        self.timeline.setMaximum(max(len(state.route), len(self.best.route)))
        self._show_progress("", 0.0)
        self.timeline.setValue(page.view("step", 0) % (self.timeline.maximum() + 1))
        self.timeline.valueChanged.connect(self._stepped)
        self._show_step()
        job = partial(review, state.board, state.route, coach.known_routes)
        page.shell.workers.start(job, self._reviewed, progressed=self._show_progress, owner=self)

    def _lay_out(self) -> None:
        back = action(self, self.tr("Previous move"), partial(self._step, -1), icon="back")
        on = action(self, self.tr("Next move"), partial(self._step, 1), icon="forward")
        #: Goes to the next move that lost ground.
        self.next_slip = button(self.tr("Next mistake"), self._go_to_next_slip)
        self.next_slip.setEnabled(False)
        self.play_on = button(self.tr("Play from here"), self._play_on)
        self.play_on.setAccessibleDescription(
            self.tr("Practice from here, starting with the better move.")
        )
        close = button(self.tr("Back to the result"), self.closed.emit, "primary")
        # Two lines' room, so that the boards keep their size from move to move.
        self.remark.setMinimumHeight(2 * self.remark.fontMetrics().lineSpacing() + 8)
        self.remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        boards = row(self.yours, self.best, spacing=16)
        steps = row(ToolButton(back), self.timeline, ToolButton(on), spacing=4)
        buttons = column(Flow(self.next_slip, self.play_on, fill=True), close, None, spacing=6)
        self._foot = row(column(self.remark, self.summary, None, spacing=0), buttons)
        self._foot.setStretch(0, 1)
        parts = column(boards, steps, self._foot, spacing=6)
        parts.setStretch(0, 1)
        self.setLayout(column(Scroller(parts)))

    def focus_target(self) -> QWidget:
        return self.timeline

    def speak(self) -> None:
        for line in (self.yours.title, self.best.title, self.remark):
            self._page.shell.say(line.text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide, direction = self.width() >= theme.px(560), QBoxLayout.Direction
        self._foot.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)
        self.timeline.setFixedHeight(min(max(self.height() // 7, 58), 80))

    def _step(self, by: int) -> None:
        self.timeline.setValue(self.timeline.value() + by)

    def _stepped(self, step: int) -> None:
        self._page.set_view(step=step)
        self._show_step()
        self._page.shell.say(self.remark.text())

    def _go_to_next_slip(self) -> None:
        slips = self.review.slips if self.review else []
        later = [move for move in slips if move >= self.timeline.value()] or slips
        self.timeline.setValue(later[0] + 1)

    def _play_on(self) -> None:
        if self.review:
            move = self.timeline.value() - 1
            moves = [str(color) for color in self.review.branch(move)[: move + 1]]
            self._page.shell.practice_requested.emit(moves)

    def _show_progress(self, _stage: str, fraction: float | None) -> None:
        text = self.tr("Looking for the moves that lost ground: {share}")
        self.summary.setText(text.format(share=percent_text(fraction or 0)))

    def _reviewed(self, found: Review) -> None:
        self.review = found
        branches = (found.branch(move) for move in found.slips or [len(found.route)])
        self.timeline.setMaximum(max(map(len, (found.route, *branches))))
        self._show_step()
        self.next_slip.setEnabled(bool(found.slips))
        if found.slips:
            #: {moves} is a list of move numbers, as “4, 9”.
            text = self.tr("%n move(s) lost ground: {moves}.", "", len(found.slips))
            text = text.format(moves=", ".join(str(move + 1) for move in found.slips))
        else:
            text = self.tr("None of your moves lost ground.")
        caveat = self.tr("This compares with the best known routes. Shorter ones may exist.")
        self.summary.setText(text if all(way.proven for way in found.best) else f"{text} {caveat}")
        self._page.shell.say(self.summary.text())

    def _show_step(self) -> None:
        step, review = self.timeline.value(), self.review
        turn = review.turning_point(step) if review else 0
        if review:
            self.best.follow(review.branch(turn))
            self.best.title.setText(self._branch_title(review, turn))
        self.timeline.show_routes(self.yours.route, self.best.route, review.slips if review else ())
        for replay in (self.yours, self.best):
            replay.show_step(step)
        is_slip = review is not None and step - 1 in review.slips
        if self.play_on.hasFocus() and not is_slip:
            self.timeline.setFocus()
        self.play_on.setEnabled(is_slip)
        self.remark.setText(self._remark(step))

    def _branch_title(self, review: Review, turn: int) -> str:
        moves = len(self.best.route)
        if turn in review.slips:
            text = self.tr("With {color} at move {number}: %n move(s)", "", moves)
            return text.format(color=color_name(self.best.route[turn]), number=turn + 1)
        if review.best[0].proven:
            return self.tr("Optimal route: %n move(s)", "", moves)
        return self.tr("Best known route: %n move(s)", "", moves)

    def _remark(self, step: int) -> str:
        if not step:
            return self.tr("The start. Left and Right step through both routes.")
        move, parts = step - 1, [self.tr("Move {number}.").format(number=step)]
        if step <= len(self.yours.route):
            words = Wording()
            parts.append(
                words.named_offer(self._cells, self.yours.regions[move], self.yours.route[move])
            )
            if self.review and self.review.lost_ground(move):
                #: {offer} is, say, “5 cells, 2 patches”.
                text = self.tr("That cost you a move: {color} was better ({offer}).")
                better, region = self.best.route[move], self.best.regions[move]
                offer = words.offer(self._cells, region, better)
                parts.append(text.format(color=color_name(better), offer=offer))
            elif self.review:
                parts.append(self.tr("A good move."))
        elif step <= len(self.best.route):
            text = self.tr("The best route plays {color}.")
            parts.append(text.format(color=color_name(self.best.route[move])))
        return " ".join(parts)
