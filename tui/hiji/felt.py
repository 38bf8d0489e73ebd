"""The table itself: the seats round the ring, their stamps, and the piles in the middle."""

from collections.abc import Mapping, Sequence

from textual.geometry import Offset, Region

from parlour.core.hiji.board import Board
from parlour.core.hiji.moments import Moment
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.hiji.hand import Held
from parlour.tui.hiji.layout import lay_out
from parlour.tui.hiji.piles import paint_piles
from parlour.tui.hiji.ring import RING_FROM, paint_ring, paint_signposts
from parlour.tui.hiji.seats import SeatPanel
from parlour.tui.hiji.stamps import paint_stamp, place_stamp
from parlour.tui.hiji.swatches import Naming, paint_swatches
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.messages import BoardChanged, HandChanged
from parlour.tui.table.presence import SeatsWidget
from parlour.tui.text.hiji.inline import SHADES
from parlour.tui.text.hiji.stamps import moments_in


class Felt(SeatsWidget[Board]):
    """The widget that paints the ring, the piles and every seat, and the colour picker."""

    def __init__(self) -> None:
        super().__init__()
        self._nearest: int | None = None  # the last viewer, so that a curtain turns nothing
        self._naming: Naming | None = None  # while a wild's colour is being chosen

    def on_board_changed(self, message: BoardChanged[Board]) -> None:
        if message.view.viewer is not None:
            self._nearest = message.view.viewer

    def on_hand_changed(self, message: HandChanged[Held]) -> None:
        naming = message.hand.naming if isinstance(message.hand, Held) else None
        if naming != self._naming:
            self._naming = naming
            self.repaint()

    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        board = value.board
        layout = lay_out(canvas.size, board.seats)
        nearest = value.nearest_seat if self._nearest is None else self._nearest
        seats = {(nearest + place) % board.seats: area for place, area in enumerate(layout.seats)}
        for seat, area in seats.items():
            canvas.landmarks["seat", seat] = Offset(area.x + area.width // 2 - 2, area.y)
        taken = [*layout.seats, *paint_piles(canvas, layout.middle, board)]
        unstamped = moments_in(value)
        if self._naming:
            canvas.spots.clear()  # the pile is out of reach
            canvas.erase(canvas.region, "felt")
            paint_swatches(canvas, layout.picker, self._naming)
            taken = [*layout.seats, layout.picker]
            seats = {seat: area for seat, area in seats.items() if not area.overlaps(layout.picker)}
        else:
            unstamped = _paint_stamps(canvas, value, unstamped, seats, taken)
        shades = SHADES[board.colour]
        is_solid = canvas.shades and not canvas.ascii  # a thin line needs the brighter tone
        ink: Tone = "line" if self._naming else shades.paper if is_solid else shades.text
        clockwise = board.direction == 1
        if canvas.width < RING_FROM and board.seats > 2 and layout.seats[0].height == 1:
            ink = "line" if self._naming else shades.text
            paint_signposts(canvas, layout.seats, ink, taken, clockwise=clockwise)
        else:
            taken.append(layout.seats[0].grow((1, 0, 0, 0)))  # the ring may run just above it
            paint_ring(canvas, layout.ring, ink, taken, clockwise=clockwise)
        for seat, area in seats.items():
            own = [moment for moment in unstamped if moment.seat == seat]
            SeatPanel(value, seat, self.presence(value, seat), own).paint(canvas, area)


def _paint_stamps(
    canvas: Canvas,
    view: Viewpoint[Board],
    moments: Sequence[Moment],
    seats: Mapping[int, Region],
    taken: list[Region],
) -> list[Moment]:
    """Stamp what has room, and add it to `taken`. Returns the moments that still want words."""
    unstamped = []
    for moment in moments:
        placed = place_stamp(canvas, moment, view.name(moment.seat), seats[moment.seat], taken)
        if placed:
            canvas.paste(placed.area, paint_stamp, placed.stamp)
            taken.append(placed.area)
        # A plate of one row says it too, or the stamp could be taken for a neighbour's.
        if not (placed and placed.stamp.words) or seats[moment.seat].height == 1:
            unstamped.append(moment)
    return unstamped
