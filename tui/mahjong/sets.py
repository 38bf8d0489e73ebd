"""Declared sets and flowers, as they lie by their owner."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import WINDS, Meld, Tile, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.mahjong.art import BRIEF, FLAT, LYING, paint_back, paint_tile
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, line, width
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.inline import flower_row, written_set


class Feed(NamedTuple):
    """The discard that a set was made with, and who threw it."""

    tile: Tile
    name: str
    wind: str  # its letter


def feeds(view: Viewpoint[Board], seat: int) -> list[Feed | None]:
    """One for each of the seat's sets."""
    board = view.board
    found = {
        taken.meld: Feed(
            taken.tile, words.feeder(view, taken.source), WINDS[board.wind_of(taken.source)][0]
        )
        for taken in board.taken
        if taken.seat == seat
    }
    return [found.get(place) for place in range(len(board.melds[seat]))]


def melds_width(melds: Sequence[Meld], tile_width: int) -> int:
    return max(sum(len(meld.tiles) * tile_width + 1 for meld in melds) - 1, 0)


def paint_meld(
    canvas: Canvas, x: int, y: int, meld: Meld, size: Size, feed: Feed | None = None
) -> int:
    """A concealed Gang has its outer tiles face down, or all four. Returns where it ends."""
    fed = meld.tiles.index(feed.tile) if feed else None
    for index, tile in enumerate(meld.tiles):
        area = Region(x + index * size.width, y, *size)
        if meld.is_hidden or (meld.concealed and index in (0, 3) and size != BRIEF):
            paint_back(canvas, area)
        else:
            # Tiles that touch are told apart by their shade.
            shade: Tone = "bone" if index % 2 and size.width == FLAT.width else "ivory"
            paint_tile(canvas, area, tile, "lit" if index == fed else shade)
    return x + len(meld.tiles) * size.width


def paint_labelled(
    canvas: Canvas, x: int, y: int, meld: Meld, size: Size, feed: Feed | None
) -> int:
    """Paint a set, and above it an arrow at the tile that was fed, beside the feeder's name."""
    end = paint_meld(canvas, x, y, meld, size, feed)
    x += size.width == LYING.width
    if feed:
        arrow = x + meld.tiles.index(feed.tile) * size.width
        canvas.put(arrow, y - 1, "▼", "gold")
        left, right = arrow - x - 1, end - arrow - 1
        label = words.fed_by(feed.name, max(left, right))
        canvas.write(arrow + 1 if right > left else arrow - width(label) - 1, y - 1, label)
    elif meld.concealed:
        canvas.write(x, y - 1, clipped(line(words.CONCEALED, ink="soft"), end - x))
    return end


def paint_melds(
    canvas: Canvas, x: int, y: int, melds: Sequence[Meld], size: Size, fed: Sequence[Feed | None]
) -> None:
    """Paint the sets side by side, with their labels above."""
    for place, meld in enumerate(melds):
        x = paint_labelled(canvas, x, y, meld, size, fed[place] if fed else None) + 1


def paint_flowers(canvas: Canvas, area: Region, flowers: Sequence[Tile]) -> int:
    """Paint the flowers as tiles if they fit, or else in one line. Returns the first free row."""
    across = area.width // LYING.width
    rows = math.ceil(len(flowers) / across)
    if rows * LYING.height > area.height:
        canvas.write(area.x, area.y, flower_row(flowers, area.width))
        return area.y + 1
    for index, flower in enumerate(in_order(flowers)):
        row, column = divmod(index, across)
        at = area.x + column * LYING.width, area.y + row * LYING.height
        paint_tile(canvas, Region(*at, *LYING), flower)
    return area.y + rows * LYING.height


def labelled_set(meld: Meld, feed: Feed | None, label: str, *, ascii_only: bool) -> Line:
    """A set in writing, and its label, which may have the feeder's `{name}` or `{wind}`."""
    written = written_set(meld, feed.tile if feed else None, ascii_only=ascii_only)
    return line(written, label.format(name=feed.name, wind=feed.wind) if feed else "", ink="soft")


def sets_line(view: Viewpoint[Board], seat: int, room: int, *, ascii_only: bool) -> Line:
    """The sets in writing, each with as much of its feeder as there is room for."""
    sets = list(zip(view.board.melds[seat], feeds(view, seat), strict=True))
    for label, gap in (words.FROM, "   "), ("←{name}", "  "), ("←{wind}", " "), ("", " "):
        written = (labelled_set(meld, feed, label, ascii_only=ascii_only) for meld, feed in sets)
        spans = line(*(line(gap, each) for each in written))[1:]
        if width(spans) <= room:
            break
    return clipped(spans, room)
