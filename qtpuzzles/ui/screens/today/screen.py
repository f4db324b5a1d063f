"""The screen itself: its parts, their places in a window of any size, and its keys."""

import math
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from qtpuzzles.core.game import Json
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.ui.games.contract import PUZZLE_LANGUAGE, Shell
from qtpuzzles.ui.games.sharing import Share, day_share_text
from qtpuzzles.ui.kit import icons, theme
from qtpuzzles.ui.kit.choices import Dropdown
from qtpuzzles.ui.kit.layouts import Scroller
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.widgets import action, column, row
from qtpuzzles.ui.screens import Arrival
from qtpuzzles.ui.screens.shortcuts import TodayKeys
from qtpuzzles.ui.screens.today.banners import DoneBanner, ResumeStrip
from qtpuzzles.ui.screens.today.day import read_day
from qtpuzzles.ui.screens.today.header import Headline
from qtpuzzles.ui.screens.today.painting import zoomed
from qtpuzzles.ui.screens.today.tile import LEAST_HEIGHT, Tile

_USUAL = QSize(1160, 720)
"""In a larger window everything grows, text too."""
_LOW_HEIGHT = 470
_NARROWEST_TILE = 195
_SCROLL_BAR = 10


class TodayScreen(Scroller, Screen):
    def __init__(self, shell: Shell, arrival: Arrival) -> None:
        self._body = column(spacing=0)
        super().__init__(self._body)
        self._shell, self.day = shell, read_day(shell)
        self._abreast, self._zoom = 0, 1.0
        self._wanted = arrival.memory.get("daily")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.headline = Headline(self.day)
        self.share = Share(shell, self.tr("Share my day"), partial(day_share_text, shell))
        self.share.button.setAccessibleName(self.tr("Share my day"))
        self.language = Dropdown(LANGUAGES, shell.puzzle_language, self.tr("Puzzle language"))
        self.language.setToolTip(self.tr("Puzzle language"))
        self.language.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContents)
        self.done, self.resume = DoneBanner(), ResumeStrip()
        self.tiles = [Tile(place, entry) for place, entry in enumerate(self.day.entries)]
        self._controls = row(self.share, self.language)
        self._top, self._grid = row(self.headline, self._controls), QGridLayout()
        self._top.setStretch(0, 1)
        self._body.addStretch(1)
        self._body.addLayout(self._top)
        self._body.addWidget(self.done)
        self._body.addWidget(self.resume)
        self._body.addLayout(self._grid)
        self._body.addStretch(1)
        for tile in self.tiles:
            self._grid.addWidget(tile, 0, tile.place)
            tile.clicked.connect(partial(self._play, tile))
            tile.arrow_pressed.connect(partial(self._step_from, tile))
        self.resume.clicked.connect(self._resume)
        self.resume.arrow_pressed.connect(lambda _: self.tiles[0].setFocus())
        self.language.changed.connect(self._choose_language)
        shell.day_watch.day_changed.connect(self._turn_over)
        shell.day_watch.minute_changed.connect(self.done.count_down)
        self._make_actions()
        self._show_strips()

    def title(self) -> str:
        return self.tr("Today")

    def focus_target(self) -> QWidget:
        """The daily just left, if it is unfinished; else the first that is."""
        waiting = [tile for tile in self.tiles if not tile.entry.standing.result]
        wanted = [tile for tile in waiting if tile.entry.puzzle.daily.id == self._wanted]
        return (wanted or waiting)[0] if waiting else self.done

    def memory(self) -> Json:
        return {"daily": self._wanted}

    def refresh(self) -> None:
        focused = self.focusWidget()
        self.day = read_day(self._shell)
        self.headline.show_day(self.day)
        for tile, entry in zip(self.tiles, self.day.entries, strict=True):
            tile.show_entry(entry)
        self._show_strips()
        self._arrange()
        if focused and focused.isHidden():
            self.focus_target().setFocus()

    def _show_strips(self) -> None:
        day = self.day
        self.done.show_day(day)
        if day.unfinished:
            self.resume.show_game(day.unfinished)
        self.done.setVisible(day.is_done)
        self.resume.setVisible(day.unfinished is not None)
        self.share.setVisible(bool(day.finished))

    def _turn_over(self) -> None:
        if self.isVisible():
            self._wanted = None
            self.refresh()
            if self.focusWidget() in self.tiles:
                self.focus_target().setFocus()
            self._shell.say(self.tr("A new day: {date}.").format(date=self.headline.date))

    def _choose_language(self) -> None:
        self._shell.settings[PUZZLE_LANGUAGE] = self.language.value
        self.refresh()

    def _play(self, tile: Tile) -> None:
        # Just after waking, the tile may still be yesterday's.
        self._shell.day_watch.check()
        # From now on, Free play's language has no say in it.
        self._shell.settings[PUZZLE_LANGUAGE] = self.language.value
        self._shell.start_daily(tile.entry.puzzle)

    def _resume(self) -> None:
        self._shell.open_requested.emit(self.resume.unfinished.play_id)

    def _step_from(self, tile: Tile, key: Qt.Key) -> None:
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -self._abreast}
        place = tile.place + steps.get(key, self._abreast)
        if 0 <= place < len(self.tiles):
            self.tiles[place].setFocus()
        elif key == Qt.Key.Key_Up and self.resume.isVisible():
            self.resume.setFocus()

    def _make_actions(self) -> None:
        for command, tile in zip(TodayKeys.commands(), self.tiles, strict=False):
            self.addAction(action(self, command, partial(self._play, tile)))

    def changeEvent(self, event: QEvent) -> None:
        # Another window may have played meanwhile.
        is_back = event.type() == QEvent.Type.ActivationChange and self.isActiveWindow()
        if is_back and self._is_settled and self.isVisible():
            self.refresh()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _arrange(self) -> None:
        scale, width, height = theme.current().text_scale, self.width(), self.height()
        fitting = min(width / _USUAL.width(), height / _USUAL.height()) / scale
        self._set_zoom(max(math.floor(fitting * 8) / 8, 1.0))
        unit = self._zoom * scale
        is_low = self.headline.is_low = height < _LOW_HEIGHT * unit
        gap = round((7 if is_low else 16) * self._zoom)
        edge = gap + round(4 * self._zoom)
        inner = min(width - 2 * max(edge, _SCROLL_BAR), round(_USUAL.width() * unit))
        beside = (width - inner) // 2
        self._body.setContentsMargins(beside, gap, beside, edge - 3 * is_low)
        self._body.setSpacing(gap)
        self._grid.setSpacing(gap)
        used = gap + edge - 3 * is_low + self._arrange_top(inner) + gap
        for strip, low, usual in ((self.done, 34, 72), (self.resume, 32, 46)):
            strip.setFixedHeight(round((low if is_low else usual) * unit))
            used += 0 if strip.isHidden() else strip.height() + gap
        # Two abreast in a window that is taller than wide.
        most = 3 if inner >= height - used else 2
        self._place_tiles(max(min(most, int((inner + gap) // (_NARROWEST_TILE * unit + gap))), 1))
        rows = math.ceil(len(self.tiles) / self._abreast)
        tallest = max(min(inner / self._abreast * 0.86, 320 * unit), LEAST_HEIGHT * unit)
        each = min(max((height - used + gap) / rows - gap, LEAST_HEIGHT * unit), tallest)
        for tile in self.tiles:
            tile.setFixedHeight(int(each))

    def _arrange_top(self, width: int) -> int:
        """The controls go under the date where they cannot go beside it. Gives the height."""
        headline = self.headline.sizeHint()
        self.headline.setFixedHeight(headline.height())
        #: Short for “Share my day”, in a narrow window.
        for title in (self.tr("Share my day"), self.tr("Share"), ""):
            self.share.button.setText(title)
            self.share.button.setToolTip("" if title else self.share.button.accessibleName())
            parts = (self.language,) if self.share.isHidden() else (self.share, self.language)
            needed = sum(part.sizeHint().width() + self._top.spacing() for part in parts)
            if not (is_stacked := headline.width() + needed > width):
                break
        if is_stacked:
            self.share.button.setText(self.tr("Share"))
        self._top.setAlignment(self._controls, Qt.AlignmentFlag.AlignLeft)
        controls = self.language.sizeHint().expandedTo(self.share.button.sizeHint())
        direction = QBoxLayout.Direction
        self._top.setDirection(direction.TopToBottom if is_stacked else direction.LeftToRight)
        if is_stacked:
            return headline.height() + self._top.spacing() + controls.height()
        return max(headline.height(), controls.height())

    def _set_zoom(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom = self.headline.zoom = self.done.zoom = self.resume.zoom = zoom
            for tile in self.tiles:
                tile.zoom = zoom
            # The style sheet has no sizes for these in a window so large.
            rules = (
                f"font-size: {zoomed('body', zoom).pointSizeF():.1f}pt;"
                f"padding: {5 * zoom:.0f}px {10 * zoom:.0f}px; border-radius: {9 * zoom:.0f}px;"
            )
            for control in (self.share.button, self.share.styles, self.language):
                control.setStyleSheet(f"QPushButton, QComboBox {{ {rules} }}" if zoom > 1 else "")
            side = theme.px(17 * zoom)
            for each, name in ((self.share.button, "share"), (self.share.styles, "chevron")):
                each.setIcon(icons.pixmap(name, side))
                each.setIconSize(QSize(side, side))

    def _place_tiles(self, abreast: int) -> None:
        if abreast != self._abreast:
            self._abreast = abreast
            for tile in self.tiles:
                self._grid.removeWidget(tile)
                self._grid.addWidget(tile, *divmod(tile.place, abreast))
                self._grid.setColumnStretch(tile.place, int(tile.place < abreast))
