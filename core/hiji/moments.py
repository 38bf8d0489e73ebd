"""What has lately befallen each seat, worked out from one viewer's events.

| Moment | Begins when | Ends when |
| --- | --- | --- |
| A debt | the seat must draw it or pass it on | it has done either |
| A hit | the seat is made to draw | it moves, or the turn comes back to it |
| A skip | the seat loses its turn | the same |
| A last card | the seat holds one card | it holds any other number |
| A Reverse | the seat turns the play round | as a hit does, or at the next Reverse |

What another player did to a reader outlasts the turn's coming back, and ends only with the reader's
own move: bots may have played a whole lap before the reader sees anything. A round's end ends all.
"""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, TypeAlias

from parlour.core.game.protocols import Event
from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board

Kind: TypeAlias = Literal["debt", "hit", "skip", "last card", "reverse"]
_BY_WEIGHT: tuple[Kind, ...] = "debt", "hit", "skip", "last card", "reverse"


class Moment(NamedTuple):
    """Something that still holds for one seat."""

    kind: Kind
    seat: int
    by: int | None = None  # whose card or challenge did it, unless the seat brought it on itself
    cards: int = 0  # drawn or owed
    reason: ev.DrawReason | None = None  # of a hit

    @property
    def is_blow(self) -> bool:
        """Whether another player did this to the seat, which had no say in it."""
        return self.by is not None and self.reason != "debt" and self.kind != "debt"


def moments(board: Board, latest_first: Iterable[Event], readers: Collection[int]) -> list[Moment]:
    """The moments that hold now, the weightiest first. `readers` are the seats at this screen."""
    if board.ended:
        return []
    held = _replayed(_last_lap(latest_first, board.seats), readers)
    if board.owed and not board.calling:  # during a call it is not yet passed on
        held.append(Moment("debt", board.turn, board.thrower, board.owed))
    held += (Moment("last card", seat) for seat, size in enumerate(board.sizes) if size == 1)
    return sorted(held, key=lambda moment: _BY_WEIGHT.index(moment.kind))


def _mover(event: Event) -> int | None:
    """The seat that chose to make this happen, if it is a move."""
    match event:
        case ev.Threw(seat) | ev.Challenged(seat) | ev.Drew(seat, reason="turn" | "debt" | "false"):
            return seat
    return None


def _last_lap(latest_first: Iterable[Event], seats: int) -> list[Event]:
    """The round's events, in order, from a throw since which every seat has moved."""
    lap = []
    moved = set()
    for event in latest_first:
        if isinstance(event, ev.Dealt):
            break
        lap.append(event)
        if (seat := _mover(event)) is not None:
            moved.add(seat)
        if len(moved) == seats and isinstance(event, ev.Threw):
            break
    return lap[::-1]


def _replayed(events: Iterable[Event], readers: Collection[int]) -> list[Moment]:
    """The hits, skips and Reverse that these events leave standing."""
    held: list[Moment] = []
    thrower = mover = None
    for event in events:
        if (seat := _mover(event)) is not None:
            mover = seat
            held = [moment for moment in held if moment.seat != seat]
        match event:
            case ev.Threw(seat):
                thrower = seat
            case ev.Drew(seat, count, reason="four" | "debt" as reason) if count:
                held.append(Moment("hit", seat, thrower, count, reason))
            case ev.Drew(seat, count, reason=reason) if count and reason != "turn":
                held.append(Moment("hit", seat, None if seat == mover else mover, count, reason))
            case ev.Skipped(seat):
                held.append(Moment("skip", seat, thrower))
            case ev.Reversed() if thrower is not None:
                held = [moment for moment in held if moment.kind != "reverse"]
                held.append(Moment("reverse", thrower))
            case ev.Turn(seat) if seat != mover:
                is_read = seat in readers
                held = [each for each in held if each.seat != seat or (is_read and each.is_blow)]
    return held
