"""The screen of one game of Words."""

import contextlib
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QAction, QFocusEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.game import GIVE_UP, Refusal
from qtpuzzles.core.session import Session
from qtpuzzles.core.settings import Setting
from qtpuzzles.core.work import Work
from qtpuzzles.games.words.dictionary import clue_of, fresh_guess_move, words_left
from qtpuzzles.games.words.draft import BLANK, Draft
from qtpuzzles.games.words.hints import Row
from qtpuzzles.games.words.rules import PLAY_ON, WordsState, rule_move
from qtpuzzles.lexicon.wordlists import guess_lines
from qtpuzzles.ui.feedback.dialogs import confirm
from qtpuzzles.ui.feedback.sound import REST
from qtpuzzles.ui.feedback.speech import with_blanks
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.games.words.arrangement import arrange
from qtpuzzles.ui.games.words.board import Boards
from qtpuzzles.ui.games.words.coach import CoachCard, review_job
from qtpuzzles.ui.games.words.commands import WordsCommands
from qtpuzzles.ui.games.words.console import Console
from qtpuzzles.ui.games.words.ending import Ending, PlayOnOffer
from qtpuzzles.ui.games.words.friends import warn_of_spoiler
from qtpuzzles.ui.games.words.guess_input import GuessInput
from qtpuzzles.ui.games.words.howto import show_how_to
from qtpuzzles.ui.games.words.known import KnownCard
from qtpuzzles.ui.games.words.presenter import DAILY_RULE
from qtpuzzles.ui.games.words.result import WordsResult
from qtpuzzles.ui.games.words.tiles import brief_row_name, row_cues, row_name
from qtpuzzles.ui.games.words.wording import rule_meanings
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.board_view import BoardView
from qtpuzzles.ui.kit.keys import with_enye
from qtpuzzles.ui.kit.layouts import Scroller, tighten_buttons
from qtpuzzles.ui.kit.widgets import ENTER_KEYS, column, discard

_INTRODUCED = Setting("words/introduced", False)
_WARNED_OF_COUNT = Setting("words/warned_of_count", False)
_COUNT_HELP = "words-left"
_ROOM_FOR_HALVES = 560


def _prepare(state: WordsState, work: Work) -> dict[str, str]:
    """Read the dictionary before the first guess needs it, and find each answer's clue."""
    # A damaged list is reported when a guess meets it, and a damaged bank only costs the clue.
    with contextlib.suppress(Refusal, OSError, ValueError):
        guess_lines(state.language, state.length)
        work.check()
        return {board.answer: clue_of(board.answer, state.language) for board in state.boards}
    return {}


