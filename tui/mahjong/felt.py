"""The table: a band for each player, or with room enough a side for each."""

from collections.abc import Sequence

from parlour.core.mahjong.board import Board
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.bands import paint_bands
from parlour.tui.mahjong.hand import Held, paint_caption
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.mahjong.square import SQUARE_FROM, paint_square
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line
from parlour.tui.table.messages import HandChanged
from parlour.tui.table.presence import SeatsWidget


class Felt(SeatsWidget[Board]):
    """The widget that shows the players, their sets and their discards."""

    def __init__(self) -> None:
        super().__init__()
        self._captions: Sequence[Line] = ()  # on a phone, where the hand has no row for them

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
        seats = [value.nearest_seat, *value.board.others(value.nearest_seat)]
        near, *others = (SeatedPlayer(value, seat, self.presence(value, seat)) for seat in seats)
        if canvas.width >= SQUARE_FROM.width and canvas.height >= SQUARE_FROM.height:
            paint_square(canvas, [near, *others])
        elif self._captions and self.app.on_a_phone:
            paint_bands(canvas, sorted([*others, near], key=lambda player: player.is_own))
            paint_caption(canvas, canvas.height - 1, self._captions, near.presence.clock)
        else:
            paint_bands(canvas, [*others, near])
