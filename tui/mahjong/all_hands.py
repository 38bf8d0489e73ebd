"""Every hand, face up: with the fan and the payments at the end, or for a look during play."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.table_points import table_points
from parlour.core.mahjong.tiles import in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.mahjong.art import (
    BRIEF,
    BROAD,
    FLAT,
    HUGE,
    LARGE,
    LYING,
    MIDDLE,
    TIGHT,
    paint_tile,
    paint_tiles,
)
from parlour.tui.mahjong.bands import SLIM_BELOW
from parlour.tui.mahjong.fan_list import FAN_WIDTH, fan_lists, paint_fan
from parlour.tui.mahjong.overview import paint_overview
from parlour.tui.mahjong.sets import feeds, melds_width, paint_meld, sets_line
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, line, width
from parlour.tui.table.verdict import NAMES, SCORES, paint_score, paint_score_heads, paint_verdict
from parlour.tui.table.view import BoardWidget
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.inline import written_tiles
from parlour.tui.text.mahjong.log import winning_sentence
from parlour.tui.text.scores import points_for_place
from parlour.tui.text.table import verdict

GAIN_WIDTH = 7
TABLE_POINTS_WIDTH = 6
WINNING_SIZES = HUGE, LARGE, BROAD, MIDDLE, LYING, TIGHT, FLAT
OTHER_SIZES = LARGE, BROAD, MIDDLE, LYING, TIGHT, BRIEF  # the last stands for a hand in writing


class Fit(NamedTuple):
    winner: Size
    fan: Sequence[Line]
    others: Size | None  # None leaves only their scores


class AllHands(BoardWidget[Board]):
    with_own_hand = True

    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        board = value.board
        if not board.ended:
            paint_overview(canvas, value, with_own_hand=self.with_own_hand)
        elif board.win and board.scored:
            _paint_win(canvas, value, board.win, board.scored)
        else:
            headline = verdict(value, words.HAND)
            happy = value.active_seat is not None
            why = line(words.WALL_RAN_OUT)
            y = paint_verdict(canvas, headline, why, happy=happy, slim=canvas.height < 24) + 1
            _paint_hands(canvas, y, value, _size_of_others(canvas, board, canvas.height - y))


def _paint_win(canvas: Canvas, view: Viewpoint[Board], win: ev.Won, scored: ev.Scored) -> None:
    board = view.board
    sentence = winning_sentence(view, win, canvas.width - 2)
    y = paint_verdict(canvas, verdict(view, words.HAND), sentence, slim=canvas.height < 34)
    # In a wider window the columns move, so their heads cannot share the rule with the total.
    row_of_heads = canvas.width > FAN_WIDTH + 2
    fit = _fit(canvas, board, win, scored, canvas.height - y - row_of_heads)
    _paint_winning_hand(canvas, y, view, win, scored, fit.winner)
    y += fit.winner.height + 1
    y = paint_fan(canvas, y, fit.fan, scored, board.ruleset, board.flowers[win.seat])
    spare = canvas.height - y - _rows(canvas, board, fit.others)
    _paint_hands(canvas, y + min(max(spare, 0), 1), view, fit.others, heads=spare > 0)


def _fit(canvas: Canvas, board: Board, win: ev.Won, scored: ev.Scored, room: int) -> Fit:
    """Share out the rows: first to the fan's meanings, then to the others' tiles, then to size."""
    tiles = sum(len(meld.tiles) for meld in board.melds[win.seat]) + sum(map(len, scored.groups))
    gaps = len(board.melds[win.seat]) + len(scored.groups) - 1
    sizes = [size for size in WINNING_SIZES if tiles * size.width + gaps <= canvas.width] or [FLAT]
    lists = fan_lists(scored, board.ruleset, canvas.width)
    for least in TIGHT, BRIEF:
        for fan in lists[:1] if least == TIGHT else lists:
            for size in sizes:
                others = _size_of_others(canvas, board, room - size.height - len(fan) - 2)
                if others and others.height >= least.height and size.height >= others.height:
                    return Fit(size, fan, others)
    return Fit(sizes[-1], lists[-1], None)


def _paint_winning_hand(
    canvas: Canvas, y: int, view: Viewpoint[Board], win: ev.Won, scored: ev.Scored, size: Size
) -> None:
    """Paint the hand in its sets. The row below names declared ones, and marks the winning tile."""
    melds = view.board.melds[win.seat]
    sets = [*(meld.tiles for meld in melds), *scored.groups]
    tiles = size.width * sum(map(len, sets))
    gaps = len(sets) - 1
    gap = 2 if tiles + 2 * gaps < canvas.width else 1
    x = max((canvas.width - tiles - gap * gaps) // 2, 0)
    below = y + size.height
    for meld, feed in zip(melds, feeds(view, win.seat), strict=True):
        end = paint_meld(canvas, x, y, meld, size, feed)
        label = words.set_label(meld, feed.name if feed else None, end - x)
        canvas.put(x, below, "─" * (end - x), "line")
        canvas.centre(below, label, Region(x, below, end - x, 1))
        x = end + gap
    marked = False
    for group in scored.groups:
        for index, tile in enumerate(group):
            winning = tile == win.tile and not marked
            paper: Tone = "lit" if winning else "bone" if index % 2 and size == FLAT else "ivory"
            paint_tile(canvas, Region(x, y, *size), tile, paper)
            if winning:
                canvas.put(x + size.width // 2 - 1, below, "▲▲", "gold")
            x += size.width
            marked |= winning
        x += gap


def _margin(board: Board) -> int:
    return (
        NAMES
        + (SCORES if board.is_match else GAIN_WIDTH)
        + TABLE_POINTS_WIDTH * bool(table_points(board))
    )


def _losers(board: Board) -> list[int]:
    return [seat for seat in range(board.seats) if seat != board.hand_winner]


def _span(board: Board, size: Size) -> int:
    """The width of the widest loser's row. A declared set has a bracket on each side."""
    return _margin(board) + max(
        melds_width(board.melds[seat], size.width)
        + 2 * len(board.melds[seat])
        + board.sizes[seat] * size.width
        for seat in _losers(board)
    )


