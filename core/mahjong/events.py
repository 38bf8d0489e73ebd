"""What can happen in MahJong, and who may know it. None stands for what is hidden.

Being asked for a claim, and the answer, are no events: only a claim that wins is ever told.
"""

from typing import Annotated, TypeAlias, assert_never

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour.core.game.hands import only_own
from parlour.core.game.protocols import Viewer
from parlour.core.mahjong.rulesets.win import Awarded
from parlour.core.mahjong.tiles import HIDDEN_GANG, WINDS, Flower, Group, Meld, Tile

Tiles: TypeAlias = tuple[Tile, ...]
Melds: TypeAlias = tuple[tuple[Meld, ...], ...]  # of each seat


class _Event(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    """The base of every event. A field at its default is not written to a record."""


class Dealt(_Event, frozen=True):
    """The table once every flower that was dealt has been set aside and replaced."""

    hands: tuple[Tiles | None, ...]
    melds: Melds
    wall: int
    flowers: tuple[tuple[Flower, ...], ...] = ()  # of each seat, if anyone has one
    first_round: Annotated[int, Meta(ge=0, lt=len(WINDS))] = 0  # a wind, on a game's first deal
    face_down: bool = False  # the concealed Gangs among `melds`


class PickedUp(_Event, frozen=True):
    seat: int
    tile: Tile | None


class Flowered(_Event, frozen=True):
    """The seat picked up a flower and set it aside."""

    seat: int
    tile: Flower


class Discarded(_Event, frozen=True):
    seat: int
    tile: Tile


class Claimed(_Event, frozen=True):
    """The seat made a set with the discard of `source`."""

    seat: int
    source: int
    tile: Tile
    meld: Meld


class Adding(_Event, frozen=True):
    """The seat shows the fourth tile of its Peng, which may yet be robbed."""

    seat: int
    tile: Tile


class Declared(_Event, frozen=True):
    """A Gang on the seat's own turn: concealed, or grown from a Peng."""

    seat: int
    meld: Meld
    face_down: bool = False


class Won(_Event, frozen=True):
    seat: int
    source: int | None  # None for a self-drawn tile
    tile: Tile
    hands: tuple[Tiles, ...]
    melds: Melds = ()  # if any lay face down


class Exhausted(_Event, frozen=True):
    """The wall ran out with no winner."""

    hands: tuple[Tiles, ...]
    melds: Melds = ()  # if any lay face down


class Scored(_Event, frozen=True):
    """What a win counts, and the points that each seat gains or pays."""

    fan: tuple[Awarded, ...]
    groups: tuple[Group, ...]  # the winner's concealed tiles, in their sets
    gains: tuple[int, ...]


class Finished(_Event, frozen=True):
    """The end of a match. Nobody wins one whose top scores are level."""

    seat: int | None


Public: TypeAlias = Flowered | Discarded | Claimed | Adding | Won | Exhausted | Scored | Finished
Event: TypeAlias = Public | Dealt | PickedUp | Declared


def redact(event: Event, viewer: Viewer) -> Event:
    """The one place that decides who sees what."""
    if isinstance(event, Public):
        return event
    match event:
        case Dealt():
            melds = tuple(
                tuple(map(_turned_down, own)) if event.face_down and seat != viewer else own
                for seat, own in enumerate(event.melds)
            )
            return replace(event, hands=only_own(event.hands, viewer), melds=melds)
        case Declared():
            hidden = event.face_down and event.seat != viewer
            return replace(event, meld=HIDDEN_GANG) if hidden else event
        case PickedUp():
            return event if event.seat == viewer else replace(event, tile=None)
    assert_never(event)


def _turned_down(meld: Meld) -> Meld:
    return HIDDEN_GANG if meld.concealed else meld
