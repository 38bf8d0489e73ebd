"""What can happen in MahJong, and who may know it. None stands for what is hidden.

Being asked for a claim, and the answer, are no events: only a claim that wins is ever told.
"""

from typing import TypeAlias, assert_never

from msgspec import Struct
from msgspec.structs import replace

from parlour.core.game.hands import only_own
from parlour.core.game.protocols import Viewer
from parlour.core.mahjong.rulesets.win import Awarded
from parlour.core.mahjong.tiles import Group, Meld, Tile

Tiles: TypeAlias = tuple[Tile, ...]


class _Event(Struct, frozen=True, tag=str.lower):
    pass


class Dealt(_Event, frozen=True):
    hands: tuple[Tiles | None, ...]
    melds: tuple[tuple[Meld, ...], ...]
    wall: int


class PickedUp(_Event, frozen=True):
    seat: int
    tile: Tile | None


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


class Won(_Event, frozen=True):
    seat: int
    source: int | None  # None for a self-drawn tile
    tile: Tile
    hands: tuple[Tiles, ...]


class Exhausted(_Event, frozen=True):
    """The wall ran out with no winner."""

    hands: tuple[Tiles, ...]


class Scored(_Event, frozen=True):
    fan: tuple[Awarded, ...]
    groups: tuple[Group, ...]  # the winner's concealed tiles, in their sets
    gains: tuple[int, ...]


class Finished(_Event, frozen=True):
    """The end of a match. Nobody wins one whose top scores are level."""

    seat: int | None


Public: TypeAlias = Discarded | Claimed | Adding | Declared | Won | Exhausted | Scored | Finished
Event: TypeAlias = Public | Dealt | PickedUp


def redact(event: Event, viewer: Viewer) -> Event:
    """The one place that decides who sees what."""
    if isinstance(event, Public):
        return event
    match event:
        case Dealt():
            return replace(event, hands=only_own(event.hands, viewer))
        case PickedUp():
            return event if event.seat == viewer else replace(event, tile=None)
    assert_never(event)
