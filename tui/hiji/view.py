"""The widgets that put HIJI on a screen."""

from functools import partial

from parlour.core.game.protocols import Event
from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import in_order
from parlour.tui.hiji.all_hands import AllHands
from parlour.tui.hiji.art import MINI, paint_mini, paint_mini_back
from parlour.tui.hiji.banner import Banner
from parlour.tui.hiji.felt import Felt
from parlour.tui.hiji.hand import CardHand, Held
from parlour.tui.hiji.notes import Notes
from parlour.tui.hiji.report import HijiReport
from parlour.tui.table.log import GameLog
from parlour.tui.table.motion import Flight
from parlour.tui.table.view import GameView
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.log import narrate


class HijiView(GameView[Board]):
    """The felt, the notes, the log and the hand, with all hands and the banner over them."""

    summary = staticmethod(words.summary)
    report = HijiReport()

    def __init__(self) -> None:
        super().__init__([Felt(), Notes(), GameLog(narrate)], CardHand(), AllHands(), Banner())

    def flight(self, event: Event) -> Flight | None:
        if isinstance(event, ev.Threw):
            paint = partial(paint_mini, card=event.cards[-1])
            return Flight(("seat", event.seat), "top", MINI, paint)
        if isinstance(event, ev.Drew) and event.count:
            return Flight("pile", ("seat", event.seat), MINI, paint_mini_back)
        return None

    def hand_at_rest(self, board: Board) -> Held:
        return Held(board.viewer or 0, in_order(board.hand), (), ())
