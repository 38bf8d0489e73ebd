"""What the tiles are called."""

from collections.abc import Iterable

from parlour.core.mahjong.tiles import WINDS, Tile, is_flower, is_honour, rank_of, suit_of
from parlour.tui.text.words import counted

DRAGONS = ("White", "Green", "Red")
_HONOURS = (*(f"{wind} wind" for wind in WINDS), *(f"{dragon} dragon" for dragon in DRAGONS))
FLOWER_NAMES = ("Plum", "Orchid", "Chrysanthemum", "Bamboo", "Spring", "Summer", "Autumn", "Winter")
_ONES = {"m": "1 character", "p": "1 circle", "s": "1 bamboo"}
SUIT_NAMES = {"m": "characters", "p": "circles", "s": "bamboos"}


def tile_name(tile: Tile) -> str:
    """`4 bamboos`, `1 circle`, `East wind`, `Red dragon`, `Plum flower`."""
    rank = rank_of(tile)
    if is_flower(tile):
        return f"{FLOWER_NAMES[rank - 1]} flower"
    if is_honour(tile):
        return _HONOURS[rank - 1]
    return _ONES[suit_of(tile)] if rank == 1 else f"{rank} {SUIT_NAMES[suit_of(tile)]}"


def short_name(tile: Tile) -> str:
    """`3s`, `East`, `Red`."""
    return (*WINDS, *DRAGONS)[rank_of(tile) - 1] if is_honour(tile) else tile


def short_names(tiles: Iterable[Tile]) -> str:
    return " ".join(map(short_name, tiles))


def tile_count(tiles: int) -> str:
    return counted(tiles, "tile", "tiles")
