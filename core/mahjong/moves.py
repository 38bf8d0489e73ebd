"""MahJong's moves, each with its one-line spelling."""

from typing import TypeAlias

from msgspec import Struct

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.notation import parse_tile, parse_tiles
from parlour.core.mahjong.refusals import BadTiles
from parlour.core.mahjong.spellings import Spelling
from parlour.core.mahjong.tiles import Tile, in_order, runs_with, spell


class Discard(Struct, frozen=True):
    tile: Tile

    def __str__(self) -> str:
        return f"discard {self.tile}"


class Hu(Struct, frozen=True):
    def __str__(self) -> str:
        return "hu"


class Gang(Struct, frozen=True):
    tile: Tile

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (self.tile,) * 4

    def __str__(self) -> str:
        return f"gang {self.tile}"


class Peng(Struct, frozen=True):
    tile: Tile

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (self.tile,) * 3

    def __str__(self) -> str:
        return f"peng {self.tile}"


class Chi(Struct, frozen=True):
    tiles: tuple[Tile, ...]

    def __str__(self) -> str:
        return f"chi {spell(self.tiles)}"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


SetCall: TypeAlias = Gang | Peng | Chi
Move: TypeAlias = Discard | Hu | SetCall | Pass


def parse_move(text: str, spelling: Spelling | None = None) -> Move:
    match text.lower().split(maxsplit=1):
        case ["hu"]:
            return Hu()
        case ["pass"]:
            return Pass()
        case ["discard", tile]:
            return Discard(parse_tile(tile, spelling))
        case ["gang", tile]:
            return Gang(parse_tile(tile, spelling))
        case ["peng", tile]:
            return Peng(parse_tile(tile, spelling))
        case ["chi", run]:
            tiles = tuple(in_order(parse_tiles(run, spelling)))
            if not tiles or tiles not in runs_with(tiles[0]):
                raise NotationError(BadTiles.NOT_A_RUN(text=run))
            return Chi(tiles)
    raise NotationError(BadTiles.NOT_A_MAHJONG_MOVE(text=text))
