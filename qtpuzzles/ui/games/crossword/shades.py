"""The colors of a crossword's cells and clues, in each theme."""

from enum import IntEnum

from PySide6.QtGui import QColor

from qtpuzzles.ui.kit import theme

# In the dark, a cell is light enough for 3:1 with a block and dark enough for 4.5:1 with a letter.
_DARK_CELLS = ("#5c5f72", "#5e5f84", "#786128", "#6356c6")
_DARK_SHADED = 0.172
_BLOCKS = {
    "light": "#262839",
    "dark": "#07080c",
    "contrast-light": "#000000",
    "contrast": "#242424",
}
_CLUE_CELLS = {"light": "#e6e2d8", "dark": "#0c0d13", "contrast-light": "#dedede"}


class Light(IntEnum):
    """How a cell or a clue stands to the cursor."""

    NONE = 0
    CROSSING = 1
    LINKED = 2
    ACTIVE = 3
    CURSOR = 4


def grid_theme() -> theme.Theme:
    """In high contrast, dark too, a grid is as on paper: white cells and black blocks."""
    look = theme.current()
    return theme.LIGHT_CONTRAST if look.is_high_contrast else look


def tint(base: str | QColor, light: Light, look: theme.Theme | None = None) -> QColor:
    look = look or theme.current()
    strong = theme.blend(look.accent_soft, look.accent, 0.1)
    if light == Light.CURSOR:
        return theme.blend(look.present.fill, "#ffffff", 0 if look.is_dark else 0.3)
    if light == Light.LINKED:
        return theme.blend(base, look.caution.fill, 0.7)
    return theme.blend(base, strong, {Light.CROSSING: 0.3, Light.ACTIVE: 1}.get(light, 0))


def block_paper(shade: str = "") -> QColor:
    paper = QColor(_BLOCKS[theme.current().name])
    return theme.blend(paper, shade or paper, 0.2)


def cell_paper(light: Light, shade: str = "") -> QColor:
    look = grid_theme()
    is_gray = look.name == "dark" and light < Light.CURSOR
    paper = QColor(_DARK_CELLS[light]) if is_gray else tint(look.surface, light, look)
    if shade in ("", "#ffffff"):
        return paper
    if is_gray:
        return _at_luminance(theme.blend(paper, shade, 0.4), _DARK_SHADED)
    return _shaded(paper, QColor(shade))


def cell_ink(light: Light) -> QColor:
    look = grid_theme()
    if light == Light.CURSOR:
        return QColor(look.present.ink)
    return QColor("#ffffff" if look.is_dark else look.text)


def clue_paper_and_ink(light: Light) -> tuple[QColor, QColor]:
    """Of a clue that is written in the grid."""
    look = grid_theme()
    if light == Light.ACTIVE:
        return QColor(look.accent), QColor(look.on_accent)
    return tint(_CLUE_CELLS[look.name], light, look), QColor(look.text)


def line_ink() -> QColor:
    look = grid_theme()
    return QColor(look.window if look.name == "dark" else look.border)


def frame_ink() -> QColor:
    look = theme.current()
    return QColor(look.border) if look.is_dark else block_paper()


def _at_luminance(color: QColor, wanted: float) -> QColor:
    def linear(channel: float) -> float:
        return channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)

    red, green, blue = map(linear, (color.redF(), color.greenF(), color.blueF()))
    gain = wanted / (0.2126 * red + 0.7152 * green + 0.0722 * blue)
    scaled = (min(channel * gain, 1) for channel in (red, green, blue))
    return QColor.fromRgbF(*(max(1.055 * each ** (1 / 2.4) - 0.055, 0) for each in scaled))


def _shaded(paper: QColor, shade: QColor) -> QColor:
    """As much of the file's color as leaves the letter readable."""
    if paper.lightnessF() < 0.45:
        return theme.blend(paper, shade, 0.2)
    depth = 1 - min(shade.redF(), shade.greenF(), shade.blueF())
    share = min(0.3 / max(depth, 0.01), 1)
    veil = theme.blend("#ffffff", shade, share)
    pairs = zip(paper.getRgbF()[:3], veil.getRgbF()[:3], strict=True)  # type: ignore[index]
    return QColor.fromRgbF(*(a * b for a, b in pairs))
