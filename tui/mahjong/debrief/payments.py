"""Who pays what, and why."""

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.table_points import table_points
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import pgettext
from parlour.tui.mahjong.debrief.panels import Section
from parlour.tui.paint.blocks import Block, Space, Stack, Text, paragraph
from parlour.tui.paint.text import emphatic, line
from parlour.tui.table.verdict import ScoreColumns
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong import debrief as words
from parlour.tui.text.scores import MAHJONG


def payments(view: Viewpoint[Board], room: int, *, airy: bool = False) -> Section:
    """Each seat with how its payment is made up, over the rule. The leader comes first."""
    board = view.board
    debts = words.debts(board)
    notes = max(map(cell_count, debts.values()), default=0) + 1
    columns = ScoreColumns(view, MAHJONG, room - notes, table_points(board))
    seats = sorted(range(board.seats), key=lambda seat: -board.scores[seat])
    rows = (columns.noted_row_of(seat, line(debts.get(seat, ""), ink="soft")) for seat in seats)
    gap = Space(0, airy)
    why = paragraph(line(words.rule_of_payment(board), ink="soft"), room)
    parts: list[Block] = [Stack(gap, *rows, gap, why)]
    return Section(emphatic(pgettext("title", "Payments")), parts, Text(columns.heads))
