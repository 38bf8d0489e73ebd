"""The widgets that put MahJong on a screen."""

from functools import partial

from parlour.core.game.protocols import Event
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.tui.mahjong.all_hands import AllHands
from parlour.tui.mahjong.art import FLAT, paint_flat
from parlour.tui.mahjong.felt import Felt
from parlour.tui.mahjong.hand import Held, TileHand
from parlour.tui.mahjong.rack import Rack
from parlour.tui.mahjong.report import MahJongReport
from parlour.tui.table.log import GameLog
from parlour.tui.table.motion import Flight
from parlour.tui.table.view import GameView
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.log import narrate


class MahJongView(GameView[Board]):
    summary = staticmethod(words.summary)
    report = MahJongReport()

    def __init__(self) -> None:
        super().__init__([Felt(), GameLog(narrate)], TileHand(), AllHands())

    def flight(self, event: Event) -> Flight | None:
        if not isinstance(event, ev.Discarded | ev.Claimed):
            return None
        paint = partial(paint_flat, tile=event.tile, paper="lit")
        if isinstance(event, ev.Discarded):
            return Flight(("seat", event.seat), ("river", event.seat), FLAT, paint)
        return Flight(("seat", event.source), ("seat", event.seat), FLAT, paint)

    def hand_at_rest(self, board: Board) -> Held:
        seat, rack = board.viewer or 0, Rack()
        rack.hold(board.hand, board.own_pick)
        return Held(seat, rack.tiles, board.melds[seat], rack.apart, None, ())
