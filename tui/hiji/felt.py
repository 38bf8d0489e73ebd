"""The table itself: the seats round the ring, and the piles inside it."""

from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.hiji.board import Board
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.hiji.piles import paint_piles
from parlour.tui.hiji.ring import paint_direction, paint_ring
from parlour.tui.hiji.seats import SeatPanel
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.messages import BoardChanged
from parlour.tui.table.presence import SeatsWidget

# By the number of players, where the others sit, clockwise from the viewer.
_SIDES = {
    2: ["top"],
    3: ["left", "right"],
    4: ["left", "top", "right"],
    5: ["lower left", "upper left", "upper right", "lower right"],
    6: ["lower left", "upper left", "top", "upper right", "lower right"],
}


class Layout(NamedTuple):
    """Where everything is, on a felt of some size."""

    ring: Region
    middle: Region  # what the seats leave free
    seats: list[Region]  # clockwise, from the viewer's


def _lay_out(size: Size, players: int) -> Layout:
    width, height = size
    if height >= 30 and width >= 120:
        seat, own = Size(30, 7), Size(30, 3)
    elif height >= 20 and width >= 90:
        seat, own = Size(24, 5), Size(24, 3)
    else:
        seat = Size(min(max((width - 26) // 2, 11), 20), 2)
        own = Size(20, 2) if height >= 14 else Size(min(max(width // 2 - 4, 20), 26), 1)
    large = seat.height > 2
    margin = int(width > 48)
    inset = seat.width - 4 if large else seat.width // 3 + margin
    ring = Region(0, 0, width, height).shrink((seat.height // 2, inset, own.height // 2, inset))
    middle = Region(0, 0, width, height).shrink(
        (seat.height, seat.width + margin, own.height, seat.width + margin)
    )
    level = ring.y + (ring.height - seat.height + 1) // 2
    apart = max(ring.height // 4 + large, 2)
    rows = {"upper": level - apart, "": level, "lower": level + apart - (not large)}
    columns = {"left": margin, "right": width - seat.width - margin}
    seats = [Region((width - own.width) // 2, height - own.height, *own)]
    for where in _SIDES[players]:
        if where == "top":
            across = max(seat.width, 16)
            seats.append(Region((width - across) // 2, 0, across, seat.height))
        else:
            row, _, side = where.rpartition(" ")
            seats.append(Region(columns[side], rows[row], *seat))
    return Layout(ring, middle, seats)


class Felt(SeatsWidget[Board]):
    """The widget that paints the ring, the piles and every seat."""

    def __init__(self) -> None:
        super().__init__()
        self._nearest: int | None = None  # the last viewer, so that a curtain turns nothing

    def on_board_changed(self, message: BoardChanged[Board]) -> None:
        if message.view.viewer is not None:
            self._nearest = message.view.viewer

    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        board = value.board
        ring, middle, areas = _lay_out(canvas.size, board.seats)
        canvas.paste(ring, paint_ring, board.colour)
        paint_direction(canvas, ring, board.colour, board.direction == 1, areas)
        paint_piles(canvas, middle, board, areas)
        nearest = value.nearest_seat if self._nearest is None else self._nearest
        for place, area in enumerate(areas):
            seat = (nearest + place) % board.seats
            SeatPanel(value, seat, self.presence(value, seat)).paint(canvas, area)
            canvas.landmarks["seat", seat] = Offset(area.x + area.width // 2 - 2, area.y)
