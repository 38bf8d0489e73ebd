"""A tile within a line of text, in its suit's colour."""

from typing import NamedTuple

from parlour.core.mahjong.tiles import KINDS, Tile, is_honour, rank_of, suit_of
from parlour.styles.palette import Tone
from parlour.tui.paint.text import Span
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
_TEXT_INKS: dict[str, Tone] = {"m": "red-text", "p": "blue-text", "s": "green-text"}


def _face(tile: Tile) -> Face:
    if is_honour(tile):
        return _HONOURS[rank_of(tile) - 1]
    suit, ink = _SUITS[suit_of(tile)]
    return Face("１２３４５６７８９"[rank_of(tile) - 1], suit, tile, ink)


FACES = {tile: _face(tile) for tile in KINDS}


def chip(tile: Tile) -> Span:
    face = FACES[tile]
    return Span(face.rank + face.suit, face.ink, True, "ivory")


def named(tile: Tile) -> Span:
    return Span(tile_name(tile), _TEXT_INKS.get(suit_of(tile), "text"), bold=True)
