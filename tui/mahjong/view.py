"""The widgets that put MahJong on a screen."""

from collections.abc import Sequence
from functools import partial

from parlour.core.game.protocols import Event
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.all_hands import AllHands
from parlour.tui.mahjong.art import FLAT, paint_flat
from parlour.tui.mahjong.bands import paint_bands
from parlour.tui.mahjong.coach_panel import CoachPanel
from parlour.tui.mahjong.hand import Held, TileHand, paint_caption
from parlour.tui.mahjong.rack import Rack
from parlour.tui.mahjong.report import MahJongReport
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.mahjong.square import SQUARE_FROM, paint_square
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line
from parlour.tui.table.log import GameLog
from parlour.tui.table.messages import BoardChanged, HandChanged
from parlour.tui.table.motion import Flight
from parlour.tui.table.presence import SeatsWidget
from parlour.tui.table.view import GameView
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.log import narrate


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


class MahJongView(GameView[Board]):
    """The felt, the coach's panel, the log and the hand, with all hands as a cover over them."""

    report = MahJongReport()

    def __init__(self) -> None:
        self._every_hand = AllHands()
        super().__init__([Felt(), CoachPanel(), GameLog(narrate)], TileHand(), self._every_hand)
        self._live = False
        self._ended = False

    def summary(self, board: Board) -> Line:
        return words.summary(board, brief=self.app.on_a_phone)

    def on_resize(self) -> None:
        self.call_after_refresh(self._fit_all_hands)

    def on_board_changed(self, message: BoardChanged[Board]) -> None:
        self._live = message.live

    def on_hand_changed(self, message: HandChanged[Held]) -> None:
        """Open or close the coach's panel. Behind a curtain it is empty, and keeps its place."""
        if isinstance(message.hand, Held):
            self.set_class(message.hand.counsel is not None, "-coached")

    def show_all_hands(self, shown: bool, *, ended: bool) -> None:
        super().show_all_hands(shown, ended=ended)
        self._ended = ended
        self._fit_all_hands()

    def _fit_all_hands(self) -> None:
        """Size the cover. During play one's own hand stays in view beneath, except on a phone."""
        whole = self._ended or not self._live or self.app.on_a_phone
        self.hand.visible = not (whole and self._every_hand.display)
        self._every_hand.with_own_hand = whole
        if self._every_hand.display:
            self._every_hand.styles.height = self.size.height - (
                0 if whole else self.hand.size.height
            )

    def flight(self, event: Event) -> Flight | None:
        if not isinstance(event, ev.Discarded | ev.Claimed):
            return None
        paint = partial(paint_flat, tile=event.tile, paper="lit")
        if isinstance(event, ev.Discarded):
            return Flight(("seat", event.seat), ("river", event.seat), FLAT, paint)
        return Flight(("seat", event.source), ("seat", event.seat), FLAT, paint)

    def hand_at_rest(self, board: Board) -> Held:
        seat = board.viewer or 0
        rack = Rack()
        rack.hold(board.hand, board.own_pick)
        return Held(seat, rack.tiles, board.melds[seat], rack.apart, None, ())
