"""What is engraved on each tile, within a face of 8 by 6 cells or a smaller one."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from parlour.core.mahjong.tiles import Tile, is_flower, is_honour, rank_of, suit_of
from parlour.styles.palette import Tone
from parlour.tui.text.mahjong.inline import FACES


class Engraving(NamedTuple):
    """One run of marks on a face, counted from its upper left corner."""

    x: int
    y: int
    text: str
    ink: Tone
    paper: Tone | None = None


def _sheet(art: str) -> list[list[str]]:
    """The pictures that stand side by side between bars."""
    rows = (row.split("|")[1:-1] for row in art.strip().splitlines())
    return [list(picture) for picture in zip(*rows, strict=True)]


_INKS: dict[str, Tone] = {
    "r": "ink-red",
    "g": "ink-green",
    "b": "ink-blue",
    "y": "ink-gold",
    "p": "ink-pink",
}
_NUMERALS = "一二三四五六七八九"
_LARGE_NUMERALS = _sheet("""
|      | ━━━━ |╺━━━━╸|┏━┳┳━┓|╺━┳━━╸|  ▗▖  |  ╻   |  ╺┓  | ╻    |
|━━━━━━|      | ━━━━ |┣━┛┗━┫|╺━╋━┓ |━━━━━━|━━╋━━━| ┃ ┗┓ |━╋━┓  |
|      |━━━━━━|━━━━━━|┗━━━━┛|━━┻━┻━|╺┛  ┗╸|  ┗━━┛|━┛  ┗━|━┛ ┗━┛|
""")
_LARGE_HONOURS = _sheet("""
|       |       |       |       |       | ╺┓ ┏╸ |       |
|╺━━╋━━╸|╺━━╋━━╸|╺━┳━┳━╸|  ╻ ╻  |┏┳━━━┳┓|╺━┛ ┗┻╸|   ╻   |
| ┏━╋━┓ |┏━┳┻┳━┓|┏━╋━╋━┓|╺━┫ ┣━╸|┣┛   ┗┫|╺━┓ ┏┓ |┏━━╋━━┓|
| ┣━╋━┫ |┃╺┻┳┻╸┃|┣━┛ ┗━┫|  ┃ ┃  |┃     ┃|┏━┛╺┛┗╸|┗━━╋━━┛|
| ┗┳╋┳┛ |┃╺━╋━╸┃|┃     ┃|╺━┫ ┃ ╻|┣┓   ┏┫|┗━┓╺┳┳╸|   ┃   |
|╺━┛┃┗━╸|╹  ╹ ╺┛|┗━━━━━┛|  ╹ ┗━┛|┗┻━━━┻┛| ╺┛╺┛┗╸|   ╹   |
""")
_WHITE_DRAGON = "┏━┓", "┃ ┃", "┗━┛"

# Each letter is one pip or stick, in that ink. The ranks run from 2 to 9.
_PIPS = _sheet("""
| g |b  |b g|b g|g g|ggg|bbb|ggg|
|   | r |   | r |r r|r r|b b|rrr|
| b |  g|g b|g b|r r|r r|bbb|bbb|
""")
_LARGE_PIPS = _sheet("""
|  g  |b    |b   g|b   g| g g |g    | b b |g g g|
|     |     |     |     |     |  g  | b b |     |
|     |  r  |     |  r  | r r |    g| b b |r r r|
|  b  |     |g   b|     | r r | r r | b b |     |
|     |    g|     |g   b|     | r r |     |b b b|
""")
_STICKS = _sheet("""
| g | g |g g|g g|ggg| r |ggg|grg|
|   |   |   | r |   |ggg|g g|grg|
| g |g g|g g|g g|ggg|ggg|ggg|grg|
""")
_LARGE_STICKS = _sheet("""
|  g  |  g  |g   g|g   g|g g g|  r  |g g g|g r g|
|     |     |     |  r  |     |g g g| g g |g r g|
|  g  |g   g|g   g|g   g|g g g|g g g|g g g|g r g|
""")

# A picture is its shapes, their inks, and the colours behind them.
_PICTURES = {
    "1p": _sheet("""
|▗▄▖|bbb|   |
|▜▀▛|brb| b |
"""),
    "1s": _sheet("""
|▄▖▗|ygb|   |
|▐█▛|ggg|   |
| ▘ | y |   |
"""),
}
_LARGE_PICTURES = {
    "1p": _sheet("""
