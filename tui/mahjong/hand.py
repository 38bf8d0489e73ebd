"""The player's tiles, with their declared sets beside them."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import HAND_SIZE, Meld, Tile
from parlour.tui.language import spoken
from parlour.tui.mahjong.art import (
    BROAD,
    CHOSEN,
    FLAT,
    GRAND,
    HELD,
    HUGE,
    LARGE,
    LIT,
    MIDDLE,
    SMALL,
    STOUT,
    paint_selected,
    paint_tile,
)
from parlour.tui.mahjong.counsel import Counsel
from parlour.tui.mahjong.rack import Rack
from parlour.tui.mahjong.sets import DeclaredSet, Feed, labelled_sets
from parlour.tui.paint.blocks import Block, Row, first_that_fits
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, line, width
from parlour.tui.table.hand import HandWidget, paint_cursor

APART = 2  # the columns before a tile that has just been picked up
SLOTS = HAND_SIZE + 1  # room is kept for the fourteenth tile, so that nothing shifts when it comes
HALF = SLOTS // 2
PHONE = Size(MIDDLE.width, SMALL.height)  # where two rows of real faces do not fit


class Held(NamedTuple):
    """A hand as its player has arranged it, with what they have selected."""

    seat: int
    tiles: Sequence[Tile]
    melds: Sequence[Meld]
    apart: bool  # the last tile has just been picked up
    cursor: int | None
    raised: Collection[int]
    captions: Sequence[Line] = ()  # the first that fits goes under the tiles
    feeds: Sequence[Feed | None] = ()  # one for each set
    counsel: Counsel | None = None  # while the coach's panel or a tip is on show
    kept: Collection[int] = ()  # the tiles that the chosen aim keeps
    kept_for: Sequence[str] = ()  # the first that fits goes under them

    def gap_before(self, index: int) -> int:
        return APART if self.apart and index == len(self.tiles) - 1 else 0


def held_at_rest(board: Board) -> Held:
    """The viewer's hand in order, with nothing selected."""
    seat = board.viewer or 0
    rack = Rack()
    rack.hold(board.hand, board.own_pick)
    return Held(seat, rack.tiles, board.melds[seat], rack.apart, None, ())


class TileHand(HandWidget[Held]):
    """The viewer's hand, in one row of the largest tiles that fit, or on a phone in two."""

    def paint_hand(self, canvas: Canvas, hand: Held) -> None:
        if _span(MIDDLE) > canvas.width:
            _paint_two_rows(canvas, hand)
            return
        fitting = (
            size
            for size in (HUGE, LARGE, GRAND, BROAD)
            if _span(size) <= canvas.width and size.height + 2 <= canvas.height
        )
        low = STOUT if _span(STOUT) <= canvas.width else MIDDLE
        _paint_one_row(canvas, hand, next(fitting, low))


def paint_caption(canvas: Canvas, y: int, captions: Sequence[Line], clock: Line = ()) -> None:
    """Write the first caption that fits, after the `clock` of any seat that it covers."""
    canvas.erase(Region(0, y, canvas.width, 1), "felt")
    x = canvas.write(0, y, clock)
    row = Region(x, y, canvas.width - x, 1)
    fitting = (caption for caption in captions if width(caption) <= row.width - 2)
    canvas.centre(y, next(fitting, clipped(captions[-1], row.width)), row)


def _span(size: Size) -> int:
    """The width of a whole hand in one row."""
    return SLOTS * size.width + APART


def _paint_one_row(canvas: Canvas, hand: Held, size: Size) -> None:
    left, top = (canvas.width - _span(size)) // 2, (canvas.height - size.height + 1) // 2
    for index, tile in enumerate(hand.tiles):
        x = left + index * size.width + hand.gap_before(index)
        raised = index in hand.raised
        area = Region(x, top - raised, *size)
        # In the narrowest row only the cursor's bars have the accent.
        if index == hand.cursor and not hand.raised and size != MIDDLE:
            canvas.paste(area, paint_selected, tile)
        else:
            canvas.paste(area, paint_tile, tile, LIT if raised else HELD)
        canvas.spot(Region(x, 0, size.width - 1, canvas.height), index)
        if index == hand.cursor:
            paint_cursor(canvas, area.shrink((0, 1, 0, 0)))
            canvas.landmarks["seat", hand.seat] = Offset(x + 1, top)
    x = left + (SLOTS - 3 * len(hand.melds)) * size.width + APART + 1
    _paint_sets(canvas, Region(x, top, left + _span(size) - x, size.height), hand)
    if hand.kept:  # the cursor keeps its upper bar
        _paint_kept(canvas, Offset(left, top + size.height), size.width, hand, range(SLOTS))
    elif hand.captions:
        paint_caption(canvas, top + size.height, hand.captions)


