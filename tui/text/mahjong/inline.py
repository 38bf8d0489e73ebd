"""A tile within a line of text, in its suit's colour."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.mahjong.tiles import (
    FLOWERS,
    KINDS,
    Tile,
    in_order,
    is_flower,
    is_honour,
    rank_of,
    suit_of,
    wind_of_flower,
)
from parlour.styles.palette import Tone
from parlour.tui.paint.text import Line, Span, line, width
from parlour.tui.text.mahjong.tiles import tile_name


class Face(NamedTuple):
    rank: str  # this and the next two are two cells wide
    suit: str
    brief: str  # the whole tile
    ink: Tone


_SUITS: dict[str, tuple[str, Tone]] = {
    "m": ("萬", "ink-red"),
    "p": ("筒", "ink-blue"),
    "s": ("索", "ink-green"),
}
_HONOURS = (
    Face("Ｅ", "東", "Ea", "ink"),
    Face("Ｓ", "南", "So", "ink"),
    Face("Ｗ", "西", "We", "ink"),
    Face("Ｎ", "北", "No", "ink"),
    Face("Wh", "白", "Wh", "ink-blue"),
    Face("Gr", "發", "Gr", "ink-green"),
    Face("Rd", "中", "Rd", "ink-red"),
)
_FLOWERS = "梅蘭菊竹春夏秋冬"
_RANKS = "１２３４５６７８９"
_TEXT_INKS: dict[str, Tone] = {"m": "red-text", "p": "blue-text", "s": "green-text"}


def _face(tile: Tile) -> Face:
    if is_flower(tile):  # numbered by its seat, the plants in red and the seasons in blue
        name = _FLOWERS[rank_of(tile) - 1]
        colour: Tone = "ink-red" if tile in FLOWERS[:4] else "ink-blue"
        return Face(_RANKS[wind_of_flower(tile)], name, name, colour)
    if is_honour(tile):
        return _HONOURS[rank_of(tile) - 1]
    suit, ink = _SUITS[suit_of(tile)]
    return Face(_RANKS[rank_of(tile) - 1], suit, tile, ink)


FACES = {tile: _face(tile) for tile in (*KINDS, *FLOWERS)}


def chip(tile: Tile) -> Span:
    face = FACES[tile]
    return Span(face.rank + face.suit, face.ink, True, "ivory")


def brief_chip(tile: Tile) -> Span:
    face = FACES[tile]
    return Span(face.brief, face.ink, True, "ivory")


def flower_row(flowers: Sequence[Tile], room: int) -> Line:
    """With their numbers if there is room, and else closer and closer. Eight need 16 cells."""
    rows = (
        line(*(line(gap, face(flower)) for flower in in_order(flowers)))[1:]
        for face, gap in ((chip, " "), (brief_chip, " "), (brief_chip, ""))
    )
    *roomy, tight = rows
    return next((row for row in roomy if width(row) <= room), tight)


def named(tile: Tile) -> Span:
    return Span(tile_name(tile), _TEXT_INKS.get(suit_of(tile), "text"), bold=True)