def _step(canvas: Canvas, size: Size | None) -> int:
    """The rows of one hand. Tiles with no edge of their own need a row between."""
    if size == BRIEF:
        return 2 if canvas.width < SLIM_BELOW else 1
    return max(size.height, LYING.height) + (size == LARGE) if size else 1


def _step_of_winner(canvas: Canvas, size: Size | None) -> int:
    """The payments stand in place of the winner's tiles, and take the rows of a hand in writing."""
    return _step(canvas, BRIEF if size else None)


def _rows(canvas: Canvas, board: Board, size: Size | None) -> int:
    winner = 0 if board.hand_winner is None else _step_of_winner(canvas, size)
    return len(_losers(board)) * _step(canvas, size) + winner - (size == TIGHT)


def _size_of_others(canvas: Canvas, board: Board, room: int) -> Size | None:
    fitting = (
        size
        for size in OTHER_SIZES
        if _rows(canvas, board, size) <= room
        and (size == BRIEF or _span(board, size) < canvas.width)
    )
    return next(fitting, None)


def _paint_hands(
    canvas: Canvas, y: int, view: Viewpoint[Board], size: Size | None, heads: bool = True
) -> None:
    """A row for each seat: the winner's with the payments, and the others' with their tiles."""
    board = view.board
    margin = _margin(board)
    is_slim = canvas.width < SLIM_BELOW
    span = _span(board, size) if size and size != BRIEF else FAN_WIDTH
    left = 1 if is_slim else max((canvas.width - max(span, FAN_WIDTH)) // 2, 1)
    points = table_points(board)
    points_x = left + NAMES + SCORES
    if heads or not is_slim:
        paint_score_heads(canvas, left, y - 1, view, words.HAND)
        if points:
            canvas.put(points_x, y - 1, f"{words.TABLE_POINTS} ", "soft")
    for seat in sorted(
        range(board.seats), key=lambda s: (s != board.hand_winner, -board.scores[s])
    ):
        paint_score(canvas, left, y, view, seat)
        if points:
            canvas.put(points_x, y, f"{points_for_place(points[seat]):>5}", "gold", bold=True)
        winner = seat == board.hand_winner
        x, row = (left + 1, y + 1) if is_slim else (left + margin, y)
        free = canvas.width - x
        if winner and (size or not is_slim):
            gap = 0 if is_slim else 2  # or its first figure would run on from the total
            paid = line(words.payments(view, free - gap), ink="soft")
            canvas.write(x + gap, row, clipped(paid, free - gap))
        elif size == BRIEF:
            held = line(written_tiles(board.hands[seat] or []), "  ")
            sets = sets_line(view, seat, free - width(held) - 2, ascii_only=canvas.ascii)
            canvas.write(x, row, line(held, line("[", sets, "]", ink="soft") if sets else ()))
        elif size:
            _paint_losing_hand(canvas, x, row, view, seat, size)
        y += _step_of_winner(canvas, size) if winner else _step(canvas, size)


def _paint_losing_hand(
    canvas: Canvas, x: int, y: int, view: Viewpoint[Board], seat: int, size: Size
) -> None:
    """The concealed tiles, and then each declared set in brackets."""
    board = view.board
    x = paint_tiles(canvas, x, y, in_order(board.hands[seat] or []), size)
    sides = "│" * (max(size.height, LYING.height) - 3)
    for meld, feed in zip(board.melds[seat], feeds(view, seat), strict=True):
        canvas.stamp(x + 1, y, f"╭{sides}╰", "soft")
        x = paint_meld(canvas, x + 2, y, meld, size, feed) + 1
        canvas.stamp(x - 1, y, f"╮{sides}╯", "soft")
