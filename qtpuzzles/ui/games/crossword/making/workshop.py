"""The frame round a pane: the details, undo, saving, and the ways out to play and to paper."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from qtpuzzles.core.database import StoreError
from qtpuzzles.core.game import Json, Refusal
from qtpuzzles.core.library import Library, new_item
from qtpuzzles.core.library_rows import Item
from qtpuzzles.core.settings import Setting
from qtpuzzles.games.crossword import GAME
from qtpuzzles.games.crossword.formats.text import printable
from qtpuzzles.games.crossword.puzzle import Puzzle
from qtpuzzles.ui.games.contract import Guide, Shell
from qtpuzzles.ui.games.crossword.making.details import Details
from qtpuzzles.ui.games.crossword.making.drafts import Draft, keeper_of
from qtpuzzles.ui.games.crossword.making.kinds import KINDS
from qtpuzzles.ui.games.crossword.making.pane import Layouts
from qtpuzzles.ui.games.crossword.making.project import History, Project
from qtpuzzles.ui.games.crossword.shortcuts import MakeKeys
from qtpuzzles.ui.games.shortcuts import WindowKeys
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.layouts import Flow, Scroller
from qtpuzzles.ui.kit.screen import Screen
from qtpuzzles.ui.kit.shortcuts import Command, key_text
from qtpuzzles.ui.kit.widgets import ToolButton, action, button, column, label, row, set_role

_AUTHOR = Setting("crossword/author", "")


class Workshop(QWidget, Screen):
    """A new puzzle is stored at its first edit, so that looking in leaves nothing behind."""

    def __init__(self, shell: Shell, kind: str, item: Item | None, memory: Json) -> None:
        """Raises LookupError, TypeError or ValueError if the item's document is damaged."""
        super().__init__()
        self._shell, self._kind, self._keeper = shell, kind, keeper_of(shell)
        self.pane = KINDS[kind].pane(shell, memory.get("pane", {}))
        self._draft = self._draft_of(item, memory.get("draft"))
        self.history = self._draft.history
        self.details = Details()
        self._saved = label("", "small")
        self._make_actions()
        self._arrange()
        self.details.edited.connect(self._detail_edited)
        self.pane.edited.connect(self._edited)
        self.pane.amended.connect(lambda document: self._amend(document=document))
        self.pane.titled.connect(lambda title: self._amend(title=self.project.title or title))
        self._keeper.saved_late.connect(self._offer_steps)
        self._show()

    @property
    def item(self) -> Item:
        return self._draft.item

    @property
    def _is_behind(self) -> bool:
        return self.item.id in self._keeper.unsaved

    @property
    def project(self) -> Project:
        return self.history.present

    def title(self) -> str:
        return KINDS[self._kind].title()

    def focus_target(self) -> QWidget:
        return self.pane.areas()[0]

    def whereabouts(self) -> list[str]:
        return [self.project.title]

    def memory(self) -> Json:
        return {"kind": self._kind, "draft": self._draft, "pane": self.pane.memory()}

    def take_files(self, paths: list[Path]) -> bool:
        return self.pane.take_files(paths)

    def retire(self) -> None:
        self.pane.retire()
        self._shell.workers.cancel_owned_by(self.pane)
        if self._is_behind:
            self._save()

    def guide(self) -> Guide | None:
        return self.pane.guide()

    def edit_actions(self) -> list[QAction]:
        return [self.undo, self.redo]

    def menu_actions(self) -> list[QAction | None]:
        ways_out = (self.play, self.worksheet, self.export)
        return [
            *ways_out,
            None,
            *self.pane.menu_actions(),
            None,
            self.next_area,
            self.previous_area,
            self.another,
        ]

    def _draft_of(self, item: Item | None, kept: Draft | None) -> Draft:
        # Undo outlives a change of theme or a look at another screen, unless the puzzle went on.
        if kept and kept.item.edits == (item.edits if item else {}):
            return kept
        if item is None or item.document is None:
            blank = Project(self.pane.blank(), author=self._shell.settings[_AUTHOR])
            return Draft(self._kind, new_item(GAME.id), History(blank), is_stored=False)
        details = (printable(str(item.document[name])) for name in Project._fields[1:])
        project = Project(self.pane.parse(item.document["document"]), *details)
        return Draft(self._kind, item, History(project), is_stored=True)

    def _make_actions(self) -> None:
        def made(command: Command, act: Callable[[], object], icon: str = "") -> QAction:
            each = action(self, command, act, icon=icon)
            self.addAction(each)
            return each

        self.undo = made(WindowKeys.UNDO, lambda: self._step(History.undo), "undo")
        self.redo = made(WindowKeys.REDO, lambda: self._step(History.redo), "redo")
        self.play = made(MakeKeys.PLAY, lambda: self._send(self._play))
        self.worksheet = made(MakeKeys.WORKSHEET, lambda: self._send(self._worksheet))
        self.export = made(MakeKeys.EXPORT, lambda: self._send(self._export))
        self.next_area = made(MakeKeys.NEXT_AREA, lambda: self._go_round(1))
        self.previous_area = made(MakeKeys.PREVIOUS_AREA, lambda: self._go_round(-1))
        self.another = made(MakeKeys.ANOTHER, lambda: self._shell.screen_requested.emit("make", {}))
        for repeating in (self.undo, self.redo):
            repeating.setAutoRepeat(True)

    def _arrange(self) -> None:
        self._ways_out = [
            button(self.play.text(), self.play.trigger, icon="play"),
            button(self.export.text(), self.export.trigger),
            button(self.worksheet.text(), self.worksheet.trigger, "primary"),
        ]
        for each, shown in zip(
            self._ways_out, (self.play, self.export, self.worksheet), strict=True
        ):
            each.setToolTip(key_text(shown.shortcut()))
        another = button(self.tr("New"), self.another.trigger, "quiet", "plus")
        another.setAccessibleName(self.another.text())
        footer = row(ToolButton(self.undo), ToolButton(self.redo), another, self._saved, spacing=4)
        footer.setStretchFactor(self._saved, 1)
        footer.addLayout(Flow(*self._ways_out))
        self.pane.setMinimumHeight(theme.px(300))
        body = column(self.details, self.pane, footer, spacing=10)
        body.setContentsMargins(16, 10, 16, 12)
        body.setStretchFactor(self.pane, 1)
        self.setLayout(column(Scroller(body)))

    def _go_round(self, step: int) -> None:
        areas = [self.details.boxes["title"], *self.pane.areas(), self._ways_out[-1]]
        areas = [area for area in areas if area.isVisible() and area.isEnabled()]
        focused = QApplication.focusWidget()
        holders = (
            n for n, a in enumerate(areas) if focused and (a is focused or a.isAncestorOf(focused))
        )
        start = 0 if focused and self.details.isAncestorOf(focused) else next(holders, -1)
        areas[(start + step) % len(areas)].setFocus()

    # Edits

    def _edited(self, document: object, name: str) -> None:
        if document != self.project.document:
            self.history.record(self.project._replace(document=document), name and f"pane {name}")
            self._save()
            self._show()

    def _detail_edited(self, name: str, text: str) -> None:
        self.history.record(self.project._replace(**{name: text}), name)
        if name == "author":
            self._shell.settings[_AUTHOR] = text
        self._save()
        self._offer_steps()

    def _amend(self, **changes: object) -> None:
        project = self.project._replace(**changes)  # type: ignore[arg-type]
        if project != self.project:
            self.history.present = project
            if self._draft.is_stored or self._is_behind:
                self._save()
            self._show()

    def _step(self, step: Callable[[History], None]) -> None:
        step(self.history)
        self._save()
        self._show()
        self._shell.say(self.tr("Undone") if step is History.undo else self.tr("Redone"))

    def _show(self) -> None:
        self.details.show_project(self.project)
        self._offer_steps()
        self.pane.show_document(self.project.document)

    def _offer_steps(self) -> None:
        self.undo.setEnabled(bool(self.history.past))
        self.redo.setEnabled(bool(self.history.future))
        saved = self.tr("Saved in your Library") if self._draft.is_stored else ""
        self._saved.setText(self.tr("Not saved") if self._is_behind else saved)
        set_role(self._saved, "danger" if self._is_behind else "small")

    def _puzzle(self) -> Puzzle:
        return self.project.signed(self.pane.puzzle(self.project.document))

    def _save(self) -> None:
        project = self.project
        item = replace(
            self.item,
            title=project.title.strip(),
            author=project.author.strip(),
            document=project.to_json(self._kind, self.pane.stored(project.document)),
        )
        try:
            puzzle = self._puzzle()
            item = replace(item, width=puzzle.width, height=puzzle.height, puzzle=puzzle.to_json())
        except Refusal:
            item = replace(item, width=0, height=0, puzzle=None)
        self._draft.item = item
        self._keeper.save(self._draft)

    # Ways out

    def _send(self, destination: Callable[[Puzzle], None]) -> None:
        def send() -> None:
            try:
                puzzle = self._puzzle()
            except Refusal as refusal:
                self._shell.toast(self.pane.explain(refusal))
            else:
                destination(puzzle)

        self.pane.when_ready(send)

    def _play(self, _: Puzzle) -> None:
        if self._is_behind or not self._draft.is_stored:
            self._save()
            self._offer_steps()
        try:
            play_id = "" if self._is_behind else Library(self._shell.store).play_id(GAME, self.item)
        except StoreError:
            play_id = ""
        if play_id:
            self._shell.open_requested.emit(play_id)
        else:
            self._shell.toast(self.tr("You can play it once it’s saved."))

    def _worksheet(self, puzzle: Puzzle) -> None:
        # The writers and the page layout load only when they are wanted.
        from qtpuzzles.ui.games.crossword.files.dialogs import open_worksheet

        open_worksheet(self.window(), self._shell, puzzle, self._layouts())

    def _export(self, puzzle: Puzzle) -> None:
        from qtpuzzles.ui.games.crossword.files.dialogs import open_export

        open_export(self.window(), self._shell, puzzle, self._layouts())

    def _layouts(self) -> Layouts | None:
        project, layouts = self.project, self.pane.layouts(self.project.document)
        return (lambda number, work: project.signed(layouts(number, work))) if layouts else None
