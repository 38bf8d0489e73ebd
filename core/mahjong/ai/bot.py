"""MahJong's bots. Each sees its own board and its legal moves, and nothing else."""

from collections.abc import Sequence

from parlour.core.game.chance import Chance
from parlour.core.mahjong.ai.common_patterns import pattern_outlooks
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.outlooks import outlooks
from parlour.core.mahjong.ai.plans import plans
from parlour.core.mahjong.ai.worth import judge_plans
from parlour.core.mahjong.analysis.efficiency import Outlook, discards
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Discard, Gang, Hu, Move, Pass, SetCall
from parlour.core.mahjong.tiles import REACH, Tile, is_honour

_HOARDED = 2  # the lone honours that a beginner cannot part with


def random(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """The bot that others are measured by: it takes a Hu, passes all else, discards at random."""
    for move in Hu(), Pass():
        if move in legal:
            return move
    return chance.pick([move for move in legal if isinstance(move, Discard)])


def easy(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """A beginner: claims whatever it can, hoards honours and never looks at the table."""
    assert board.viewer is not None, "a bot has a seat"
    if Hu() in legal:
        return Hu()
    calls = [move for move in legal if isinstance(move, SetCall)]
    aimed = _outlooks_for_minimum(board, legal) if board.ruleset.minimum else {}
    if aimed:
        # Even a beginner learns not to claim its way to a hand that cannot win.
        nearest = min(outlook.shanten for outlook in aimed.values())
        calls = [call for call in calls if aimed[call].shanten == nearest]
    if calls or board.offer:
        return calls[0] if calls else Pass()
    hand = board.hand
    if aimed:
        left = {move.tile: aimed[move] for move in aimed if isinstance(move, Discard)}
    else:
        left = discards(hand, board.melds[board.viewer], shapes=board.ruleset.shapes)
    lone = [tile for tile in left if is_honour(tile) and hand.count(tile) == 1]
    hoard = lone if len(lone) <= _HOARDED else []

    def rank(tile: Tile) -> tuple[int, bool, int]:
        return left[tile].shanten, tile in hoard, -len(left[tile].useful)

    return Discard(min(chance.shuffled(left), key=rank))


def normal(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """A sound player: goes for the lowest shanten, then the most useful unseen tiles."""
    if Hu() in legal:
        return Hu()
    left = _outlooks_for_minimum(board, legal) if board.ruleset.minimum else outlooks(board, legal)

    def rank(move: Move) -> tuple[int, bool, bool, int, int]:
        # A Gang brings an extra tile, so it need only do no harm. Other claims must gain a step.
        gang = isinstance(move, Gang)
        claim = isinstance(move, SetCall)
        reach = REACH[move.tile] if isinstance(move, Discard) else 0
        return left[move].shanten, not gang, claim, -left[move].copies, reach

    return min(chance.shuffled(left), key=rank)


def hard(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """The coach as a player: makes the move that brings the most points on average."""
    return Hu() if Hu() in legal else judge_plans(Odds(board), legal)[0].plan.move


def _outlooks_for_minimum(board: Board, legal: Sequence[Move]) -> dict[Move, Outlook]:
    """How near each move leaves a win that reaches the minimum, with its best discard."""
    assert board.viewer is not None, "a bot has a seat"
    choices = list(plans(board, legal))
    left = pattern_outlooks(board, board.viewer, choices)
    best: dict[Move, Outlook] = {}
    for plan, outlook in zip(choices, left, strict=True):
        so_far = best.get(plan.move, outlook)
        best[plan.move] = min(so_far, outlook, key=lambda each: (each.shanten, -each.copies))
    return best
