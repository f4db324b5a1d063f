"""One daily's tile: its picture, how it stands, its streak and the week. All of it is a button."""

import contextlib

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy

from qtpuzzles.ui.games.contract import presenter_of
from qtpuzzles.ui.games.dailies import daily_title, progress_of
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.formatting import weekday_text
from qtpuzzles.ui.kit.marks import FUTURE, draw_mark, status_title
from qtpuzzles.ui.kit.widgets import PaintedButton
from qtpuzzles.ui.screens.today import painting
from qtpuzzles.ui.screens.today.day import Entry
from qtpuzzles.ui.screens.today.painting import CENTER, draw_line, line_height, text_width, zoomed

LEAST_HEIGHT = 82
_UPRIGHT_HEIGHTS = 172, 144
"""From which the picture lies above the words: on any tile, and on a narrow one."""
_WIDE_FOOT = 300
_RADIUS = 14
_STATE_FONTS = (("body", 1, True), ("small", 1, True), ("small", 1, False), ("small", 0.9, False))


class Tile(PaintedButton):
    def __init__(self, place: int, entry: Entry) -> None:
        super().__init__()
        self.place, self.zoom = place, 1.0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_entry(entry)

    def show_entry(self, entry: Entry) -> None:
        self.entry, self.title, self.state = entry, daily_title(entry.puzzle), self._state(entry)
        self._face: QPixmap | None = None
        status = entry.standing.status
        spoken = self.state
        if status in ("untouched", "begun"):
            spoken = f"{status_title(status)}. {self.state}"
        self.setAccessibleName(f"{self.title}. {spoken}")
        self.setAccessibleDescription(self._streak_and_week())
        self.update()

    def _state(self, entry: Entry) -> str:
        if entry.play:
            return progress_of(entry.play)
        if entry.standing.status != "untouched":
            return status_title(entry.standing.status)
        #: On the tile of a daily puzzle that is not begun.
        return presenter_of(entry.puzzle.game).daily_blurb(entry.puzzle) or self.tr("Ready to play")

    def _streak_and_week(self) -> str:
        entry, days_of = self.entry, dict[str, list[str]]()
        for day, standing in entry.week.items():
            if day < entry.puzzle.day and standing.status != "untouched":
                days_of.setdefault(standing.status, []).append(weekday_text(day))
        parts = [self.tr("Streak: %n day(s).", "", entry.streak)] if entry.streak else []
        parts += [f"{status_title(key)}: {', '.join(days)}." for key, days in days_of.items()]
        return " ".join(parts)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, _: QPaintEvent) -> None:
        ratio, look = self.devicePixelRatioF(), theme.current()
        if self._face is None or self._face.size() != self.size() * ratio:
            self._face = QPixmap(self.size() * ratio)
            self._face.setDevicePixelRatio(ratio)
            self._face.fill(Qt.GlobalColor.transparent)
            with QPainter(self._face) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._draw_face(painter, QRectF(self.rect()))
        edge, width = look.hairline, 1.0
        if self.hasFocus():
            edge, width = look.focus, 2.5 * self.zoom
        elif self.underMouse():
            edge, width = painting.hue(self.place), 2 * self.zoom
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._face)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            radius = _RADIUS * self.zoom - width / 2
            painting.draw_outline(painter, QRectF(self.rect()), radius, edge, width)

    def _is_upright(self) -> bool:
        tall, least = (theme.px(each * self.zoom) for each in _UPRIGHT_HEIGHTS)
        return self.height() >= tall or self.height() >= max(least, self.width() * 0.62)

    def _draw_face(self, painter: QPainter, box: QRectF) -> None:
        """The picture lies above the words, or beside them on a low tile."""
        unit = self.zoom * theme.current().text_scale
        painting.fill_rounded(painter, box, _RADIUS * self.zoom, theme.current().surface)
        if self._is_upright():
            is_wide = box.width() >= _WIDE_FOOT * unit
            panel = box.adjusted(0, 0, 0, -(66 if is_wide else 78) * unit)
            words = QRectF(panel.bottomLeft(), box.bottomRight())
            words.adjust(15 * unit, 9 * unit, -13 * unit, -10 * unit)
            # The key and the streak have the corners.
            beside = min(60 * unit, box.width() / 5)
            self._draw_panel(painter, box, panel, min(16 * unit, panel.height() * 0.1), beside)
            badges = panel.adjusted(10 * unit, 10 * unit, -10 * unit, 0)
            self._draw_key(painter, badges.topLeft(), unit)
            self._draw_streak(painter, badges.topRight(), unit)
            if is_wide:
                week = QRectF(words.right() - 126 * unit, words.top(), 126 * unit, words.height())
                self._draw_words(painter, words.adjusted(0, 0, -week.width() - 6 * unit, 0))
                self._draw_week(painter, week, unit)
                return
        else:
            panel = QRectF(0, 0, min(box.height() * 1.25, box.width() * 0.35), box.height())
            words = QRectF(0, 0, box.width() - panel.width() - 18 * unit, 0)
            words.setHeight(min(box.height() - 12 * unit, 76 * unit))
            words.moveCenter(QPointF((panel.right() + box.right()) / 2, box.center().y()))
            self._draw_panel(painter, box, panel, 7 * unit, 6 * unit)
        week = QRectF(words.left(), words.bottom() - 18 * unit, words.width(), 18 * unit)
        week.setWidth(min(week.width(), 140 * unit))
        words.setBottom(week.top() - 2 * unit)
        taken = 0.0
        if not self._is_upright():
            taken = self._draw_streak(painter, words.topRight() + QPointF(6, 1) * unit, unit)
        self._draw_words(painter, words, taken - 6 * unit if taken else 0)
        self._draw_week(painter, week, unit)

    def _draw_panel(
        self, painter: QPainter, card: QRectF, panel: QRectF, above: float, beside: float
    ) -> None:
        color, puzzle = painting.hue(self.place), self.entry.puzzle
        painter.save()
        painter.setClipRect(panel)
        painting.fill_rounded(painter, card, _RADIUS * self.zoom, painting.wash(color))
        room = panel.adjusted(beside, above, -beside, -above)
        height = min(room.height(), room.width())
        picture = QRectF(0, 0, min(room.width(), 2 * height), height)
        picture.moveCenter(room.center())
        # Rules raise anything at all on a damaged save, which says so itself when it is opened.
        with contextlib.suppress(Exception):
            presenter_of(puzzle.game).draw_daily(painter, picture, puzzle, self.entry.play)
        painter.restore()

    def _draw_key(self, painter: QPainter, corner: QPointF, unit: float) -> None:
        look, cap = theme.current(), QRectF(corner.x(), corner.y(), 22 * unit, 22 * unit)
        painting.fill_rounded(painter, cap, 6 * unit, look.surface)
        font = zoomed("small", self.zoom, bold=True)
        draw_line(painter, cap, str(self.place + 1), font, look.muted, CENTER)

    def _draw_streak(self, painter: QPainter, corner: QPointF, unit: float) -> float:
        """Leftward from a top right corner. Gives the width that it took."""
        if not self.entry.streak:
            return 0
        look, text = theme.current(), str(self.entry.streak)
        font = zoomed("small", self.zoom, bold=True)
        width = text_width(text, font) + 27 * unit
        pill = QRectF(corner.x() - width, corner.y(), width, 22 * unit)
        painting.fill_rounded(painter, pill, 11 * unit, look.surface)
        flame = QPointF(pill.left() + 12 * unit, pill.center().y())
        # It is lit once today's is won.
        color = painting.flame_color() if self.entry.standing.status == "won" else look.border
        painting.draw_icon(painter, flame, 14 * unit, "flame", color)
        draw_line(painter, pill.adjusted(20 * unit, 0, 0, 0), text, font, look.text)
        return width

    def _draw_words(self, painter: QPainter, box: QRectF, taken: float = 0) -> None:
        look, status = theme.current(), self.entry.standing.status
        is_upright = self._is_upright()
        title = QRectF(box.left(), box.top(), box.width() - taken, box.height() * 0.55)
        roles = ("heading", "lead", "body") if is_upright else ("lead", "body")
        fonts = [zoomed(role, self.zoom, bold=True) for role in roles]
        fitting = (each for each in fonts if text_width(self.title, each) <= title.width())
        draw_line(painter, title, self.title, next(fitting, fonts[-1]), look.text)
        state = QRectF(title.bottomLeft(), box.bottomRight())
        colors = {"won": look.success, "lost": look.danger, "begun": look.accent}
        for role, shrink, is_bold in _STATE_FONTS:
            font = zoomed(role, self.zoom * shrink, bold=is_bold and status != "untouched")
            if text_width(self.state, font) <= state.width():
                break
        self.setToolTip(self.state if text_width(self.state, font) > state.width() else "")
        draw_line(painter, state, self.state, font, colors.get(status, look.muted))

    def _draw_week(self, painter: QPainter, box: QRectF, unit: float) -> None:
        look, step, today = theme.current(), box.width() / 7, self.entry.puzzle.day
        has_letters = box.height() > 30 * unit
        font, bold = zoomed("small", self.zoom * 0.9), zoomed("small", self.zoom * 0.9, bold=True)
        for place, (day, standing) in enumerate(self.entry.week.items()):
            slot = QRectF(box.left() + place * step, box.top(), step, box.height())
            center = slot.center()
            if has_letters:
                slot.adjust(0, 3 * unit, 0, -2 * unit)
                center.setY(slot.bottom() - step / 2 - unit)
            if day == today:
                painting.fill_rounded(painter, slot, step / 2, look.sunken)
            if has_letters:
                letter = weekday_text(day, QLocale.FormatType.NarrowFormat).upper()
                room = QRectF(slot.left(), slot.top() + 3 * unit, step, line_height(font))
                style = (bold, look.text) if day == today else (font, look.muted)
                draw_line(painter, room, letter, *style, CENTER)
            is_ahead = day > today and standing.status == "untouched"
            side = min(step * 0.76, 14 * unit)
            draw_mark(painter, center, side, FUTURE if is_ahead else standing.status)
