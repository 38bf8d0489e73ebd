"""The seats at the end of a hand: the winner with the payments, and the others with their tiles."""

from typing import NamedTuple

from textual.geometry import Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.table_points import table_points
from parlour.core.mahjong.tiles import HAND_SIZE
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import pgettext
from parlour.tui.mahjong.art import BROAD, LARGE, LYING, MIDDLE, TIGHT
from parlour.tui.mahjong.bands import SLIM_BELOW
from parlour.tui.mahjong.fan_list import FAN_WIDTH
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.paint.blocks import Block, Box, Clipped, Row, Stack
from parlour.tui.paint.text import Line, line
from parlour.tui.table.verdict import ScoreColumns
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.scores import MAHJONG
from parlour.tui.text.words import joined

SIZES = LARGE, BROAD, MIDDLE, LYING, TIGHT
PAYMENTS_GAP = 2  # or their first figure would run on from the total


class SeatList(NamedTuple):
    """One form of the list."""

    rows: Block
    left: int  # the column where the names begin
    scores: ScoreColumns
    tile_height: int = 0  # of the losers' tiles, if they are drawn

    @property
    def row_of_heads(self) -> Block:
        return Box(self.scores.row_of_heads(), left=self.left)


def seat_lists(view: Viewpoint[Board], room: int, *, ascii_only: bool) -> list[SeatList]:
    """The forms that are narrow enough: with ever smaller tiles, in writing, and with no tiles."""
    board = view.board
    scores = ScoreColumns(view, MAHJONG, table_points(board))
    names = [scores.row_of(seat) for seat in range(board.seats)]
    seats = sorted(range(board.seats), key=lambda seat: -board.scores[seat])
    losers = [SeatedPlayer(view, seat) for seat in seats if seat != board.hand_winner]
    is_slim = room < SLIM_BELOW

    def left_of(width: int) -> int:
        return max((room - max(width, FAN_WIDTH)) // 2, 1)

    def with_note(seat: int, note: Line) -> Block:
        if is_slim:
            return Stack(names[seat], Box(Clipped(note), left=1))
        return Row(names[seat], Clipped(note))

    def room_for_notes(left: int) -> int:
        return room - left - (1 if is_slim else names[0].width)

    def under_the_winner(others: Block, tile_height: int = 0, *, paid: bool = True) -> SeatList:
        left = left_of(others.width)
        if (winner := board.hand_winner) is not None:
            gap = 0 if is_slim else PAYMENTS_GAP
            payments = line(" " * gap, _payments(view, room_for_notes(left) - gap), ink="soft")
            others = Stack(with_note(winner, payments) if paid else names[winner], others)
        return SeatList(Box(others, left=left), left, scores, tile_height)

    def drawn(size: Size) -> Block:
        rows = (Row(names[each.seat], _drawn_hand(each, size)) for each in losers)
        # Tiles with no edge at their foot need a row between.
        return Box(Stack(*rows, gap=int(size in (LARGE, TIGHT))), bottom=int(size == LARGE))

    def written(loser: SeatedPlayer) -> Block:
        free = room_for_notes(left_of(0))
        return with_note(loser.seat, loser.written_hand(free, brackets=True, ascii_only=ascii_only))

    widest = (room - names[0].width) // HAND_SIZE  # no larger tiles are worth trying
    hands = {size: drawn(size) for size in SIZES if size.width <= widest}
    return [
        *(under_the_winner(rows, size.height) for size, rows in hands.items() if rows.width < room),
        under_the_winner(Stack(*map(written, losers))),
        under_the_winner(Stack(*(names[loser.seat] for loser in losers)), paid=not is_slim),
    ]


def _drawn_hand(loser: SeatedPlayer, size: Size) -> Block:
    """A hand whose last bracket hangs in the margin, since it is not worth smaller tiles."""
    return Box(loser.drawn_hand(size, brackets=True), right=-1 if loser.sets else 0)


def _payments(view: Viewpoint[Board], room: int) -> str:
    """Who pays the winner what: each by name if there is room."""
    debts = {seat: -gain for seat, gain in enumerate(view.board.gains) if gain < 0}

    def paid_by(seat: int) -> str:
        if seat == view.you:
            return pgettext("payment", "{points} from you").format(points=debts[seat])
        payment = pgettext("payment", "{points} from {name}")
        return payment.format(points=debts[seat], name=view.name(seat))

    each_by_name = joined(map(paid_by, debts))
    if not debts or cell_count(each_by_name) <= room:
        return each_by_name
    least = min(debts.values())
    most = max(debts, key=lambda seat: debts[seat])  # only one ever pays more than the rest
    if debts[most] == least:
        return pgettext("payment", "{points} from each").format(points=least)
    the_rest = pgettext("payment", "{points} from each other").format(points=least)
    return joined([paid_by(most), the_rest])
