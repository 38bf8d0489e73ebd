"""What lies face up in a drill: each seat's declared sets and its discards."""

from itertools import product
from typing import NamedTuple

from textual.geometry import Size

from parlour.core.mahjong.board import Board
from parlour.tui.language import pgettext
from parlour.tui.mahjong.art import BRIEF, MIDDLE, SMALL, THROWN, TIGHT, Tiles
from parlour.tui.mahjong.sets import DeclaredSet
from parlour.tui.paint.canvas import Canvas
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.tiles import wind_name


class Layout(NamedTuple):
    """One way to lay the table out, with the room that it takes."""

    size: Size  # of a tile
    stacked: bool  # the sets above the discards, and not beside them
    gap: int  # rows between seats
    spacing: int  # columns between discards, for tiles that have no gap of their own
    names_width: int
    sets_width: int
    width: int
    height: int


def fit_table(board: Board, room: Size) -> Layout:
    """The largest layout that fits, or else the smallest."""
    ways = [
        *product((MIDDLE, SMALL), (False, True), [1]),
        (SMALL, False, 0),  # its foot parts the rows
        *product((TIGHT, BRIEF), (False, True), [1]),
    ]
    layouts = [_layout(board, size, stacked, gap, size == BRIEF) for size, stacked, gap in ways]
    layouts += [_layout(board, BRIEF, True, gap, 0) for gap in (1, 0)]
    fitting = (each for each in layouts if each.width < room.width and each.height <= room.height)
    return next(fitting, layouts[-1])


def paint_table(canvas: Canvas, y: int, board: Board, layout: Layout) -> None:
    """Paint a row for each seat. The learner's own sets are left out: they lie by the hand."""
    size = layout.size
    left = (canvas.width - layout.width + 1) // 2
    for seat in (*board.others(0), 0):
        canvas.put(left, y + (size.height - 1) // 2, _seat_name(seat), bold=True)
        x = left + layout.names_width
        melds = board.melds[seat] if seat else []
        for declared in map(DeclaredSet, melds):
            if size == BRIEF:  # with no paper, which would join that of the discards
                x = canvas.write(x, y, declared.written()) + 1
            else:
                x = declared.tiles(size).paint_at(canvas, x, y) + 1
        y += size.height if layout.stacked and melds else 0
        x = left + layout.names_width + (0 if layout.stacked else layout.sets_width)
        river = board.discards[seat]
        offered = len(river) - 1 if river and board.offer and board.offer.seat == seat else None
        discards = Tiles(river, size, lit=offered, gap=layout.spacing, paper=THROWN)
        x = discards.paint_at(canvas, x, y)
        if offered is not None:
            canvas.put(x, y + (size.height - 1) // 2, "◀", "gold")
        y += size.height + layout.gap


def _seat_name(seat: int) -> str:
    return wind_name(seat) if seat else pgettext("seat", "You")


def _layout(board: Board, size: Size, stacked: bool, gap: int, spacing: int) -> Layout:
    sets = [len(board.melds[seat]) for seat in board.others(0)]
    names_width = max(cell_count(_seat_name(seat)) for seat in range(board.seats)) + 1
    sets_width = max(sets) * (3 * size.width + 1) + 1
    river_width = max(map(len, board.discards)) * (size.width + spacing)
    width = names_width + (max(sets_width, river_width) if stacked else sets_width + river_width)
    rows = board.seats + (sum(map(bool, sets)) if stacked else 0)
    height = rows * size.height + (board.seats - 1) * gap
    return Layout(size, stacked, gap, spacing, names_width, sets_width, width, height)
