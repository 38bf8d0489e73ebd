"""Whether a tile that gave another player the win was a fault, by what could be seen then."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.evaluation import Evaluation, evaluate
from parlour.core.mahjong.coach.loss import loss_of
from parlour.core.mahjong.coach.risk_levels import HIGH_RISK, LOW_RISK
from parlour.core.mahjong.coach.signs import OF_DANGER, Sign, sign_of, sign_of_danger
from parlour.core.mahjong.moves import Discard, Gang, Hu, Move
from parlour.core.mahjong.tiles import Tile

# Chosen, not tuned.
_MUCH_SAFER = 0.5  # a move with at most this share of another's risk
_MOSTLY = 0.5  # the share of a loss from which it is put down to the danger


class Verdict(Enum):
    """What a deal-in comes to. The first two were avoidable, and the last two bad luck."""

    GAVE_UP_A_WIN = auto()
    AVOIDABLE = auto()  # the coach had a better move, which was much safer
    WORTH_THE_RISK = auto()  # there was a much safer move, but the coach would run a risk too
    NOTHING_SAFER = auto()
    SMALL_RISK = auto()


class Risked(NamedTuple):
    """A move that shows a tile to the table, with its chance of dealing in."""

    move: Discard | Gang
    risk: float
    sign: Phrase | None  # of its danger or its safety, if the table showed one

    @property
    def tile(self) -> Tile:
        return self.move.tile


class DealIn(NamedTuple):
    """The judgement of a discard that was won on, or of a Gang that was robbed."""

    verdict: Verdict
    made: Risked
    safer: Risked | None  # the coach's move if it was avoidable, or the safest if worth the risk
    approved: bool  # whether the coach finds no better move


def judge_deal_in(board: Board, legal: Sequence[Move], move: Discard | Gang, winner: int) -> DealIn:
    """Judge the move on the board that its player had. Who won only decides whose sign is told."""
    ranked = evaluate(board, legal, only=move)
    best = ranked[0]
    made = next(each for each in ranked if each.move == move)
    loss = loss_of(board, made, best)
    signs = sign_of_danger(board, move.tile, winner), sign_of(board, move.tile, made.danger)
    warning = next((sign for sign in signs if sign.kind in OF_DANGER), None)
    own = Risked(move, made.risk, warning if made.risk >= LOW_RISK else None)
    if best.move == Hu():
        return DealIn(Verdict.GAVE_UP_A_WIN, own, None, approved=False)
    is_high = made.risk >= HIGH_RISK
    was_warned = own.sign is not None and made.risked - best.risked >= _MOSTLY * loss
    if loss and _is_much_safer(best, made) and (is_high or was_warned):
        return DealIn(Verdict.AVOIDABLE, own, _as_safer(board, best), approved=False)
    if not is_high:
        return DealIn(Verdict.SMALL_RISK, own, None, approved=not loss)
    safest = min(ranked, key=lambda each: max(each.risk, LOW_RISK))  # of the safe, the best
    if _is_much_safer(safest, made):
        return DealIn(Verdict.WORTH_THE_RISK, own, _as_safer(board, safest), approved=not loss)
    return DealIn(Verdict.NOTHING_SAFER, own, None, approved=not loss)


def _is_much_safer(one: Evaluation, other: Evaluation) -> bool:
    return one.risk <= _MUCH_SAFER * other.risk


def _as_safer(board: Board, judged: Evaluation) -> Risked:
    move = judged.move
    assert isinstance(move, Discard | Gang), "a turn has no other move but Hu"
    sign = sign_of(board, move.tile, judged.danger)
    reassures = isinstance(move, Discard) and sign.kind not in {*OF_DANGER, Sign.NO_SIGN}
    return Risked(move, judged.risk, sign if reassures else None)
