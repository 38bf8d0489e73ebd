"""A look over the whole table: every discard, and each hand that may be seen, with its waits."""

import math

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.settlement import waits_now
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.art import LARGE, MIDDLE, SMALL, TIGHT
from parlour.tui.mahjong.bands import SLIM_BELOW
from parlour.tui.mahjong.name_plate import PLATE_WIDTH, SLIM_PLATE_WIDTH, paint_bar
from parlour.tui.mahjong.river import CHIPS, CLOSE, FOOTED, REAL, WRITTEN, paint_river, thrown_by
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.mahjong.sets import written_sets
from parlour.tui.paint.blocks import Block, Text
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped
from parlour.tui.text.log import latest_sentence
from parlour.tui.text.mahjong.inline import flower_row
from parlour.tui.text.mahjong.log import narrate
from parlour.tui.text.mahjong.waits import ready_on


def paint_overview(canvas: Canvas, view: Viewpoint[Board], *, with_own_hand: bool) -> None:
    """Paint a band for each player, under the latest news if a row is left over."""
    near = view.nearest_seat if view.viewer is None else view.viewer
    seats = [*view.board.others(near), near]
    top = int(canvas.height % len(seats) > 0)
    if top:
        canvas.centre(0, clipped(latest_sentence(view, narrate), canvas.width))
    height = (canvas.height - top) // len(seats)
    for row, seat in enumerate(seats):
        band = Region(0, top + row * height, canvas.width, height)
        canvas.fill(band, "felt" if row % 2 else "tray")
        player = SeatedPlayer(view, seat)
        if canvas.width < SLIM_BELOW:
            river = _paint_slim(canvas, band, player)
        else:
            river = _paint_heading(canvas, band, player)
            if with_own_hand or not player.is_own:
                river = _paint_hand(canvas, river, player)
        # Paper would touch the next band's tiles, unless there is a row or an edge between.
        edged = [REAL, FOOTED]
        chips = [CLOSE, CHIPS] if river.height > 2 else []
        inner = river.shrink((0, 0, 1, 0))
        thrown = len(thrown_by(view.board, seat))
        if any(each.capacity(river) >= thrown for each in edged):
            paint_river(canvas, river, view.board, seat, edged)
        elif any(each.capacity(inner) >= thrown for each in chips):
            paint_river(canvas, inner, view.board, seat, chips)
        else:
            paint_river(canvas, river, view.board, seat, [WRITTEN])


def _readiness(player: SeatedPlayer) -> Line:
    """What the player waits for, once every hand can be seen. Sooner it would be a tip."""
    board = player.board
    return () if None in board.hands else ready_on(waits_now(board, player.seat))


def _paint_heading(canvas: Canvas, band: Region, player: SeatedPlayer) -> Region:
    """Paint the plate, over the waits and the flowers. Returns the room to its right."""
    paint_bar(canvas, Region(0, band.y, PLATE_WIDTH, 1), player, with_score=True)
    notes = filter(None, (_readiness(player), flower_row(player.flowers, PLATE_WIDTH)))
    for y, note in zip(band.line_range[1:], notes, strict=False):
        canvas.write(0, y, clipped(note, PLATE_WIDTH))
    return band.shrink((0, 0, 0, PLATE_WIDTH + 1))


def _paint_hand(canvas: Canvas, area: Region, player: SeatedPlayer) -> Region:
    """Paint the tiles and the sets. Returns the room that is left for the discards."""
    hand = _largest_hand(area, player) if player.known_tiles else None
    if hand is None:
        written = player.written_hand(area.width)
        hand = Text(written) if written else Text()
    hand.paint(canvas, area)
    return area.shrink((hand.height, 0, 0, 0))


def _largest_hand(area: Region, player: SeatedPlayer) -> Block | None:
    """The hand in the largest tiles that leave rows enough for the longest river, if any do."""
    board = player.board
    most = max(len(thrown_by(board, seat)) for seat in range(board.seats))
    rows = max(math.ceil(most / WRITTEN.columns(area)), 1)
    drawn = max(rows, SMALL.height)
    ways = (LARGE, max(rows, MIDDLE.height)), (MIDDLE, drawn), (SMALL, rows), (TIGHT, rows)
    for size, below in ways:
        hand = player.drawn_hand(size)
        if hand.fits(Size(area.width, area.height - below)):
            return hand
    return None


def _paint_slim(canvas: Canvas, band: Region, player: SeatedPlayer) -> Region:
    """Paint the plate and the hand on a phone. Returns the room that is left for the discards."""
    paint_bar(canvas, Region(0, band.y, SLIM_PLATE_WIDTH, 1), player)
    rest = Region(SLIM_PLATE_WIDTH + 1, band.y, band.width - SLIM_PLATE_WIDTH - 1, 1)
    if None in player.board.hands:
        canvas.write(*rest.offset, written_sets(player.sets, rest.width))
        return band.shrink((1, 0, 0, 1))
    canvas.write(*rest.offset, clipped(_readiness(player), rest.width))
    hand = player.written_hand(band.width - 1, gap=" ")
    canvas.write(1, band.y + 1, hand)
    return band.shrink((2, 0, 0, 1))
