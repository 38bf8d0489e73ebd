"""How a tile looks: its rank over its suit, in the suit's colour."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from parlour.core.mahjong.tiles import Meld, Tile, is_honour
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.text.mahjong.inline import FACES
from parlour.tui.text.mahjong.tiles import short_name

BRIEF, FLAT, LYING = Size(2, 1), Size(2, 2), Size(4, 3)
UPRIGHT, TALL, GRAND = Size(4, 4), Size(6, 7), Size(8, 7)


def paint_flat(canvas: Canvas, x: int, y: int, tile: Tile, paper: Tone = "ivory") -> None:
    face = FACES[tile]
    canvas.put(x, y, face.rank, face.ink, paper, bold=True)
    canvas.put(x, y + 1, face.suit, face.ink, paper, bold=True)


def paint_tile(canvas: Canvas, area: Region, tile: Tile, paper: Tone = "ivory") -> None:
    """A tile of any size. One that stands up shows the green of its back along its foot."""
    face = FACES[tile]
    canvas.tagged[tile].append(area)
    if area.height == 1:
        canvas.put(area.x, area.y, face.brief, face.ink, paper, bold=True)
        return
    canvas.fill(area, paper)
    middle = area.x + area.width // 2
    if area.height >= LYING.height:
        foot = "▄" if area.height > LYING.height else "▂"
        canvas.put(area.x, area.bottom - 1, foot * area.width, "jade")
    if area.height < TALL.height:
        paint_flat(canvas, middle - 1, area.y + (area.height > LYING.height), tile, paper)
    elif is_honour(tile):
        canvas.frame(Region(middle - 3, area.y + 1, 6, 3), face.ink)
        canvas.put(middle - 1, area.y + 2, face.suit, face.ink, bold=True)
        word = short_name(tile)
        canvas.put(middle - len(word) // 2, area.y + 4, word, face.ink, bold=True)
    else:
        canvas.stamp(middle - 2, area.y + 1, lettering(tile[0], ascii_only=canvas.ascii), face.ink)
        canvas.put(middle - 1, area.y + 4, face.suit, face.ink, bold=True)


def paint_back(canvas: Canvas, area: Region) -> None:
    canvas.fill(area, "jade")
    canvas.put(area.x, area.bottom - 1, "▂" * area.width, "ivory")


def melds_width(melds: Sequence[Meld], tile_width: int = FLAT.width) -> int:
    return max(sum(len(meld.tiles) * tile_width + 1 for meld in melds) - 1, 0)


def paint_melds(canvas: Canvas, x: int, y: int, melds: Sequence[Meld], size: Size = FLAT) -> int:
    """Sets side by side. A concealed Gang has its two outer tiles face down, or all four."""
    for meld in melds:
        for index, tile in enumerate(meld.tiles):
            if meld.is_hidden:
                paint_back(canvas, Region(x, y, *size))
                canvas.stamp(x, y, "▏" * (size.height - 1), "line")
            elif meld.concealed and index in (0, 3) and size != BRIEF:
                paint_back(canvas, Region(x, y, *size))
            else:
                paint_tile(canvas, Region(x, y, *size), tile, "bone" if index % 2 else "ivory")
            x += size.width
        x += 1
    return x


def emblem(canvas: Canvas, area: Region) -> None:
    size = GRAND if area.height > GRAND.height + 1 and area.width >= 48 else UPRIGHT
    tiles = (
        ("3p", "4p", "5p", "6z", "7z") if size == GRAND else ("3p", "4p", "5p", "8m", "6z", "7z")
    )
    x = area.x + (area.width - len(tiles) * (size.width + 1) + 1) // 2
    y = area.y + (area.height - size.height + 1) // 2
    for index, tile in enumerate(tiles):
        paint_tile(canvas, Region(x + index * (size.width + 1), y, *size), tile)
