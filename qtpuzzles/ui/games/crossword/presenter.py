"""How Crossword presents itself to the window."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.calendar import DailyPuzzle
from qtpuzzles.core.daily import Daily
from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Deal, Json, Recent, Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.library import Library
from qtpuzzles.core.records import Play
from qtpuzzles.core.work import Work
from qtpuzzles.games.crossword import GAME, MINI
from qtpuzzles.ui.games.contract import Guide, OptionsForm, Presenter, Shell
from qtpuzzles.ui.games.crossword import daily_tile, options_wording
from qtpuzzles.ui.games.crossword.library import keeper_of
from qtpuzzles.ui.games.crossword.shortcuts import (
    CrosswordKeys,
    GridKeys,
    LibraryKeys,
    ListKeys,
    MakeKeys,
)
from qtpuzzles.ui.games.crossword.sources_setting import RUN_SOURCES, SOURCES_ON
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.shortcuts import Scope

_PICTURE = ("#.#.#.#", ".......", "#.###.#")
# The readers are loaded after the first screen has been drawn.
_WATCH_DELAY_MS = 500


class CrosswordPresenter(Presenter):
    game = GAME

    def title(self) -> str:
        return self.tr("Crossword")

    def blurb(self) -> str:
        return self.tr("Solve the clues to fill the grid, with letters or syllables.")

    def tag_title(self, tag: str) -> str:
        return {"words": self.tr("Words"), "knowledge": self.tr("Trivia")}[tag]

    def draw_picture(self, painter: QPainter, box: QRectF) -> None:
        look, side = theme.current(), box.height() * 0.26
        left, top = box.center().x() - 3.5 * side, box.center().y() - 1.5 * side
        #: Half typed into the grid on the lobby card: up to six capital letters.
        word = self.tr("PUZZL")
        painter.setFont(appearance.pixel_font(side * 0.55))
        for row, line in enumerate(_PICTURE):
            for column in (c for c, mark in enumerate(line) if mark == "."):
                cell = QRectF(left + column * side, top + row * side, side - 2, side - 2)
                is_cursor = (row, column) == (1, len(word))
                painter.setPen(QPen(QColor(look.border), 1))
                painter.setBrush(QColor(look.present.fill if is_cursor else look.surface))
                painter.drawRoundedRect(cell, 4, 4)
                if row == 1:
                    painter.setPen(QColor(look.text))
                    painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, word[column : column + 1])

    def daily_title(self, daily: Daily) -> str:
        #: The name of the small daily crossword.
        return self.tr("Mini") if daily is MINI else self.title()

    def daily_blurb(self, puzzle: DailyPuzzle) -> str:
        return daily_tile.blurb(puzzle)

    def draw_daily(
        self, painter: QPainter, box: QRectF, puzzle: DailyPuzzle, play: Play | None
    ) -> None:
        daily_tile.draw_grid(painter, box, puzzle, play)

    def progress_text(self, play: Play) -> str:
        return super().progress_text(play) if play.result else daily_tile.progress_text(play)

    def share_text(self, play: Play, style: str) -> str:
        return "\n".join([self.share_heading(play), *daily_tile.share_lines(play, style)])

    def form(self, remembered: Json, shell: Shell) -> OptionsForm:
        from qtpuzzles.ui.games.crossword.options import CrosswordForm

        return CrosswordForm(remembered, shell)

    def job(self, options: Json, recent: Recent, shell: Shell) -> Callable[[Work], Deal]:
        job = self._dealing(options, recent, shell)
        return keeper_of(shell).opening(job) if options.get("file") or options.get("words") else job

    def _dealing(self, options: Json, recent: Recent, shell: Shell) -> Callable[[Work], Deal]:
        from qtpuzzles.games.crossword.options import CrosswordOptions

        is_named = "online" in options or shell.property(RUN_SOURCES)
        chosen = CrosswordOptions.parse(options, lenient=True)
        is_fixed = chosen.file or chosen.daily
        if is_fixed or not (is_named or shell.settings[SOURCES_ON]):
            return super().job(options, recent, shell)
        from qtpuzzles.ui.games.crossword.online.dealing import online_job

        return online_job(options, recent, shell)

    def stage_text(self, stage: str) -> str:
        if not stage.startswith("online-"):
            return options_wording.stage_text(stage)
        from qtpuzzles.ui.games.crossword.online.wording import stage_text

        return stage_text(stage)

    def hurry_text(self, stage: str) -> str:
        if not stage.startswith("online-"):
            return ""
        from qtpuzzles.ui.games.crossword.online.wording import hurry_text

        return hurry_text()

    def again(self, play: Play) -> Json | None:
        options = super().again(play)
        return None if options and "file" in options else options

    def next_step(self, play: Play, shell: Shell) -> tuple[str, Callable[[], object]] | None:
        with contextlib.suppress(StoreError):
            if Library(shell.store).has_unsolved_besides(play.first_try):
                commands = keeper_of(shell).commands
                return self.tr("Next unsolved"), lambda: commands.open_next(play.first_try)
        return None

    def launched(self, shell: Shell) -> None:
        with contextlib.suppress(StoreError):
            if shell.store.watched_folder():
                QTimer.singleShot(_WATCH_DELAY_MS, shell, lambda: keeper_of(shell).folder.resume())

    def add_files(self, paths: Sequence[Path], shell: Shell) -> None:
        shell.screen_requested.emit("library", None)
        keeper_of(shell).add(paths)

    def describe(self, category: Json) -> str:
        cells = category["cells"]
        parts = (
            LANGUAGES.get(category["language"], ""),
            options_wording.style_title(category.get("style", "")),
            options_wording.difficulty_title(category["difficulty"]),
            options_wording.cells_title(cells) if cells != "letters" else "",
        )
        return " · ".join(filter(None, parts))

    def explain(self, refusal: Refusal) -> str:
        from qtpuzzles.ui.games.crossword import list_wording, wording
        from qtpuzzles.ui.games.crossword.files import wording as file_wording

        for words in (wording, options_wording, list_wording, file_wording):
            if text := words.explain(refusal):
                return str(text)
        return super().explain(refusal)

    def scopes(self) -> list[type[Scope]]:
        return [CrosswordKeys, LibraryKeys, MakeKeys, ListKeys, GridKeys]

    def guide(self) -> Guide:
        from qtpuzzles.ui.games.crossword.solving.guide import crossword_guide

        return crossword_guide()

    def preferences(self, shell: Shell) -> list[tuple[str, QWidget]]:
        from qtpuzzles.ui.games.crossword.online.fresh_section import FreshSection
        from qtpuzzles.ui.games.crossword.online.model_section import ModelSection
        from qtpuzzles.ui.games.crossword.solving.preferences import SolvingPreferencesForm

        model, fresh = ModelSection(shell), FreshSection(shell)
        preferences = SolvingPreferencesForm(shell.settings)
        return [(self.title(), preferences), (model.title(), model), (fresh.title(), fresh)]


PRESENTER = CrosswordPresenter
