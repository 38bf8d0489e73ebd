"""What can happen in HIJI, and who may know it. None stands for what is hidden."""

from typing import Literal, TypeAlias, assert_never

from msgspec import Struct
from msgspec.structs import replace

from parlour.core.game.hands import only_own
from parlour.core.game.protocols import Viewer
from parlour.core.hiji.cards import Card, Colour

Cards: TypeAlias = tuple[Card, ...]
DrawReason: TypeAlias = Literal["turn", "debt", "four", "late", "false", "challenge"]


class _Event(Struct, frozen=True, tag=str.lower):
    """Something that has happened. A record tags it with its class's name, in lower case."""


class Dealt(_Event, frozen=True):
    """A round has been dealt, and its first card turned up."""

    hands: tuple[Cards | None, ...]
    sizes: tuple[int, ...]
    top: Card
    colour: Colour
    pile: int


class Turn(_Event, frozen=True):
    """It is now this seat's turn."""

    seat: int


class Threw(_Event, frozen=True):
    """The seat threw these cards, and `colour` is now in play."""

    seat: int
    cards: Cards
    colour: Colour


class Drew(_Event, frozen=True):
    """The seat took cards from the pile, by choice or as a penalty."""

    seat: int
    count: int
    cards: Cards | None
    reason: DrawReason


class Reshuffled(_Event, frozen=True):
    """This many discards went back into the pile."""

    count: int


class Skipped(_Event, frozen=True):
    """The seat has lost its turn."""

    seat: int


class Reversed(_Event, frozen=True):
    """Play has changed direction. 1 is clockwise."""

    direction: Literal[1, -1]


class Owed(_Event, frozen=True):
    """The debt has grown to this many cards."""

    count: int


class CallDue(_Event, frozen=True):
    """The seat has one card left, and the game waits for its HIJI call."""

    seat: int


class Called(_Event, frozen=True):
    """The seat has called HIJI, or its time to call has run out."""

    seat: int
    in_time: bool


class Challenged(_Event, frozen=True):
    """The seat doubted the Wild Draw Four of `source`."""

    seat: int
    source: int
    caught: bool


class SwapDue(_Event, frozen=True):
    """The seat threw a 7, and must choose whose hand to take."""

    seat: int


class Exchanged(_Event, frozen=True):
    """The seat swapped hands with `source`, or with None every hand moved on."""

    seat: int
    source: int | None
    hands: tuple[Cards | None, ...]
    sizes: tuple[int, ...]


class Peeked(_Event, frozen=True):
    """A cheat has looked at every hand."""

    seat: int
    hands: tuple[Cards, ...] | None


class Planted(_Event, frozen=True):
    """A cheat put this card on top of the pile."""

    seat: int
    card: Card | None


class Won(_Event, frozen=True):
    """The seat has won the round, and every hand is shown."""

    seat: int
    hands: tuple[Cards, ...]
    by_cheat: bool = False


class Scored(_Event, frozen=True):
    """The points that the round has brought each seat."""

    gains: tuple[int, ...]


class Finished(_Event, frozen=True):
    """The end of a match."""

    seat: int


_InPlay: TypeAlias = Turn | Threw | Reshuffled | Skipped | Reversed | Owed | CallDue | Called
Public: TypeAlias = _InPlay | Challenged | SwapDue | Won | Scored | Finished
Event: TypeAlias = Public | Dealt | Exchanged | Drew | Peeked | Planted


def redact(event: Event, viewer: Viewer) -> Event:
    """The one place that decides who sees what."""
    if isinstance(event, Public):
        return event
    match event:
        case Drew():
            return event if event.seat == viewer else replace(event, cards=None)
        case Dealt() | Exchanged():
            return replace(event, hands=only_own(event.hands, viewer))
        case Peeked():
            return event if event.seat == viewer else replace(event, hands=None)
        case Planted():
            return event if event.seat == viewer else replace(event, card=None)
    assert_never(event)
