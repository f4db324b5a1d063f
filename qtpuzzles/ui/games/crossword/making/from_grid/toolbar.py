"""The grid's tools, and the line that says what they are doing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from qtpuzzles.games.crossword.making.editor.design import Design
from qtpuzzles.ui.games.crossword.making.from_grid.commands import GridCommands
from qtpuzzles.ui.games.crossword.making.from_grid.filler import Filler
from qtpuzzles.ui.games.crossword.making.from_grid.wording import EditorWording
from qtpuzzles.ui.games.crossword.shortcuts import GridKeys
from qtpuzzles.ui.kit import icons, theme
from qtpuzzles.ui.kit.layouts import Flow
from qtpuzzles.ui.kit.shortcuts import key_text
from qtpuzzles.ui.kit.widgets import ToolButton, button, column, label, set_role


class Toolbar(QWidget):
    def __init__(self, commands: GridCommands, filler: Filler, wording: EditorWording) -> None:
        super().__init__()
        self._commands, self._wording, self._is_busy = commands, wording, False
        self.fill = button("", lambda: filler.stop() if self._is_busy else filler.fill(), "primary")
        self.fill.setToolTip(key_text(commands.fill.shortcut()))
        self.fill.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        captions = {
            commands.setup: "",
            commands.symmetry: self.tr("Symmetry"),
            commands.block: commands.block.text(),
            #: A short caption for the tool that suggests where the blocks go.
            commands.suggest: self.tr("Pattern"),
            #: A short caption for the tool that fills the grid in another way.
            commands.again: self.tr("Refill"),
        }
        self._tools = {each: ToolButton(each) for each in captions}
        for each, tool in self._tools.items():
            tool.setText(captions[each])
            tool.setAccessibleName(each.text())
            set_role(tool, "captioned")
        self.status, self._progress = label("", "small"), QProgressBar()
        self.status.setMinimumHeight(2 * self.status.fontMetrics().height())
        self._progress.setRange(0, 0)
        self._progress.setAccessibleName(commands.fill.text())
        bar = Flow(*self._tools.values(), self.fill, spacing=2, fill=True)
        self.setLayout(column(bar, self.status, self._progress, spacing=4))
        self.setFocusProxy(self._tools[commands.setup])
        self.show_busy(False)

    def set_compact(self, is_compact: bool) -> None:
        """With no captions and no status line, to leave the panels some room."""
        self.status.setVisible(not is_compact)
        styles = Qt.ToolButtonStyle
        style = styles.ToolButtonIconOnly if is_compact else styles.ToolButtonTextUnderIcon
        for tool in self._tools.values():
            tool.setToolButtonStyle(style)

    def show_design(self, design: Design) -> None:
        setup, size = self._commands.setup, f"{design.width}×{design.height}"
        if self._tools[setup].text() != size:
            self._tools[setup].setText(size)
            self._tools[setup].setAccessibleName(f"{setup.text()} {size}")
        switch, symmetry = self._commands.symmetry, self._wording.symmetries()[design.symmetry]
        if self._tools[switch].accessibleName() != symmetry:
            self._tools[switch].setIcon(icons.icon(f"symmetry-{design.symmetry}"))
            self._tools[switch].setToolTip(GridKeys.SYMMETRY.tip(symmetry))
            self._tools[switch].setAccessibleName(symmetry)

    def show_busy(self, is_busy: bool) -> None:
        self._is_busy = is_busy
        self.fill.setMinimumWidth(self.fill.sizeHint().width() if is_busy else 0)
        self.fill.setText(self.tr("Stop") if is_busy else self._commands.fill.text())
        self._progress.setVisible(is_busy and not theme.current().reduced_motion)
