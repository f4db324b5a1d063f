"""Colors as the lobby, History, Statistics and the guide see it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.games.colors import GAME
from qtpuzzles.ui.games.colors.names import difficulty_titles, mode_titles, size_title
from qtpuzzles.ui.games.colors.options import ColorsForm
from qtpuzzles.ui.games.contract import Guide, Presenter, Shell
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.symbols import draw_symbol

_PICTURE = ("222130514", "221053301", "203415023")


class ColorsPresenter(Presenter):
    game = GAME

    def title(self) -> str:
        #: The name of the game.
        return self.tr("Colors")

    def blurb(self) -> str:
        return self.tr("Flood the board from its corner, one colour at a time.")

    def tag_title(self, tag: str) -> str:
        return {"logic": self.tr("Logic"), "strategy": self.tr("Strategy")}[tag]

    def draw_picture(self, painter: QPainter, box: QRectF) -> None:
        side = min(box.width() / (len(_PICTURE[0]) + 1), box.height() / (len(_PICTURE) + 1))
        left = box.center().x() - side * len(_PICTURE[0]) / 2
        top = box.center().y() - side * len(_PICTURE) / 2
        for row, digits in enumerate(_PICTURE):
            for column, color in enumerate(map(int, digits)):
                cell = QRectF(left + column * side, top + row * side, side, side)
                swatch, margin = theme.PALETTE[color], side * 0.28
                painter.setPen(QPen(Qt.PenStyle.NoPen))
                painter.setBrush(QColor(swatch.fill))
                painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), side / 5, side / 5)
                mark = cell.adjusted(margin, margin, -margin, -margin)
                draw_symbol(painter, mark, color, swatch.ink)

    def form(self, remembered: Json, shell: Shell) -> ColorsForm:
        return ColorsForm(remembered, shell)

    def stage_text(self, stage: str) -> str:
        if stage == "par":
            return self.tr("Searching for the shortest route…")
        return self.tr("Drawing the board…")

    def describe(self, category: Json) -> str:
        words = (
            self.tr("Daily") if category.get("daily") else "",
            size_title(category["size"]) if "size" in category else "",
            difficulty_titles().get(str(category.get("difficulty"))),
            mode_titles().get(str(category.get("mode"))),
        )
        return " · ".join(filter(None, words))

    def explain(self, refusal: Refusal) -> str:
        text = {
            "finished": self.tr("This game is over."),
            "no-such-color": self.tr("This board has colours 1 to {colors}."),
            "bad-option": self.tr("The option “{name}” cannot be “{value}”."),
            "code-length": self.tr("A code has {expected} letters and digits, not {length}."),
            "code-character": self.tr("A code never contains “{character}”."),
            "code-mistyped": self.tr("That code has a mistake in it. Check each character."),
            "code-newer": self.tr("That code needs a newer version of qtpuzzles."),
            "code-unreachable": self.tr("No route is known within that code’s limit of {limit}."),
        }.get(refusal.reason, self.tr("This board is damaged."))
        return text.format(**refusal.details)

    def score_title(self) -> str:
        return self.tr("Moves taken")

    def guide(self) -> Guide:
        rules = (
            self.tr(
                "You own the outlined region that starts at the top left. Choose a colour: your "
                "region takes it, and absorbs every touching patch of that colour. Corners do not "
                "count as touching. Flood the whole board to win."
            ),
            self.tr(
                "Every choice is one move, even the colour you already have or one that absorbs "
                "nothing."
            ),
            self.tr(
                "Casual has no limit. Challenge has a limit that can always be met, and in Perfect "
                "the limit is par. If the moves run out the game is lost: retry it, or finish it "
                "as unscored practice."
            ),
            self.tr(
                "Par is the shortest route found. It is called optimal when no shorter one can "
                "exist, and best known otherwise. Statistics mark games that used undo or hints."
            ),
        )
        keys = (
            ("1–7", self.tr("Choose a colour")),
            #: The arrow keys.
            (self.tr("Arrows"), self.tr("Move over the board or the colour buttons")),
            (self.tr("Enter or Space"), self.tr("Choose the colour of that cell or button")),
            ("H", self.tr("Hint: first an opportunity, then the colour")),
            ("W", self.tr("What each colour would absorb")),
            ("S", self.tr("How the game stands")),
        )
        return Guide(rules, keys)


PRESENTER = ColorsPresenter
