"""How a game presents itself to the window. Each game's ``ui`` package has a ``create_presenter``."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtpuzzles import games
from qtpuzzles.core.game import Deal, Game, Json, Recent, Refusal
from qtpuzzles.core.records import Play
from qtpuzzles.core.session import Session
from qtpuzzles.core.text import plain_line
from qtpuzzles.core.work import Work
from qtpuzzles.ui.games.services import Shell

if TYPE_CHECKING:
    from qtpuzzles.ui.games.page import Page


class OptionsForm(QWidget):
    """A game's options on its lobby card. The card adds the Play button."""

    start_requested = Signal(object)
    """Options for a game other than the one Play starts, such as today's."""
    today_changed = Signal()
    """``today`` has a new text, as the options have changed."""

    def options(self) -> Json:
        """What Play deals. The lobby remembers it, and hands it to the next form."""
        raise NotImplementedError

    def today(self) -> str:
        """How today's puzzle stands, if the game has one."""
        return ""

    def other_buttons(self) -> list[QWidget]:
        """Shown beside Play."""
        return []


class Guide(NamedTuple):
    rules: Sequence[str]
    """Short paragraphs."""
    keys: Sequence[tuple[str, str]]
    """Keys, and what they do."""


class Presenter(QObject):
    """It is loaded at launch, so it imports its page only when asked for one."""

    game: Game

    def title(self) -> str:
        raise NotImplementedError

    def blurb(self) -> str:
        raise NotImplementedError

    def tag_title(self, tag: str) -> str:
        raise NotImplementedError

    def draw_picture(self, painter: QPainter, box: QRectF) -> None:
        """The picture on the lobby card, over a tinted panel about three times as wide as tall."""
        raise NotImplementedError

    def form(self, remembered: Json, shell: Shell) -> OptionsForm:
        """What is remembered may be empty or damaged."""
        raise NotImplementedError

    def page(self, session: Session[Any], shell: Shell) -> "Page[Any]":
        raise NotImplementedError

    def job(self, options: Json, recent: Recent, shell: Shell) -> Callable[[Work], Deal]:
        game_id = self.game.id
        return lambda work: games.deal(game_id, options, recent, work)

    def stage_text(self, stage: str) -> str:
        """What a job is doing. The stage is empty until the job reports one."""
        raise NotImplementedError

    def hurry_text(self, stage: str) -> str:
        """The title of a button that sets ``Work.hurried``, at a stage that can be cut short."""
        return ""

    def again(self, play: Play) -> Json | None:
        """The options of New game after this play. None goes to the lobby instead."""
        options = play.origin.get("options")
        return {key: value for key, value in options.items() if key != "seed"} if options else None

    def describe(self, category: Json) -> str:
        """A category in a few words, for the title bar, History and Statistics."""
        raise NotImplementedError

    def summary(self, title: str, category: Json) -> str:
        return " · ".join(filter(None, (plain_line(title), self.describe(category))))

    def explain(self, refusal: Refusal) -> str:
        """Why a move, an option or a file was refused."""
        raise NotImplementedError

    def score_title(self) -> str:
        """The heading of the chart of scores. Without one, Statistics charts solving times."""
        return ""

    def possible_scores(self, category: Json) -> range:
        """The scores that the chart shows even if nobody has had them."""
        return range(0)

    def guide(self) -> Guide:
        raise NotImplementedError

    def preferences(self, shell: Shell) -> list[tuple[str, QWidget]]:
        """Titled sections for the Preferences screen."""
        return []


@cache
def presenter_of(game_id: str) -> Presenter:
    games.load_game(game_id)
    presenter: Presenter = import_module(f"qtpuzzles.ui.games.{game_id}").create_presenter()
    return presenter