|  ▄▄▄  |  bbb  |       |
|▟▀▗▄▖▀▙|bbrrrbb|       |
|█ ▜█▛ █|b rrr b|       |
|▝▀▄▄▄▀▘|bbbbbbb|       |
"""),
    "1s": _sheet("""
| ▄▀▄   | grg   |  g    |
|▀█▟█ ▗▀|yggg br|      b|
| █▀▀▀▀▘| ggggbb|  bbbg |
| ▝█▀▀▘ | ggbbg |   gg  |
|  ▟▗▌  |  yyy  |       |
"""),
}
_BLOSSOM = _sheet("""
| ▗█▄█▖ | ppppp |       |
| ▜█▀█▛ | ppypp |   p   |
|  ▀▖▀▗▖|  pgpgg|       |
|▝▜▄▌▟▀ |gggggg |       |
|   ▛   |   g   |       |
""")


@cache
def middle_face(tile: Tile, columns: int) -> Sequence[Engraving]:
    """The face of a middling tile, which is so many columns wide."""
    spread = columns // 3  # from one pip or stick to the next
    middle = (columns - 1) // 2  # where a wide character begins
    face = FACES[tile]
    rank = rank_of(tile)
    if tile in _PICTURES:
        return list(_picture(_PICTURES[tile], spread))
    if tile == "5z":
        return list(_written(_WHITE_DRAGON, spread, 1, face.ink))
    if is_honour(tile) or is_flower(tile):
        return [Engraving(middle, 2, face.suit, face.ink)]
    if suit_of(tile) == "m":
        numeral = Engraving(middle, 1, _NUMERALS[rank - 1], "ink")
        return [numeral, Engraving(middle, 2, face.suit, face.ink)]
    grids, mark = (_PIPS, "●") if suit_of(tile) == "p" else (_STICKS, "▮")
    return [Engraving(1 + x * spread, 1 + y, mark, ink) for x, y, ink in _marks(grids[rank - 2])]


@cache
def large_face(tile: Tile) -> Sequence[Engraving]:
    """The face of a large tile."""
    face = FACES[tile]
    rank = rank_of(tile)
    if is_flower(tile):
        return [*_picture(_BLOSSOM, 1), Engraving(6, 0, face.suit, face.ink)]
    if tile in _LARGE_PICTURES:
        return list(_picture(_LARGE_PICTURES[tile], 1))
    if is_honour(tile):
        return list(_written(_LARGE_HONOURS[rank - 1], 1, 0, face.ink))
    if suit_of(tile) == "m":
        numeral = _written(_LARGE_NUMERALS[rank - 1], 1, 1, "ink")
        return [*numeral, Engraving(3, 5, face.suit, face.ink)]
    if suit_of(tile) == "p":
        return [Engraving(2 + x, 1 + y, "●", ink) for x, y, ink in _marks(_LARGE_PIPS[rank - 2])]
    return list(_sticks(_LARGE_STICKS[rank - 2]))


def _sticks(grid: Sequence[str]) -> Iterator[Engraving]:
    """The bamboos of a large face. Where they stand in two rows they are longer, with a joint."""
    three_rows = grid[1].count(" ") < len(grid[1]) - 1
    for x, row, ink in _marks(grid):
        if three_rows or row == 1:
            yield from _written("┳┻", 2 + x, 2 * row, ink)
        else:
            yield from _written("┳╋┻", 2 + x, 3 * row // 2, ink)


def _marks(grid: Sequence[str]) -> Iterator[tuple[int, int, Tone]]:
    for y, row in enumerate(grid):
        yield from ((x, y, _INKS[letter]) for x, letter in enumerate(row) if letter != " ")


def _written(rows: Sequence[str], x: int, y: int, ink: Tone) -> Iterator[Engraving]:
    return (Engraving(x, y + down, row, ink) for down, row in enumerate(rows))


def _picture(layers: Sequence[Sequence[str]], left: int) -> Iterator[Engraving]:
    for y, (shapes, inks, papers) in enumerate(zip(*layers, strict=True), 1):
        x = 0
        for (ink, paper), run in groupby(zip(inks, papers, strict=True)):
            end = x + len(list(run))
            if ink != " ":
                yield Engraving(left + x, y, shapes[x:end], _INKS[ink], _INKS.get(paper))
            x = end
