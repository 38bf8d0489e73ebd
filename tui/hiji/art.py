"""How a card looks, from two cells square to the one on top of the discards."""

from textual.geometry import Region, Size

from parlour.core.hiji.cards import COLOURS, WILD, Card, Colour, colour_of, face_of
from parlour.tui.hiji.faces import face_picture
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.quarters import centred
from parlour.tui.paint.text import Span, emphatic
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.games import game_title
from parlour.tui.text.hiji.cards import face_name
from parlour.tui.text.hiji.inline import SHADES, colour_label, label

MINI = Size(4, 2)
COMPACT = Size(6, 4)
SMALL = Size(8, 5)
LARGE = Size(11, 9)

_QUARTERS: tuple[tuple[Colour, Colour], ...] = ("red", "green"), ("yellow", "blue")  # by columns
_NAME = (
    "#..#.###.###.### #..#..#....#..#. #..#..#....#..#. ####..#....#..#."
    " #..#..#..#.#..#. #..#.###.###.###"
)


def paint_card(canvas: Canvas, area: Region, card: Card, chosen: Colour | None = None) -> None:
    """Paint a card of any size from 2x2 up. A thrown wild has the `chosen` colour round it.

    A card of one row has no room to name its colour, so whoever paints one must.
    """
    if chosen and not colour_of(card):
        area = _paint_surround(canvas, area, chosen)
    canvas.fill(area, SHADES[colour_of(card)].paper)
    if area.height > SMALL.height and area.width > SMALL.width:
        _paint_framed(canvas, area, card)
    elif area.height >= SMALL.height or (card == WILD and area.height == COMPACT.height):
        _paint_indexed(canvas, area, card)
    else:
        _paint_plain(canvas, area, card)


def _paint_framed(canvas: Canvas, area: Region, card: Card) -> None:
    """A large card: a line round its face, broken by its name and its colour."""
    ink = SHADES[colour_of(card)].ink
    inside = area.shrink((1, 1, 1, 1))
    canvas.frame(area, ink)
    _paint_face(canvas, inside, card)
    name = face_name(card)
    if cell_count(name) > inside.width:
        name = _index(card, inside.width)
    canvas.put(inside.x, area.y, name, ink, bold=True)
    is_within_line = not colour_of(card) and inside.height >= 7  # a wild's colours, if they can be
    _paint_colour(canvas, Region(inside.x, inside.bottom - is_within_line, inside.width, 1), card)


def _paint_indexed(canvas: Canvas, area: Region, card: Card) -> None:
    """A card of the usual size: its index in one corner, and its colour in the other."""
    margin = int(area.width >= SMALL.width - 1)
    _paint_face(canvas, area.shrink((1, 0, 1, 0)), card)
    index = _index(card, area.width - margin)
    canvas.put(area.x + margin, area.y, index, SHADES[colour_of(card)].ink, bold=True)
    margin = int(area.width >= SMALL.width)
    foot = Region(area.x + margin, area.bottom - 1, area.width - 2 * margin, 1)
    _paint_colour(canvas, foot, card)


def _paint_plain(canvas: Canvas, area: Region, card: Card) -> None:
    """A small card: its face over its colour."""
    has_foot = area.height > 1
    face = area.shrink((0, 0, has_foot, 0))
    if colour_of(card) and face_of(card).isdigit():
        _paint_face(canvas, face, card, low=True)
    else:  # a symbol with no index beside it would have to be guessed
        _paint_index_as_face(canvas, face, card)
    if not has_foot:
        return
    if colour := colour_of(card):
        name = Span(colour_label(colour, area.width), SHADES[colour].ink)
        canvas.centre(face.bottom, [name], area)
    else:
        _paint_rainbow(canvas, Region(area.x, face.bottom, area.width, 1))


def _paint_surround(canvas: Canvas, area: Region, colour: Colour) -> Region:
    """Paint the colour that a wild has named, and return the room that is left for the wild."""
    shades = SHADES[colour]
    canvas.fill(area, shades.paper)
    name = Span(colour_label(colour, area.width), shades.ink, bold=True)
    canvas.centre(area.bottom - 1, [name], area)
    side = 2 if area.width >= 12 else int(area.width >= COMPACT.width)
    return area.shrink((int(area.height > SMALL.height + 1), side, 1, side))


def _paint_colour(canvas: Canvas, foot: Region, card: Card) -> None:
    if colour := colour_of(card):
        name = Span(colour_label(colour, foot.width), SHADES[colour].ink)
        canvas.write_to(foot.right, foot.y, [name])
    elif card != WILD:
        _paint_rainbow(canvas, foot)


def _index(card: Card, room: int) -> str:
    word = label(card, long=True)
    return word if cell_count(word) <= room else label(card)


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


def _paint_face(canvas: Canvas, area: Region, card: Card, *, low: bool = False) -> None:
    if card == WILD:
        _paint_quartered(canvas, area)
        return
    rows = face_picture(face_of(card), area.size, ascii_only=canvas.ascii, low=low)
    rows = rows or (label(card),)
    ink = SHADES[colour_of(card)].ink
    top = area.y + (area.height - len(rows)) // 2
    canvas.centre_rows(top, ([Span(row, ink, bold=True)] for row in rows), area)


def _paint_index_as_face(canvas: Canvas, area: Region, card: Card) -> None:
    """Paint the card's index in the middle, over its sign if there is room for both."""
    rows = list(dict.fromkeys([_index(card, area.width), label(card)]))[: area.height]
    ink = SHADES[colour_of(card)].ink
    top = area.y + (area.height - len(rows) + 1) // 2
    canvas.centre_rows(top, ([Span(row, ink, bold=True)] for row in rows), area)


def _paint_quartered(canvas: Canvas, within: Region) -> None:
    """Paint the four colours as a square. With few colours to tell them by, each bears its key."""
    down = 3 if within.height < 6 else 5 if within.height < 10 else 7
    down -= canvas.ascii or not canvas.shades or down > within.height  # half blocks share a row
    half = max(min(down, (within.width - 1) // 2), 1)
    x = within.x + (within.width - 2 * half) // 2
    y = within.y + (within.height - down + 1) // 2
    for left, (upper, lower) in zip((x, x + half), _QUARTERS, strict=True):
        if down % 2:
            canvas.put(left, y + down // 2, "▀" * half, upper, lower)
        for top, colour in (y, upper), (y + (down + 1) // 2, lower):
            quarter = Region(left, top, half, down // 2)
            canvas.fill(quarter, colour)
            if not canvas.shades:
                canvas.centre(top, [Span(colour[0], SHADES[colour].ink)], quarter)


def _paint_rainbow(canvas: Canvas, area: Region) -> None:
    """Paint the four colours side by side, in the middle of one row."""
    each = max(area.width // len(COLOURS), 1)
    left = area.x + max(area.width - each * len(COLOURS), 0) // 2
    for x, colour in zip(range(left, area.right, each), COLOURS, strict=False):
        canvas.put(x, area.y, " " * each, paper=colour)
