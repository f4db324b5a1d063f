from PySide6.QtWidgets import QWidget
from qtpuzzles.games.noughts.rules import State
from qtpuzzles.ui.games.noughts.board import MarkDelegate, MarksModel

from qtpuzzles.core.session import Session
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.page import Page
from qtpuzzles.ui.games.result import ResultCard
from qtpuzzles.ui.kit.board_view import BoardHolder, BoardView
from qtpuzzles.ui.kit.widgets import row


class NoughtsPage(Page[State]):
    def __init__(self, session: Session[State], shell: Shell) -> None:
        super().__init__(session, shell)
        self.model = MarksModel(3, 3, session.state.marks)
        self.marks = BoardView(self.model, MarkDelegate(self.model), self.title())
        self.marks.typed.connect(lambda key: key in "123456789" and self.play(str(int(key) - 1)))
        self.result = ResultCard(session.play, shell)
        self.setLayout(row(BoardHolder(self.marks), self.result, margin=16))

    def refresh(self) -> None:
        self.model.show(self.session.state.marks)
        if result := self.session.result:
            ending = self.tr("A draw") if result.drawn else self.tr("You lost")
            self.result.present(result.won, self.tr("You won") if result.won else ending)

    def focus_target(self) -> QWidget:
        return self.result.again if self.session.result else self.marks

    def finished(self) -> None:
        self.result.announce()


PAGE = NoughtsPage
