"""How near each move leaves any complete hand, whatever it would count."""

from collections.abc import Sequence

from parlour.core.game.hands import without
from parlour.core.mahjong.ai.plans import after_call
from parlour.core.mahjong.analysis.efficiency import Outlook, discards, outlook
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Discard, Gang, Move, Pass, SetCall


def outlooks(board: Board, legal: Sequence[Move]) -> dict[Move, Outlook]:
    """How near a win each move but Hu leaves the hand. A Peng or a Chi with its best discard."""
    assert board.viewer is not None, "only a seat has moves"
    melds = board.melds[board.viewer]
    seen = board.seen_by(board.viewer)
    shapes = board.ruleset.shapes
    found: dict[Move, Outlook] = {}
    if board.offer:
        found[Pass()] = outlook(board.hand, melds, seen, shapes)
        if not board.offer.robbing:
            seen = without(seen, [board.offer.tile])
    else:
        found |= {Discard(t): left for t, left in discards(board.hand, melds, seen, shapes).items()}
    for call in legal:
        if isinstance(call, Gang):
            found[call] = outlook(*after_call(board, board.viewer, call), seen, shapes)
        elif isinstance(call, SetCall):
            ranked = discards(*after_call(board, board.viewer, call), seen, shapes)
            found[call] = next(iter(ranked.values()))
    return found
