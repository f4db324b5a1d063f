"""A constructor's own list, lowest score and banned words. Each change takes effect at once."""

from pathlib import Path

from PySide6.QtWidgets import QSpinBox, QWidget

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.games.crossword.making.editor.lexicon import Added, list_file
from qtpuzzles.lexicon.folding import folded_letters
from qtpuzzles.ui.feedback.dialogs import Dialog, choose_file
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword.making.from_grid.assistant import Assistant
from qtpuzzles.ui.games.crossword.making.from_grid.terms import SCORES
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording, grouped
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.widgets import TextBox, button, field, label, readable

_MOST_BANNED_CHARACTERS = 1_000_000


class WordsDialog(Dialog):
    def __init__(
        self, parent: QWidget, shell: Shell, assistant: Assistant, wording: EditorWording
    ) -> None:
        text = self.tr("These apply to every grid in {language}, for suggestions and autofill.")
        text = text.format(language=LANGUAGES[assistant.language])
        super().__init__(parent, self.tr("Word list"), text, width=480)
        self._shell, self._assistant, self._wording = shell, assistant, wording
        self.standing = readable("", "strong")
        self.add = button(self.tr("Add your list…"), self._choose, icon="plus")
        self.remove = button(self.tr("Remove it"), self._remove)
        self.lowest, self.banned = QSpinBox(), TextBox()
        self.lowest.setRange(SCORES[0], SCORES[-1])
        self.lowest.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.lowest.setValue(assistant.terms.lowest_score)
        self.banned.setMaxLength(_MOST_BANNED_CHARACTERS)
        self.banned.setText(", ".join(assistant.terms.banned))
        about = self.tr(
            "A text file with one WORD;SCORE per line, up to a million words and 20 MB. It’s "
            "added to the built-in words, and its scores take priority."
        )
        self.add.setAccessibleDescription(about)
        note = label(about, "small")
        # The button tells it, and Orca would read it with the dialog as well.
        note.setAccessibleName(" ")
        self._body.addWidget(self.standing)
        self._body.addWidget(note)
        self._body.addLayout(Flow(self.add, self.remove))
        self._body.addWidget(field(self.tr("Lowest score (50 is an ordinary word)"), self.lowest))
        self._body.addWidget(field(self.tr("Banned words, separated by commas"), self.banned))
        self.lowest.valueChanged.connect(self._keep)
        self.banned.textEdited.connect(self._keep)
        assistant.words_changed.connect(self._show_standing)
        self._show_standing()
        self.add.setFocus()

    def _keep(self) -> None:
        assistant, typed = self._assistant, self.banned.text().replace(";", ",").split(",")
        words = tuple(filter(None, (folded_letters(word, assistant.language) for word in typed)))
        assistant.set_terms(
            assistant.terms._replace(lowest_score=self.lowest.value(), banned=words)
        )

    def _show_standing(self) -> None:
        lexicon = self._assistant.lexicon
        if lexicon is None or self._assistant.is_loading:
            text = self.tr("Loading the words…")
        else:
            alone = self.tr("Built-in words: {count}")
            joined = self.tr("Built-in words and {name}: {count}")
            count = grouped(sum(map(len, lexicon.vocabulary.traits.values())))
            text = (joined if lexicon.list_name else alone).format(
                name=lexicon.list_name, count=count
            )
        self.standing.setText(text)
        self.remove.setVisible(list_file(self._assistant.language).exists())

    def _choose(self) -> None:
        kinds: dict[str, tuple[str, ...]] = {
            self.tr("Word lists"): (".txt", ".dict", ".csv", ".tsv")
        }
        choose_file(self, self.tr("Add your list"), kinds, self._add)

    def _add(self, path: Path) -> None:
        # The dialog may be closed before the list is read, so these hold no widget.
        shell, wording = self._shell, self._wording
        refused = self.tr("{name} wasn’t added. {cause}")
        passed = self.tr("Lines skipped in {name}: {count}. The first is line {line}.")
        whole = self.tr("{name} was added.")

        def added(result: Added) -> None:
            details = {"count": grouped(result.skipped), "line": result.first_skipped}
            skipped = passed.format(name=path.name, **details) if result.skipped else ""
            shell.notice(f"{whole.format(name=path.name)} {skipped}".strip(), "word list")

        def failed(error: Exception) -> None:
            shell.notice(refused.format(name=path.name, cause=wording.why(error)), "word list")

        self._assistant.add_list(path, added, failed)

    def _remove(self) -> None:
        self.add.setFocus()
        try:
            self._assistant.remove_list()
        except OSError as error:
            self._shell.notice(self._wording.why(error), "word list")
        else:
            self._shell.toast(self.tr("Your list was removed."))
