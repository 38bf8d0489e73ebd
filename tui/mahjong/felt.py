"""The felt: the players, their sets and their discards, as a square table or as bands."""

from collections.abc import Sequence

from textual.geometry import Size
from textual.widget import Widget

from parlour.core.mahjong.board import Board
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.bands import paint_bands
from parlour.tui.mahjong.calls import standing_calls
from parlour.tui.mahjong.hand import Held, paint_caption
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.mahjong.square import paint_square
from parlour.tui.mahjong.square_plan import scale_for
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line
from parlour.tui.table.messages import BoardChanged, HandChanged
from parlour.tui.table.presence import SeatsWidget


class Felt(SeatsWidget[Board]):
    """The widget for the table, which turns so that the viewer's seat is the one by the hand."""

    def __init__(self, log: Widget) -> None:
        """The `log` may lie over the upper left corner, which is then left bare."""
        super().__init__()
        self._log = log
        self._nearest: int | None = None  # the last viewer, so that a curtain turns nothing
        self._captions: Sequence[Line] = ()  # on a phone, where the hand has no row for them

    def on_board_changed(self, message: BoardChanged[Board]) -> None:
        if message.view.viewer is not None:
            self._nearest = message.view.viewer
        elif self._nearest not in message.view.own_seats:  # it was another game's
            self._nearest = None

    def on_hand_changed(self, message: HandChanged[Held]) -> None:
        """Make the other copies of the selected tile stand out."""
        hand = message.hand
        captions = hand.captions if isinstance(hand, Held) and self.app.on_a_phone else ()
        if captions != self._captions:
            self._captions = captions
            self.repaint()
        selected = isinstance(hand, Held) and hand.cursor is not None and hand.tiles[hand.cursor]
        self.mark(selected or None)

    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        nearest = value.nearest_seat if self._nearest is None else self._nearest
        calls = standing_calls(value)
        near, *others = (
            SeatedPlayer(value, seat, self.presence(value, seat), calls.get(seat))
            for seat in (nearest, *value.board.others(nearest))
        )
        corner = self._log.region.size if self._log.region.overlaps(self.region) else Size(0, 0)
        if corner or scale_for(canvas.size):
            paint_square(canvas, [near, *others], corner)
            return
        paint_bands(canvas, [*others, near])
        if self._captions and self.app.on_a_phone:
            paint_caption(canvas, canvas.height - 1, self._captions, near.presence.clock)
