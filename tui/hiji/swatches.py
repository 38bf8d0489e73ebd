"""The colour picker: four swatches that lie on the felt while a wild's colour is being named."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.hiji.cards import COLOURS, Colour
from parlour.styles.palette import Tone
from parlour.tui.hiji.faces import count_picture
from parlour.tui.language import npgettext, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, shortened, width
from parlour.tui.text.hiji.cards import colour_title
from parlour.tui.text.hiji.inline import SHADES

ACROSS = 2  # swatches in a row, and rows
# The mouse reports a swatch as it does a card, by a number. No place in a hand is negative.
SWATCH_SPOTS: dict[int, Colour] = dict(enumerate(COLOURS, -len(COLOURS)))

_SIZES = Size(24, 7), Size(15, 4), Size(15, 3), Size(15, 2)
_NUMERAL_ROWS = 3  # a lower swatch has its count in text
_NAME_ROOM = 7  # the columns that a numeral leaves free


class Naming(NamedTuple):
    """What the picker shows."""

    lit: Colour
    held: tuple[int, ...]  # how many cards of each colour the viewer holds


def paint_swatches(canvas: Canvas, within: Region, naming: Naming) -> None:
    """Paint the picker in the middle of an area, over whatever is there."""
    size = _swatch_size(within.size)
    gap = 2 if within.width >= ACROSS * size.width + 4 else 1
    across, down = ACROSS * size.width + gap, ACROSS * size.height + 1
    left = within.x + (within.width - across) // 2
    top = within.y + (within.height - down) // 2
    canvas.erase(Region(left, top, across, down).grow((1, 1, 1, 1)).intersection(within), "felt")
    for place, (spot, colour) in enumerate(SWATCH_SPOTS.items()):
        row, column = divmod(place, ACROSS)
        area = Region(left + column * (size.width + gap), top + row * (size.height + 1), *size)
        canvas.paste(area, _paint_swatch, colour, naming.held[place])
        if colour == naming.lit:
            _paint_frame(canvas, area, within)
            area = area.grow((0, 1, 0, 1))  # a click on its frame counts too
        canvas.spot(area, spot)


def _swatch_size(room: Size) -> Size:
    """The largest swatch that leaves room for a frame, though a low one may go without."""
    widest = (room.width - 3) // ACROSS
    for size in _SIZES:
        is_low = size.height <= _NUMERAL_ROWS
        is_narrow_enough = size.width <= max(widest, _SIZES[-1].width)
        if is_narrow_enough and ACROSS * size.height + (1 if is_low else 3) <= room.height:
            break
    return Size(min(size.width, widest), size.height)


def _paint_swatch(canvas: Canvas, area: Region, colour: Colour, held: int) -> None:
    """Paint the colour's name and key, and how many cards of it are held."""
    ink = SHADES[colour].ink
    canvas.fill(area, SHADES[colour].paper)
    inside = area.shrink((1, 2, 0, 2) if area.size == _SIZES[0] else (0, 1, 0, 1))
    key = [Span(f" {colour[0]} ", "on-card", True, "wild")]
    room = Size(inside.width - _NAME_ROOM, inside.height - (inside.height > _NUMERAL_ROWS))
    if numeral := count_picture(held, room, ascii_only=canvas.ascii):
        name_room = _paint_count(canvas, inside, numeral, ink)
        canvas.write(inside.x, inside.y + (inside.height - 1) // 2, key)
    else:
        name_room = inside.width - width(key)
        count = npgettext("swatch", "{count} in hand", "{count} in hand", held).format(count=held)
        canvas.put(inside.x, inside.bottom - 1, shortened(count, inside.width), ink)
        canvas.write_to(inside.right, inside.y, key)
    canvas.put(inside.x, inside.y, shortened(colour_title(colour), name_room), ink, bold=True)


def _paint_count(canvas: Canvas, area: Region, numeral: Sequence[str], ink: Tone) -> int:
    """Paint a large numeral on the right, with its caption. Returns the columns to its left."""
    beside = area.width - len(numeral[0])
    canvas.stamp(area.x + beside, area.y, numeral, ink)
    caption = pgettext("after a count of cards", "in hand")
    if area.height > _NUMERAL_ROWS:
        canvas.write_to(area.right, area.bottom - 1, [Span(shortened(caption, area.width), ink)])
    else:
        canvas.put(area.x, area.bottom - 1, shortened(caption, beside), ink)
    return beside


def _paint_frame(canvas: Canvas, swatch: Region, within: Region) -> None:
    """Paint the accent round a swatch, as far as there is room. One pen keeps a step few bytes."""
    top, side, bottom = "━|━" if canvas.ascii else "▄█▀"
    for y, edge in (swatch.y - 1, top), (swatch.bottom, bottom):
        if y in within.line_range:
            canvas.put(swatch.x - 1, y, edge * (swatch.width + 2), "accent")
    canvas.stamp(swatch.x - 1, swatch.y, "▶" + side * (swatch.height - 1), "accent")
    canvas.stamp(swatch.right, swatch.y, side * swatch.height, "accent")
