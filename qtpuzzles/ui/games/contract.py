"""What a game gives the shell, in its Presenter, and what it may ask of it, through Shell."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QWidget

from qtpuzzles import games
from qtpuzzles.core import clock
from qtpuzzles.core.calendar import (
    DailyPuzzle,
    Series,
    Standing,
    standing,
    standing_of,
)
from qtpuzzles.core.daily import Daily
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Deal, Game, Json, Recent, Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.paths import resource
from qtpuzzles.core.records import Play
from qtpuzzles.core.settings import Setting, Settings
from qtpuzzles.core.store import Store
from qtpuzzles.core.streaks import current_streak
from qtpuzzles.core.text import plain_line
from qtpuzzles.core.work import Work
from qtpuzzles.ui.feedback.sound import Sounds
from qtpuzzles.ui.feedback.speech import Speaker
from qtpuzzles.ui.kit import icons, theme
from qtpuzzles.ui.kit.day_watch import DayWatch
from qtpuzzles.ui.kit.formatting import clock_text
from qtpuzzles.ui.kit.shortcuts import Scope
from qtpuzzles.ui.kit.translation import puzzle_language
from qtpuzzles.ui.kit.worker import Workers

if TYPE_CHECKING:
    from qtpuzzles.core.stats import Win

LAST_GAME = Setting("last_game", "")
PUZZLE_LANGUAGE = Setting("puzzle_language", "", ("", *LANGUAGES))


class Shell(QObject):
    start_requested = Signal(str, object)
    """A new game, from its id and options."""
    daily_requested = Signal(object)
    """A DailyPuzzle, to begin, resume or look back on."""
    home_requested = Signal()
    again_requested = Signal()
    retry_requested = Signal()
    practice_requested = Signal(object)
    """A retry that opens with these moves made."""
    lobby_requested = Signal(str)
    """The lobby, with the focus on this game's card."""
    open_requested = Signal(str)
    """A stored play, by its id."""
    screen_requested = Signal(str, object)
    """One of SCREENS by name, and what it is to open on, or None."""
    statistics_requested = Signal()
    preferences_changed = Signal()
    shortcuts_changed = Signal()
    toasted = Signal(str)
    noticed = Signal(str, str)
    window: QWidget
    """For a dialog that no screen asks for."""

    def __init__(self, settings: Settings, store: Store, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings, self.store = settings, store
        self.workers = Workers(self)
        self.speaker = Speaker(settings, self)
        self.sounds = Sounds(settings, self.workers, self)
        self.sounds.failed.connect(self._tell_of_silence)
        self.sounds.switched.connect(lambda: self.notice("", "sound"))
        self.speaker.warned.connect(lambda: self.sounds.play("error"))
        self.day_watch = DayWatch(self)
        self.last_saves: list[Callable[[], bool]] = []
        """For work other than plays. At quit each saves what it holds, and says if it could."""
        self.introductions = True
        """False for a game started from the command line, which opens with no tutorial."""

    def say(self, text: str, *, brief: str | None = None) -> None:
        """For a screen reader alone. With brief speech it says ``brief``, if that is given."""
        self.speaker.say(text, brief=brief)

    def warn(self, text: str) -> None:
        """A toast with the error cue."""
        self.toasted.emit(text)
        self.speaker.warn(text)

    def say_replaced(self, old: str, new: str) -> None:
        #: Spoken on typing over a different letter.
        self.speaker.say(self.tr("{new} replaces {old}").format(old=old, new=new), first=True)

    def _tell_of_silence(self) -> None:
        text = self.tr("Couldn’t open an audio device, so there’s no sound. You can still play.")
        self.notice(text, "sound")

    def toast(self, text: str) -> None:
        """A few words, shown briefly and spoken."""
        self.toasted.emit(text)
        self.say(text)

    def copy(self, text: str, confirmation: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.toast(confirmation)

    def notice(self, text: str, topic: str = "game") -> None:
        """Shown until dismissed, and spoken. It replaces the topic's last; no text clears it."""
        self.noticed.emit(text, topic)
        self.say(text)

    @property
    def puzzle_language(self) -> str:
        """The language of the dailies. Until one is chosen, that of the last Words game."""
        last = self.settings[Setting[Json]("lobby/words", {})].get("language")
        known = last if isinstance(last, str) and last in LANGUAGES else ""
        return puzzle_language(self.settings[PUZZLE_LANGUAGE] or known)

    def start_daily(self, puzzle: DailyPuzzle) -> None:
        self.daily_requested.emit(puzzle)

    def todays_dailies(self, language: str = "") -> list[DailyPuzzle]:
        today = clock.today()
        return [series.on(today) for series in games.all_series(language or self.puzzle_language)]

    def next_daily(self, after: DailyPuzzle | None = None) -> DailyPuzzle | None:
        """Today's next unfinished daily, going round from this one and in its language."""
        puzzles = self.todays_dailies(after.language if after else "")
        if after in puzzles:
            place = puzzles.index(after)
            puzzles = puzzles[place + 1 :] + puzzles[:place]
        return next((each for each in puzzles if not self.standing(each).result), None)

    def standing(self, puzzle: DailyPuzzle) -> Standing:
        try:
            return standing(self.store, puzzle)
        except StoreError:
            return Standing()

    def streak(self, *any_of: Series) -> int:
        """The current run of days on which one of these was won."""
        try:
            return current_streak(self.store, *any_of)
        except StoreError:
            return 0


class OptionsForm(QWidget):
    """A game's options on its lobby card. The card adds the Play button."""

    start_requested = Signal(object)
    """Options for a game other than the one Play starts, such as a code's."""

    def options(self) -> Json:
        """What Play deals."""
        return {}

    def remembered(self) -> Json:
        """What the next form is handed: also any choice that the others set aside for now."""
        return self.options()


class Guide(NamedTuple):
    rules: Sequence[str]
    """Short paragraphs."""
    keys: Sequence[tuple[str, str]]
    """Keys, and what they do. A row with no key is left out."""


class Presenter(QObject):
    """How a game presents itself. It is loaded at launch, and its page only when it is played."""

    game: Game

    def title(self) -> str:
        raise NotImplementedError

    def blurb(self) -> str:
        raise NotImplementedError

    def icon(self) -> str:
        return self.game.id if resource("icons", f"{self.game.id}.svg").exists() else "play"

    def tag_title(self, tag: str) -> str:
        raise NotImplementedError

    def draw_picture(self, painter: QPainter, box: QRectF) -> None:
        """The picture on the lobby card, over a tinted panel about three times as wide as tall."""
        side = round(box.height() / 2)
        drawing = icons.pixmap(self.icon(), side, theme.current().accent)
        painter.drawPixmap(box.center() - QPointF(side, side) / 2, drawing)

    def daily_title(self, daily: Daily) -> str:
        """A word or two, for its tile."""
        return self.title()

    def daily_blurb(self, puzzle: DailyPuzzle) -> str:
        """A few words on the tile of a daily that is not begun, such as “Two words at once”."""
        return ""

    def daily_options(self, puzzle: DailyPuzzle, shell: Shell) -> Json:
        """What deals it, with any choice that the player may make and that is remembered."""
        return puzzle.options

    def draw_daily(
        self, painter: QPainter, box: QRectF, puzzle: DailyPuzzle, play: Play | None
    ) -> None:
        """The puzzle as it stands, centered in a box from square to twice as wide as tall.

        There is no play until it is begun. It shows no letter, and loads no bank, word list or
        NumPy. The box may be as little as 48 pixels tall.
        """
        Presenter.draw_picture(self, painter, box)

    def progress_text(self, play: Play) -> str:
        """How any play stands or ended, in about 20 letters, such as “Won in 4” or “62% filled”."""
        if play.result is None:
            return self.tr("In progress")
        if not play.result.won:
            return self.tr("Not solved")
        return self.tr("Solved in {time}").format(time=clock_text(play.result.elapsed_ms))

    def share_heading(self, play: Play) -> str:
        """Such as “qtpuzzles Mini #24 (Español, late)”."""
        puzzle = games.daily_behind(play)
        notes = [LANGUAGES[puzzle.language]] if puzzle and puzzle.language else []
        if play.retry_of:
            #: A noun: marks a second try at the same puzzle.
            notes.append(self.tr("retry"))
        elif puzzle and standing_of(puzzle, play).is_late:
            #: Marks a daily puzzle that was played after its day.
            notes.append(self.tr("late"))
        if play.result and play.result.helped:
            notes.append(self.tr("with help"))
        title = f"{self.daily_title(puzzle.daily)} #{puzzle.number}" if puzzle else self.title()
        name = f"qtpuzzles {title}"
        return f"{name} ({', '.join(notes)})" if notes else name

    def share_text(self, play: Play, style: str) -> str:
        """A finished play with no spoiler, as ``emoji``, ``contrast`` or ``sentences``."""
        return f"{self.share_heading(play)}\n{self.progress_text(play)}"

    def form(self, remembered: Json, shell: Shell) -> OptionsForm:
        """What is remembered may be empty or damaged."""
        return OptionsForm()

    def job(self, options: Json, recent: Recent, shell: Shell) -> Callable[[Work], Deal]:
        game_id = self.game.id
        return lambda work: games.deal(game_id, options, recent, work)

    def stage_text(self, stage: str) -> str:
        """What a job is doing. The stage is empty until the job reports one."""
        return self.tr("Making the puzzle…")

    def hurry_text(self, stage: str) -> str:
        """The title of a button that sets ``Work.hurried``, at a stage that can be cut short."""
        return ""

    def again(self, play: Play) -> Json | None:
        """The options of New game after this play. None goes to the lobby instead."""
        options = play.origin.get("options")
        if not isinstance(options, dict):
            return None
        return {key: value for key, value in options.items() if key != "seed"}

    def next_step(self, play: Play, shell: Shell) -> tuple[str, Callable[[], object]] | None:
        """The title and effect of what a result offers in place of New game, if anything."""
        return None

    def launched(self, shell: Shell) -> None:
        """Once the window is in view."""

    def add_files(self, paths: Sequence[Path], shell: Shell) -> None:
        """Files or folders to keep rather than to play now, for a game with ``file_types``."""

    def describe(self, category: Json) -> str:
        """A category in a few words, for the title bar, History and Statistics."""
        return ""

    def summary(self, title: str, category: Json) -> str:
        return " · ".join(filter(None, (plain_line(title), self.describe(category))))

    def subtitle(self, play: Play) -> str:
        """Which puzzle this is, and whether it is a second try, which does not count."""
        puzzle = games.daily_behind(play)
        summary = self.summary(f"#{puzzle.number}" if puzzle else play.title, play.category)
        retry = self.tr("retry").capitalize() if play.retry_of else ""
        return " · ".join(filter(None, (retry, summary)))

    def explain(self, refusal: Refusal) -> str:
        """Why a move, an option or a file was refused."""
        return self.tr("You can’t do that here.")

    def score_title(self) -> str:
        """The heading of the chart of scores. Without one, Statistics charts solving times."""
        return ""

    def possible_scores(self, category: Json) -> range:
        """The scores that the chart shows even if nobody has had them."""
        return range(0)

    def honors(self, wins: Sequence["Win"]) -> dict[str, int]:
        """Further counts for Statistics, such as medals, under their titles."""
        return {}

    def give_up_text(self) -> str:
        return self.tr("You’ll see the answer, and the game will count as a loss.")

    def guide(self) -> Guide:
        return Guide([self.blurb()], [])

    def scopes(self) -> Sequence[type[Scope]]:
        """Its tables of commands, whose keys the player may change."""
        return ()

    def preferences(self, shell: Shell) -> list[tuple[str, QWidget]]:
        """Titled sections for the Preferences screen."""
        return []


@cache
def presenter_of(game_id: str) -> Presenter:
    games.load_game(game_id)
    presenter: Presenter = import_module(f"{__package__}.{game_id}.presenter").PRESENTER()
    return presenter
