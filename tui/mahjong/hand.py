"""The player's tiles, with their declared sets beside them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.mahjong.tiles import HAND_SIZE, Meld, Tile
from parlour.tui.mahjong.art import (
    FLAT,
    GRAND,
    LYING,
    TALL,
    UPRIGHT,
    melds_width,
    paint_melds,
    paint_tile,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, width
from parlour.tui.table.hand import HandWidget, paint_cursor

APART = 2


class Held(NamedTuple):
    seat: int
    tiles: Sequence[Tile]
    melds: Sequence[Meld]
    apart: bool
    cursor: int | None
    raised: Collection[int]
    captions: Sequence[Line] = ()  # the first that fits goes under the tiles


class TileHand(HandWidget[Held]):
    def paint_hand(self, canvas: Canvas, hand: Held) -> None:
        wide_enough = (s for s in (GRAND, TALL) if _span(s) <= canvas.width)
        size = next((s for s in wide_enough if s.height + 2 <= canvas.height), UPRIGHT)
        # Room is kept for the fourteenth tile, so that nothing shifts when it comes.
        left, top = (canvas.width - _span(size)) // 2, (canvas.height - size.height) // 2
        for index, tile in enumerate(hand.tiles):
            x = left + index * (size.width + 1)
            x += APART if hand.apart and index == len(hand.tiles) - 1 else 0
            raised = index in hand.raised
            area = Region(x, top - raised, *size)
            paint_tile(canvas, area, tile, "lit" if raised else "ivory")
            canvas.spot(Region(x, 0, size.width, canvas.height), index)
            if index == hand.cursor:
                paint_cursor(canvas, area)
                canvas.landmarks["seat", hand.seat] = Offset(x + 1, top)
        room = _span(size) - (HAND_SIZE + 1 - 3 * len(hand.melds)) * (size.width + 1) - APART - 1
        lower = (s for s in (UPRIGHT, LYING) if s.height < size.height)
        laid = next((s for s in lower if melds_width(hand.melds, s.width) <= room), FLAT)
        x = left + _span(size) - melds_width(hand.melds, laid.width)
        paint_melds(canvas, x, top + size.height - laid.height, hand.melds, laid)
        if hand.captions:
            fitting = (caption for caption in hand.captions if width(caption) <= canvas.width - 2)
            canvas.put(0, top + size.height, " " * canvas.width)  # the cursor keeps its upper bar
            canvas.centre(top + size.height, next(fitting, hand.captions[-1]))


def _span(size: Size) -> int:
    return (HAND_SIZE + 1) * (size.width + 1) - 1 + APART
