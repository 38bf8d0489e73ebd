"""MahJong's bots. Each sees its own board and its legal moves, and nothing else."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.core.game.chance import Chance
from parlour.core.mahjong.ai.aims import aimed_outlooks
from parlour.core.mahjong.ai.coach import outlooks
from parlour.core.mahjong.ai.danger import risks
from parlour.core.mahjong.ai.hand_value import USUAL_FAN, HandValues, PackedHand
from parlour.core.mahjong.ai.plans import after_call
from parlour.core.mahjong.analysis.efficiency import Outlook, discards
from parlour.core.mahjong.analysis.packed import BIT, pack
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Discard, Gang, Hu, Move, Pass, SetCall
from parlour.core.mahjong.tiles import REACH, Tile, in_order, is_honour

_HOARDED = 2  # the lone honours that a beginner cannot part with
_LOOKED_AT = 4  # the most hands that `hard` looks ahead from, besides a pass
_FAR = 2  # the highest shanten at which it looks ahead for a discard
_CLOSE = 0.8  # a hand worth less than this share of the best by the rough figure is left out
_STEP_BACK = 0.55  # the look-ahead flatters a hand that is further from ready
_PICK_UP = 0.08  # the share of a hand's worth that a pick-up adds


class _Plan(NamedTuple):
    move: Move
    hand: PackedHand  # what it leaves
    discard: Tile | None = None


def random(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """The yardstick: takes every Hu, passes every other claim and discards at random."""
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
    aimed = _toward_minimum(board, legal) if board.ruleset.minimum else {}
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
    """Plays for the lowest shanten, then the most useful unseen tiles."""
    if Hu() in legal:
        return Hu()
    left = _toward_minimum(board, legal) if board.ruleset.minimum else outlooks(board, legal)

    def rank(move: Move) -> tuple[int, bool, bool, int, int]:
        # A Gang brings an extra tile, so it need only do no harm. Other claims must gain a step.
        gang = isinstance(move, Gang)
        claim = isinstance(move, SetCall)
        reach = REACH[move.tile] if isinstance(move, Discard) else 0
        return left[move].shanten, not gang, claim, -left[move].copies, reach

    return min(chance.shuffled(left), key=rank)


def hard(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """Plays for the most points: speed and fan one tile ahead, less the risk of each discard."""
    assert board.viewer is not None, "a bot has a seat"
    if Hu() in legal:
        return Hu()
    if board.ruleset.minimum:
        return normal(board, legal, chance)  # its own figures take every complete hand for a win
    seat = board.viewer
    values = HandValues(board, seat)
    risk = {} if board.offer else risks(board, seat, values.unseen)
    # A loser pays the fan anyway when the tile is self-drawn, and always with only one opponent.
    penalty = USUAL_FAN * (board.seats - 2) / (board.seats - 1)
    plans = list(_plans(board, seat, legal))
    steps = {hand: values.shanten(hand) for _, hand, _ in plans}
    nearest = min(steps.values())

    def points(plan: _Plan, worth: float) -> float:
        move, hand, discard = plan
        worth *= _STEP_BACK if steps[hand] > nearest else 1
        if isinstance(move, Gang):
            return worth * (1 + _PICK_UP)
        if board.offer:
            # A claim takes the place of a pick-up, the more so the sooner that was due.
            due = 1 - board.others(board.offer.seat).index(seat) / board.seats
            return worth if discard else worth * (1 + _PICK_UP * due)
        return worth - (risk[discard] * (worth + penalty) if discard else 0)

    rough = {plan: points(plan, values.rough_worth(plan.hand)) for plan in plans}
    ranked = sorted(plans, key=lambda plan: (-rough[plan], REACH.get(plan.discard or "", 0)))
    best = rough[ranked[0]]
    move, hand, discard = ranked[0]
    lone_honour = discard and is_honour(discard) and board.hand.count(discard) == 1
    if not board.offer and (steps[hand] > _FAR or (steps[hand] and lone_honour)):
        return move  # looking ahead would seldom change it
    close = [plan for plan in ranked[:_LOOKED_AT] if best - rough[plan] <= (1 - _CLOSE) * abs(best)]
    if len({move for move, _, _ in close}) == 1:
        return close[0].move
    return max(close, key=lambda plan: points(plan, values.worth_ahead(plan.hand))).move


def _toward_minimum(board: Board, legal: Sequence[Move]) -> dict[Move, Outlook]:
    """Where each move leaves the hand. After a Peng or a Chi, with the best discard."""
    assert board.viewer is not None, "a bot has a seat"
    plans = list(_plans(board, board.viewer, legal))
    left = aimed_outlooks(board, board.viewer, [plan.hand for plan in plans])
    best: dict[Move, Outlook] = {}
    for plan, outlook in zip(plans, left, strict=True):
        so_far = best.get(plan.move, outlook)
        best[plan.move] = min(so_far, outlook, key=lambda each: (each.shanten, -each.copies))
    return best


def _plans(board: Board, seat: int, legal: Sequence[Move]) -> Iterator[_Plan]:
    """Each move, with each discard that may follow it."""
    for move in legal:
        tiles = board.hand
        melds = board.melds[seat]
        if isinstance(move, SetCall):
            tiles, melds = after_call(board, seat, move)
        if isinstance(move, Gang | Pass):
            yield _Plan(move, PackedHand(pack(tiles), tuple(melds)))
            continue
        for tile in [move.tile] if isinstance(move, Discard) else in_order(set(tiles)):
            yield _Plan(move, PackedHand(pack(tiles) - BIT[tile], tuple(melds)), tile)
