"""A look over the whole table: every discard, and each hand that may be seen, with its waits."""

import math

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.settlement import waits_now
from parlour.core.mahjong.tiles import Tile, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.art import LARGE, LYING, MIDDLE, TIGHT, paint_tiles
from parlour.tui.mahjong.bands import SLIM_BELOW, SLIM_PLATE_WIDTH
from parlour.tui.mahjong.river import CHIPS, CLOSE, REAL, SMALL, WRITTEN, paint_river, thrown_by
from parlour.tui.mahjong.seated_player import PLATE_WIDTH, SeatedPlayer
from parlour.tui.mahjong.sets import feeds, melds_width, paint_meld, sets_line
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, line, width
from parlour.tui.text.log import latest_sentence
from parlour.tui.text.mahjong.inline import flower_row, written_tiles
from parlour.tui.text.mahjong.log import narrate
from parlour.tui.text.mahjong.waits import ready_on


def paint_overview(canvas: Canvas, view: Viewpoint[Board], *, with_own_hand: bool) -> None:
    seats = [*view.board.others(view.nearest_seat), view.nearest_seat]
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
        edged = [REAL, SMALL]
        chips = [CLOSE, CHIPS] if river.height > 2 else []
        inner = river.shrink((0, 0, 1, 0))
        thrown = len(thrown_by(view.board, seat))
        if any(len(each.slots(river)) >= thrown for each in edged):
            paint_river(canvas, river, view.board, seat, edged)
        elif any(len(each.slots(inner)) >= thrown for each in chips):
            paint_river(canvas, inner, view.board, seat, chips)
        else:
            paint_river(canvas, river, view.board, seat, [WRITTEN])


def _held(player: SeatedPlayer) -> list[Tile]:
    return in_order(player.board.hands[player.seat] or ())


def _readiness(player: SeatedPlayer) -> Line:
    board = player.board
    # While the other hands are hidden, to name one's own waits would be a tip.
    return () if None in board.hands else ready_on(waits_now(board, player.seat))


def _paint_heading(canvas: Canvas, band: Region, player: SeatedPlayer) -> Region:
    """Returns the room to its right."""
    board = player.board
    seat = player.seat
    player.paint_head(canvas, Region(0, band.y, PLATE_WIDTH, 1), with_score=True)
    notes = filter(None, (_readiness(player), flower_row(board.flowers[seat], PLATE_WIDTH)))
    for y, note in zip(band.line_range[1:], notes, strict=False):
        canvas.write(0, y, clipped(note, PLATE_WIDTH))
    return band.shrink((0, 0, 0, PLATE_WIDTH + 1))


def _paint_hand(canvas: Canvas, area: Region, player: SeatedPlayer) -> Region:
    """Returns the room that is left for the discards."""
    seat = player.seat
    held = _held(player)
    melds = player.board.melds[seat]
    if not held and not melds:
        return area
    size = _size_for(area, player) if held else None
    if size is None:
        _write_hand(canvas, area, player)
        return area.shrink((1, 0, 0, 0))
    x = paint_tiles(canvas, area.x, area.y, held, size)
    for meld, feed in zip(melds, feeds(player.view, seat), strict=True):
        x = paint_meld(canvas, x + 2, area.y, meld, size, feed)
    return area.shrink((size.height, 0, 0, 0))


def _size_for(area: Region, player: SeatedPlayer) -> Size | None:
    """The largest tiles for a hand that leave rows enough for the discards."""
    board = player.board
    melds = board.melds[player.seat]
    held = board.sizes[player.seat]
    most = max(len(thrown_by(board, seat)) for seat in range(board.seats))
    rows = max(math.ceil(most / WRITTEN.columns(area)), 1)
    drawn = max(rows, LYING.height)
    ways = (LARGE, max(rows, MIDDLE.height)), (MIDDLE, drawn), (LYING, rows), (TIGHT, rows)
    fitting = (
        size
        for size, below in ways
        if size.height + below <= area.height
        and held * size.width + melds_width(melds, size.width) + len(melds) < area.width
    )
    return next(fitting, None)


def _write_hand(canvas: Canvas, area: Region, player: SeatedPlayer) -> None:
    held = written_tiles(_held(player))
    x = canvas.write(area.x, area.y, line(held, "  " if held else ""))
    sets = sets_line(player.view, player.seat, area.right - x, ascii_only=canvas.ascii)
    canvas.write(x, area.y, sets)


def _paint_slim(canvas: Canvas, band: Region, player: SeatedPlayer) -> Region:
    """Returns the room that is left for the discards."""
    board = player.board
    seat = player.seat
    player.paint_head(canvas, Region(0, band.y, SLIM_PLATE_WIDTH, 1), with_score=False)
    rest = Region(SLIM_PLATE_WIDTH + 1, band.y, band.width - SLIM_PLATE_WIDTH - 1, 1)
    held = written_tiles(_held(player))
    if None in board.hands:
        sets = sets_line(player.view, seat, rest.width, ascii_only=canvas.ascii)
        canvas.write(*rest.offset, sets)
        return band.shrink((1, 0, 0, 1))
    canvas.write(*rest.offset, clipped(_readiness(player), rest.width))
    room = band.width - width(held) - 2
    sets = sets_line(player.view, seat, room, ascii_only=canvas.ascii)
    canvas.write(1, band.y + 1, line(held, " ", sets))
    return band.shrink((2, 0, 0, 1))
