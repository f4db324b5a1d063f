"""How Words presents itself: its names, its refusals in words, its form and its page."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from qtpuzzles.core.calendar import DailyPuzzle
from qtpuzzles.core.daily import Daily
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.records import Play
from qtpuzzles.core.replay import last_state
from qtpuzzles.core.settings import Setting
from qtpuzzles.games.words import DAILIES, GAME, WORD
from qtpuzzles.games.words.hints import score
from qtpuzzles.games.words.rules import DAILY_LENGTH, RULES, TRIES, WordsState, opening_rule
from qtpuzzles.ui.games.contract import Guide, OptionsForm, Presenter, Shell
from qtpuzzles.ui.games.words.picture import draw_hints
from qtpuzzles.ui.games.words.sharing import Sharing
from qtpuzzles.ui.games.words.shortcuts import WordsKeys
from qtpuzzles.ui.games.words.tiles import Tile, draw_tile
from qtpuzzles.ui.games.words.wording import Refusals, daily_titles, rule_meanings, rule_titles
from qtpuzzles.ui.kit.shortcuts import Scope, key_text, keys_of

DAILY_RULE = Setting("words/daily_rule", "normal", RULES)
_BOARDS = {daily.id: boards for boards, daily in DAILIES.items()}


def _counted_state(play: Play) -> WordsState:
    """As the game stands, or stood at its result: playing on changes nothing that is shown."""
    moves = play.moves[: play.result.moves] if play.result else play.moves
    state: WordsState = last_state(GAME.rules[play.rules_version], play.puzzle, moves)
    return state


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

    def daily_title(self, daily: Daily) -> str:
        return daily_titles()[_BOARDS[daily.id]]

    def daily_blurb(self, puzzle: DailyPuzzle) -> str:
        blurbs = {
            1: self.tr("One word, six tries"),
            2: self.tr("Two words at once"),
            4: self.tr("Four words at once"),
        }
        return blurbs[_BOARDS[puzzle.daily.id]]

    def daily_options(self, puzzle: DailyPuzzle, shell: Shell) -> Json:
        rule = {"rule": shell.settings[DAILY_RULE]} if puzzle.daily is WORD else {}
        return puzzle.options | rule

    def draw_daily(
        self, painter: QPainter, box: QRectF, puzzle: DailyPuzzle, play: Play | None
    ) -> None:
        count = _BOARDS[puzzle.daily.id]
        boards: list[list[str]] = [[]] * count
        if play:
            boards = [[row.hints for row in board.rows] for board in _counted_state(play).boards]
        draw_hints(painter, box, boards, QSize(DAILY_LENGTH, TRIES[count]))

    def progress_text(self, play: Play) -> str:
        state = _counted_state(play)
        if state.won:
            return self.tr("Solved in %n try(s)", "", state.used)
        if not state.over:
            #: “Try” is a noun: an attempt.
            text = self.tr("Try {number} of {tries}")
            return text.format(number=state.used + 1, tries=state.tries)
        if found := sum(board.solved for board in state.boards):
            #: How many of a lost game's words were found.
            text = self.tr("Found {found} of {words}")
            return text.format(found=found, words=len(state.boards))
        return self.tr("Not solved")

    def share_text(self, play: Play, style: str) -> str:
        return Sharing().text(play, _counted_state(play), style)

    def form(self, remembered: Json, shell: Shell) -> OptionsForm:
        from qtpuzzles.ui.games.words.options import WordsForm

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
        if category["mode"] in ("daily", "past"):
            parts.insert(1, daily_titles()[category["boards"]])
        else:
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

    def scopes(self) -> list[type[Scope]]:
        return [WordsKeys]

    def guide(self) -> Guide:
        titles, meanings = rule_titles(), rule_meanings()
        rules = [
            self.tr(
                "Find the hidden word in six tries. Each guess must be a real word. A check mark "
                "means the letter is in the right place, a ring means it goes somewhere else, and "
                "an X means it’s not in the word, or there are no more of it."
            ),
            self.tr(
                "No need to type accents: they’re added for you. In Spanish, Ñ is its own letter."
            ),
            *(f"{titles[rule]}: {meanings[rule]}" for rule in ("hard", "strict")),
            self.tr(
                "With two or four boards, each guess goes to all of them, and you get seven or "
                "nine tries. Each key shows its letter’s result on every board. If you run out of "
                "tries, you can keep playing just for fun."
            ),
            self.tr(
                "The daily Word, Duet and Quartet are the same for everyone, and you can play "
                "each one once. The app remembers the rules you choose for Word."
            ),
        ]
        keys = [
            ("A–Z", self.tr("Type a letter")),
            (";", self.tr("Type Ñ, in Spanish")),
            (key_text("Return"), self.tr("Submit your guess, or continue after the game")),
            (key_text("Backspace"), self.tr("Delete a letter")),
            (self.tr("Arrow keys"), self.tr("Read earlier guesses, or choose where to type")),
            (key_text("Space"), self.tr("Leave a gap to fill in later")),
            (keys_of(WordsKeys.PASTE), self.tr("Paste a word")),
            (keys_of(WordsKeys.KNOWN), self.tr("Show and read out what you know so far")),
            (keys_of(WordsKeys.COUNT), self.tr("Count the words left (counts as help)")),
        ]
        return Guide(rules, keys)


PRESENTER = WordsPresenter
