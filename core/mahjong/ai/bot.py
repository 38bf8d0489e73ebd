"""MahJong's bots. Each sees its own board and its legal moves, and nothing else."""

from collections.abc import Iterator, Sequence

from parlour.core.game.chance import Chance
from parlour.core.game.hands import without
from parlour.core.mahjong.ai.coach import outlooks
from parlour.core.mahjong.ai.danger import risks
from parlour.core.mahjong.ai.hand_value import USUAL_FAN, PackedHand, Prospects
from parlour.core.mahjong.analysis.efficiency import discards
from parlour.core.mahjong.analysis.packed import BIT, pack
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Discard, Gang, Hu, Move, Pass, SetCall
from parlour.core.mahjong.tiles import REACH, Meld, Tile, in_order, is_honour

_HOARDED = 2  # the lone honours that a beginner cannot part with
_STUDIED = 4  # the most hands that `hard` looks ahead from, besides a pass
_FAR = 2  # the highest shanten at which it looks ahead for a discard
_CLOSE = 0.8  # a hand worth less than this share of the best at a glance is not studied
_STEP_BACK = 0.55  # the look-ahead flatters a hand that is further from ready
_PICK_UP = 0.08  # the share of a hand's worth that a pick-up adds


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
    if calls := [move for move in legal if isinstance(move, SetCall)]:
        return calls[0]
    hand = board.hand
    left = discards(hand, board.melds[board.viewer], special=board.options.special_hands)
    lone = [tile for tile in left if is_honour(tile) and hand.count(tile) == 1]
    hoard = lone if len(lone) <= _HOARDED else []

    def rank(tile: Tile) -> tuple[int, bool, int]:
        return left[tile].shanten, tile in hoard, -len(left[tile].useful)

    return Discard(min(chance.shuffled(left), key=rank))


def normal(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """Plays for the lowest shanten, then the most useful unseen tiles."""
    if Hu() in legal:
        return Hu()
    left = outlooks(board, legal)

    def rank(move: Move) -> tuple[int, bool, bool, int, int]:
        # A Gang brings an extra tile, so it need only do no harm. Other claims must gain a step.
        gang, claim = isinstance(move, Gang), isinstance(move, SetCall)
        reach = REACH[move.tile] if isinstance(move, Discard) else 0
        return left[move].shanten, not gang, claim, -left[move].copies, reach

    return min(chance.shuffled(left), key=rank)


def hard(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """Plays for the most points: speed and fan one tile ahead, less the risk of each discard."""
    assert board.viewer is not None, "a bot has a seat"
    if Hu() in legal:
        return Hu()
    seat = board.viewer
    prospects = Prospects(board, seat)
    risk = {} if board.offer else risks(board, seat, prospects.unseen)
    # A loser pays the fan anyway when the tile is self-drawn, and always with only one opponent.
    penalty = USUAL_FAN * (board.seats - 2) / (board.seats - 1)
    plans = list(_plans(board, seat, legal))
    steps = {hand: prospects.shanten(hand) for _, hand, _ in plans}
    nearest = min(steps.values())

    def points(plan: tuple[Move, PackedHand, Tile | None], worth: float) -> float:
        move, hand, discard = plan
        worth *= _STEP_BACK if steps[hand] > nearest else 1
        if isinstance(move, Gang):
            return worth * (1 + _PICK_UP)
        if board.offer:
            # A claim takes the place of a pick-up, the more so the sooner that was due.
            due = 1 - board.others(board.offer.seat).index(seat) / board.seats
            return worth if discard else worth * (1 + _PICK_UP * due)
        return worth - (risk[discard] * (worth + penalty) if discard else 0)

    glanced = {plan: points(plan, prospects.glance(plan[1])) for plan in plans}
    ranked = sorted(plans, key=lambda plan: (-glanced[plan], REACH.get(plan[2] or "", 0)))
    best, (move, hand, discard) = glanced[ranked[0]], ranked[0]
    lone_honour = discard and is_honour(discard) and board.hand.count(discard) == 1
    if not board.offer and (steps[hand] > _FAR or (steps[hand] and lone_honour)):
        return move  # looking ahead would seldom change it
    close = [plan for plan in ranked[:_STUDIED] if best - glanced[plan] <= (1 - _CLOSE) * abs(best)]
    if len({move for move, _, _ in close}) == 1:
        return close[0][0]
    return max(close, key=lambda plan: points(plan, prospects.study(plan[1])))[0]


def _plans(
    board: Board, seat: int, legal: Sequence[Move]
) -> Iterator[tuple[Move, PackedHand, Tile | None]]:
    """Each move with each discard that may follow it, and the hand that they leave."""
    melds = tuple(board.melds[seat])
    for move in legal:
        if isinstance(move, Discard):
            yield move, PackedHand(pack(board.hand) - BIT[move.tile], melds), move.tile
        elif isinstance(move, Gang):
            concealed = board.hand.count(move.tile) == len(move.tiles)
            kept = [tile for tile in board.hand if tile != move.tile]
            others = [meld for meld in melds if meld != Meld(move.tiles[:3])]
            yield move, PackedHand(pack(kept), (*others, Meld(move.tiles, concealed))), None
        elif isinstance(move, SetCall) and board.offer:
            kept = without([*board.hand, board.offer.tile], move.tiles)
            for tile in in_order(set(kept)):
                yield move, PackedHand(pack(kept) - BIT[tile], (*melds, Meld(move.tiles))), tile
        else:
            yield move, PackedHand(pack(board.hand), melds), None
