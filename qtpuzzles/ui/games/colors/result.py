"""The result: moves against the limit, against par and against earlier tries."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.files import write_whole
from qtpuzzles.core.game import GIVE_UP
from qtpuzzles.core.session import Session
from qtpuzzles.games.colors.board import Route
from qtpuzzles.games.colors.par import Solution
from qtpuzzles.games.colors.rules import State
from qtpuzzles.ui.feedback import dialogs
from qtpuzzles.ui.games.colors.medals import draw_medal, medal_name
from qtpuzzles.ui.games.colors.poster import poster
from qtpuzzles.ui.games.colors.sharing import Summary, medal_of
from qtpuzzles.ui.games.colors.tiles import draw_chip
from qtpuzzles.ui.games.colors.wording import Wording
from qtpuzzles.ui.games.contract import Shell, presenter_of
from qtpuzzles.ui.games.result import EMBLEM_SIDE, ResultCard
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.symbols import color_name
from qtpuzzles.ui.kit.widgets import button, column, frame, label


def has_large_text() -> bool:
    """Then the side panel of a small window has room for short buttons only."""
    return theme.current().text_scale > 1.25


def _button(title: str, short_title: str, pressed: Callable[[], object]) -> QWidget:
    made = button(short_title if has_large_text() else title, pressed)
    made.setAccessibleName(title)
    return made


class _Chip(QWidget):
    def __init__(self, color: int) -> None:
        super().__init__()
        self._color = color
        self.setFixedSize(theme.px(20), theme.px(20))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_chip(painter, QRectF(self.rect()), self._color)


class ColorsResult(QWidget):
    def __init__(
        self,
        session: Session[State],
        shell: Shell,
        review: Callable[[], object],
        practice: Callable[[], object],
        play_best: Callable[[], object],
    ) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self.card = ResultCard(session.play, shell)
        #: Two buttons, each with a one-word form, a verb, for large text.
        self.practice = _button(self.tr("Finish as practice"), self.tr("Practice"), practice)
        self.review = _button(self.tr("Review the route"), self.tr("Review"), review)
        self.play_best = _button(self.tr("Show the best route"), self.tr("Best route"), play_best)
        self.copy_picture = button(self.tr("Copy picture"), self._copy_picture)
        self.save_picture = _button(self.tr("Save picture…"), self.tr("Save…"), self._ask_where)
        self._answer_title = label(self.tr("The shortest route found"), "small")
        self._chips = Flow(spacing=3)
        self.answer = frame(column(self._answer_title, self._chips, spacing=4, margin=8))
        self.answer.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(self.card))
        for part in (self.answer, self.play_best, self.practice, self.review):
            self.card.add_extras(part)
        self.card.add_extras(self.copy_picture, self.save_picture)
        self.answer.hide()
        self.hide()

    def refresh(self, par: Solution | None) -> None:
        session, result = self._session, self._session.result
        if result is None:
            return
        scored, state = session.states[result.moves], session.state
        gave_up = session.play.moves[result.moves - 1 : result.moves] == [GIVE_UP]
        medal = medal_of(session.play)
        if result.won:
            headline = self._headline(len(scored.route), par, medal)
            lines = [self._against_par(len(scored.route), par), self._against_limit(scored)]
        else:
            headline = self.tr("You gave up") if gave_up else self.tr("Out of moves")
            lines = [self._shortfall(scored), f"{Wording().par(par)}." if par else ""]
        lines.append(self._against_earlier(result.score))
        if not result.won and state.is_flooded:
            lines.append(self.practice_text())
        if result.helped:
            lines.append(self.tr("Played with undo or hints."))
        self.card.present(result.won, headline, *lines, emblem=self._emblem(medal))
        self.play_best.setVisible(not result.won and par is not None)
        for each in (self.copy_picture, self.save_picture):
            each.setVisible(result.won)
        self.practice.setVisible(not state.is_flooded)
        if gave_up and par and not self._chips.count():
            self._show_answer(par.route)
        self.show()

    def practice_text(self) -> str:
        return self.tr("Finished as practice in %n move(s).", "", len(self._session.state.route))

    def picture(self) -> QImage:
        play = self._session.play
        title = presenter_of(play.game).share_heading(play).removeprefix("qtpuzzles ")
        return poster(self._session.state, medal_of(play), title, Summary().verdict(play))

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(self.picture())
        self._shell.toast(self.tr("Picture copied"))

    def _ask_where(self) -> None:
        kinds: dict[str, tuple[str, ...]] = {self.tr("PNG image"): (".png",)}
        dialogs.choose_file(self, self.tr("Save picture"), kinds, self._save_picture, "colors.png")

    def _save_picture(self, path: Path) -> None:
        png = QBuffer()
        self.picture().save(png, "PNG")  # type: ignore[call-overload]
        try:
            write_whole(path, bytes(png.data().data()))
        except OSError as error:
            text = self.tr("Couldn’t save the picture: {cause}")
            self._shell.notice(text.format(cause=error.strerror))
        else:
            self._shell.toast(self.tr("Picture saved"))

    def _headline(self, moves: int, par: Solution | None, medal: str | None) -> str:
        if par and moves < len(par.route):
            return self.tr("A new record: %n move(s)!", "", moves)
        if medal:
            #: {medal} is Gold, Silver or Bronze.
            return self.tr("{medal} in %n move(s)", "", moves).format(medal=medal_name(medal))
        return self.tr("Flooded in %n move(s)", "", moves)

    def _emblem(self, medal: str | None) -> QPixmap | None:
        if medal is None:
            return None
        side, ratio = theme.px(EMBLEM_SIDE + 6), self.devicePixelRatioF()
        emblem = QPixmap(round(side * ratio), round(side * ratio))
        emblem.setDevicePixelRatio(ratio)
        emblem.fill(Qt.GlobalColor.transparent)
        with QPainter(emblem) as painter:
            draw_medal(painter, QRectF(0, 0, side, side), medal)
        return emblem

    def _show_answer(self, route: Route) -> None:
        for color in route:
            self._chips.addWidget(_Chip(color))
        colors = ", ".join(map(color_name, route))
        self.answer.setAccessibleName(f"{self._answer_title.text()}: {colors}")
        self.answer.show()

    def _against_limit(self, scored: State) -> str:
        if scored.moves_left is None:
            return ""
        if not scored.moves_left:
            return self.tr("Exactly the limit of {limit}.").format(limit=scored.limit)
        text = self.tr("%n move(s) to spare on the limit of {limit}.", "", scored.moves_left)
        return text.format(limit=scored.limit)

    def _against_par(self, moves: int, par: Solution | None) -> str:
        if par is None:
            return Wording().par(par)
        over = moves - len(par.route)
        if over > 0:
            verdict = self.tr("You took %n move(s) more.", "", over)
        elif over < 0:
            verdict = self.tr("You beat it by %n move(s)!", "", -over)
        else:
            verdict = self.tr("You matched it!")
        return f"{Wording().par(par)}. {verdict}"

    def _shortfall(self, scored: State) -> str:
        cells = (scored.board.whole ^ scored.region).bit_count()
        if scored.moves_left == 0:
            text = self.tr("%n cell(s) left when you hit the limit of {limit}.", "", cells)
            return text.format(limit=scored.limit)
        return self.tr("%n cell(s) left.", "", cells)

    def _against_earlier(self, score: int | None) -> str:
        tries = self._session.earlier_tries()
        wins = [each for each in tries if each.score is not None]
        if not wins:
            return self.tr("%n earlier try(ies), with no win.", "", len(tries)) if tries else ""
        best = min(wins, key=lambda each: (each.score, each.helped))
        moves = best.score or 0
        if best.helped:
            line = self.tr("Your best earlier try: %n move(s), with undo or hints.", "", moves)
        else:
            line = self.tr("Your best earlier try: %n move(s).", "", moves)
        praise = self.tr("This one is better.")
        return f"{line} {praise}" if score is not None and score < moves else line
