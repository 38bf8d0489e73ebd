"""How a seat at MahJong feels, going only by what the whole table has seen."""

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.table.portrait import Mood


def mood(viewpoint: Viewpoint[Board], seat: int) -> Mood:
    """The seat's mood, which is the same from every viewpoint.

    Nobody thinks while a tile is on offer: that would tell who can claim it.
    """
    board = viewpoint.board
    if board.ended:
        return _at_the_end(board, seat)
    to_move = seat == board.turn and board.offer is None
    discards = 0
    for event in viewpoint.events_before(viewpoint.log_length):
        discards += isinstance(event, ev.Discarded)
        if discards > (0 if to_move else 2) or isinstance(event, ev.Dealt):
            break
        match event:
            case ev.Claimed() | ev.Declared() | ev.Adding() | ev.Flowered() if event.seat == seat:
                return "pleased"
            case ev.Claimed() if event.source == seat:
                return "surprised"
    return "thinking" if to_move else "resting"


def _at_the_end(board: Board, seat: int) -> Mood:
    winner = board.winner if board.over else board.hand_winner
    if seat == winner:
        return "won"
    if seat == board.hand_winner:
        return "pleased"
    if board.win and seat == board.win.source:
        return "hurt"
    return "sulking" if winner is None else "sad"
