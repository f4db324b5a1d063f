"""Choosing a theme from the settings and the system, and dressing the application in it."""

from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from qtpuzzles.core.paths import resource
from qtpuzzles.core.settings import Setting, Settings
from qtpuzzles.ui.kit import theme
from qtpuzzles.ui.kit.theme import Theme

THEME = Setting("theme", "system", ("system", *theme.THEMES))
TEXT_SIZE = Setting("text_size", 100, (100, 125, 150, 175, 200))
MOTION = Setting("motion", "system", ("system", "full", "reduced"))
PATTERNS = Setting("patterns", True)

_SMALLEST_POINTS = 10.0
_TYPE_SCALE = {"small": 0.9, "body": 1.0, "lead": 1.2, "heading": 1.45, "display": 2.0}


class Appearance(QObject):
    system_changed = Signal()

    def __init__(self, app: QApplication, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._app, self._settings = app, settings
        self._applied: Theme | None = None
        # Held, because PySide drops the accessibility hints along with their parent's wrapper.
        hints = self._style_hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self.system_changed)
        # Qt learned of contrast in 6.10 and of motion in 6.12.
        self._hints = hints.accessibility() if hasattr(hints, "accessibility") else None
        for name in ("contrastPreferenceChanged", "motionPreferenceChanged"):
            if hasattr(self._hints, name):
                getattr(self._hints, name).connect(self.system_changed)

    def choose(self) -> bool:
        """Make the wanted theme the current one. True if it changed."""
        chosen = self._chosen()
        if chosen == self._applied:
            return False
        self._applied = chosen
        theme.use(chosen)
        return True

    def dress(self) -> None:
        sheet = _style_sheet(theme.current())
        if sheet != self._app.styleSheet():
            self._app.setPalette(_palette(theme.current()))
            self._app.setStyleSheet(sheet)

    def _system_asks(self, preference: str, answer: str) -> bool:
        ask = getattr(self._hints, preference, None)
        return ask is not None and ask().name == answer

    def _chosen(self) -> Theme:
        wants_contrast = self._system_asks("contrastPreference", "HighContrast")
        system = system_theme(self._style_hints.colorScheme(), wants_contrast=wants_contrast)
        settings = self._settings
        motions = {"reduced": True, "full": False}
        still = self._system_asks("motionPreference", "ReducedMotion")
        return theme.THEMES.get(settings[THEME], system)._replace(
            patterns=settings[PATTERNS],
            reduced_motion=motions.get(settings[MOTION], still),
            text_scale=settings[TEXT_SIZE] / 100,
        )


def system_theme(scheme: Qt.ColorScheme, *, wants_contrast: bool) -> Theme:
    if wants_contrast:
        return theme.LIGHT_CONTRAST if scheme == Qt.ColorScheme.Light else theme.CONTRAST
    return theme.DARK if scheme == Qt.ColorScheme.Dark else theme.LIGHT


def _points(role: str) -> float:
    scale = theme.current().text_scale
    return max(QGuiApplication.font().pointSizeF(), _SMALLEST_POINTS) * _TYPE_SCALE[role] * scale


def font(role: str = "body", *, bold: bool = False, scale: float = 1.0) -> QFont:
    """For painted text: ``small``, ``body``, ``lead``, ``heading`` or ``display``."""
    sized = QGuiApplication.font()
    sized.setPointSizeF(_points(role) * scale)
    sized.setBold(bold)
    return sized


def pixel_font(pixels: float, weight: QFont.Weight = QFont.Weight.Bold) -> QFont:
    """For text that is sized by its tile rather than by the text-size setting."""
    sized = QGuiApplication.font()
    sized.setPixelSize(max(round(pixels), 1))
    sized.setWeight(weight)
    return sized


def css_size(role: str, scale: float = 1.0) -> str:
    return f"{_points(role) * scale:.1f}pt"


def _palette(look: Theme) -> QPalette:
    palette = QPalette(QColor(look.surface), QColor(look.window))
    role = QPalette.ColorRole
    for color, roles in (
        (look.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (look.surface, (role.Base, role.Button, role.ToolTipBase)),
        (look.sunken, (role.AlternateBase,)),
        (look.muted, (role.PlaceholderText,)),
        (look.accent, (role.Highlight, role.Link, role.Accent)),
        (look.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faded()))
    return palette


def _style_sheet(look: Theme) -> str:
    values = look._asdict() | {
        **{role: css_size(role) for role in _TYPE_SCALE},
        "caution_fill": look.caution.fill,
        "caution_ink": look.caution.ink,
        "accent_hover": theme.blend(look.accent, look.text, 0.18).name(),
        "faded": theme.faded(),
        "button_edge": look.border if look.is_high_contrast else "transparent",
        # Where every button has an edge, the focus needs a thicker one.
        "button_ring": "4px" if look.is_high_contrast else "2px",
        "button_ring_padding": "4px 10px" if look.is_high_contrast else "6px 12px",
        "icons": resource("icons").as_posix(),
        "tick": "tick-dark" if look.is_dark else "tick-light",
        "mark": f"{theme.px(16)}px",
        "mark_radius": f"{theme.px(16) // 2 + 2}px",
        "arrow_room": f"{theme.px(16) + 12}px",
    }
    return Template(resource("style.qss").read_text(encoding="utf-8")).substitute(values)
