"""A drill's answer in tiles, for a window with room under its words."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.mahjong.tiles import Tile
from parlour.tui.mahjong.art import BROAD, MIDDLE, SMALL, tile_groups
from parlour.tui.paint.blocks import Block, Box, Row, Stack
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import shortened
from parlour.tui.terminal.cells import cell_count

GROUP_GAP = 2


class TileRow(NamedTuple):
    """One row of the picture: groups of tiles under a caption."""

    caption: str
    groups: Sequence[Sequence[Tile]]
    lit: Tile | None = None  # its first copy stands out

    def drawn(self, size: Size) -> Block:
        return Row(*tile_groups(self.groups, size, self.lit), gap=GROUP_GAP)


def paint_picture(canvas: Canvas, area: Region, rows: Sequence[TileRow]) -> None:
    """Paint the rows in the largest tiles that fit, if any do."""
    for size in BROAD, MIDDLE, SMALL:
        drawn = (Box(row.drawn(size), top=1, bottom=int(size != SMALL)) for row in rows)
        picture = Stack(*drawn)
        if picture.fits(Size(area.width - 1, area.height)):
            break
    else:
        return
    x = (area.width - picture.width) // 2
    top = area.y + (area.height - picture.height) // 2
    picture.paint_at(canvas, x, top)
    # A caption goes in the free row above its tiles, and may be wider than they are.
    for place, row in enumerate(rows):
        caption = shortened(row.caption, area.width)
        y = top + place * picture.height // len(rows)
        canvas.put(min(x, area.width - cell_count(caption)), y, caption, "soft")