class WordsPage(Page[WordsState]):
    def __init__(self, session: Session[WordsState], shell: Shell) -> None:
        super().__init__(session, shell)
        state = session.state
        self._rows_revealed = state.used
        self._clues: dict[str, str] = {}
        self._must_announce = False
        self.result: WordsResult | None = None
        self.coach: CoachCard | None = None
        self.offer: PlayOnOffer | None = None
        self._ending: Ending | None = None
        self.boards = Boards(state, self)
        saved = self.view("letters", ""), self.view("caret", 0)
        draft = Draft.restored(state.language, state.length, *saved)
        self.guess = GuessInput(session, self.boards, draft)
        self.commands = WordsCommands(self)
        self.celebration_delay_ms = self.boards.reveal_ms
        self.known = KnownCard(state)
        self.console = Console(state, self.commands.known, self.commands.count)
        self.keyboard = self.console.keyboard
        self._cards = column(None, self.console, self.known, None, spacing=12)
        self._dock = Scroller(self._cards)
        self._dock.setParent(self)
        self.console.rule_chosen.connect(self.choose_rule)
        self.console.answers_requested.connect(self._show_answers)
        self.commands.known_requested.connect(self.tell_known)
        self.commands.count_toggled.connect(self.toggle_count)
        self.commands.paste_requested.connect(self.paste)
        self.commands.copy_requested.connect(self.copy_result)
        self.commands.rule_chosen.connect(self.choose_rule)
        self.guess.edited.connect(self._edited)
        self.guess.erased.connect(self._erased)
        self.guess.replaced.connect(shell.say_replaced)
        self.guess.overflowed.connect(self._overflowed)
        self.guess.refused.connect(self.refused)
        self.guess.confirmed.connect(self._confirm)
        self.keyboard.pressed.connect(self.guess.press)
        self.boards.revealed.connect(self._revealed)
        for view in self.boards.views:
            view.installEventFilter(self)
            view.composed.connect(shell.say)
        self.known.dismissed.connect(self._hide_known)
        self.in_background(partial(_prepare, state), self._take_clues, for_any_position=True)

    # What the shell asks of a page

    def refresh(self) -> None:
        state = self.session.state
        if self._rows_revealed != state.used or state.over:
            self.guess.draft = Draft.restored(state.language, state.length)
        self.boards.show_state(state, self.guess.draft)
        self.commands.refresh(is_counting=self.view("counting", False))
        if self._rows_revealed == state.used:
            self._show_progress()
            self._show_panel()

    def focus_target(self) -> QWidget:
        if self.result:
            return self.result.again
        if self.offer:
            return self.offer.play_on
        views = zip(self.boards.views, self.session.state.boards, strict=True)
        return next((view for view, board in views if not board.solved), self.boards.views[0])

    def position(self) -> object:
        # Easing the rules is a move too, but changes no hint.
        return self.session.state.used

    def message_area(self) -> QWidget:
        return self._dock

    def menu_actions(self) -> list[QAction | None]:
        return self.commands.menu

    def whereabouts(self) -> list[str]:
        state = self.session.state
        if state.over:
            return [self.result.headline.text()] if self.result else []
        letters = with_blanks(", ".join(self.guess.draft.letters.rstrip().replace(BLANK, "_")))
        #: Spoken. {letters} is the guess so far, between commas.
        typed = self.tr("Typed: {letters}").format(letters=letters)
        return [self.console.try_text(state), typed if letters else ""]

    def opened(self) -> None:
        shell = self.shell
        is_new = not self.session.has_entries
        if is_new and warn_of_spoiler(self, shell, self.session.play):
            return
        if is_new and shell.introductions and not shell.settings[_INTRODUCED]:
            shell.settings[_INTRODUCED] = True
            show_how_to(self)
        elif self.session.state.over:
            self._must_announce = True
            self._announce()
        else:
            shell.say(self.tr("%n letter(s)", "", self.session.state.length))
            shell.say(self.console.try_text(self.session.state))

    def moved(self, move: str) -> None:
        state = self.session.state
        if move == GIVE_UP:
            self.boards.settle()
            self._must_announce = True
        elif move == PLAY_ON:
            self.focus_target().setFocus()
            self.shell.say(self.console.try_text(state))
        elif self._rows_revealed != state.used:
            self._say_guess(move)
            self._must_announce = state.over
            views = zip(self.boards.views, state.boards, strict=True)
            if not state.over and any(view.hasFocus() and board.solved for view, board in views):
                self.focus_target().setFocus()
            self.boards.reveal()
        else:
            self.shell.say(rule_meanings()[state.rule])
        self._announce()

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        self.boards.shake()

    # Commands

    def paste(self) -> None:
        if text := QGuiApplication.clipboard().text().strip():
            before = self.guess.draft
            self.guess.paste(text)
            if self.guess.draft != before:
                self.shell.say(self.guess.draft.word)
            self.focus_target().setFocus()
        else:
            self.shell.toast(self.tr("There’s no text to paste"))

    def copy_result(self) -> None:
        self.boards.settle()
        if self.result:
            self.result.share.copy()

    def choose_rule(self, rule: str) -> None:
        self.boards.settle()
        state = self.session.state
        is_dailys_opening = state.used == 0 and "date" in self.session.play.puzzle
        if rule != state.rule and self.play(rule_move(rule)) and is_dailys_opening:
            self.shell.settings[DAILY_RULE] = rule

    def tell_known(self) -> None:
        self.boards.settle()
        self.set_view(known=True)
        self._show_known()
        self._dock.reveal(self.known)
        self.shell.say(self.known.spoken)

    def toggle_count(self) -> None:
        is_free = self.session.result or self.session.play.help.get(_COUNT_HELP)
        if is_free or self.view("counting", False):
            self._set_counting(not self.view("counting", False))
        elif self.shell.settings[_WARNED_OF_COUNT]:
            self._count_as_help()
        else:
            self.commands.refresh(is_counting=False)
            text = self.tr(
                "This shows how many answers still fit. Any game where you use it is marked “with "
                "help” in your statistics and when you share it. You won’t be asked again."
            )
            title, accept = self.tr("Count the words left?"), self.tr("Count them")
            confirm(self, title, text, accept, self._count_as_help)

    def _count_as_help(self) -> None:
        self.shell.settings[_WARNED_OF_COUNT] = True
        if self.use_help(_COUNT_HELP):
            self._set_counting(True)

    def _set_counting(self, counting: bool) -> None:
        self.set_view(counting=counting)
        self.commands.refresh(is_counting=counting)
        self._count_words(aloud=True)

    def _show_answers(self) -> None:
        self.boards.settle()
        if not self.result:
            self.play(GIVE_UP)

    # Typing

    def _edited(self) -> None:
        draft, view = self.guess.draft, self.focusWidget()
        is_typing = draft.letters.rstrip() != self.view("letters", "").rstrip()
        self.set_view(letters=draft.letters, caret=draft.caret)
        caret = self.boards.caret_cell(draft)
        if (
            not is_typing
            and isinstance(view, BoardView)
            and view.cell != caret == view.board_model.heard_cell
        ):
            # A screen reader is silent on coming to the cell where it thinks it is.
            self.shell.say(view.board_model.cell_name(caret))
        self.boards.show_state(self.session.state, draft, is_typing=is_typing)

    def _overflowed(self) -> None:
        if not self.session.state.over:
            #: Spoken for a letter that has no room, which a screen reader echoes all the same.
            self.shell.say(self.tr("The row is full"))

    def _erased(self, letter: str) -> None:
        #: Spoken after Backspace.
        self.shell.say(self.tr("{letter} deleted").format(letter=letter))

    def _confirm(self) -> None:
        if self.result:
            self.result.again.click()
            return
        # After the last guess, Enter only hurries the tiles, so that the result is not missed.
        self.boards.settle()
        if self.session.state.over:
            return
        try:
            move = fresh_guess_move(self.session.state, self.guess.draft.word)
        except Refusal as refusal:
            self.refused(refusal)
        else:
            self.play(move, letters="", caret=0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing reaches the board from wherever the focus is."""
        key, board = event.key(), self.focus_target()
        text = with_enye(event.text(), self.session.state.language)
        if key == Qt.Key.Key_Escape and self.known.isVisible():
            self._hide_known()
        elif (
            (text.isalpha() or key in (*ENTER_KEYS, Qt.Key.Key_Backspace))
            and not self.session.state.over
            and self.focusWidget() not in self.boards.views
        ):
            board.setFocus()
            QCoreApplication.sendEvent(board, event)
        else:
            super().keyPressEvent(event)

    # What follows a guess

    def _say_guess(self, word: str) -> None:
        state, sounds = self.session.state, self.shell.sounds
        lines = self._guess_lines(row_name)
        brief = self._guess_lines(None if sounds.is_audible else brief_row_name)
        if not state.over:
            lines.append(self.console.try_text(state))
            brief += lines[-1:] * (state.used == state.tries - 1)
        self.shell.say(f"{word}: {'. '.join(lines)}", brief=". ".join(brief))
        rows = [board.rows[-1] for board in state.boards if len(board.rows) == state.used]
        sounds.play(*[cue for row in rows for cue in (REST, REST, *row_cues(row))][2:])
        self._count_words(aloud=True)

    def _guess_lines(self, name_row: Callable[[Row], str] | None) -> list[str]:
        """With no way to name a row, since its cues tell it, only the boards just solved."""
        state, lines = self.session.state, []
        for number, board in enumerate(state.boards, start=1):
            if len(board.rows) < state.used:
                continue
            if board.solved and len(state.boards) > 1:
                lines.append(self.tr("Board {number} solved").format(number=number))
            elif name_row and len(state.boards) == 1:
                lines.append(name_row(board.rows[-1]))
            elif name_row:
                #: Spoken. {tiles} is as “C absent, R present, A correct”.
                text = self.tr("Board {number}: {tiles}")
                lines.append(text.format(number=number, tiles=name_row(board.rows[-1])))
        return lines

    def _revealed(self) -> None:
        self._rows_revealed = self.session.state.used
        self._show_progress()
        if self.session.state.over:
            # The tiles answer the key first: building the result card takes a frame.
            self.boards.repaint()
        self._show_panel()

    def _show_progress(self) -> None:
        state = self.session.state
        self.console.show_state(state)
        if self.console.count.isHidden() or state.over:
            self._count_words(aloud=False)

    def _count_words(self, *, aloud: bool) -> None:
        state = self.session.state

        def count(work: Work) -> list[int | None]:
            return [None if b.solved else words_left(b, state.language) for b in state.boards]

        def show(counts: list[int | None]) -> None:
            if self._is_counting():
                spoken = self.console.show_counts(counts)
                if aloud:
                    self.shell.say(spoken)

        if self._is_counting():
            self.in_background(count, show)
        else:
            self.console.count.hide()

    def _is_counting(self) -> bool:
        return self.view("counting", False) and not self.session.state.over

    # The dock

    def _show_panel(self) -> None:
        state = self.session.state
        if self.offer and not state.can_play_on:
            self.boards.views[0].setFocus()
            discard(self.offer)
            self.offer = None
        if state.can_play_on:
            self._show_offer()
        elif state.over:
            self._show_ending()
        self._announce()
        self.console.setVisible(not state.over)
        self._show_known()
        self._arrange()

    def _show_known(self) -> None:
        is_wanted = self.view("known", False) and not self.session.state.over
        if is_wanted:
            self.known.show_state(self.session.state)
        self.known.setVisible(is_wanted)

    def _hide_known(self) -> None:
        self.focus_target().setFocus()
        self.set_view(known=False)
        self._show_known()

    def _take_clues(self, clues: dict[str, str]) -> None:
        self._clues = clues
        if self.result:
            self.result.show_result(clues)

    def _show_offer(self) -> None:
        if not self.offer:
            play_on = partial(self.play, PLAY_ON)
            self.offer = PlayOnOffer(self.session.state, play_on, self._show_answers)
            self._cards.insertWidget(1, self.offer)
            self.offer.show()

    def _show_ending(self) -> None:
        if self.result:
            return
        result = self.session.result
        counted = [*self.session.states][: result.moves + 1 if result else None]
        self.result = WordsResult(self.session, self.shell)
        if counted[-1].used:
            self.coach = CoachCard(len(counted[-1].boards))
            self.in_background(partial(review_job, counted), self.coach.show_review)
        self._ending = Ending(*filter(None, (self.result, self.coach)))
        self._cards.insertWidget(1, self._ending)
        # At the top, or the buttons would move when the coach's review comes in.
        self._cards.setStretch(0, 0)
        self.result.show_result(self._clues)
        self._ending.show()

    def _announce(self) -> None:
        if not (self._must_announce and (self.result or self.offer)):
            return
        # Whoever has finished a game needs no how-to before the next.
        self.shell.settings[_INTRODUCED] = True
        self._must_announce = False
        if self.result:
            self.result.announce()
            # The focus moves before the card has its place, which scrolls too far.
            self._dock.reveal(self.result.headline)
            self._dock.reveal(self.result.again)
        elif self.offer:
            self.offer.play_on.setFocus()
            self.shell.say(f"{self.offer.headline.text()}. {self.offer.details.text()}")

    def _arrange(self) -> None:
        places = arrange(self.size(), self.session.state)
        grid, boards, dock = places
        self.boards.setGeometry(boards)
        self.boards.fit(grid)
        is_reading_boards = any(view.hasFocus() for view in self.boards.views)
        is_raised = places.is_low and self.session.state.over and not is_reading_boards
        self._dock.setGeometry(places.raised_dock() if is_raised else dock)
        tighten_buttons(self._dock)
        self.console.fit(dock.size(), grid.across, is_low=places.is_low)
        if self._ending and self.result:
            is_abreast = places.is_low and dock.width() >= theme.px(_ROOM_FOR_HALVES)
            self.result.set_abreast(is_abreast)
            self._ending.fit(dock.size(), 2 if is_abreast else 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A raised result sinks again for whoever wants to look at the boards.
        if isinstance(event, QFocusEvent) and self.session.state.over:
            self._arrange()
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()


PAGE = WordsPage
