"""How a card looks, from a chip of two cells to the one on top of the discards."""

from textual.geometry import Region, Size

from parlour.core.hiji.cards import COLOURS, WILD, Card, Colour, colour_of, face_of
from parlour.styles.palette import Tone
from parlour.tui.hiji.faces import face_picture
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.quarters import centred
from parlour.tui.paint.text import Span, emphatic, shortened
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.games import game_title
from parlour.tui.text.hiji.cards import colour_name
from parlour.tui.text.hiji.inline import SHADES, chip, label

MINI = Size(4, 2)
SMALL = Size(8, 5)
LARGE = Size(11, 9)

_QUARTERS: tuple[tuple[Tone, Tone], ...] = ("red", "blue"), ("yellow", "green")
_NAME = (
    "#..#.###.###.### #..#..#....#..#. #..#..#....#..#. ####..#....#..#."
    " #..#..#..#.#..#. #..#.###.###.###"
)


def paint_mini(canvas: Canvas, x: int, y: int, card: Card) -> None:
    paint_card(canvas, Region(x, y, *MINI), card)


def paint_card(canvas: Canvas, area: Region, card: Card, chosen: Colour | None = None) -> None:
    """Paint a card of any size from 3x1 up. A thrown wild takes the `chosen` colour."""
    colour = colour_of(card) or chosen
    shades = SHADES[colour]
    ink = shades.ink
    canvas.fill(area, shades.paper)
    if area.height == 1:
        canvas.centre(area.y, [chip(card)], area)
    elif area.height == 2:
        canvas.put(area.x + (area.width > 2), area.y, label(card), ink, bold=True)
        if colour:
            canvas.put(area.x + (area.width > 2), area.y + 1, card[0], ink)
        else:
            _paint_rainbow(canvas, Region(area.x, area.y + 1, min(area.width, 4), 1))
    elif area.width < SMALL.width:
        _paint_face(canvas, area.shrink((1, 0, area.height > 4, 0)), card, ink)
        canvas.put(area.x + (area.width > 3), area.y, chip(card).text, ink, bold=True)
    else:
        framed = area.height > SMALL.height
        if framed:
            canvas.frame(area, ink)
        _paint_face(canvas, area.shrink((1, 1, 1, 1)), card, ink)
        canvas.put(area.x + 1, area.y, label(card, long=True), ink, bold=True)
        if colour:
            name = shortened(colour_name(colour), area.width - 2)
            canvas.write_to(area.right - 1, area.bottom - 1, [Span(name, ink)])
    if card != WILD and not colour and area.height >= SMALL.height:
        strip = Region(area.x, area.bottom - 1, area.width, 1)
        _paint_rainbow(canvas, strip.shrink((0, 1, 0, 1)) if area.width > 5 else strip)


def paint_back(canvas: Canvas, area: Region) -> None:
    """Paint the back of a card, with the game's logo as large as it fits."""
    canvas.fill(area, "back")
    canvas.frame(area, "gold")
    name: tuple[str, ...] = (game_title("hiji"),)
    if area.width >= 17:
        name = lettering("HIJI", ascii_only=canvas.ascii)
    elif area.width >= 12 and not canvas.ascii:
        name = centred(_NAME, 8)
    top = area.y + (area.height - len(name) - (area.height > 5)) // 2
    canvas.centre_rows(top, map(emphatic, name), area)
    if not canvas.ascii:
        each = cell_count(name[0]) // 4
        stripe = [Span(("▄" if each > 1 else "▀") * each, colour) for colour in COLOURS]
        canvas.centre(top + len(name), stripe, area)


def paint_mini_back(canvas: Canvas, x: int, y: int) -> None:
    for row, mark in enumerate(("▏▗▖ ", "▏▝▘ ")):
        canvas.put(x, y + row, mark, "gold", "back")


def emblem(canvas: Canvas, area: Region) -> None:
    """Paint the three cards that stand for HIJI in the lobby."""
    size = LARGE if area.height >= LARGE.height + 1 else SMALL
    cards = "R7", "Yrev", "W"
    step = size.width + 2
    x = area.x + (area.width - step * (len(cards) - 1) - size.width) // 2
    y = area.y + (area.height - size.height) // 2
    for index, card in enumerate(cards):
        paint_card(canvas, Region(x + index * step, y, *size), card)


def _paint_face(canvas: Canvas, area: Region, card: Card, ink: Tone) -> None:
    if card != WILD:
        rows = face_picture(face_of(card), area.size, ascii_only=canvas.ascii)
        for y, row in enumerate(rows, area.y + (area.height - len(rows)) // 2):
            canvas.centre(y, [Span(row, ink, bold=True)], area)
    elif canvas.shades:
        _paint_quartered(canvas, area)
    else:
        for y, letters in enumerate(("R B", "Y G"), area.y + (area.height - 1) // 2):
            canvas.centre(y, [Span(letters, ink, bold=True)], area)


def _paint_quartered(canvas: Canvas, within: Region) -> None:
    """Paint the four colours as a square, in a dark border that parts them from any card."""
    down = 2 if within.height < 6 else 4 if within.height < 10 else 6
    across = min(2 * down, within.width - 2) if within.width > 3 else within.width
    x = within.x + (within.width - across) // 2
    y = within.y + (within.height - down) // 2
    border = Region(x - 1, y, across + 2, down).intersection(within)
    canvas.fill(border, "wild")
    for row, edge in (y - 1, "▄"), (y + down, "▀"):
        if row in within.line_range and not canvas.ascii:
            canvas.put(border.x, row, edge * border.width, "wild")
    for row in range(down):
        left, right = _QUARTERS[2 * row >= down]
        canvas.put(x, y + row, " " * across, paper=right)
        canvas.put(x, y + row, " " * (across // 2), paper=left)
        if across % 2 and not canvas.ascii:
            canvas.put(x + across // 2, y + row, "▌", left)


def _paint_rainbow(canvas: Canvas, area: Region) -> None:
    """Paint the four colours side by side, in the middle of one row."""
    each = max(area.width // len(COLOURS), 1)
    left = area.x + max(area.width - each * len(COLOURS), 0) // 2
    for x, colour in zip(range(left, area.right, each), COLOURS, strict=False):
        canvas.put(x, area.y, " " * each, paper=colour)
