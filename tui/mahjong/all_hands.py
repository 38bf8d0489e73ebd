"""Every hand, face up: with the fan and the payments at the end, or for a look during play."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from textual.geometry import Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.events import Scored, Won
from parlour.core.mahjong.tiles import HAND_SIZE
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import _
from parlour.tui.mahjong.art import BROAD, FLAT, HUGE, LARGE, LYING, MIDDLE, TIGHT, tile_groups
from parlour.tui.mahjong.bands import SLIM_BELOW
from parlour.tui.mahjong.fan_list import FAN_WIDTH, fan_lists, total_rule
from parlour.tui.mahjong.overview import paint_overview
from parlour.tui.mahjong.seat_list import SeatList, seat_lists
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.paint.blocks import Block, Box, Row, Stack, Text, centred, first_that_fits
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import line
from parlour.tui.table.verdict import NAMES, verdict_block
from parlour.tui.table.view import BoardWidget
from parlour.tui.text.mahjong.log import winning_sentence
from parlour.tui.text.scores import MAHJONG
from parlour.tui.text.table import verdict

WINNING_SIZES = HUGE, LARGE, BROAD, MIDDLE, LYING, TIGHT, FLAT


class AllHands(BoardWidget[Board]):
    """The cover over the table that shows the hands."""

    with_own_hand = True  # False while the viewer's hand stays in view beneath

    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        if value.board.ended:
            end_of_hand(value, canvas.size, ascii_only=canvas.ascii).paint(canvas, canvas.region)
        else:
            paint_overview(canvas, value, with_own_hand=self.with_own_hand)


def end_of_hand(view: Viewpoint[Board], room: Size, *, ascii_only: bool) -> Block:
    """The verdict, any winning hand with its fan, and a row for each seat."""
    board = view.board
    headline = verdict(view, MAHJONG)
    lists = seat_lists(view, room.width, ascii_only=ascii_only)
    ways: Iterator[Block]
    if board.win and board.scored:
        slim = room.height < 34
        how = winning_sentence(view, board.win, room.width - 2)
        head = verdict_block(room, headline, how, slim=slim)
        ways = _ways_to_show_a_win(view, board.win, board.scored, lists, room.width)
    else:
        slim = room.height < 24
        why = line(_("The wall ran out."))
        head = verdict_block(room, headline, why, slim=slim, happy=view.active_seat is not None)
        ways = (Stack(seats.row_of_heads, seats.rows) for seats in lists)
    head = Box(head, bottom=0 if slim else 1)
    return Stack(head, first_that_fits(Size(room.width, room.height - head.height), ways))


def _ways_to_show_a_win(
    view: Viewpoint[Board], win: Won, scored: Scored, lists: list[SeatList], room: int
) -> Iterator[Block]:
    """The best first. Rows go to the fan's meanings, then to the others' tiles, then to size."""
    board = view.board
    winner = SeatedPlayer(view, win.seat)
    widest = max(room // HAND_SIZE, FLAT.width)  # no larger tiles are worth trying
    worth_trying = (size for size in WINNING_SIZES if size.width <= widest)
    hands = {size: _winning_hand(winner, win, scored, size, room) for size in worth_trying}
    sizes = [size for size, hand in hands.items() if hand.width <= room] or [FLAT]
    left = max((room - FAN_WIDTH) // 2, 0)
    fans = [Box(fan, left=left) for fan in fan_lists(scored, board.ruleset.unit, room)]
    *drawn, written, bare = lists

    @cache
    def rule(heads_at: int | None = None) -> Block:
        heads = () if heads_at is None else bare.scores.heads
        length = min(room, FAN_WIDTH)
        ruled = total_rule(scored, board.ruleset, winner.flowers, length, heads, heads_at or 0)
        return Box(ruled, left=left, right=room - length - left)

    def with_heads_or_not(size: Size, fan: Block, seats: SeatList) -> Iterator[Block]:
        """The heads of the scores have a row, or else go on the rule, or on a phone are lost."""
        top = Stack(centred(hands[size]), fan)
        yield Stack(top, rule(), seats.row_of_heads, seats.rows)
        if room < SLIM_BELOW:
            yield Stack(top, rule(), seats.rows)
        elif room <= FAN_WIDTH + 2 or seats is bare:  # in a wider window the columns move
            yield Stack(top, rule(seats.left + NAMES - left), seats.rows)

    for size, seats in product(sizes, drawn):
        if seats.tile_height <= size.height:
            yield from with_heads_or_not(size, fans[0], seats)
    for fan, size, seats in product(fans, sizes, [*drawn, written]):
        if seats.tile_height <= size.height:
            yield from with_heads_or_not(size, fan, seats)
    yield from with_heads_or_not(sizes[-1], fans[-1], bare)


def _winning_hand(winner: SeatedPlayer, win: Won, scored: Scored, size: Size, room: int) -> Block:
    """The hand in its sets. The row below names the declared ones, and marks the winning tile."""
    sets = [each.underlined(size) for each in winner.sets]
    for group in tile_groups(scored.groups, size, win.tile):
        if group.lit is None:
            sets.append(group)
        else:
            middle = group.lit * size.width + size.width // 2
            sets.append(Stack(group, Box(Text(line("▲▲", ink="gold")), left=middle - 1)))
    return first_that_fits(Size(room - 1, size.height + 1), (Row(*sets, gap=n) for n in (2, 1)))
