"""The interface's colors and text scale. Screens are rebuilt when the theme changes."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor


class Swatch(NamedTuple):
    fill: str
    ink: str
    """For letters and symbols on the fill."""


class Theme(NamedTuple):
    name: str
    is_dark: bool
    window: str
    surface: str
    sunken: str
    hairline: str
    """Decoration only. An edge that carries meaning uses ``border``."""
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_soft: str
    focus: str
    success: str
    danger: str
    caution: Swatch
    correct: Swatch
    present: Swatch
    absent: Swatch
    """These three differ in lightness, so that they tell apart in gray too."""
    unused_key: Swatch
    is_high_contrast: bool = False
    patterns: bool = True
    reduced_motion: bool = False
    text_scale: float = 1.0


_NIGHT, _WHITE = "#1b1c2a", "#ffffff"

PALETTE = (
    Swatch("#b73131", _WHITE),
    Swatch("#ffdc4a", _NIGHT),
    Swatch("#3c66d3", _WHITE),
    Swatch("#16b97d", _NIGHT),
    Swatch("#3d2a6e", _WHITE),
    Swatch("#f983cd", _NIGHT),
    Swatch("#f3fffb", _NIGHT),
)
"""By color index. Any two stay apart under each kind of color blindness; a test measures it."""
DARK_PALETTE = (
    Swatch("#b81213", _WHITE),
    Swatch("#fcd849", _NIGHT),
    Swatch("#7dddff", _NIGHT),
    Swatch("#45ad60", _NIGHT),
    Swatch("#8025b6", _WHITE),
    Swatch("#f054a9", _NIGHT),
    Swatch("#f4fdf5", _NIGHT),
)
"""On a dark ground a deep purple would look like a hole. A lighter one needs a paler blue."""

LIGHT = Theme(
    name="light",
    is_dark=False,
    window="#f6f4ef",
    surface=_WHITE,
    sunken="#ebe8e1",
    hairline="#dfdbd1",
    border="#7d8093",
    text=_NIGHT,
    muted="#5a5d70",
    accent="#4d42c4",
    on_accent=_WHITE,
    accent_soft="#e4e1fb",
    focus="#241a8f",
    success="#166b4f",
    danger="#b3261e",
    caution=Swatch("#fdeeb9", "#4a3600"),
    correct=Swatch("#1b8560", _WHITE),
    present=Swatch("#f2b632", _NIGHT),
    absent=Swatch("#363a4d", "#e4e5ee"),
    unused_key=Swatch("#f3f1ec", _NIGHT),
)
DARK = Theme(
    name="dark",
    is_dark=True,
    window="#14151d",
    surface="#1f212c",
    sunken="#2b2e3c",
    hairline="#333646",
    border="#83879c",
    text="#efeff5",
    muted="#adb0c1",
    accent="#aba4ff",
    on_accent="#17143a",
    accent_soft="#38346a",
    focus="#e4e1ff",
    success="#62d6ab",
    danger="#ff9a91",
    caution=Swatch("#453814", "#ffe9a8"),
    correct=Swatch("#2ba07a", "#06170f"),
    present=Swatch("#f7cb4d", _NIGHT),
    absent=Swatch("#2c2f3e", "#aeb1c2"),
    unused_key=Swatch("#575c74", _WHITE),
)
CONTRAST = DARK._replace(
    name="contrast",
    is_high_contrast=True,
    window="#000000",
    surface="#000000",
    sunken="#1c1c1c",
    hairline=_WHITE,
    border=_WHITE,
    text=_WHITE,
    muted="#e6e6e6",
    accent="#ffe14d",
    on_accent="#000000",
    accent_soft="#00358a",
    focus="#3ff2ff",
    correct=Swatch("#3d9bff", "#000000"),
    present=Swatch("#ffe14d", "#000000"),
    absent=Swatch("#262626", _WHITE),
    unused_key=Swatch("#5c5c5c", _WHITE),
)
LIGHT_CONTRAST = LIGHT._replace(
    name="contrast-light",
    is_high_contrast=True,
    window=_WHITE,
    sunken="#ececec",
    hairline="#000000",
    border="#000000",
    text="#000000",
    muted="#1f1f1f",
    accent="#0a2fb5",
    accent_soft="#cfe0ff",
    focus="#7a0068",
    success="#004d2e",
    danger="#8c0000",
    caution=Swatch("#fff0a8", "#000000"),
    correct=Swatch("#0b57d0", _WHITE),
    present=Swatch("#ffd21f", "#000000"),
    absent=Swatch("#141414", _WHITE),
    unused_key=Swatch("#ececec", "#000000"),
)
THEMES = {theme.name: theme for theme in (LIGHT, DARK, LIGHT_CONTRAST, CONTRAST)}

_current = LIGHT


def current() -> Theme:
    return _current


def palette() -> tuple[Swatch, ...]:
    return DARK_PALETTE if _current.is_dark else PALETTE


def use(theme: Theme) -> None:
    global _current
    _current = theme


def px(length: float) -> int:
    """A length that has to grow with the text."""
    return round(length * _current.text_scale)


def faded() -> str:
    """For what is disabled. In high contrast a border is as strong as text, so it will not do."""
    look = _current
    return blend(look.window, look.text, 0.55).name() if look.is_high_contrast else look.border


def blend(base: str | QColor, other: str | QColor, share: float) -> QColor:
    return QColor.fromRgba(_blended(QColor(base).rgba(), QColor(other).rgba(), share))


@lru_cache(maxsize=512)
def _blended(base: int, other: int, share: float) -> int:
    channels = zip(base.to_bytes(4, "big"), other.to_bytes(4, "big"), strict=True)
    return int.from_bytes(bytes(round(a + (b - a) * share) for a, b in channels), "big")
