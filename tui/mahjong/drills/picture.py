"""A drill's answer in tiles, for a window with room under its words."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from parlour.core.mahjong.tiles import Tile
from parlour.tui.mahjong.art import BROAD, LYING, MIDDLE, paint_tile
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import shortened
from parlour.tui.terminal.cells import cell_count

GROUP_GAP = 2


class TileRow(NamedTuple):
    """One row of the picture: groups of tiles under a caption."""

    caption: str
    groups: Sequence[Sequence[Tile]]
    lit: Tile | None = None  # its first copy stands out

    def width(self, tile_width: int) -> int:
        return sum(len(group) * tile_width + GROUP_GAP for group in self.groups) - GROUP_GAP


def paint_picture(canvas: Canvas, area: Region, rows: Sequence[TileRow]) -> None:
    """Paint the rows in the largest tiles that fit, if any do."""
    for size in BROAD, MIDDLE, LYING:
        width = max(row.width(size.width) for row in rows)
        pitch = size.height + 1 + (size != LYING)
        if width < area.width and len(rows) * pitch <= area.height:
            break
    else:
        return
    top = area.y + (area.height - len(rows) * pitch) // 2
    for place, row in enumerate(rows):
        x, y = (area.width - width) // 2, top + place * pitch
        caption = shortened(row.caption, area.width)
        canvas.put(min(x, area.width - cell_count(caption)), y, caption, "soft")
        lit = row.lit
        for group in row.groups:
            for tile in group:
                paint_tile(canvas, Region(x, y + 1, *size), tile, "lit" if tile == lit else "ivory")
                lit = None if tile == lit else lit
                x += size.width
            x += GROUP_GAP
