"""Every ink can be read on every paper that the screens put it on."""

from textual.color import Color

from parlour.styles.palette import SIXTEEN, THEMES, legible
from parlour.tui.paint import look
from parlour.tui.paint.canvas import Canvas
from parlour.tui.terminal.abilities import Abilities
from tests.support import position
from tests.tui.sitting import sit

READABLE = 3  # WCAG's least ratio for large text and for controls


def luminance(colour):
    linear = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color.parse(colour).normalized
    )
    return sum(w * part for w, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(*colours):
    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


async def pairs_used(monkeypatch, depth):
    pairs, runs = set(), Canvas.runs

    def noting(canvas, y):
        for text, pen in runs(canvas, y):
            if any(map(str.isalnum, text)):
                pairs.add(pen[:2])
            yield text, pen

    def noting_stock(self, segments, background, apply=look.Look.apply):
        for segment in segments:
            if any(map(str.isalnum, segment.text)) and (pen := look._read_style(segment.style)[0]):
                pairs.add(pen[:2])
        return apply(self, segments, background)

    monkeypatch.setattr(Canvas, "runs", noting)
    monkeypatch.setattr(look.Look, "apply", noting_stock)
    for hand, keys in (
        ("R1 Y5 G5 B5 Y2 G2 B2 W", ["escape", "o", "escape", "l", "enter"]),
        ("R1 G7", ["enter", "h"]),
        ("W G7 B2", ["enter", "?"]),
        (None, ["enter", "enter", "enter"]),
    ):
        game, hands = ("hiji", [hand, "Y3 Y4 Y6"]) if hand else ("mahjong", None)
        players = ["Ann", *["bot"] * (1 if hand else 3)]
        table = position(game, hands, players=players, **({"top": "R5"} if hand else {}))
        async with sit(table, abilities=Abilities(depth)) as ann:
            for key in keys:
                assert ann.screen.text.strip()
                await ann.press(key)
            assert ann.screen.text.strip()
    assert len(pairs) > 20
    return pairs


async def test_every_theme_is_readable_in_full_colour_and_in_256(monkeypatch):
    pairs = await pairs_used(monkeypatch, "truecolor")
    faint = [
        (name, depth, ink, paper, round(ratio, 2))
        for name, shades in THEMES.items()
        for depth in (0, 1)
        for ink, paper in sorted(legible(*pair, among_256=bool(depth)) for pair in pairs)
        if (ratio := contrast(shades[ink][depth], shades[paper][depth])) < READABLE
    ]
    assert not faint, "\n".join(map(str, faint))


async def test_no_ink_is_its_own_paper_among_sixteen_colours(monkeypatch):
    pairs = await pairs_used(monkeypatch, "16")
    assert [(i, p) for i, p in pairs if SIXTEEN[i] == SIXTEEN[p].removeprefix("bright_")] == []
