"""Free play, the lobby: a card for each game, with its options. It only ever starts new games."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QWidget

from qtpuzzles.core.game import Json
from qtpuzzles.core.settings import Setting
from qtpuzzles.games import GAME_IDS
from qtpuzzles.ui.games.contract import LAST_GAME, Presenter, Shell, presenter_of
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.appearance import font
from qtpuzzles.ui.kit.layouts import Flow, Scroller, centered
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.widgets import (
    ENTER_KEYS,
    button,
    column,
    frame,
    hush_labels,
    label,
    set_role,
)
from qtpuzzles.ui.screens import Arrival

_CARD_WIDTH = 290
_WIDEST = 1240
_MOST_ABREAST = 3
_PICTURE_HEIGHT = 112


class _Picture(QWidget):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self.setFixedHeight(_PICTURE_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.blend(look.surface, look.accent_soft, 0.55))
            painter.drawRoundedRect(self.rect(), 10, 10)
            box = QRectF(0, 0, min(self.width(), 3 * self.height()), self.height())
            box.moveCenter(QRectF(self.rect()).center())
            self._presenter.draw_picture(painter, box)


class Card(QFrame):
    def __init__(self, presenter: Presenter, shell: Shell) -> None:
        super().__init__()
        self._game_id, self._shell = presenter.game.id, shell
        self._setting = Setting[Json](f"lobby/{self._game_id}", {})
        set_role(self, "card")
        self.setAccessibleName(presenter.title())
        self.form = presenter.form(shell.settings[self._setting], shell)
        self.form.start_requested.connect(self._start)
        #: A button that starts a game.
        self.play = button(self.tr("Play"), self._play, "primary", "play")
        #: The spoken name of a Play button. {game} is the name of the game.
        self.play.setAccessibleName(self.tr("Play {game}").format(game=presenter.title()))
        self.play.setAccessibleDescription(presenter.blurb())
        tags = [label(presenter.tag_title(tag), "chip", wrap=False) for tag in presenter.game.tags]
        blurb = label(presenter.blurb(), "muted")
        # Two lines on every card, so that their options line up.
        blurb.setMinimumHeight(2 * QFontMetrics(font()).height())
        blurb.setAlignment(Qt.AlignmentFlag.AlignTop)
        about = column(label(presenter.title(), "heading"), blurb, spacing=2)
        self._introduction = column(_Picture(presenter), about, Flow(*tags, spacing=5), spacing=9)
        self._introduction.addStretch(0)
        options = column(self.form, self.play)
        options.setStretch(0, 1)
        self._halves = column(self._introduction, options, spacing=12, margin=14)
        self.setLayout(self._halves)
        hush_labels(self)

    def lie_flat(self, flat: bool) -> None:
        """Put the options beside the picture rather than under it."""
        direction = QBoxLayout.Direction
        self._halves.setDirection(direction.LeftToRight if flat else direction.TopToBottom)
        self._halves.setSpacing(20 if flat else 12)
        self._halves.setStretch(0, 4 if flat else 0)
        self._halves.setStretch(1, 5)

    def remember(self) -> None:
        self._shell.settings[self._setting] = self.form.remembered()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._play()
        else:
            super().keyPressEvent(event)

    def _play(self) -> None:
        self._start(self.form.options())

    def _start(self, options: Json) -> None:
        self.remember()
        self._shell.settings[LAST_GAME] = self._game_id
        self._shell.start_requested.emit(self._game_id, options)


class Lobby(Scroller, Screen):
    def __init__(self, shell: Shell, arrival: Arrival) -> None:
        cards = {game_id: Card(presenter_of(game_id), shell) for game_id in GAME_IDS}
        shelf = QGridLayout()
        shelf.setSpacing(16)
        shelf.setContentsMargins(0, 0, 0, 0)
        for position, card in enumerate(cards.values()):
            shelf.addWidget(card, 0, position)
        super().__init__(
            column(None, centered(frame(shelf, ""), _WIDEST, margin=16), None, spacing=0)
        )
        self.cards, self._shelf, self._abreast = cards, shelf, 0
        self._focused = arrival.memory.get("game") or shell.settings[LAST_GAME]

    def title(self) -> str:
        return self.tr("Free play")

    def focus_target(self) -> QWidget:
        return self.cards.get(self._focused, self.cards[GAME_IDS[0]]).play

    def memory(self) -> Json:
        return {"game": self._focused}

    def retire(self) -> None:
        for card in self.cards.values():
            card.remember()

    def resizeEvent(self, event: QResizeEvent) -> None:
        card_width = theme.px(_CARD_WIDTH) + 22
        count, fitting = len(self.cards), min(self.width() // card_width, _MOST_ABREAST)
        # No card is left alone in the last row.
        abreast = next((each for each in range(fitting, 1, -1) if count % each != 1), 1)
        for position, card in enumerate(self.cards.values()):
            if abreast != self._abreast:
                self._shelf.removeWidget(card)
                self._shelf.addWidget(card, *divmod(position, abreast))
                self._shelf.setColumnStretch(position, int(1 < abreast > position))
            card.lie_flat(abreast == 1 and self.width() >= card_width * 2)
        self._abreast = abreast
        super().resizeEvent(event)


SCREEN = Lobby
