"""Two drills that the coach judges: claim or pass, and the safest tile.

A position is used only if the coach prefers one answer by a margin, for a reason that shows.
"""

from functools import partial
from typing import NamedTuple

from parlour.core.game.chance import Chance
from parlour.core.game.hands import without
from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.ai.danger import dangers
from parlour.core.mahjong.ai.plans import after_call
from parlour.core.mahjong.analysis.efficiency import shanten
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.evaluation import Evaluation, evaluate
from parlour.core.mahjong.coach.signs import POINTING, THREAT, Sign, sign_of, sign_of_safety
from parlour.core.mahjong.legal import claim_moves
from parlour.core.mahjong.moves import Chi, Pass, Peng
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.tiles import KINDS, Tile, in_order, is_honour, runs_with
from parlour.core.practice.drill_boards import made_up_board
from parlour.core.practice.drill_hands import can_exist, first_found, patterned_sets, with_declared

CLAIM_MARGIN = 2.0  # points
SAFETY_RATIO = 3.0  # every other tile on offer is at least this many times as risky
SAFETY_MARGIN = 0.015  # and riskier by this much

_CLAIM_TRIES = 150
_SAFETY_TRIES = 300
_LACKING = {"easy": 2, "medium": 3, "hard": 3}  # tiles, of the hand that a position is made from
_FURTHEST = 4  # tiles from a win, beyond which a hand has no plan for a claim to spoil
_TILES_OFFERED = {"easy": 3, "medium": 4, "hard": 4}
# The signs that the safety drill teaches.
_SPENT = {Sign.COPIES_ARE_OUT, Sign.COPIES_ARE_SEEN}
_NOT_WANTED = {Sign.DISCARDED_BY_PLAYER, Sign.OUTSIDE_FLUSH}
_WARNINGS = POINTING | {Sign.SHOWS_MANY_SETS}


class Offered(NamedTuple):
    """A discard that can be claimed, with what the coach makes of the claim and of a pass."""

    board: Board
    claim: Evaluation
    passing: Evaluation

    @property
    def should_claim(self) -> bool:
        return self.claim.value > self.passing.value


class Safety(NamedTuple):
    """A tile to choose, with the coach's signs for it: of safety if it is the safest."""

    tile: Tile
    risk: float
    signs: list[Phrase]


class Threatened(NamedTuple):
    """A table at which another seat may be ready, with the discards to choose from."""

    board: Board
    choices: list[Safety]  # the safest first


def claim_drill(ruleset: str, level: str, chance: Chance) -> Offered:
    """A claim that brings a winning hand nearer, or as often one that brings no win nearer."""
    # Settled first, or the answer that is easier to find would be right more often.
    should_claim = bool(chance.below(2))
    for _ in range(_CLAIM_TRIES):
        if found := _offered(ruleset, level, should_claim, chance):
            return found
    # A good claim is the easier to find.
    return first_found(partial(_offered, ruleset, level, True), chance, _CLAIM_TRIES)


def safety_drill(ruleset: str, level: str, chance: Chance) -> Threatened:
    """A choice of discards under threat.

    On `easy` an honour is safest. Otherwise one player's tiles must be read, or on `hard` two.
    """
    return first_found(partial(_threatened, ruleset, level), chance, _SAFETY_TRIES)


def threats(board: Board) -> list[int]:
    """The other seats that have declared enough sets to be feared."""
    return [seat for seat in board.others(0) if len(board.melds[seat]) >= THREAT]


