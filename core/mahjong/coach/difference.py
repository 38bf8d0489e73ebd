"""What really sets two moves apart, worked out from their evaluations.

The gap between their values is split into what the danger, the chance of winning and the size of
the win each account for. The largest part is then traced to something that a player can see.
"""

from enum import StrEnum, auto
from statistics import fmean
from typing import NamedTuple

from parlour.core.game.hands import without
from parlour.core.mahjong.ai.odds import unseen
from parlour.core.mahjong.ai.plans import after_call
from parlour.core.mahjong.ai.stakes import usual_stakes
from parlour.core.mahjong.analysis.efficiency import outlook, shanten
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.aim import Aim
from parlour.core.mahjong.coach.aim_remarks import main_pattern
from parlour.core.mahjong.coach.evaluation import Evaluation
from parlour.core.mahjong.coach.risk_levels import LOW_RISK
from parlour.core.mahjong.moves import Discard, Gang, Pass, SetCall
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.fan_ids import HongKongFan, McrFan
from parlour.core.mahjong.tiles import REACH

# Chosen, not tuned.
_SLIGHT = 0.05  # points: a part of a gap that is too small to speak of
_ACCOUNTED = 0.4  # of a gap in chance, the share that a gap in useful tiles must match
_SAME_CHANCE = 0.95  # the ratio down to which two chances of winning count as one
_SAME_COST = 0.8  # and two costs of dealing in, which are rougher


class Kind(StrEnum):
    """The skill that a loss is put down to."""

    PATTERN = auto()
    EFFICIENCY = auto()
    CLAIMS = auto()
    DEFENCE = auto()


class Edge(StrEnum):
    """The ways in which one move can be better than another."""

    NOTHING_TO_CHOOSE = auto()
    LITTLE_TO_CHOOSE = auto()
    BY_ESTIMATE = auto()

    KEEPS_A_WIN = auto()
    TILES_NEARER = auto()
    MORE_USEFUL_TILES = auto()
    MORE_WINNING_TILES = auto()
    WAIT_IS_LET_GO = auto()
    KEEPS_LIKELIEST_HAND = auto()
    LIKELIER_WIN = auto()
    FURTHER_BUT_LIKELIER = auto()

    REACHES_MINIMUM = auto()
    WINS_ON_DISCARD = auto()
    LIKELIER_PATTERN = auto()
    KEEPS_SECOND_PATTERN = auto()
    BIGGER_HAND = auto()
    BIGGER_ON_AVERAGE = auto()

    STAYS_CONCEALED = auto()
    KEEPS_SPECIAL_HAND = auto()
    CLAIM_IS_NO_NEARER = auto()
    EXTRA_PICK_UP = auto()

    SAFER_TILE = auto()
    SAFER_AND_AS_NEAR = auto()
    SAFER_FOR_LESS_CHANCE = auto()
    CHEAPER_IF_IT_LOSES = auto()


OF_SAFETY = frozenset({Edge.SAFER_TILE, Edge.SAFER_AND_AS_NEAR, Edge.SAFER_FOR_LESS_CHANCE})
_OF_DEFENCE = OF_SAFETY | {Edge.CHEAPER_IF_IT_LOSES}
# Nothing on the table shows these, so they are not told of a gap that is within the coach's noise.
_OF_FIGURES = {
    Edge.BY_ESTIMATE,
    Edge.LIKELIER_WIN,
    Edge.BIGGER_ON_AVERAGE,
}
_OF_PATTERN = {
    Edge.REACHES_MINIMUM,
    Edge.WINS_ON_DISCARD,
    Edge.LIKELIER_PATTERN,
    Edge.KEEPS_SECOND_PATTERN,
    Edge.BIGGER_HAND,
    Edge.BIGGER_ON_AVERAGE,
}
_WITHOUT_SETS = {
    McrFan.SEVEN_PAIRS,
    McrFan.SEVEN_SHIFTED_PAIRS,
    McrFan.THIRTEEN_ORPHANS,
    McrFan.GREATER_HONORS_AND_KNITTED_TILES,
    McrFan.LESSER_HONORS_AND_KNITTED_TILES,
    HongKongFan.SEVEN_PAIRS,
    HongKongFan.THIRTEEN_ORPHANS,
}


class Difference(NamedTuple):
    """Why one move is better than another, with what each has of it: a count, a chance, a fan."""

    edge: Edge
    better: float | str | None = None
    worse: float | str | None = None


def difference(board: Board, better: Evaluation, worse: Evaluation, loss: float) -> Difference:
    """The real difference between two moves, neither a Hu, of which the worse has this loss."""
    found = _Pair(board, better, worse).difference()
    is_faint = found.edge in _OF_FIGURES or (found.edge in _OF_DEFENCE and worse.risk < LOW_RISK)
    if found.edge == Edge.CHEAPER_IF_IT_LOSES:
        is_faint |= better.danger.cost > _SAME_COST * worse.danger.cost
    return Difference(Edge.LITTLE_TO_CHOOSE) if is_faint and not loss else found


