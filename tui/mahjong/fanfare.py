"""The head of a hand's end: the call of Hu as a great tile, the verdict, and the fan summed."""

from collections.abc import Iterator

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.events import Scored, Won
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.art import SMALL, Tiles
from parlour.tui.paint.blocks import Block, Box, Form, Picture, centred, level
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import half_blocks, lettering
from parlour.tui.paint.text import Span
from parlour.tui.table.celebration import announcement, plaque, winners_face
from parlour.tui.table.verdict import is_own_win
from parlour.tui.text.mahjong.fan import unit_name
from parlour.tui.text.mahjong.log import winning_sentence
from parlour.tui.text.scores import MAHJONG
from parlour.tui.text.table import verdict

# 胡, in rows of pixels
_SMALL_HU = """
    ..........
    ..#...####
    #####.#..#
    ..#...####
    ..#...#..#
    #####.####
    #...#.#..#
    #####.#..#
    .....#..##
    ..........
"""
_LARGE_HU = """
    ................
    ...##.....######
    ...##.....##..##
    ########..##..##
    ...##.....######
    ...##.....##..##
    ...##.....##..##
    .######...######
    .##..##...##..##
    .##..##...##..##
    .######..##...##
    .##..##.##..####
"""
LEAST_FOR_WORDS = 22  # columns

CONFETTI = [Tiles([f"{number}f"], SMALL) for number in range(1, 9)]  # flowers, never part of a hand


def fanfares(view: Viewpoint[Board], win: Won, scored: Scored, room: int) -> Iterator[Form]:
    """The forms of the head. Only the reader's own win has the great tile."""
    ruleset = view.board.ruleset
    total = ruleset.total(scored.fan)
    own = is_own_win(view)

    def words(across: int, *, slim: bool) -> Block:
        how = winning_sentence(view, win, across)
        return announcement(view, verdict(view, MAHJONG), how, across, slim=slim)

    def flanked(loss: int, left: Block, *right: Block) -> Iterator[Form]:
        across = room - 2 - sum(each.width + 2 for each in (left, *right))
        if across >= LEAST_FOR_WORDS:
            middle = words(across, slim=False)
            middle = middle if middle.height <= left.height else words(across, slim=True)
            space = min((across - middle.width) // 8, 4)
            yield Form(
                loss, centred(level(left, Box(middle, left=space, right=space), *right, gap=2))
            )

    def summed(scale: int) -> Block:
        return plaque(str(total), unit_name(ruleset.unit), scale, bright=own)

    if own and win.seat == view.active_seat:
        yield from flanked(0, _great_tile(_SMALL_HU, 2), summed(2))
        yield from flanked(2, _great_tile(_LARGE_HU), summed(1))
        yield from flanked(5, _great_tile(_SMALL_HU), summed(1))
        yield from flanked(8, _great_tile(_SMALL_HU))
    else:
        yield from flanked(0, winners_face(view, large=True), summed(1))
        yield from flanked(2, winners_face(view))
    yield Form(38 if own else 5, words(room - 2, slim=False))
    yield Form(40 if own else 6, words(room - 2, slim=True))


def _great_tile(pixels: str, scale: int = 1) -> Block:
    rows = half_blocks(pixels, scale)
    has_foot = len(rows) > 5
    size = Size(len(rows[0]) + 2 * (1 + has_foot), len(rows) + has_foot)
    return Picture(size, _paint_great_tile, rows, scale)


def _paint_great_tile(canvas: Canvas, area: Region, rows: tuple[str, ...], scale: int) -> None:
    face = Region(area.x, area.y, area.width, len(rows))
    canvas.fill(face, "ivory")
    if area.height > face.height:
        canvas.put(
            area.x, face.bottom, (" " if canvas.ascii else "▀") * area.width, "ivory", "jade"
        )
    if canvas.ascii and scale == 1:  # whose pixels would need half blocks
        rows = lettering("HU", ascii_only=True)
    top = face.y + (face.height - len(rows)) // 2
    canvas.centre_rows(top, ([Span(row, "ink-red", bold=True)] for row in rows), face)
