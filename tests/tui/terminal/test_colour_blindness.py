"""The four colours of the cards stay apart for colour-blind eyes."""

import math
from itertools import combinations

import pytest
from textual.color import Color, rgb_to_lab

from parlour.core.hiji.cards import COLOURS
from parlour.styles.palette import THEMES, among_sixteen

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# Distances in CIELAB, where about 2 can just be seen.
APART, FAR_APART = 12, 20
# Of 16 colours a program gives only the name. These are the shades that terminals come with.
NAMES = "red", "yellow", "green", "blue", "cyan"
TERMINALS = {
    "xterm": ("#cd0000", "#cdcd00", "#00cd00", "#0000ee", "#00cdcd"),
    "Tango": ("#cc0000", "#c4a000", "#4e9a06", "#3465a4", "#06989a"),
    "Windows": ("#c50f1f", "#c19c00", "#13a10e", "#0037da", "#3a96dd"),
    "PuTTY": ("#bb0000", "#bbbb00", "#00bb00", "#0000bb", "#00bbbb"),
    "macOS": ("#990000", "#999900", "#00a600", "#0000b2", "#00a6b2"),
}

every_eye = pytest.mark.parametrize("eye", EYES)


def seen(colour, eye):
    linear = [part**2.2 for part in Color.parse(colour).normalized]
    mixed = (sum(w * part for w, part in zip(row, linear, strict=True)) for row in EYES[eye])
    return rgb_to_lab(Color(*(round(255 * min(max(part, 0), 1) ** (1 / 2.2)) for part in mixed)))


def closest(colours, eye):
    return min(math.dist(seen(a, eye), seen(b, eye)) for a, b in combinations(colours, 2))


@every_eye
@pytest.mark.parametrize("depth", [0, 1], ids=["full colour", "256"])
@pytest.mark.parametrize("theme", THEMES)
def test_the_four_colours_stay_apart(theme, depth, eye):
    colours = [THEMES[theme][colour][depth] for colour in COLOURS]
    assert closest(colours, eye) >= (FAR_APART if theme == "clear" else APART)


@every_eye
@pytest.mark.parametrize("terminal", TERMINALS)
def test_among_sixteen_colours_the_clear_theme_keeps_them_apart(terminal, eye):
    """The other themes keep green, which for a protanope is close to yellow in each of these."""
    shades = dict(zip(NAMES, TERMINALS[terminal], strict=True))
    assert closest([shades[among_sixteen("clear")[colour]] for colour in COLOURS], eye) >= APART


@pytest.mark.parametrize("theme", THEMES)
def test_each_has_its_own_among_sixteen_colours(theme):
    assert len({among_sixteen(theme)[colour] for colour in COLOURS}) == len(COLOURS)


@every_eye
@pytest.mark.parametrize("depth", [0, 1], ids=["full colour", "256"])
@pytest.mark.parametrize("theme", THEMES)
def test_no_card_is_taken_for_the_felt_or_the_accent(theme, depth, eye):
    shades = {tone: pair[depth] for tone, pair in THEMES[theme].items()}
    for colour in COLOURS:
        for other in "felt", "accent":
            assert closest([shades[colour], shades[other]], eye) >= APART, (colour, other)
