"""The player's tiles, with their declared sets beside them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.mahjong.tiles import HAND_SIZE, Meld, Tile
from parlour.tui.mahjong.art import (
    FLAT,
    GRAND,
    LYING,
    STANDING,
    TALL,
    melds_width,
    paint_melds,
    paint_tile,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.hand import Curtain, paint_cursor, paint_curtain
from parlour.tui.widgets.painted import Painted

APART = 2


class Held(NamedTuple):
    seat: int
    tiles: Sequence[Tile]
    melds: Sequence[Meld]
    apart: bool
    cursor: int | None
    raised: Collection[int]


class TileHand(Painted[Held | Curtain]):
    EXACT_CLICKS = True

    def paint(self, canvas: Canvas, value: Held | Curtain) -> None:
        if isinstance(value, Curtain):
            paint_curtain(canvas, value)
            return
        wide_enough = (s for s in (GRAND, TALL) if _span(s) <= canvas.width)
        size = next((s for s in wide_enough if s.height + 2 <= canvas.height), STANDING)
        # Room is kept for the fourteenth tile, so that nothing shifts when it comes.
        left, top = (canvas.width - _span(size)) // 2, (canvas.height - size.height) // 2
        for index, tile in enumerate(value.tiles):
            x = left + index * (size.width + 1)
            x += APART if value.apart and index == len(value.tiles) - 1 else 0
            raised = index in value.raised
            area = Region(x, top - raised, *size)
            paint_tile(canvas, area, tile, "lit" if raised else "ivory")
            canvas.spot(Region(x, 0, size.width, canvas.height), index)
            if index == value.cursor:
                paint_cursor(canvas, area)
                canvas.landmarks["seat", value.seat] = Offset(x + 1, top)
        room = _span(size) - (HAND_SIZE + 1 - 3 * len(value.melds)) * (size.width + 1) - APART - 1
        lower = (s for s in (STANDING, LYING) if s.height < size.height)
        laid = next((s for s in lower if melds_width(value.melds, s.width) <= room), FLAT)
        x = left + _span(size) - melds_width(value.melds, laid.width)
        paint_melds(canvas, x, top + size.height - laid.height, value.melds, laid)


def _span(size: Size) -> int:
    return (HAND_SIZE + 1) * (size.width + 1) - 1 + APART
