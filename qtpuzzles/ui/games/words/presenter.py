"""How Words presents itself: its names, its refusals in words, its form and its page."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.records import Play
from qtpuzzles.games.words import GAME
from qtpuzzles.games.words.hints import score
from qtpuzzles.games.words.rules import TRIES, opening_rule
from qtpuzzles.ui.games.contract import Guide, OptionsForm, Presenter, Shell
from qtpuzzles.ui.games.words.options import WordsForm
from qtpuzzles.ui.games.words.tiles import Tile, draw_tile
from qtpuzzles.ui.games.words.wording import Refusals, rule_meanings, rule_titles
from qtpuzzles.ui.kit.widgets import key_text


class WordsPresenter(Presenter):
    game = GAME

    def title(self) -> str:
        return self.tr("Words")

    def blurb(self) -> str:
        return self.tr("Find the hidden word. Each guess brings you closer.")

    def tag_title(self, tag: str) -> str:
        titles = {"words": self.tr("Words"), "daily": self.tr("Daily"), "quick": self.tr("Quick")}
        return titles[tag]

    def draw_picture(self, painter: QPainter, box: QRectF) -> None:
        #: The picture on the lobby card: a guess and then the answer, five capitals each.
        words = self.tr("SWORD WORDS").split()
        side = min(box.height() * 0.42, box.width() / 6)
        left, top = box.center().x() - 2.5 * side, box.center().y() - side
        for row, word in enumerate(words):
            for place, tile in enumerate(map(Tile, word, score(word, words[-1]))):
                draw_tile(painter, QRectF(left + place * side, top + row * side, side, side), tile)

    def form(self, remembered: Json, shell: Shell) -> OptionsForm:
        return WordsForm(remembered, shell)

    def stage_text(self, stage: str) -> str:
        return self.tr("Choosing a word…")

    def again(self, play: Play) -> Json:
        kept = {name: play.category[name] for name in ("language", "length", "boards")}
        return {"mode": "unlimited", "rule": opening_rule(play.puzzle, play.moves), **kept}

    def describe(self, category: Json) -> str:
        modes = {
            "daily": self.tr("Daily"),
            #: The daily word of an earlier date.
            "past": self.tr("Past day"),
            "unlimited": self.tr("Unlimited"),
            "challenge": self.tr("Friend’s challenge"),
        }
        parts = [modes[category["mode"]], LANGUAGES[category["language"]]]
        parts.append(self.tr("%n letter(s)", "", category["length"]))
        if category["boards"] > 1:
            parts.append(self.tr("%n board(s)", "", category["boards"]))
        if category["rule"] != "normal":
            parts.append(rule_titles()[category["rule"]])
        return " · ".join(parts)

    def explain(self, refusal: Refusal) -> str:
        return Refusals().explain(refusal)

    def score_title(self) -> str:
        return self.tr("Tries to win")

    def possible_scores(self, category: Json) -> range:
        return range(category["boards"], TRIES[category["boards"]] + 1)

    def guide(self) -> Guide:
        titles, meanings = rule_titles(), rule_meanings()
        rules = [
            self.tr(
                "Find the hidden word in six tries. Each guess must be a real word. A tick marks "
                "a letter in the right place, a ring one that goes elsewhere, and a cross one "
                "that the word lacks, or has no more of."
            ),
            self.tr("Type without accents: they are filled in. In Spanish, Ñ is its own letter."),
            *(f"{titles[rule]}: {meanings[rule]}" for rule in ("hard", "strict")),
            self.tr(
                "With two or four boards, each guess goes to all of them, and you have seven or "
                "nine tries. Each key is split to show every board’s hint."
            ),
            self.tr(
                "The daily word is the same for everyone, and you have one attempt at it. Past "
                "days do not count toward your streak."
            ),
        ]
        keys = [
            ("A–Z", self.tr("Type a letter")),
            (key_text("Return"), self.tr("Make the guess; after the game, play again")),
            (key_text("Backspace"), self.tr("Delete a letter")),
            (self.tr("Arrow keys"), self.tr("Read earlier guesses, or choose where to type")),
            (key_text("Space"), self.tr("Leave a gap, to fill in later")),
            (key_text(QKeySequence.StandardKey.Paste), self.tr("Paste a word")),
            (key_text("F2"), self.tr("Show and speak what is known so far")),
            (key_text("F3"), self.tr("Count the words left (counts as help)")),
        ]
        return Guide(rules, keys)


PRESENTER = WordsPresenter