def _offered(ruleset: str, level: str, should_claim: bool, chance: Chance) -> Offered | None:
    # A declared set gives the pattern away.
    declared_sets = 0 if level == "hard" else chance.below(2)
    whole = with_declared(patterned_sets(ruleset, chance), declared_sets)
    lacking = chance.shuffled(whole.concealed)[: _LACKING[level]]
    strays = [chance.pick(KINDS) for _ in lacking[1:]]
    hand = Hand(in_order([*without(whole.concealed, lacking), *strays]), whole.melds)
    pool = lacking if should_claim else [tile for tile in KINDS if tile not in lacking]
    tempting = [tile for tile in pool if _is_tempting(hand, tile)]
    if not tempting:
        return None
    tile = chance.pick(tempting)
    declared = [chance.below(2) for _ in range(3)]
    board = made_up_board(ruleset, hand, declared, 4 + chance.below(3), chance, tile)
    if not board or not board.offer:
        return None
    claims = claim_moves(board, 0, board.offer)
    if len(claims) != 1 or not isinstance(claims[0], Chi | Peng):
        return None
    if shanten(*after_call(board, 0, claims[0])) >= shanten(*hand):
        return None
    judged = {each.move: each for each in evaluate(board, [*claims, Pass()])}
    found = Offered(board, judged[claims[0]], judged[Pass()])
    return found if found.should_claim == should_claim and _is_clear(found) else None


def _is_tempting(hand: Hand, tile: Tile) -> bool:
    """Whether it can be claimed in just one way, and brings the hand nearer to complete."""
    held = hand.concealed
    runs = sum(set(without(run, [tile])) <= set(held) for run in runs_with(tile))
    if runs + (held.count(tile) > 1) != 1 or not can_exist([*hand.tiles, tile]):
        return False
    return shanten([*held, tile], hand.melds) < shanten(*hand)


def _is_clear(found: Offered) -> bool:
    """Whether one answer is better by a margin, and for a reason that the learner can see."""
    _, claim, passing = found
    if abs(claim.value - passing.value) < CLAIM_MARGIN:
        return False
    if passing.away is None or passing.away > _FURTHEST or not (passing.exact and claim.exact):
        return False
    nearer = claim.away is not None and claim.away < passing.away
    return nearer == found.should_claim


def _threatened(ruleset: str, level: str, chance: Chance) -> Threatened | None:
    tiles = [chance.pick(KINDS) for _ in range(14)]
    # Only a hand that is far from ready should think of nothing but safety.
    if not can_exist(tiles) or shanten(tiles) < 3:
        return None
    second = THREAT if level == "hard" else chance.below(2)
    declared = chance.shuffled([3, second, chance.below(2)])
    board = made_up_board(ruleset, Hand(tiles, []), declared, 8 + chance.below(3), chance)
    if not board:
        return None
    danger = dangers(board)
    held = sorted(in_order(set(tiles)), key=lambda tile: danger[tile].risk)
    safe = (
        Safety(tile, danger[tile].risk, signs)
        for tile in held
        if is_honour(tile) == (level == "easy") and (signs := _safe_from_threats(board, tile))
    )
    if not (best := next(safe, None)):
        return None
    least = max(best.risk * SAFETY_RATIO, best.risk + SAFETY_MARGIN)
    risky = [
        Safety(tile, danger[tile].risk, [sign])
        for tile in held
        if danger[tile].risk >= least
        and not _safe_from_threats(board, tile)
        and (sign := sign_of(board, tile, danger[tile])).kind in _WARNINGS
        and tile not in board.discards[danger[tile].source or 0]
    ]
    others = chance.shuffled(risky)[: _TILES_OFFERED[level] - 1]
    if len(others) < _TILES_OFFERED[level] - 1:
        return None
    return Threatened(board, [best, *sorted(others, key=lambda each: each.risk)])


def _safe_from_threats(board: Board, tile: Tile) -> list[Phrase]:
    """The signs that the tile is safe from every seat that threatens. None if one has no sign."""
    signs = [sign_of_safety(board, tile, seat) for seat in threats(board)]
    telling = _SPENT if is_honour(tile) else _NOT_WANTED
    if not all(sign.kind in telling for sign in signs):
        return []
    return [sign for at, sign in enumerate(signs) if sign not in signs[:at]]
