"""Reading tiles and hands as people write them."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from parlour.core.game.errors import NotationError
from parlour.core.game.hands import without
from parlour.core.mahjong.refusals import BadTiles
from parlour.core.mahjong.spellings import Spelling, normalised, spelling_of
from parlour.core.mahjong.tiles import (
    COPIES,
    Flower,
    Meld,
    Tile,
    in_order,
    is_flower,
    runs_with,
    spell,
    tiles_in,
)

_SET = re.compile(r"\[([^][()]*)\]|\(([^][()]*)\)")


class Hand(NamedTuple):
    """One player's tiles: those that they conceal, and their declared sets."""

    concealed: list[Tile]
    melds: list[Meld]

    @property
    def tiles(self) -> list[Tile]:
        return [*self.concealed, *tiles_in(self.melds)]

    @property
    def size(self) -> int:
        """How many tiles it has, with each declared set as three."""
        return len(self.concealed) + 3 * len(self.melds)

    def without(self, *tiles: Tile) -> "Hand":
        return Hand(without(self.concealed, tiles), self.melds)

    def __str__(self) -> str:
        return " ".join([spell(in_order(self.concealed)), *map(str, self.melds)])


def parse_tiles(text: str, spelling: Spelling | None = None) -> list[Tile]:
    """The tiles in a text. Give the spelling if the text is only part of what was written."""
    return (spelling or spelling_of(text)).read(text)


def parse_tile(text: str, spelling: Spelling | None = None) -> Tile:
    tiles = parse_tiles(text, spelling)
    if len(tiles) != 1:
        raise NotationError(BadTiles.NOT_ONE_TILE(count=len(tiles)))
    if is_flower(tiles[0]):
        raise NotationError(BadTiles.FLOWER_IS_SET_ASIDE(tile=tiles[0]))
    return tiles[0]


def parse_hand(text: str, spelling: Spelling | None = None) -> Hand:
    """The hand in a text such as `123m11z [789s] (5555z) 2f`, its tiles in the order written."""
    text = normalised(text)
    spelling = spelling or spelling_of(text)
    loose = _SET.sub(" ", text)
    if bracket := re.search(r"[][()]", loose):
        raise NotationError(BadTiles.LONE_BRACKET(bracket=bracket[0]))
    melds = [_meld(found[0], spelling) for found in _SET.finditer(text)]
    hand = Hand(spelling.read(loose), melds)
    check_copies(hand.tiles)
    return hand


def set_flowers_aside(hand: Hand) -> tuple[Hand, tuple[Flower, ...]]:
    """The hand without the flowers that were written in it, and those in order."""
    flowers = tuple(in_order(filter(is_flower, hand.concealed)))
    return Hand([tile for tile in hand.concealed if not is_flower(tile)], hand.melds), flowers


def check_copies(tiles: Iterable[Tile]) -> None:
    """Refuse more copies of a tile than the game has."""
    for tile, count in Counter(tiles).items():
        if count > 1 and is_flower(tile):
            raise NotationError(BadTiles.SECOND_FLOWER(tile=tile, count=count))
        if count > COPIES:
            raise NotationError(BadTiles.FIFTH_COPY(tile=tile, count=count))


def _meld(text: str, spelling: Spelling) -> Meld:
    tiles = tuple(in_order(spelling.read(text[1:-1])))
    alike = len(set(tiles)) == 1
    if text[0] == "(":
        if not (alike and len(tiles) == 4):
            raise NotationError(BadTiles.NOT_A_CONCEALED_GANG(text=text))
        return Meld(tiles, concealed=True)
    if (alike and len(tiles) in (3, 4)) or (tiles and tiles in runs_with(tiles[0])):
        return Meld(tiles)
    raise NotationError(BadTiles.NOT_A_SET(text=text))