def kind_of(board: Board, better: Evaluation, worse: Evaluation, edge: Edge) -> Kind:
    """The skill that it takes to see this edge of one move over another."""
    if edge in _OF_DEFENCE:
        return Kind.DEFENCE
    if not (isinstance(better.move, Discard) and isinstance(worse.move, Discard)):
        return Kind.CLAIMS
    if edge in (Edge.TILES_NEARER, Edge.KEEPS_A_WIN):
        # If the worse is as near to sets and a pair, it is fan that it has given up.
        shapes = board.ruleset.shapes
        one, other = (shanten(*hand_after(board, each), shapes) for each in (better, worse))
        return Kind.PATTERN if other <= one and board.ruleset.minimum else Kind.EFFICIENCY
    return Kind.PATTERN if edge in _OF_PATTERN else Kind.EFFICIENCY


def hand_after(board: Board, move: Evaluation) -> Hand:
    """The viewer's hand once the move and its discard are made."""
    seat = board.viewer or 0
    call = move.move
    tiles, melds = board.hand, board.melds[seat]
    if isinstance(call, SetCall):
        tiles, melds = after_call(board, seat, call)
    return Hand(without(tiles, [move.discard] if move.discard else []), list(melds))


def _copies(move: Evaluation) -> int:
    return sum(move.useful.values())


def _nearest(move: Evaluation) -> list[Aim]:
    """The move's aims that lack the fewest tiles. Those of a ready hand are its waits."""
    return [aim for aim in move.aims if aim.away == move.away]


def _must_be_drawn(move: Evaluation) -> bool:
    """Whether every wait of a ready hand wins only if it is picked up."""
    drawn = (aim for aim in _nearest(move) if aim.conditions.self_drawn and not aim.avoidable)
    return {aim.win.tile for aim in drawn} == set(move.useful)


def _reach(move: Evaluation) -> float:
    """How many runs a winning tile fits, on average. The fewer, the sooner it is let go."""
    return sum(REACH[tile] * count for tile, count in move.useful.items()) / _copies(move)


