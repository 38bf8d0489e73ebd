"""Who pays what, and why."""

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.table_points import table_points
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import pgettext
from parlour.tui.mahjong.debrief.panels import Section, Within
from parlour.tui.paint.blocks import Block, Box, Row, Space, Stack, Text, paragraph
from parlour.tui.paint.text import emphatic, line
from parlour.tui.table.verdict import ScoreColumns
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong import debrief as words
from parlour.tui.text.scores import MAHJONG

RULE_BESIDE_FROM = 70  # columns
TABLE_WIDTH = 48  # at the most, beside the rule


def payments(
    view: Viewpoint[Board], room: int, *, airy: bool = False, sitting: bool = False
) -> Section:
    """Each seat with how its payment is made up, and the rule. The leader comes first.

    With `sitting` it has a column for the tally.
    """
    board = view.board
    debts = words.debts(board)
    across = min(room * 3 // 5, TABLE_WIDTH) if room >= RULE_BESIDE_FROM else room
    notes = max(map(cell_count, debts.values()), default=0) + 1
    columns = ScoreColumns(view, MAHJONG, across - notes, table_points(board), sitting=sitting)
    seats = sorted(range(board.seats), key=lambda seat: -board.scores[seat])
    rows = (
        columns.noted_row_of(seat, line(" ", debts.get(seat, ""), ink="soft")) for seat in seats
    )
    table = Within(Stack(*rows), across)
    why = line(words.rule_of_payment(board), ink="soft")
    gap = Space(0, airy)
    body: Block = Stack(gap, table, gap, paragraph(why, room))
    if across < room:
        body = Stack(gap, Row(table, paragraph(why, room - across - 2), gap=2))
    heads = Box(Text(columns.heads), right=room - across)
    return Section(emphatic(pgettext("title", "Payments")), [body], heads)
