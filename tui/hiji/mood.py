"""How a seat at HIJI feels, going only by what the whole table has seen."""

from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import is_number
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.table.portrait import Mood


def mood(viewpoint: Viewpoint[Board], seat: int) -> Mood:
    """The seat's mood, which is the same from every viewpoint."""
    board = viewpoint.board
    if board.ended:
        return "won" if seat == (board.winner if board.over else board.hand_winner) else "sad"
    if seat == board.turn:
        return "surprised" if board.owed or board.calling else "thinking"
    if felt := _from_last_lap(viewpoint, seat):
        return felt
    if board.sizes[seat] == 1:
        return "pleased"
    return "surprised" if 1 in board.sizes else "resting"


def _from_last_lap(viewpoint: Viewpoint[Board], seat: int) -> Mood | None:
    """The mood that the seat's latest doing has left, if that was within a lap."""
    turns = 0
    for event in viewpoint.events_before(viewpoint.log_length):
        turns += isinstance(event, ev.Turn)
        if turns > viewpoint.board.seats or isinstance(event, ev.Dealt):
            break
        match event:
            case ev.Drew() if event.seat == seat:
                if event.reason != "turn":
                    return "hurt"
                return "sad" if event.count > 1 else None
            case ev.Skipped() if event.seat == seat:
                return "sulking"
            case ev.Threw() if event.seat == seat:
                plain = len(event.cards) == 1 and is_number(event.cards[0])
                return None if plain else "pleased"
            case ev.Exchanged() if event.source in (seat, None):
                return "surprised"
    return None
