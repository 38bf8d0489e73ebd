"""The seats at the end of a hand: the winner with the payments, and the others with their tiles."""

from collections.abc import Iterator
from functools import partial

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.table_points import table_points
from parlour.core.mahjong.tiles import HAND_SIZE
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import pgettext
from parlour.tui.mahjong.art import BROAD, LARGE, MIDDLE, SMALL
from parlour.tui.mahjong.mood import mood
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.paint.blocks import Block, Clipped, Form, Stack
from parlour.tui.paint.text import Line, line, width
from parlour.tui.table.seat_rows import SeatRows, face_beside
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.scores import MAHJONG
from parlour.tui.text.words import joined

_SIZES = (0, LARGE), (1, BROAD), (2, MIDDLE), (4, SMALL)  # each after the loss in showing it
LEAST_FOR_A_HAND = 30  # columns beside a name. With fewer, the hand goes under it


def seat_lists(view: Viewpoint[Board], room: int) -> Iterator[Form]:
    """The forms of the panel: with ever smaller tiles, in writing, and with no tiles."""
    board = view.board
    seats = sorted(range(board.seats), key=lambda seat: -board.scores[seat])
    losers = [SeatedPlayer(view, seat) for seat in seats if seat != board.hand_winner]
    winners = [seat for seat in seats if seat == board.hand_winner]
    moods = partial(mood, view)
    seat_rows = partial(SeatRows, view, MAHJONG, moods, room, table_points=table_points(board))
    low = seat_rows()

    def payments(across: int) -> Line:
        return line(_payments(view, across), ink="soft")

    def in_writing(across: int) -> dict[int, Line]:
        return {seat: payments(across) for seat in winners} | {
            each.seat: each.written_hand(across, brackets=True) for each in losers
        }

    for loss, size in _SIZES:
        tall = seat_rows(face=face_beside(size))
        if size.width * HAND_SIZE > tall.beside + size.width:  # not worth trying
            continue
        hands = {each.seat: each.drawn_hand(size, brackets=True) for each in losers}
        if all(hand.width <= tall.beside for hand in hands.values()):
            rows: list[Block] = [tall.with_words(seat, payments(tall.beside)) for seat in winners]
            rows += (tall.with_hand(seat, hand) for seat, hand in hands.items())
            yield Form(loss, tall.panel(rows, gap=1, edge=1))
            yield Form(loss + 1, tall.panel(rows))
    beside = in_writing(low.beside) if low.beside >= LEAST_FOR_A_HAND else {}
    if beside:
        is_cut = max(map(width, beside.values())) > low.beside
        rows = [low.with_words(seat, words) for seat, words in beside.items()]
        yield Form(30 if is_cut else 18, low.panel(rows))
    under = in_writing(low.inside).items()
    yield Form(21, low.panel(Stack(low.with_words(seat), Clipped(said)) for seat, said in under))
    yield Form(42, low.panel(low.with_words(seat) for seat, _said in under))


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
