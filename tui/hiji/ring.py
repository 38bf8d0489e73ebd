"""The ring that the players sit round. It has the colour in play, and arrows for the direction."""

import math
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.hiji.cards import Colour
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.quarters import quarter
from parlour.tui.text.hiji.inline import SHADES

THICKNESS = 2  # in columns, which is one row


class _Run(NamedTuple):
    """Neighbouring cells of a row that are alike."""

    x: int
    y: int
    blocks: str  # the part of each cell that is ring
    inside: bool  # whether the rest is inside it


def paint_ring(canvas: Canvas, area: Region, colour: Colour) -> None:
    shades = SHADES[colour]
    for run in _runs(area.size, canvas.ascii):
        x, y = area.x + run.x, area.y + run.y
        if run.blocks[0] == "█":
            canvas.put(x, y, " " * len(run.blocks), paper=shades.paper)
        else:
            rest: Tone = shades.tint if run.inside else "felt"
            canvas.put(x, y, run.blocks, shades.paper, rest)


def paint_direction(
    canvas: Canvas, area: Region, colour: Colour, clockwise: bool, seats: list[Region]
) -> None:
    """Paint arrows on each side of the ring, wherever it is straight and no seat covers it."""
    shades = SHADES[colour]
    top, right, bottom, left = "▶▼◀▲" if clockwise else "◀▲▶▼"
    length = 3 if area.height > 15 else 2
    middle = area.x + area.width // 2
    for y, arrow in (area.y, top), (area.bottom - 1, bottom):
        seat = next((seat for seat in seats if seat.contains(middle, y)), None)
        columns = (seat.x - length - 1, seat.right + 1) if seat else (middle - length // 2,)
        for x in columns:
            canvas.put(x, y, arrow * length, shades.ink, shades.paper)
    rows = range(area.y + (area.height - length + 1) // 2, area.y + (area.height + length) // 2)
    for x, arrow in (area.x, left), (area.right - THICKNESS, right):
        for y in rows:
            if not any(seat.contains(x, y) for seat in seats):
                canvas.put(x, y, arrow * THICKNESS, shades.ink, shades.paper)


@lru_cache(maxsize=16)
def _runs(size: Size, whole_cells: bool) -> list[_Run]:
    corners = (
        [(0.5, 0.5)] * 4 if whole_cells else [(x, y) for y in (0.25, 0.75) for x in (0.25, 0.75)]
    )

    def cell(x: int, y: int) -> tuple[str, bool]:
        if _depth(size, x + 0.5, y + 0.5) > THICKNESS + 1:  # as most are, which spares the corners
            return " ", True
        depths = [_depth(size, x + across, y + down) for across, down in corners]
        return quarter([0 <= depth < THICKNESS for depth in depths]), max(depths) >= THICKNESS

    runs = []
    for y in range(size.height):
        x = 0
        for (block, inside), cells in groupby(cell(column, y) for column in range(size.width)):
            blocks = block * len(list(cells))
            runs.append(_Run(x, y, blocks, inside))
            x += len(blocks)
    return runs


def _depth(size: Size, x: float, y: float) -> float:
    """How far a point is inside a box with round corners, in columns. A row is two columns."""
    radius = 0.85 * min(size.height, size.width / 2)
    across = abs(x - size.width / 2) - (size.width / 2 - radius)
    down = abs(2 * y - size.height) - (size.height - radius)
    return radius - math.hypot(max(across, 0), max(down, 0))
