"""The tiles and the sets that they make. A tile is its own spelling: `5m`, `1z`, `3f`."""

from collections.abc import Iterable
from itertools import groupby, permutations
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

Tile: TypeAlias = Annotated[str, Meta(pattern=r"\A([1-9][mps]|[1-7]z)\Z")]
Flower: TypeAlias = Annotated[str, Meta(pattern=r"\A[1-8]f\Z")]  # never in a hand or a set
_TileOrHidden: TypeAlias = Annotated[str, Meta(pattern=r"\A([1-9][mps]|[1-7]z|\?)\Z")]
Group: TypeAlias = tuple[Tile, ...]

SUITS = "mps"  # characters, circles and bamboos
WINDS = ("East", "South", "West", "North")  # as states and typed hands spell them
HIDDEN = "?"  # in place of a tile that lies face down
COPIES = 4
HAND_SIZE = 13
MAX_SETS = 4

KINDS: tuple[Tile, ...] = (
    *(f"{rank}{suit}" for suit in SUITS for rank in range(1, 10)),
    *(f"{rank}z" for rank in range(1, 8)),
)
FLOWERS: tuple[Flower, ...] = tuple(f"{rank}f" for rank in range(1, 9))  # one of each
INDEX = {tile: index for index, tile in enumerate((*KINDS, *FLOWERS))}
WALL: tuple[Tile, ...] = KINDS * COPIES
ORPHANS = tuple(tile for tile in KINDS if tile[1] == "z" or tile[0] in "19")
HONOURS = KINDS[27:]
WIND_TILES = HONOURS[:4]
DRAGON_TILES = HONOURS[4:]
RUNS: tuple[Group, ...] = tuple(
    (f"{low}{suit}", f"{low + 1}{suit}", f"{low + 2}{suit}")
    for suit in SUITS
    for low in range(1, 8)
)
RUN_FROM = {run[0]: run for run in RUNS}
# 147, 258 and 369, each in another suit.
KNITTED_STRAIGHTS: tuple[tuple[Group, ...], ...] = tuple(
    tuple(tuple(f"{low + step}{suit}" for step in (0, 3, 6)) for low, suit in enumerate(suits, 1))
    for suits in permutations(SUITS)
)


class Meld(Struct, frozen=True):
    """A declared set: a run, three alike or a Gang. Only a Gang can be concealed."""

    tiles: Annotated[tuple[_TileOrHidden, ...], Meta(min_length=3, max_length=4)]
    concealed: bool = False

    @property
    def is_run(self) -> bool:
        return self.tiles[0] != self.tiles[1]

    @property
    def is_gang(self) -> bool:
        return len(self.tiles) == 4

    @property
    def is_hidden(self) -> bool:
        return HIDDEN in self.tiles

    def __str__(self) -> str:
        tiles = "".join(self.tiles) if self.is_hidden else spell(self.tiles)
        return f"({tiles})" if self.concealed else f"[{tiles}]"


HIDDEN_GANG = Meld((HIDDEN,) * 4, concealed=True)  # a face-down Gang, as the other seats see it


def rank_of(tile: Tile) -> int:
    return int(tile[0])


def suit_of(tile: Tile) -> str:
    return tile[1]


def is_honour(tile: Tile) -> bool:
    return tile[1] == "z"


def is_flower(tile: Tile) -> bool:
    return tile[1] == "f"


def fits_flush(tile: Tile, suit: str) -> bool:
    """Whether a flush in this suit may hold the tile: one of the suit, or an honour."""
    return tile[1] in (suit, "z")


def is_run(group: Group) -> bool:
    return group[0] != group[1]


def wind_of_flower(flower: Flower) -> int:
    """The seat wind that a flower belongs to: 0 is East."""
    return (rank_of(flower) - 1) % len(WINDS)


def in_order(tiles: Iterable[Tile]) -> list[Tile]:
    return sorted(tiles, key=INDEX.__getitem__)


def runs_with(tile: Tile) -> list[Group]:
    """Every run that holds the tile, lowest first."""
    return [run for run in RUNS if tile in run]


REACH = {tile: len(runs_with(tile)) for tile in KINDS}  # how many runs a tile can be part of


def tiles_in(melds: Iterable[Meld]) -> list[Tile]:
    """The tiles of these sets, apart from those that lie face down."""
    return [tile for meld in melds for tile in meld.tiles if tile != HIDDEN]


def spell(tiles: Iterable[Tile]) -> str:
    """The tiles' codes with each suit's letter once, in the order given: `123m55z`."""
    return "".join(
        "".join(tile[0] for tile in group) + suit for suit, group in groupby(tiles, key=suit_of)
    )
