"""Tiles within a line of text, and the marks on their faces, which are alike in any language."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple
from unicodedata import normalize

from parlour.core.mahjong.tiles import (
    FLOWERS,
    KINDS,
    Meld,
    Tile,
    in_order,
    is_flower,
    is_honour,
    rank_of,
    spell,
    suit_of,
    wind_of_flower,
)
from parlour.styles.palette import Tone
from parlour.tui.paint.text import Line, Span, line, separated, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.tiles import tile_name


class Face(NamedTuple):
    """The marks by which a small tile is known."""

    rank: str  # this and the next two are two cells wide
    suit: str
    brief: str  # the whole tile
    ink: Tone

    @property
    def corner(self) -> str:
        """The index of a large tile."""
        return normalize("NFKC", self.rank)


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
    """A tile in four cells of ivory: its rank and its suit."""
    face = FACES[tile]
    return Span(face.rank + face.suit, face.ink, True, "ivory")


def brief_chip(tile: Tile) -> Span:
    """A tile in two cells of ivory."""
    face = FACES[tile]
    return Span(face.brief, face.ink, True, "ivory")


def flower_row(flowers: Sequence[Tile], room: int) -> Line:
    """Flowers as chips: with their numbers if there is room, or ever closer, or only counted."""
    rows = (
        separated(([face(flower)] for flower in in_order(flowers)), gap)
        for face, gap in ((chip, " "), (brief_chip, " "), (brief_chip, ""))
    )
    fitting = next((row for row in rows if width(row) <= room), None)
    if fitting is None and flowers:
        return [brief_chip(flowers[0]), Span(f"×{len(flowers)}", "soft")]
    return fitting or ()


def written_flowers(flowers: Sequence[Tile], room: int, *, ascii_only: bool) -> Line:
    """Flowers with no paper, for a row between two rows of tiles."""
    if ascii_only or not flowers:
        return flower_row(flowers, room)
    faces = [FACES[flower] for flower in in_order(flowers)]
    numbered = " ".join(face.corner + face.suit for face in faces)
    ways = numbered, "".join(face.suit for face in faces), f"{faces[0].suit}×{len(faces)}"
    return [Span(next((way for way in ways if cell_count(way) <= room), ways[-1]), "wild-text")]


def text_ink(tile: Tile) -> Tone:
    """The colour of a tile's suit, for writing on the felt."""
    return _TEXT_INKS.get(suit_of(tile), "text")


def written_set(meld: Meld, fed: Tile | None, *, ascii_only: bool) -> Line:
    """A set as `345萬`, with a claimed tile on lit paper. A concealed Gang is in brackets."""
    if meld.is_hidden:
        return [Span("(××××)", "soft")]
    first = meld.tiles[0]
    face = FACES[first]
    ink = text_ink(first)
    if is_honour(first):
        marks = [face.brief if ascii_only else face.suit] * len(meld.tiles)
        suit = ""
    else:
        marks = [str(rank_of(tile)) for tile in meld.tiles]
        suit = suit_of(first) if ascii_only else face.suit
    spans = [Span(mark, ink, bold=True) for mark in (*marks, suit)]
    if fed:
        place = meld.tiles.index(fed)
        spans[place] = Span(marks[place], face.ink, True, "lit")
    return line("(", spans, ")", ink="soft") if meld.concealed else spans


def written_tiles(tiles: Sequence[Tile]) -> Line:
    """Tiles in order, as `147m 25p Ea Rd`."""
    spans = []
    for suit, alike in groupby(in_order(tiles), suit_of):
        run = list(alike)
        gap = " " if len(run) < 8 else ""
        text = gap.join(FACES[tile].brief for tile in run) if suit == "z" else spell(run)
        spans += [Span(" "), Span(text, text_ink(run[0]), bold=True)]
    return spans[1:]


def named(tile: Tile) -> Span:
    """A tile's name in full, in its suit's colour."""
    return Span(tile_name(tile), text_ink(tile), bold=True)