def _paint_kept(canvas: Canvas, start: Offset, step: int, hand: Held, places: range) -> None:
    """Paint a bracket under each run of kept tiles, and in the longest what they are kept for."""
    brackets = []
    for is_kept, run in groupby(places, hand.kept.__contains__):
        if is_kept:
            lefts = [start.x + index * step + hand.gap_before(index) for index in run]
            brackets.append(Region(lefts[0], start.y, lefts[-1] + step - 1 - lefts[0], 1))
    longest = max(brackets, key=lambda bracket: bracket.width, default=None)
    for bracket in brackets:
        inside = bracket.width - 2
        labels = (
            line(f" {each} ", ink="green-text") for each in hand.kept_for if bracket is longest
        )
        label = next((each for each in labels if width(each) <= inside), ())
        before, odd = divmod(inside - width(label), 2)
        canvas.erase(bracket)
        ends = "╰" + "─" * before, "─" * (before + odd) + "╯"
        canvas.write(*bracket.offset, line(ends[0], label, ends[1], ink="green-text"))


def _paint_two_rows(canvas: Canvas, hand: Held) -> None:
    """Paint a phone's hand. There is no room for a tile to rise, so those that would are marked."""
    # The coach's marks need a row under each row of tiles.
    size = MIDDLE if canvas.height >= 2 * MIDDLE.height - 1 and not hand.counsel else PHONE
    pitch = size.height + (hand.counsel is not None)
    left = (canvas.width - HALF * MIDDLE.width - APART) // 2
    for index, tile in enumerate(hand.tiles):
        row, column = divmod(index, HALF)
        x = left + column * MIDDLE.width + hand.gap_before(index)
        area = Region(x, row * pitch, *size)
        chosen = index == hand.cursor or index in hand.raised
        paper = LIT if index in hand.raised else CHOSEN if chosen else HELD
        paint_tile(canvas, area, tile, paper)
        canvas.spot(Region(x, area.y, MIDDLE.width, size.height), index)
        if chosen and size == MIDDLE:
            canvas.put(x + 3, area.y, "▼" if index == hand.cursor else "•", "ink")
        elif chosen:
            canvas.put(x, area.bottom - 1, "━▲▲━", "accent" if index == hand.cursor else "gold")
        if index == hand.cursor:
            canvas.landmarks["seat", hand.seat] = area.offset
    below = SLOTS - 3 * len(hand.melds) - HALF
    x = left + below * MIDDLE.width + APART if below > 0 else 0
    height = min(size.height, canvas.height - pitch)
    _paint_sets(canvas, Region(x, pitch, canvas.width - x, height), hand)
    for row, places in enumerate((range(HALF), range(HALF, SLOTS))):
        start = Offset(left - places.start * size.width, row * pitch + size.height)
        _paint_kept(canvas, start, size.width, hand, places)


def _paint_sets(canvas: Canvas, area: Region, hand: Held) -> None:
    """Paint the declared sets in the lower right corner, smaller than the tiles still held."""
    if hand.melds:
        sets = tuple(DeclaredSet(*each) for each in zip_longest(hand.melds, hand.feeds))
        row = _largest_sets(sets, area.size, spoken())
        row.paint_at(canvas, area.right - row.width, area.bottom - row.height)


@lru_cache(maxsize=8)
def _largest_sets(sets: tuple[DeclaredSet, ...], room: Size, language: object) -> Block:
    """The sets in the largest tiles that fit. It is kept, since each step of the cursor asks."""
    sizes = [size for size in (BROAD, MIDDLE) if size.height + 2 <= room.height]
    labelled = [labelled_sets(sets, size, gap) for size in (*sizes, SMALL) for gap in (2, 1)]
    bare = [Row(*(each.tiles(size) for each in sets), gap=1) for size in (SMALL, FLAT)]
    return first_that_fits(room, (*labelled, *bare))
