from itertools import combinations

import numpy as np
import pytest
from colorspacious import cspace_convert
from PySide6.QtCore import Qt

from qtpuzzles.ui.kit.appearance import system_theme
from qtpuzzles.ui.kit.theme import DARK, DARK_PALETTE, PALETTE, THEMES

VISIONS = [
    "sRGB1",
    *(
        {"name": "sRGB1+CVD", "cvd_type": kind, "severity": 100}
        for kind in ("protanomaly", "deuteranomaly", "tritanomaly")
    ),
]
every_theme = pytest.mark.parametrize("look", THEMES.values(), ids=THEMES)


def channels(color):
    return np.array(list(bytes.fromhex(color[1:]))) / 255


def closest_pair(colors):
    """In CAM02-UCS, under whichever kind of vision brings two of them nearest."""
    distances = []
    for vision in VISIONS:
        seen = cspace_convert(np.array(list(map(channels, colors))), vision, "sRGB1").clip(0, 1)
        points = cspace_convert(seen, "sRGB1", "CAM02-UCS")
        distances += [np.linalg.norm(a - b) for a, b in combinations(points, 2)]
    return min(distances)


def contrast(*pair):
    linear = (cspace_convert(channels(color), "sRGB1", "sRGB1-linear") for color in pair)
    darker, lighter = sorted(each @ (0.2126, 0.7152, 0.0722) + 0.05 for each in linear)
    return lighter / darker


def test_the_measures_give_the_published_values():
    okabe_ito = ["#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7"]
    assert closest_pair(okabe_ito) == pytest.approx(11.0, abs=0.1)
    assert contrast("#000000", "#ffffff") == pytest.approx(21)


@pytest.mark.parametrize("palette", [PALETTE, DARK_PALETTE])
def test_the_seven_colors_stay_apart_for_everyone(palette):
    assert len(palette) == 7
    assert closest_pair([swatch.fill for swatch in palette]) >= 20


def test_no_color_looks_like_a_hole_in_the_dark():
    assert min(contrast(swatch.fill, DARK.window) for swatch in DARK_PALETTE) >= 2.4


@every_theme
def test_word_hints_stay_apart_for_everyone(look):
    assert closest_pair([look.correct.fill, look.present.fill, look.absent.fill]) >= 20


@every_theme
def test_word_hints_differ_in_lightness_and_spent_keys_are_darker_than_unused_ones(look):
    fills = look.correct.fill, look.present.fill, look.absent.fill
    assert min(contrast(*pair) for pair in combinations(fills, 2)) >= 2
    assert contrast(look.unused_key.fill, "#000000") >= 2 * contrast(look.absent.fill, "#000000")


@every_theme
def test_text_can_be_read(look):
    inks = look.text, look.muted, look.accent, look.success, look.danger
    pairs = [(ink, ground) for ink in inks for ground in (look.window, look.surface, look.sunken)]
    pairs += [(ink, look.accent_soft) for ink in inks]
    pairs += [(look.on_accent, look.accent), (look.on_accent, look.focus)]
    pairs += [*PALETTE, look.caution, look.correct, look.present, look.absent, look.unused_key]
    pairs += DARK_PALETTE
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@every_theme
def test_rings_and_borders_can_be_seen(look):
    grounds = look.window, look.surface, look.sunken
    pairs = [(line, ground) for line in (look.focus, look.border) for ground in grounds]
    assert [pair for pair in [*pairs, (look.focus, look.accent_soft)] if contrast(*pair) < 3] == []


@pytest.mark.parametrize(
    ("scheme", "plain", "strong"),
    [
        ("Light", "light", "contrast-light"),
        ("Dark", "dark", "contrast"),
        ("Unknown", "light", "contrast"),
    ],
)
def test_the_system_picks_by_its_color_scheme(scheme, plain, strong):
    chosen = [system_theme(Qt.ColorScheme[scheme], wants_contrast=wish) for wish in (False, True)]
    assert [look.name for look in chosen] == [plain, strong]
    assert THEMES["contrast"].is_dark and not THEMES["contrast-light"].is_dark
