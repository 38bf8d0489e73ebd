"""The 136 tiles and the sets that they make. A tile is its own spelling: `5m`, `1z`."""

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

Tile: TypeAlias = Annotated[str, Meta(pattern=r"\A([1-9][mps]|[1-7]z)\Z")]
Group: TypeAlias = tuple[Tile, ...]

SUITS = "mps"  # characters, circles and bamboos
WINDS = ("East", "South", "West", "North")  # as states and typed hands spell them
COPIES = 4
HAND_SIZE = 13
MAX_SETS = 4

KINDS: tuple[Tile, ...] = (
    *(f"{rank}{suit}" for suit in SUITS for rank in range(1, 10)),
    *(f"{rank}z" for rank in range(1, 8)),
)
INDEX = {tile: index for index, tile in enumerate(KINDS)}
WALL: tuple[Tile, ...] = KINDS * COPIES
ORPHANS = tuple(tile for tile in KINDS if tile[1] == "z" or tile[0] in "19")


class Meld(Struct, frozen=True):
    """A declared set: a run, three alike or a Gang. Only a Gang can be concealed."""

    tiles: Annotated[tuple[Tile, ...], Meta(min_length=3, max_length=4)]
    concealed: bool = False

    @property
    def is_run(self) -> bool:
        return self.tiles[0] != self.tiles[1]

    @property
    def is_gang(self) -> bool:
        return len(self.tiles) == 4

    def __str__(self) -> str:
        return f"({spell(self.tiles)})" if self.concealed else f"[{spell(self.tiles)}]"


def rank_of(tile: Tile) -> int:
    return int(tile[0])


def suit_of(tile: Tile) -> str:
    return tile[1]


def is_honour(tile: Tile) -> bool:
    return tile[1] == "z"


def in_order(tiles: Iterable[Tile]) -> list[Tile]:
    return sorted(tiles, key=INDEX.__getitem__)


def runs_with(tile: Tile) -> list[Group]:
    """Every run that holds the tile, lowest first."""
    if is_honour(tile):
        return []
    lows = range(max(rank_of(tile) - 2, 1), min(rank_of(tile), 7) + 1)
    return [tuple(f"{low + step}{suit_of(tile)}" for step in range(3)) for low in lows]


REACH = {tile: len(runs_with(tile)) for tile in KINDS}  # how many runs a tile can be part of


def tiles_in(melds: Iterable[Meld]) -> list[Tile]:
    return [tile for meld in melds for tile in meld.tiles]


def spell(tiles: Iterable[Tile]) -> str:
    """`123m55z`, in the order given."""
    return "".join(
        "".join(tile[0] for tile in group) + suit for suit, group in groupby(tiles, key=suit_of)
    )
