"""What a won hand is worth at this table, and who pays."""

from parlour.core.game.hands import without
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.rulesets.fan.count import Circumstances, score
from parlour.core.mahjong.tiles import COPIES, tiles_in

BASE = 8  # from every loser


def settle(board: Board, win: ev.Won) -> ev.Scored:
    """The board shows every hand, and has not yet been told of the win."""
    melds, robbed = board.melds[win.seat], bool(board.offer and board.offer.robbing)
    shown = [*board.seen_by(win.seat), *tiles_in(melds)]
    # A winning discard still lies among the others.
    earlier = shown.count(win.tile) - (win.source is not None and not robbed)
    circumstances = Circumstances(
        self_drawn=win.source is None,
        seat_wind=board.wind_of(win.seat),
        round_wind=board.round,
        last_of_wall=not board.wall and not robbed,
        last_of_four=earlier == COPIES - 1,
        gang=robbed or (win.source is None and board.replacement),
    )
    waiting = without(win.hands[win.seat], [win.tile])
    total, fan, groups = score(waiting, melds, win.tile, circumstances, board.options.special_hands)
    gains = [-BASE - (total if win.source in (None, seat) else 0) for seat in range(board.seats)]
    gains[win.seat] -= sum(gains)
    return ev.Scored(fan, groups, tuple(gains))
