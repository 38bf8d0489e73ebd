"""How a card looks, from a chip of two cells to the one on top of the discards."""

from textual.geometry import Region, Size

from parlour.core.hiji.cards import (
    COLOURS,
    WILD,
    Card,
    Face,
    colour_of,
    face_of,
    is_number,
    is_wild,
)
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering, picture
from parlour.tui.paint.text import Span
from parlour.tui.text.hiji.inline import SHADES, label

MINI, SMALL, MEDIUM, LARGE = Size(4, 2), Size(8, 5), Size(12, 7), Size(12, 9)


_SMALL_PICTURES: dict[str, str] = {
    Face.SKIP: "#...## ##..## ###.## ##..## #...##",
    Face.REVERSE: "....#. ###### ...... ###### .#....",
}
_ASCII_PICTURES: dict[str, tuple[str, ...]] = {
    Face.SKIP: ("|\\ |", "| >|", "|/ |"),
    Face.REVERSE: ("--->", "    ", "<---"),
}
_LARGE_PICTURES: dict[str, str] = {
    Face.SKIP: ("#.....## ##....## ###...## ####..## #####.## ####..## ###...## ##....## #.....##"),
    Face.REVERSE: (
        "....##.. .....##. ######## ........ ........ ######## .##..... ..##.... ........"
    ),
    Face.DRAW_TWO: (
        "........ ....###. .......# .#.....# ###...#. .#...#.. ....#... ....#### ........"
    ),
    Face.DRAW_FOUR: (
        "........ ....#..# ....#..# .#..#..# ###.#### .#.....# .......# .......# ........"
    ),
}


def paint_mini(canvas: Canvas, x: int, y: int, card: Card) -> None:
    colour = colour_of(card)
    shades = SHADES[colour]
    canvas.put(x, y, f" {label(card):<3}", shades.ink, shades.paper, bold=True)
    if colour:
        canvas.put(x, y + 1, f"  {card[0]} ", shades.ink, shades.paper)
    else:
        _paint_rainbow(canvas, Region(x, y + 1, 4, 1), dim=False)


def paint_card(
    canvas: Canvas, area: Region, card: Card, *, dim: bool = False, visible: int | None = None
) -> None:
    """`visible` is how many columns the next card will leave uncovered."""
    colour = colour_of(card)
    shades = SHADES[colour]
    ink = "on-dim" if dim else shades.ink
    room = min(visible or area.width, area.width)
    # With few colours there is no dim one, so a card that cannot be played is only an outline.
    outline = dim and not canvas.shades
    ink = shades.text if outline else ink
    canvas.fill(area, "felt" if outline else shades.dim if dim else shades.paper)
    large = area.width >= MEDIUM.width
    if large or outline:
        canvas.frame(area, ink)
    elif visible is not None and visible <= area.width:
        canvas.stamp(area.x, area.y, "▏" * area.height, "panel")
    if room >= area.width - large:
        _paint_face(canvas, area.shrink((1, 1, 1, 1)), card, ink, dim)
    elif not colour:
        _paint_rainbow(canvas, Region(area.x + 1, area.y + 1, 2, area.height - 2), dim)
    canvas.put(area.x + 1, area.y, label(card, long=room > 5), ink, bold=True)
    if colour:
        word = colour if room > 7 else colour[0].upper()
        x = area.right - len(word) - 1 if room == area.width and room > 7 else area.x + 1
        canvas.put(x, area.bottom - 1, word, ink)


def paint_back(canvas: Canvas, area: Region) -> None:
    canvas.fill(area, "back")
    canvas.frame(area, "gold")
    middle = area.y + area.height // 2
    canvas.centre(middle, [Span("HIJI", "gold", bold=True)], area)
    if area.height >= MEDIUM.height and not canvas.ascii:
        x = area.x + area.width // 2 - 2
        for offset, colour in enumerate(COLOURS):
            canvas.put(x + offset, middle - 1, "▄", colour)
            canvas.put(x + 3 - offset, middle + 1, "▀", colour)


def paint_mini_back(canvas: Canvas, x: int, y: int) -> None:
    for row, mark in enumerate(("▏▗▖ ", "▏▝▘ ")):
        canvas.put(x, y + row, mark, "gold", "back")


def emblem(canvas: Canvas, area: Region) -> None:
    size = LARGE if area.height >= LARGE.height + 1 else SMALL
    cards = "R7", "Yrev", "W"
    step = size.width + 2
    x = area.x + (area.width - step * (len(cards) - 1) - size.width) // 2
    y = area.y + (area.height - size.height) // 2
    for index, card in enumerate(cards):
        paint_card(canvas, Region(x + index * step, y, *size), card)


def _paint_face(canvas: Canvas, area: Region, card: Card, ink: Tone, dim: bool) -> None:
    face, large = face_of(card), area.height >= 5
    if card == WILD and not canvas.shades:
        canvas.centre(area.y + area.height // 2, [Span("RYGB", ink, bold=True)], area)
        return
    if card == WILD:
        inset = (area.height - 3) // 2 if large else 0
        _paint_rainbow(canvas, area.shrink((inset, 1, inset, 1)), dim)
        return
    if is_number(card):
        rows = lettering(face, 1 + large, ascii_only=canvas.ascii)
    elif canvas.ascii and face in _ASCII_PICTURES:
        rows = _ASCII_PICTURES[face]
    elif (large and not canvas.ascii) or face in _SMALL_PICTURES:
        rows = picture((_LARGE_PICTURES if large else _SMALL_PICTURES)[face])
    else:
        digit = lettering(face[1], ascii_only=canvas.ascii)
        rows = tuple(f"{sign} {row}" for sign, row in zip(" + ", digit, strict=True))
    x, y = area.x + (area.width - len(rows[0])) // 2, area.y + (area.height - len(rows)) // 2
    canvas.stamp(x, y, rows, ink)
    if is_wild(card):
        _paint_rainbow(canvas, Region(area.right - 4, area.bottom, 4, 1), dim)


def _paint_rainbow(canvas: Canvas, area: Region, dim: bool) -> None:
    """The four colours: side by side in one row, or else as four quarters."""
    red, yellow, green, blue = (SHADES[c].dim if dim else SHADES[c].paper for c in COLOURS)
    if area.height == 1:
        for offset, tone in enumerate((red, yellow, green, blue)):
            canvas.put(area.x + offset, area.y, " ", paper=tone)
        return
    half = area.width // 2
    for x, upper, lower in (area.x, red, yellow), (area.x + half, blue, green):
        canvas.fill(Region(x, area.y, half, area.height // 2), upper)
        canvas.fill(Region(x, area.y + area.height // 2, half, (area.height + 1) // 2), lower)
        if area.height % 2 and not canvas.ascii:
            canvas.put(x, area.y + area.height // 2, "▀" * half, upper)
