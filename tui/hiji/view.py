"""The widgets that put HIJI on a screen."""

from collections.abc import Hashable
from functools import partial

from textual.geometry import Offset, Region, Size

from parlour.core.game.protocols import Event
from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, in_order
from parlour.tui.hiji.all_hands import AllHands
from parlour.tui.hiji.art import (
    COMPACT,
    LARGE,
    MINI,
    SMALL,
    paint_back,
    paint_card,
    paint_mini_back,
)
from parlour.tui.hiji.banner import Banner
from parlour.tui.hiji.felt import Felt
from parlour.tui.hiji.hand import CardHand, Held
from parlour.tui.hiji.notes import Notes
from parlour.tui.hiji.report import HijiReport
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.log import GameLog
from parlour.tui.table.motion import Flight
from parlour.tui.table.view import GameView
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.log import narrate

# A card in flight, by the least rows of the window.
_FLYING = {45: LARGE, 30: SMALL, 24: COMPACT, 0: MINI}


class HijiView(GameView[Board]):
    """The felt, the notes, the log and the hand, with all hands and the banner over them."""

    summary = staticmethod(words.summary)
    report = HijiReport()

    def __init__(self) -> None:
        super().__init__([Felt(), Notes(), GameLog(narrate)], CardHand(), AllHands(), Banner())

    def flight(self, event: Event) -> Flight | None:
        match event:
            case ev.Threw():
                flight = self._card(("seat", event.seat), "top", event.cards[-1])
                return flight._replace(pieces=len(event.cards), rim=True)
            case ev.Drew() if event.count:
                flight = self._card("pile", ("seat", event.seat))
                return flight._replace(pieces=event.count, follows=True)
            case ev.Exchanged() if event.source is not None:
                return self._card(("seat", event.source), ("seat", event.seat))._replace(pieces=3)
        return None

    def dealt_to(self, event: Event, seat: int) -> Flight | None:
        is_deal = isinstance(event, ev.Dealt)  # many fly at once, so they are the smallest
        return Flight("pile", ("seat", seat), MINI, paint_mini_back) if is_deal else None

    def _card(self, source: Hashable, target: Hashable, card: Card | None = None) -> Flight:
        """A card's way, face down if none is named. A larger window has a larger card."""
        size = next(size for rows, size in _FLYING.items() if self.app.size.height >= rows)
        # A landmark is where the smallest card would lie.
        nudge = Offset((MINI.width - size.width) // 2, (MINI.height - size.height) // 2)
        return Flight(source, target, size, partial(_paint_flying, card, size), nudge=nudge)

    def hand_at_rest(self, board: Board) -> Held:
        return Held(board.viewer or 0, in_order(board.hand), (), ())


def _paint_flying(card: Card | None, size: Size, canvas: Canvas, x: int, y: int) -> None:
    if card:
        paint_card(canvas, Region(x, y, *size), card)
    elif size == MINI:
        paint_mini_back(canvas, x, y)
    else:
        paint_back(canvas, Region(x, y, *size))
