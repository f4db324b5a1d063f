"""How Words presents itself: its names, its refusals in words, its form and its page."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter

from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.records import Play
from qtpuzzles.core.session import Session
from qtpuzzles.games.words import GAME
from qtpuzzles.games.words.hints import score
from qtpuzzles.games.words.rules import TRIES, opening_rule
from qtpuzzles.ui.games.contract import Guide, OptionsForm, Presenter
from qtpuzzles.ui.games.services import Shell
from qtpuzzles.ui.games.words.options import WordsForm, rule_meanings, rule_titles
from qtpuzzles.ui.games.words.tiles import Tile, draw_tile
from qtpuzzles.ui.kit.widgets import key_text

if TYPE_CHECKING:
    from qtpuzzles.ui.games.page import Page

_LONGEST_ECHO = 20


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

    def page(self, session: Session[Any], shell: Shell) -> "Page[Any]":
        from qtpuzzles.ui.games.words.page import WordsPage

        return WordsPage(session, shell)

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
        details = dict(refusal.details)
        count = details.get("count", 1)
        word = " ".join(str(details.get("word", "")).upper().split())
        details["word"] = word if len(word) <= _LONGEST_ECHO else f"{word[:_LONGEST_ECHO]}…"
        texts = {
            "too-short": self.tr("Not enough letters"),
            "too-long": self.tr("{word} has more than {length} letters"),
            "not-a-word": self.tr("{word} is not in the dictionary"),
            "not-a-letter": self.tr("{word} is not a letter of this game"),
            #: Here and below, {place} is a position in the word, from 1.
            "keep-letter": self.tr("Letter {place} must be {letter}"),
            "use-letter": self.tr("The guess must contain {letter}")
            if count == 1
            else self.tr("The guess must contain {letter} %n time(s)", "", count),
            "absent-letter": self.tr("Letter {place} cannot be {letter}: it is not in the word"),
            "wrong-place": self.tr("Letter {place} cannot be {letter}: it goes elsewhere"),
            "extra-letter": self.tr(
                "Letter {place} cannot be {letter}: the word has it only %n time(s)", "", count
            ),
            "cannot-tighten": self.tr("After the first guess, the rules can only be eased"),
            "one-board-only": self.tr("Hard and strict rules are for one board."),
            "finished": self.tr("This game is over"),
            "bad-code": self.tr("That is not a challenge code. Check it for a typing mistake."),
            "no-such-day": self.tr("There is no daily word to play for {date}."),
            "damaged-resource": self.tr(
                "A word list is damaged ({name}). Installing qtpuzzles again mends it."
            ),
        }
        unknown = self.tr("Words cannot be played with those options.")
        return texts.get(refusal.reason, unknown).format(**details)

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
