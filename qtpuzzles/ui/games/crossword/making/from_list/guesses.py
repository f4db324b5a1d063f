"""What was guessed about a list, each beside the means to change it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword.making.lists.word_list import CLUE, FIRST_WORD, WORD, WordList
from qtpuzzles.ui.kit.choices import Dropdown
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import button, frame, label, row


class Guesses(QWidget):
    changed = Signal(object)
    """The list, understood otherwise."""

    def __init__(self) -> None:
        super().__init__()
        self._words = WordList()
        self.language = Dropdown(LANGUAGES, name=self.tr("Language of the words"))
        self.language.setMinimumContentsLength(9)
        self._caption = label("", "small", wrap=False)
        self._caption.setBuddy(self.language)
        self.articles = QCheckBox(self.tr("Leave out articles"))
        self.swap = button(
            self.tr("Swap columns"), partial(self._swap, WORD, CLUE), "quiet", "swap"
        )
        self.others = button(self.tr("Other columns…"), self._offer_columns, "quiet")
        self.unsplit = button("", lambda: self.changed.emit(self._words.unsplit()), "quiet")
        language = frame(row(self._caption, self.language, spacing=6), "")
        self.setLayout(
            Flow(language, self.swap, self.others, self.articles, self.unsplit, spacing=6)
        )
        self.language.changed.connect(self._choose_language)
        self.articles.clicked.connect(
            lambda drops: self.changed.emit(replace(self._words, keep_articles=not drops))
        )

    def show_words(self, words: WordList) -> None:
        self._words = words
        with QSignalBlocker(self.language):
            self.language.set_value(words.language)
        is_guess = words.rows and not words.is_language_chosen
        self._caption.setText(self.tr("Language (guessed)") if is_guess else self.tr("Language"))
        self.articles.setChecked(words.drops_articles)
        self.articles.setVisible(words.article_count > 0)
        self.swap.setVisible(any(each.clue for each in words.rows))
        self.others.setVisible(len(words.columns) > 2)
        self.unsplit.setVisible(bool(words.split))
        if words.split == FIRST_WORD:
            self.unsplit.setText(self.tr("Keep each line whole"))
        else:
            self.unsplit.setText(self.tr("Make every line a word"))

    def _choose_language(self) -> None:
        chosen = replace(self._words, language=self.language.value, is_language_chosen=True)
        self.changed.emit(chosen)

    def _swap(self, first: int, second: int) -> None:
        self.changed.emit(self._words.with_columns_swapped(first, second))

    def _offer_columns(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        offers = {
            CLUE: self.tr("Use {column} for the clues"),
            WORD: self.tr("Use {column} for the words"),
        }
        for column, name in list(enumerate(self._words.columns))[2:]:
            texts = ("".join(r.cells[column : column + 1]) for r in self._words.rows if not r.aside)
            named = f"{name[:30]} ({next(filter(None, texts), '')[:30]}…)".replace("&", "&&")
            for target, text in offers.items():
                menu.addAction(text.format(column=named), partial(self._swap, target, column))
        menu.popup(self.others.mapToGlobal(self.others.rect().bottomLeft()))
