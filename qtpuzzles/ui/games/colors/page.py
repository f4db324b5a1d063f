"""The Colors screen: the game, or in its place the tutorial or the review."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.core import clock
from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.core.masks import indices
from qtpuzzles.core.session import Session
from qtpuzzles.core.settings import Setting
from qtpuzzles.games.colors import BOARD
from qtpuzzles.games.colors.rules import State
from qtpuzzles.ui.feedback.sound import flood_cue
from qtpuzzles.ui.games.colors.board import ColorsBoard
from qtpuzzles.ui.games.colors.coach import COLOR, NO_HINT, Coach
from qtpuzzles.ui.games.colors.codes import ask_for_code, warn_if_todays_board
from qtpuzzles.ui.games.colors.counter import Counter
from qtpuzzles.ui.games.colors.play_area import LARGEST_CELL, PlayArea
from qtpuzzles.ui.games.colors.replay import RoutePlayer
from qtpuzzles.ui.games.colors.result import ColorsResult, has_large_text
from qtpuzzles.ui.games.colors.review import ReviewPanel
from qtpuzzles.ui.games.colors.shortcuts import ColorsKeys
from qtpuzzles.ui.games.colors.targets import Targets
from qtpuzzles.ui.games.colors.tutorial import Tutorial
from qtpuzzles.ui.games.colors.wording import Wording
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.kit.layouts import Flow, Scroller, SideBySide, gathered
from qtpuzzles.ui.kit.widgets import action, button, column, discard, frame, readable

TUTORIAL_SEEN = Setting("colors/tutorial_seen", False)


def _room_for(size: int) -> tuple[int, int]:
    """The width and height that the page can use: more would only part the board from the rest."""
    height = 120 + LARGEST_CELL * size
    return height + 400, height


class ColorsPage(Page[State]):
    celebration_delay_ms = 500

    def __init__(self, session: Session[State], shell: Shell) -> None:
        super().__init__(session, shell)
        state = session.state
        self._words = Wording(self)
        self._code = str(session.play.origin.get("code", ""))
        self.coach = Coach(self)
        self.area = PlayArea(state.board, shell, state.board.colors)
        self.counter = Counter(state)
        self.targets, self.route_player = Targets(), RoutePlayer(self.area.board)
        self.result = ColorsResult(session, shell, self.show_review, self._practice, self.play_best)
        self._owes_best_route = False
        self.aside: Tutorial | ReviewPanel | None = None
        """What stands in for the game."""
        self._make_actions()
        self._game = SideBySide(self.area, self._make_panel(state), 330, is_square=True)
        self._stack = column(self._game)
        self.setLayout(gathered(frame(self._stack, ""), *_room_for(state.board.size), margin=14))
        self.area.chosen.connect(self._choose)
        self.area.board.flooded.connect(self.counter.show_flooded)
        self.coach.par_changed.connect(self._par_changed)
        self.coach.hint_changed.connect(self._show_hint)
        self.coach.hint_given.connect(self._speak_hint)
        self._show_aside(self.view("aside", ""))

    def _make_actions(self) -> None:
        start = partial(self.shell.start_requested.emit, self.session.game.id)
        self._hint = action(self, ColorsKeys.HINT, self.coach.ask)
        self._offers = action(self, ColorsKeys.OFFERS, self._tell_offers)
        self._review = action(self, ColorsKeys.REVIEW, self.show_review)
        self._copy = action(self, ColorsKeys.COPY_CODE, self._copy_code)
        self._copy.setEnabled(bool(self._code))
        self._exploring = [
            self._offers,
            action(self, ColorsKeys.NEXT_PATCH, partial(self._go_to_patch, 1)),
            action(self, ColorsKeys.PREVIOUS_PATCH, partial(self._go_to_patch, -1)),
        ]
        self._menu = [
            *(self._hint, *self._exploring),
            action(self, ColorsKeys.POSITION, self._tell_position),
            action(self, ColorsKeys.STANDING, self._tell_standing),
            *(self._review, None, self._copy),
            action(self, ColorsKeys.ENTER_CODE, lambda: ask_for_code(self, start)),
            action(self, ColorsKeys.DAILY, lambda: start(BOARD.options(clock.today(), ""))),
            None,
            action(self, ColorsKeys.TUTORIAL, self.show_tutorial),
        ]

    def _make_panel(self, state: State) -> QWidget:
        self.par_line = readable("", "strong")
        self.policy = readable(self._words.policy(state), "small")
        self.hint_button = button(self.tr("Hint"), self.coach.ask, icon="hint")
        self.message = readable()
        self._message_box = frame(column(self.message, margin=10), "well")
        self._brief = frame(column(self.par_line, self.policy, spacing=2), "")
        icon = "" if has_large_text() else "copy"
        self.copy_button = button(self._code, self._copy_code, "quiet", icon)
        self.copy_button.setAccessibleName(self._copy.iconText())
        self.copy_button.setAccessibleDescription(self._code)
        self.copy_button.setToolTip(self._copy.iconText())
        tutorial = button(self.tr("Tutorial"), self.show_tutorial, "quiet")
        links = Flow(*([self.copy_button] if self._code else []), tutorial, spacing=0)
        parts = (
            self.result,
            self.targets,
            self.hint_button,
            self._message_box,
            self._brief,
            None,
            links,
        )
        self._scroller = Scroller(column(*parts, spacing=10))
        return frame(column(self.counter, self._scroller, spacing=10), "")

    def refresh(self) -> None:
        state, is_over = self.session.state, self.session.result is not None
        self.coach.follow()
        self._show_board()
        self.counter.show_state(state)
        self._show_hint()
        self._show_par()
        self.counter.setVisible(self._is_in_play)
        self._brief.setVisible(not is_over)
        self.hint_button.setVisible(not state.is_flooded)
        self._review.setEnabled(is_over)
        self.targets.setVisible(not is_over)
        self.area.buttons.setEnabled(not state.is_flooded)
        self._hint.setEnabled(not state.is_flooded and self.aside is None)
        is_explorable = isinstance(self.aside, Tutorial) if self.aside else not state.is_flooded
        for each in self._exploring:
            each.setEnabled(is_explorable)

    def focus_target(self) -> QWidget:
        if self.aside:
            return self.aside.focus_target()
        return self.area.board if self._is_in_play else self.result.card.again

    def message_area(self) -> QWidget | None:
        return self._scroller if self.aside is None else None

    def menu_actions(self) -> list[QAction | None]:
        return self._menu

    def whereabouts(self) -> list[str]:
        if self.aside:
            return [
                self.tr("Tutorial") if isinstance(self.aside, Tutorial) else self._review.iconText()
            ]
        return [self._words.standing(self.session.state)]

    def opened(self) -> None:
        is_newcomer = not self.shell.settings[TUTORIAL_SEEN]
        if is_newcomer and self.shell.introductions and not self.session.has_entries:
            self.show_tutorial()
        elif self.aside:
            self.aside.speak()
        elif self.session.result:
            self.result.card.announce()
        else:
            self._introduce()
        if not self.session.has_entries:
            warn_if_todays_board(self, self.session.play, self.shell)

    def moved(self, move: str) -> None:
        self._return_to_game()
        if move == GIVE_UP:
            return
        before, state = self.session.states[-2], self.session.state
        self.shell.say(self._words.move(before, state), brief=self._words.brief_move(before, state))
        gained = (state.region & ~before.region).bit_count()
        self.shell.sounds.play(flood_cue(gained, len(state.board.digits)))
        if before.outcome and state.is_flooded:
            self.result.card.again.setFocus()
            self.shell.say(self.result.practice_text())

    def undid(self) -> None:
        self._return_to_game()
        super().undid()
        self.shell.say(self._words.standing(self.session.state))

    def finished(self) -> None:
        self.result.card.announce()
        self._scroller.reveal(self.result)
        if self.session.play.moves[-1] == GIVE_UP:
            self.play_best()

    def play_best(self) -> None:
        """If par is not known yet, as soon as it is."""
        self._owes_best_route = self.coach.par is None
        if self.coach.par:
            self.route_player.play(self.coach.par.route)
            self.shell.say(self._words.route(self.coach.par.route))

    def show_tutorial(self) -> None:
        self.shell.settings[TUTORIAL_SEEN] = True
        self._go("tutorial")

    def show_review(self) -> None:
        self._go("review")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.aside and event.key() == Qt.Key.Key_Escape:
            self._leave_aside()
        elif self.aside or not self.area.take_digit(event):
            super().keyPressEvent(event)

    @property
    def _is_in_play(self) -> bool:
        """Unfinished, or being finished as practice."""
        result = self.session.result
        is_practice = result is not None and len(self.session.play.moves) > result.moves
        return not self.session.state.is_flooded and (result is None or is_practice)

    @property
    def _area_in_view(self) -> PlayArea:
        return self.aside.area if isinstance(self.aside, Tutorial) else self.area

    def _show_board(self) -> None:
        state = self.session.state
        self.route_player.stop()
        self.area.show_region(state.region, state.color)
        if state.is_flooded:
            self.area.board.show_story(state.route)

    def _choose(self, color: int) -> None:
        self.play(str(color), hint=NO_HINT)

    def _introduce(self) -> None:
        self.shell.say(self._words.standing(self.session.state))
        if not self.session.has_entries:
            self.shell.say(self.policy.text(), brief="")

    def _practice(self) -> None:
        self.refresh()
        self.area.board.setFocus()
        self.shell.toast(self.tr("Keep playing. These moves don’t count."))

    # The tutorial and the review

    def _go(self, aside: str) -> None:
        self.set_view(aside=aside, step=0)
        self._show_aside(aside)
        self.refresh()
        self.changed.emit()
        self.focus_target().setFocus()
        if self.aside:
            self.aside.speak()

    def _return_to_game(self) -> None:
        if self.aside:
            self._go("")

    def _leave_aside(self) -> None:
        self._go("")
        if not self.session.result:
            self._introduce()

    def _show_aside(self, name: str) -> None:
        old, self.aside = self.aside, None
        if name == "tutorial":
            self.aside = Tutorial(self)
        elif name == "review" and self.session.result:
            self.aside = ReviewPanel(self, self.coach)
        if self.aside:
            self.aside.closed.connect(self._leave_aside)
            self._stack.addWidget(self.aside)
        (self.aside or self._game).show()
        if self.isVisible():
            # Before the old one goes, or the focus would wander and be spoken on its way.
            self.focus_target().setFocus()
        self._game.setVisible(self.aside is None)
        if old:
            discard(old)

    # Par, hints and other things to be told

    def _show_par(self) -> None:
        self.par_line.setText(self._words.par(self.coach.par))
        self.targets.show_state(self.session.state, self.coach.par)
        self.result.refresh(self.coach.par)

    def _par_changed(self) -> None:
        self._show_par()
        if self.session.result and not self.aside:
            self.shell.say(self.par_line.text())
        if self._owes_best_route and not self._is_in_play:
            self.play_best()

    def _show_hint(self) -> None:
        hint, state, text = self.coach.hint, self.session.state, ""
        names_color = hint is not None and self.coach.stage == COLOR
        if hint:
            text = (self._words.advice if names_color else self._words.opportunity)(state, hint)
        elif self.coach.is_searching:
            text = self.tr("Looking for a good move…")
        self.area.advise(hint.cells if hint else 0, hint.color if hint and names_color else None)
        self.hint_button.setText(self.tr("Which color?") if hint else self.tr("Hint"))
        self._show_message(text)

    def _speak_hint(self) -> None:
        self.shell.say(self.message.text())
        self._scroller.reveal(self._message_box)
        if (hint := self.coach.hint) and self.coach.stage != COLOR:
            self.shell.say(self._words.place(self.session.state.board, hint.cells))
            self.area.board.center_on(next(indices(hint.cells)))

    def _tell_offers(self) -> None:
        self._tell(self._area_in_view.offers_text())

    def _go_to_patch(self, step: int) -> None:
        if self.route_player.route:
            self.refresh()
        self._tell(self._area_in_view.go_to_patch(step))

    def _tell(self, text: str) -> None:
        if isinstance(self.aside, Tutorial):
            self.aside.show_note(text)
        else:
            self._show_message(text)
            self._scroller.reveal(self._message_box)
        self.shell.say(text.replace("\n", " "))

    def _tell_position(self) -> None:
        board = self.focusWidget()
        board = board if isinstance(board, ColorsBoard) else self._area_in_view.board
        place = self._words.position(board.cells, board.cell)
        self.shell.toast(f"{place} {board.board_model.cell_name(board.cell).capitalize()}.")

    def _tell_standing(self) -> None:
        if isinstance(self.aside, Tutorial):
            board = self.aside.area.board
            self.shell.toast(self._words.holding(board.cells, board.owned, board.color))
            return
        medal = "" if self.session.result or not self.coach.par else self.targets.text
        parts = self._words.standing(self.session.state), f"{self.par_line.text()}.", medal
        self.shell.toast(" ".join(filter(None, parts)))

    def _show_message(self, text: str) -> None:
        if not text and self.message.hasFocus():
            self.area.board.setFocus()
        self.message.setText(text)
        self._message_box.setVisible(bool(text))

    def _copy_code(self) -> None:
        self.shell.copy(self._code, self.tr("Code {code} copied").format(code=self._code))


PAGE = ColorsPage
