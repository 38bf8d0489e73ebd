"""How near the viewer's hand is to a win. Each answer is worked out once, and then kept."""

from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from parlour.core.game.hands import without
from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import Event
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.analysis.efficiency import is_complete
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.core.mahjong.settlement import score_now, too_small, waits_now
from parlour.core.mahjong.tiles import Tile
from parlour.core.play.viewpoint import Viewpoint


class Shortfall(NamedTuple):
    """A complete hand below the minimum."""

    reason: Phrase
    gone: Offer | None = None  # the tile that completed it, if play has moved on


class Readiness:
    """How near the viewer is to a win, in one state of the board."""

    def __init__(self, view: Viewpoint[Board]) -> None:
        self._view = view
        self._seat = view.viewer or 0
        self._waits: dict[Tile | None, dict[Tile, Wait]] = {}  # by the discard

    @cached_property
    def worth(self) -> int:
        """The fan that a Hu would be paid now."""
        score = score_now(self._view.board, self._seat)
        return score.total if score else 0

    def waits(self, selected: Tile) -> dict[Tile, Wait]:
        """What the hand waits for, without the selected tile if one has to go."""
        board = self._view.board
        if board.ended:
            return {}
        discard = selected if len(board.hand) % 3 == 2 else None
        if discard not in self._waits:
            self._waits[discard] = waits_now(board, self._seat, discard)
        return self._waits[discard]

    @cached_property
    def shortfall(self) -> Shortfall | None:
        """Why the hand is too small to win now, or was since the viewer's last move.

        A tile that nobody can claim is gone at once, so the reason has to outlast it.
        """
        board = self._view.board
        if not board.ruleset.minimum:
            return None
        if reason := too_small(board, self._seat):
            return Shortfall(reason)
        if (place := self._last_completing_offer()) is None:
            return None
        earlier = self._board_at(place)
        reason = too_small(earlier, self._seat)
        return Shortfall(reason, earlier.offer) if reason else None

    def _last_completing_offer(self) -> int | None:
        """The place in the log of the latest tile that would have completed the hand."""
        board = self._view.board
        entries = self._view.entries
        held = without(board.hand, [board.own_pick] if board.own_pick else [])
        places = reversed(range(self._view.log_length))
        for place in takewhile(lambda at: not self._changed_hand(entries[at].event), places):
            event = entries[place].event
            if isinstance(event, ev.Discarded | ev.Adding) and is_complete(
                [*held, event.tile], board.ruleset.shapes
            ):
                return place
        return None

    def _changed_hand(self, event: Event) -> bool:
        """Whether the viewer's tiles were others before this event, a pick-up apart."""
        if isinstance(event, ev.Discarded | ev.Claimed | ev.Adding | ev.Declared):
            return event.seat == self._seat
        return isinstance(event, ev.Dealt)

    def _board_at(self, place: int) -> Board:
        """The board as it was just after the event at this place in the log."""
        now = self._view.board
        board = Board(now.seats, now.options, now.viewer)
        for entry in self._view.entries[: place + 1]:
            if isinstance(entry.event, ev.Event):
                board.apply(entry.event)
        return board
