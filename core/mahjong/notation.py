"""Reading tiles and hands in every spelling that people use."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.refusals import BadTiles
from parlour.core.mahjong.tiles import (
    COPIES,
    KINDS,
    Meld,
    Tile,
    in_order,
    runs_with,
    spell,
    tiles_in,
)

_LETTER_FIRST = {
    **{f"{letter}{n}": f"{n}{suit}" for letter, suit in ("am", "bs", "cp") for n in range(1, 10)},
    **{f"{letter}0": f"{n}z" for n, letter in enumerate("eswndgr", 1)},
}
# Unicode has the winds, the dragons from red to white, then characters, bamboos and circles.
_PICTURED = ("1z", "2z", "3z", "4z", "7z", "6z", "5z", *KINDS[:9], *KINDS[18:27], *KINDS[9:18])
_ALIASES = _LETTER_FIRST | {chr(0x1F000 + n): tile for n, tile in enumerate(_PICTURED)}

_TOKEN = re.compile(r"[\s,\ufe0e\ufe0f]+|(?P<ranks>[0-9]+)(?P<suit>[a-z]?)|(?P<alias>[a-z][0-9]|.)")
_SET = re.compile(r"\[([^][()]*)\]|\(([^][()]*)\)")


class Hand(NamedTuple):
    concealed: list[Tile]
    melds: list[Meld]

    @property
    def tiles(self) -> list[Tile]:
        return [*self.concealed, *tiles_in(self.melds)]

    @property
    def size(self) -> int:
        """With each declared set as three."""
        return len(self.concealed) + 3 * len(self.melds)

    def __str__(self) -> str:
        return " ".join([spell(in_order(self.concealed)), *map(str, self.melds)])


def parse_tiles(text: str) -> list[Tile]:
    tiles: list[Tile] = []
    for token in _TOKEN.finditer(_plain(text)):
        if token["ranks"]:
            tiles += _suited(token["ranks"], token["suit"])
        elif token["alias"] in _ALIASES:
            tiles.append(_ALIASES[token["alias"]])
        elif token["alias"]:
            word = token.string[token.start() :].split()[0]
            raise NotationError(BadTiles.NOT_A_TILE(text=word))
    return tiles


def parse_tile(text: str) -> Tile:
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise NotationError(BadTiles.NOT_ONE_TILE(count=len(tiles)))
    return tiles[0]


def parse_hand(text: str) -> Hand:
    """Concealed tiles and declared sets, of any number: `123m11z [789s] (5555z)`."""
    text = _plain(text)
    loose = _SET.sub(" ", text)
    if bracket := re.search(r"[][()]", loose):
        raise NotationError(BadTiles.LONE_BRACKET(bracket=bracket[0]))
    melds = [_meld(found[0]) for found in _SET.finditer(text)]
    hand = Hand(parse_tiles(loose), melds)
    check_copies(hand.tiles)
    return hand


def check_copies(tiles: Iterable[Tile]) -> None:
    for tile, count in Counter(tiles).items():
        if count > COPIES:
            raise NotationError(BadTiles.FIFTH_COPY(tile=tile, count=count))


def _plain(text: str) -> str:
    """Lower case, and without the full-width forms that a Chinese keyboard gives."""
    return unicodedata.normalize("NFKC", text).lower()


def _suited(ranks: str, suit: str) -> list[Tile]:
    if not suit or suit not in "mpsz":
        raise NotationError(BadTiles.SUIT_MISSING(text=ranks + suit))
    tiles = [rank + suit for rank in (ranks if suit == "z" else ranks.replace("0", "5"))]
    for tile in tiles:
        if tile not in KINDS:
            raise NotationError(BadTiles.NO_SUCH_HONOUR(tile=tile))
    return tiles


def _meld(text: str) -> Meld:
    tiles = tuple(in_order(parse_tiles(text[1:-1])))
    alike = len(set(tiles)) == 1
    if text[0] == "(":
        if not (alike and len(tiles) == 4):
            raise NotationError(BadTiles.NOT_A_CONCEALED_GANG(text=text))
        return Meld(tiles, concealed=True)
    if (alike and len(tiles) in (3, 4)) or (tiles and tiles in runs_with(tiles[0])):
        return Meld(tiles)
    raise NotationError(BadTiles.NOT_A_SET(text=text))
