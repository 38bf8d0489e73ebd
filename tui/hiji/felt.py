"""The table itself: the seats round the ring, their stamps, and the piles in the middle."""

from textual.geometry import Offset

from parlour.core.hiji.board import Board
from parlour.core.hiji.moments import Moment
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.hiji.layout import lay_out
from parlour.tui.hiji.piles import paint_piles
from parlour.tui.hiji.ring import paint_ring
from parlour.tui.hiji.seats import SeatPanel
from parlour.tui.hiji.stamps import paint_stamp, place_stamp
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.messages import BoardChanged
from parlour.tui.table.presence import SeatsWidget
from parlour.tui.text.hiji.inline import SHADES
from parlour.tui.text.hiji.stamps import moments_in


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
        layout = lay_out(canvas.size, board.seats)
        nearest = value.nearest_seat if self._nearest is None else self._nearest
        seats = {(nearest + place) % board.seats: area for place, area in enumerate(layout.seats)}
        taken = [*layout.seats, *paint_piles(canvas, layout.middle, board)]
        unstamped: list[Moment] = []
        for moment in moments_in(value):
            placed = place_stamp(canvas, moment, value.name(moment.seat), seats[moment.seat], taken)
            if placed:
                canvas.paste(placed.area, paint_stamp, placed.stamp)
                taken.append(placed.area)
            if not (placed and placed.stamp.words):
                unstamped.append(moment)
        taken.append(layout.seats[0].grow((1, 0, 0, 0)))  # the ring may run just above this seat
        ink = SHADES[board.colour].paper if canvas.shades else SHADES[board.colour].text
        paint_ring(canvas, layout.ring, ink, taken, clockwise=board.direction == 1)
        for seat, area in seats.items():
            own = [moment for moment in unstamped if moment.seat == seat]
            SeatPanel(value, seat, self.presence(value, seat), own).paint(canvas, area)
            canvas.landmarks["seat", seat] = Offset(area.x + area.width // 2 - 2, area.y)
