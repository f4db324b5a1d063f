"""Where Make opens: the ways of making a crossword, and those that were made last."""

import contextlib
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.library import Library, MadeItem
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.making.drafts import keeper_of
from qtpuzzles.ui.games.crossword.making.kinds import KINDS, LIST, Kind, may_be_a_list
from qtpuzzles.ui.games.crossword.shades import Light, block_paper, cell_paper
from qtpuzzles.ui.games.crossword.shortcuts import ListKeys
from qtpuzzles.ui.kit import appearance, theme
from qtpuzzles.ui.kit.formatting import moment_text
from qtpuzzles.ui.kit.layouts import Flow, Scroller, centered
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.widgets import ARROW_STEPS, button, column, frame, hush_labels, label, row

_RECENT = 5


class _Picture(QWidget):
    def __init__(self, rows: tuple[str, ...]) -> None:
        super().__init__()
        self._rows = rows
        self.setFixedHeight(150)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(280), self.height())

    def paintEvent(self, _: QPaintEvent) -> None:
        look, rows, box = theme.current(), self._rows, QRectF(self.rect())
        side = int(min(box.height() / (len(rows) + 1), box.width() / (len(rows[0]) + 1)))
        left = box.center().x() - side * len(rows[0]) / 2
        top = box.center().y() - side * len(rows) / 2
        papers = {"#": block_paper(), ".": cell_paper(Light.NONE)}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(look.accent_soft))
            painter.drawRoundedRect(box, 10, 10)
            painter.setFont(appearance.pixel_font(side * 0.52))
            for y, line in enumerate(rows):
                for x, mark in ((x, mark) for x, mark in enumerate(line) if mark != " "):
                    cell = QRectF(left + x * side, top + y * side, side - 2, side - 2)
                    fill = papers.get(mark, QColor(look.present.fill))
                    painter.setPen(QPen(QColor(look.border), 1))
                    painter.setBrush(fill)
                    painter.drawRoundedRect(cell, 4, 4)
                    painter.setPen(QColor(look.present.ink))
                    painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, mark.strip("#."))


class Start(QWidget, Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.buttons = {
            key: button(kind.title(), partial(self._open, kind=key), "primary")
            for key, kind in KINDS.items()
        }
        cards = (self._card(kind, self.buttons[key]) for key, kind in KINDS.items())
        heading = label(self.tr("Make your own crossword"), "heading")
        body = column(heading, Flow(*cards, spacing=16, fill=True), spacing=14)
        if recent := self._recent():
            rows = column(*map(self._recent_row, recent), spacing=2, margin=8)
            title = self.tr("Pick up where you left off")
            body.addWidget(label(title, "lead"))
            body.addWidget(frame(rows, name=title))
        body.addStretch(1)
        self.setLayout(column(Scroller(centered(frame(body, ""), 860))))

    def title(self) -> str:
        #: The screen where crosswords are made.
        return self.tr("Make")

    def focus_target(self) -> QWidget:
        return self.buttons[LIST]

    def take_files(self, paths: list[Path]) -> bool:
        if are_lists := all(map(may_be_a_list, paths)):
            self._open(kind=LIST, pane={"files": [*map(str, paths)]})
        return are_lists

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_own_key = QKeySequence(event.keyCombination()) in ListKeys.PASTE.shortcuts()
        if is_own_key or event.matches(QKeySequence.StandardKey.Paste):
            self._open(kind=LIST, pane={"paste": True})
        elif event.key() in ARROW_STEPS:
            self.focusNextPrevChild(ARROW_STEPS[Qt.Key(event.key())] > 0)
        else:
            super().keyPressEvent(event)

    def _card(self, kind: Kind, start: QWidget) -> QWidget:
        blurb = label(kind.blurb(), "muted")
        blurb.setMinimumHeight(blurb.fontMetrics().lineSpacing() * 3)
        blurb.setAlignment(Qt.AlignmentFlag.AlignTop)
        start.setAccessibleDescription(kind.blurb())
        card = frame(column(_Picture(kind.picture), blurb, None, start, spacing=12, margin=14))
        hush_labels(card)
        return card

    def _recent(self) -> list[MadeItem]:
        """Those that could not be saved come first: there is no other way back to them."""
        unsaved = keeper_of(self._shell).unsaved
        items = (draft.item for draft in unsaved.values())
        recent = [MadeItem(i.id, i.title, i.width, i.height, i.updated_at) for i in items]
        with contextlib.suppress(StoreError):
            stored = Library(self._shell.store).last_made(_RECENT)
            recent += [item for item in stored if item.id not in unsaved]
        return recent

    def _recent_row(self, item: MadeItem) -> QWidget:
        title = " ".join(item.title.split()) or self.tr("Untitled")
        shown = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, 260)
        reopen = button(
            shown.replace("&", "&&"), partial(self._open, item=item.id), "quiet", "pencil"
        )
        size = f"{item.width}×{item.height}" if item.width else self.tr("Unfinished")
        is_unsaved = item.id in keeper_of(self._shell).unsaved
        when = self.tr("Not saved") if is_unsaved else moment_text(item.updated_at)
        about = label(f"{size} · {when}", "small")
        about.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        reopen.setAccessibleDescription(about.text())
        line = row(reopen, about)
        line.setStretch(1, 1)
        line.setContentsMargins(0, 0, 10, 0)
        return frame(line, "")

    def _open(self, **memory: object) -> None:
        self._shell.screen_requested.emit("make", memory)
