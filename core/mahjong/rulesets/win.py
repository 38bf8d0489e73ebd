"""A win, and what it is worth."""

from typing import NamedTuple

from msgspec import Struct

from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.tiles import Flower, Group, Tile


class Circumstances(NamedTuple):
    """How the hand was won. The winds count from 0, which is East."""

    self_drawn: bool = False
    seat_wind: int = 0
    round_wind: int = 0
    last_of_wall: bool = False
    last_of_four: bool = False
    gang: bool = False  # a Gang's replacement if self-drawn, otherwise a robbed Gang
    first_pick_up: bool = False  # the dealer's
    first_discard: bool = False  # the dealer's
    flowers: tuple[Flower, ...] = ()  # that the winner has set aside


class Win(NamedTuple):
    """A hand, the tile that completes it, and how that came."""

    hand: Hand  # without the winning tile
    tile: Tile
    circumstances: Circumstances = Circumstances()


class Awarded(Struct, frozen=True):
    """A fan that a hand has earned, as records and JSON hold it."""

    name: str  # a `FanId`, unless a record holds a fan that we do not know
    points: int  # for one
    count: int


class Score(NamedTuple):
    """What one reading of a win is worth."""

    total: int
    fan: tuple[Awarded, ...]  # highest first
    groups: tuple[Group, ...]  # the concealed tiles with the winning one, pair last
