"""The small parts that screens are made of. Their looks are in resources/style.qss."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QAction, QDragEnterEvent, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QTextEdit,
    QToolButton,
    QWidget,
)

from qtpuzzles.ui.kit import icons, theme
from qtpuzzles.ui.kit.shortcuts import Command, Keys, key_text, sequences

Part = QWidget | QLayout | None
"""None is a stretch."""

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ARROW_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def discard(widget: QWidget) -> None:
    """Gone from view at once, and deleted once the event in hand is done with it."""
    widget.hide()
    widget.deleteLater()


def label(text: str = "", role: str = "body", *, wrap: bool = True) -> QLabel:
    """Always plain text, so that nothing from a file, a feed or a model becomes markup."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    set_role(widget, role)
    return widget


def readable(text: str = "", role: str = "body") -> QLabel:
    """A label that Tab stops on, so that a screen reader can get to it."""
    widget = label(text, role)
    widget.setProperty("readable", True)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setIndent(0)
    return widget


def text_reader(name: str) -> QTextEdit:
    """Long text, with a caret to go line by line. A QTextBrowser would pass for a label."""
    reader = QTextEdit(readOnly=True)
    reader.setAccessibleName(name)
    reader.setTabChangesFocus(True)
    reader.document().setDocumentMargin(12)
    flags = Qt.TextInteractionFlag
    reader.setTextInteractionFlags(flags.TextSelectableByKeyboard | flags.TextSelectableByMouse)
    return reader


class TextBox(QLineEdit):
    def event(self, event: QEvent) -> bool:
        # X11's boxes claim these for editing, ahead of the app's own commands.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
            if is_control and event.key() in (Qt.Key.Key_E, Qt.Key.Key_K):
                return False
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        # A file is for the window to open. Qt would write its address in the box.
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.ignore()
        else:
            super().dragEnterEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Tab selects all. In an empty box that only moves the caret, and Orca follows in silence.
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        super().focusInEvent(QFocusEvent(event.type()) if by_tab and not self.text() else event)


def hush_labels(card: QWidget) -> None:
    """For notes that also describe a control: Orca reads a named card's labels on the way in."""
    for each in card.findChildren(QLabel):
        if each.focusPolicy() == Qt.FocusPolicy.NoFocus and not each.buddy():
            each.setAccessibleName(" ")


def picture(name: str, size: int, color: str = "") -> QLabel:
    widget = QLabel()
    widget.setPixmap(icons.pixmap(name, size, color))
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


class Button(QPushButton):
    """Answers to Enter as well as Space, and never to a held key."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class PaintedButton(Button):
    """One that draws itself, and leaves it to its screen where the arrows lead."""

    arrow_pressed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_STEPS:
            self.arrow_pressed.emit(Qt.Key(event.key()))
        else:
            super().keyPressEvent(event)


def button(text: str, pressed: Callable[[], object], role: str = "", icon: str = "") -> Button:
    """Its role is ``primary``, ``quiet`` or none."""
    widget = Button(text)
    set_role(widget, role)
    if icon:
        look = theme.current()
        color = {"primary": look.on_accent, "quiet": look.accent}.get(role, look.text)
        widget.setIcon(icons.icon(icon, color))
        widget.setIconSize(QSize(theme.px(17), theme.px(17)))
    widget.clicked.connect(lambda: pressed())
    return widget


class ToolButton(QToolButton):
    """An action as an icon. A click leaves the focus where it was."""

    def __init__(self, shown: QAction, *, with_text: bool = False) -> None:
        super().__init__()
        self.setDefaultAction(shown)
        self.setIconSize(QSize(theme.px(icons.SIZE), theme.px(icons.SIZE)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # Or its tooltip, which repeats its name, is its description.
        self.setAccessibleDescription(key_text(shown.shortcut()))
        if with_text:
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def scale_icon(self, scale: float) -> None:
        self.setIconSize(QSize(1, 1) * theme.px(icons.SIZE * scale))
        if name := self.defaultAction().property("icon_name"):
            self.defaultAction().setIcon(icons.icon(name, scale=scale))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


def action(
    owner: QWidget,
    what: Command | str,
    triggered: Callable[[], object],
    *keys: Keys,
    icon: str = "",
) -> QAction:
    """A Command brings its own text and keys. A text is for a button, or a dialog's fixed keys."""
    made = QAction(what if isinstance(what, str) else what.text(), owner)
    made.setShortcuts(sequences(*keys) if isinstance(what, str) else what.shortcuts())
    if isinstance(what, Command):
        made.setObjectName(what.id)
        made.setToolTip(what.tip())
    made.setAutoRepeat(False)
    made.setMenuRole(QAction.MenuRole.NoRole)
    if icon:
        made.setIcon(icons.icon(icon))
        made.setProperty("icon_name", icon)
        made.setIconVisibleInMenu(False)
    made.triggered.connect(lambda: triggered())
    return made


def check_box(text: str, checked: bool, toggled: Callable[[bool], object]) -> QCheckBox:
    widget = QCheckBox(text)
    widget.setChecked(checked)
    widget.toggled.connect(toggled)
    return widget


def _box(
    direction: QBoxLayout.Direction, parts: Iterable[Part], spacing: int, margin: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing, margin)


def frame(layout: QLayout, role: str = "card", name: str = "") -> QFrame:
    """Its role is ``card``, ``well`` or none. A screen reader says its name on the way in."""
    widget = QFrame()
    set_role(widget, role)
    widget.setLayout(layout)
    widget.setAccessibleName(name)
    return widget


def read_aloud(card: QWidget, text: str) -> QWidget:
    """Make a card one Tab stop, at which a screen reader says this."""
    card.setAccessibleName(text)
    card.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return card


def field(title: str, control: QWidget) -> QWidget:
    """A control under its title, which also names it."""
    control.setAccessibleName(title)
    caption = label(title, "small")
    # On Linux a combo box is named after its value, so only this tie gets its title spoken.
    caption.setBuddy(control)
    widget = QWidget()
    widget.setLayout(column(caption, control, spacing=3))
    return widget


def empty_state(icon: str, title: str, text: str) -> QWidget:
    heading, explanation = label(title, "lead"), label(text, "muted")
    for line in (heading, explanation):
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    drawing = picture(icon, 56, theme.current().border)
    return read_aloud(
        frame(column(None, drawing, heading, explanation, None, margin=16)), f"{title}. {text}"
    )
