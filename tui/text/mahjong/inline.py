"""Tiles within a line of text, and the marks on their faces, which are alike in any language."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from parlour.core.mahjong.tiles import (
    FLOWERS,
    KINDS,
    Meld,
    Tile,
    in_order,
    is_flower,
    is_honour,
    rank_of,
    suit_of,
    wind_of_flower,
)
from parlour.styles.palette import Tone
from parlour.tui.paint.text import Line, Span, line, separated, unstyled, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.tiles import short_name, tile_name


class Face(NamedTuple):
    """The marks by which a small tile is known. None of them has to be read as Chinese."""

    rank: str  # two cells wide: a number, or an honour's index
    suit: str  # two cells wide: the suit's sign, or an honour's own character
    brief: str  # the whole tile in three cells
    ink: Tone

    @property
    def corner(self) -> str:
        """The index of a large tile."""
        return self.rank.strip()


SIGNS = {"m": "萬", "p": "●", "s": "▮"}  # of each suit
_INKS: dict[str, Tone] = {"m": "ink-red", "p": "ink-blue", "s": "ink-green"}
_HONOURS = (
    Face(" E", "東", "E東", "ink"),
    Face(" S", "南", "S南", "ink"),
    Face(" W", "西", "W西", "ink"),
    Face(" N", "北", "N北", "ink"),
    Face("Wh", "白", "Wht", "ink-blue"),
    Face("Gr", "發", "Grn", "ink-green"),
    Face("Rd", "中", "Red", "ink-red"),
)
_FLOWERS = "梅蘭菊竹春夏秋冬"
_TEXT_INKS: dict[str, Tone] = {"m": "red-text", "p": "blue-text", "s": "green-text"}


def _face(tile: Tile) -> Face:
    if is_flower(tile):  # numbered by its seat, the plants in red and the seasons in blue
        name, number = _FLOWERS[rank_of(tile) - 1], wind_of_flower(tile) + 1
        colour: Tone = "ink-red" if tile in FLOWERS[:4] else "ink-blue"
        return Face(f"✿{number}", name, f"{number}{name}", colour)
    if is_honour(tile):
        return _HONOURS[rank_of(tile) - 1]
    rank, sign = rank_of(tile), SIGNS[suit_of(tile)]
    spare = " " * (2 - cell_count(sign))
    return Face(f" {rank}", spare + sign, f"{rank}{sign}{spare}", _INKS[suit_of(tile)])


FACES = {tile: _face(tile) for tile in (*KINDS, *FLOWERS)}


def chip(tile: Tile) -> Span:
    """A tile in four cells of ivory: its rank and its suit."""
    face = FACES[tile]
    text = face.rank + face.suit if is_honour(tile) or is_flower(tile) else f" {face.brief}"
    return Span(text, face.ink, True, "ivory")


def brief_chip(tile: Tile) -> Span:
    """A tile in three cells of ivory."""
    face = FACES[tile]
    return Span(face.brief, face.ink, True, "ivory")


def flower_row(flowers: Sequence[Tile], room: int) -> Line:
    """Flowers as chips if there is room, or else only counted."""
    chips = separated(([chip(flower)] for flower in in_order(flowers)), " ")
    return chips if width(chips) <= room else [Span(f"✿×{len(flowers)}", "wild-text")]


def written_flowers(flowers: Sequence[Tile], room: int) -> Line:
    """Flowers with no paper, for a row between two rows of tiles: their numbers, or a count."""
    numbered = " ".join(FACES[flower].rank for flower in in_order(flowers))
    text = numbered if cell_count(numbered) <= room else f"✿×{len(flowers)}"
    return [Span(text, "wild-text")] if flowers else ()


def text_ink(tile: Tile) -> Tone:
    """The colour of a tile's suit, for writing on the felt."""
    return _TEXT_INKS.get(suit_of(tile), "text")


def written_set(meld: Meld, fed: Tile | None) -> Line:
    """A set as `345●` or a counted honour, a fed tile on paper, and if concealed in brackets."""
    if meld.is_hidden:
        return [Span("(××××)", "soft")]
    first = meld.tiles[0]
    if is_honour(first):
        marks = [short_name(first), f"×{len(meld.tiles)}"]
    else:
        marks = [*(str(rank_of(tile)) for tile in meld.tiles), SIGNS[suit_of(first)]]
    spans = [Span(mark, text_ink(first), bold=True) for mark in marks]
    if fed:
        place = meld.tiles.index(fed)
        spans[place] = Span(marks[place], FACES[first].ink, True, "bone")
    return line("(", spans, ")", ink="soft") if meld.concealed else spans


def written_tiles(tiles: Sequence[Tile]) -> Line:
    """Tiles in order, as `147萬 25● East Red`."""
    spans = []
    for _kind, alike in groupby(in_order(tiles), lambda t: t if is_honour(t) else suit_of(t)):
        first, *others = run = list(alike)
        if is_honour(first):
            text = f"{short_name(first)}×{len(run)}" if others else short_name(first)
        else:
            text = "".join(str(rank_of(tile)) for tile in run) + SIGNS[suit_of(first)]
        spans += [Span(" "), Span(text, text_ink(first), bold=True)]
    return spans[1:]


def in_signs(tiles: Sequence[Tile]) -> str:
    """Tiles as they are written where their names would be too long: `345●`."""
    return unstyled(written_tiles(tiles))


def each_in_signs(tiles: Iterable[Tile]) -> str:
    """The same, one by one: `3● 4● East`."""
    return " ".join(in_signs([tile]) for tile in tiles)


def named(tile: Tile) -> Span:
    """A tile's name in full, in its suit's colour."""
    return Span(tile_name(tile), text_ink(tile), bold=True)