class _Pair:
    """A better move and a worse one."""

    def __init__(self, board: Board, better: Evaluation, worse: Evaluation) -> None:
        self._board = board
        self._better = better
        self._worse = worse

    def difference(self) -> Difference:
        better, worse = self._better, self._worse
        if better.value - worse.value < _SLIGHT:
            return Difference(Edge.NOTHING_TO_CHOOSE)
        spared = usual_stakes(self._board.ruleset, self._board.seats).loss  # by winning first
        at_stake = fmean([better.gain, worse.gain]) + spared
        parts = [
            ((better.chance - worse.chance) * at_stake, self._by_chance),
            ((better.gain - worse.gain) * fmean([better.chance, worse.chance]), self._by_size),
            (worse.risked - better.risked, self._by_danger),
        ]
        parts.sort(key=lambda part: -part[0])
        found = (explain() for points, explain in parts if points > 0)
        return next(filter(None, found), Difference(Edge.BY_ESTIMATE))

    def _is_as_near(self) -> bool:
        """Whether both are known to be equally far from a win. A very far hand is not counted."""
        better, worse = self._better, self._worse
        return (
            better.away is not None and better.away == worse.away and better.exact and worse.exact
        )

    def _by_danger(self) -> Difference | None:
        better, worse = self._better, self._worse
        risks = round(better.risk, 4), round(worse.risk, 4)
        less, more = round(better.danger.cost), round(worse.danger.cost)
        # The cost is the difference if it grows by more than the risk does.
        if less < more and better.risk * more > worse.risk * less > 0:
            return Difference(Edge.CHEAPER_IF_IT_LOSES, less, more)
        if better.risk >= worse.risk:
            return None
        if better.chance < _SAME_CHANCE * worse.chance:
            return Difference(Edge.SAFER_FOR_LESS_CHANCE, *risks)
        as_near = self._is_as_near()
        return Difference(Edge.SAFER_AND_AS_NEAR if as_near else Edge.SAFER_TILE, *risks)

    def _by_size(self) -> Difference | None:
        better, worse = self._better, self._worse
        if not (better.aims and worse.aims):
            return None
        if lost := self._lost_by_claiming():
            return lost
        # Of a move that goes back a step, a player sees the step and not the fan.
        is_nearer = worse.exact and (better.away or 0) < (worse.away or 0)
        if is_nearer and better.chance > worse.chance:
            return self._by_chance()
        more, less = better.aims[0].toward_minimum, worse.aims[0].toward_minimum
        if more > less:
            return Difference(Edge.BIGGER_HAND, more, less)
        return Difference(Edge.BIGGER_ON_AVERAGE)

    def _by_chance(self) -> Difference | None:
        better, worse = self._better, self._worse
        if better.away is None:
            return None
        if self._is_ready_but_short(worse):
            return Difference(Edge.REACHES_MINIMUM, self._board.ruleset.minimum)
        if lost := self._lost_by_claiming():
            return lost
        chances = round(better.chance, 4), round(worse.chance, 4)
        if worse.away is None:
            return Difference(Edge.KEEPS_A_WIN if worse.exact else Edge.LIKELIER_WIN, *chances)
        if better.away < worse.away and worse.exact:
            return Difference(Edge.TILES_NEARER, better.away, worse.away)
        if better.away > worse.away and better.exact:
            return Difference(Edge.FURTHER_BUT_LIKELIER, *chances)
        if found := (self._is_as_near() and self._when_as_near()) or self._by_pattern():
            return found
        keeps = better.aims and self._breaks_up(better.aims[0])
        return Difference(Edge.KEEPS_LIKELIEST_HAND if keeps else Edge.LIKELIER_WIN, *chances)

    def _when_as_near(self) -> Difference | None:
        """What makes a win likelier, of two hands that are equally far from one."""
        better, worse = self._better, self._worse
        ready = better.away == 1
        if isinstance(better.move, Pass) and not isinstance(worse.move, Gang) and not ready:
            return Difference(Edge.CLAIM_IS_NO_NEARER)
        # A count is the difference only if it accounts for much of the gap in chance.
        gap = better.chance / worse.chance - 1 if worse.chance else 0
        if _copies(better) > _copies(worse) * (1 + min(gap, 1) * _ACCOUNTED):
            more = Edge.MORE_WINNING_TILES if ready else Edge.MORE_USEFUL_TILES
            return Difference(more, _copies(better), _copies(worse))
        if isinstance(better.move, Gang) and not isinstance(worse.move, Gang):
            return Difference(Edge.EXTRA_PICK_UP)
        on_discard = any(not aim.conditions.self_drawn for aim in _nearest(better))
        if ready and _must_be_drawn(worse) and on_discard:
            return Difference(Edge.WINS_ON_DISCARD)
        if isinstance(better.move, Pass) and not isinstance(worse.move, Gang):
            return Difference(Edge.CLAIM_IS_NO_NEARER)
        if ready and on_discard and _reach(better) < _reach(worse):
            return Difference(Edge.WAIT_IS_LET_GO)
        return None

    def _by_pattern(self) -> Difference | None:
        """A pattern that the better move plays for and the worse one does not."""
        board, better, worse = self._board, self._better, self._worse
        if not (better.aims and worse.aims):
            return None
        own, *others = (main_pattern(board, aim) for aim in better.aims)
        rivals = [main_pattern(board, aim) for aim in worse.aims]
        if own and rivals[0] and own != rivals[0]:
            return Difference(Edge.LIKELIER_PATTERN, own, rivals[0])
        for aim, pattern in zip(better.aims[1:], others, strict=True):
            if pattern and pattern not in (own, *rivals) and self._breaks_up(aim):
                return Difference(Edge.KEEPS_SECOND_PATTERN, pattern)
        return None

    def _breaks_up(self, aim: Aim) -> bool:
        """Whether the worse of two discards is a tile that this aim of the better one uses."""
        move = self._worse.move
        if not (isinstance(move, Discard) and isinstance(self._better.move, Discard)):
            return False
        return aim.kept.count(move.tile) == self._board.hand.count(move.tile)

    def _lost_by_claiming(self) -> Difference | None:
        """What the worse move gives up, if it claims a set and the better one plays concealed."""
        board, better = self._board, self._better
        if not (isinstance(better.move, Pass) and better.aims):
            return None
        aim = better.aims[0]
        # Its largest fan may be one that survives a claim, such as a flush.
        if special := next((fan.name for fan in aim.score.fan if fan.name in _WITHOUT_SETS), None):
            return Difference(Edge.KEEPS_SPECIAL_HAND, special)
        is_concealed = all(meld.concealed for meld in board.melds[board.viewer or 0])
        if is_concealed and aim.conditions.concealed:
            return Difference(Edge.STAYS_CONCEALED, board.ruleset.minimum)
        return None

    def _is_ready_but_short(self, move: Evaluation) -> bool:
        """Whether an unseen tile would complete the hand, and yet none would reach the minimum."""
        board = self._board
        if move.away == 1 or not board.ruleset.minimum:
            return False
        left = outlook(*hand_after(board, move), (), board.ruleset.shapes)
        copies = unseen(board, board.viewer or 0)
        return left.shanten == 0 and any(copies[tile] for tile in left.useful)
