"""Advice on each MahJong move: what it loses against the best, and why.

A reason has up to three remarks: the hand that the move plays for, its real difference from
another move, and its danger with the sign of it.
"""

from collections.abc import Sequence
from enum import auto

from parlour.core.game.advice import Advice
from parlour.core.game.phrases import Phrase, PhraseKind
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.aim_remarks import remark_on_aim
from parlour.core.mahjong.coach.difference import (
    Kind,
    difference,
    kind_of,
)
from parlour.core.mahjong.coach.evaluation import Evaluation, evaluate
from parlour.core.mahjong.coach.loss import LEAST_MISTAKE as LEAST_MISTAKE
from parlour.core.mahjong.coach.loss import loss_of
from parlour.core.mahjong.coach.risk_levels import LOW_RISK
from parlour.core.mahjong.coach.signs import OF_DANGER, Sign, sign_of
from parlour.core.mahjong.moves import Chi, Discard, Gang, Hu, Move, Peng, SetCall
from parlour.core.mahjong.rulesets.barred import barred_shape
from parlour.core.mahjong.tiles import Tile

KINDS: Sequence[str] = tuple(Kind)


class Tip(PhraseKind):
    """What the coach can say: the name of a move, or the reason for its worth."""

    DISCARD_TILE = auto()
    CALL_CHI = auto()
    CALL_PENG = auto()
    CALL_GANG = auto()
    CALL_HU = auto()
    PASS_TILE = auto()

    # A move as it is named within the reason for another.
    THAN_DISCARD = auto()
    THAN_CHI = auto()
    THAN_PENG = auto()
    THAN_GANG = auto()
    THAN_PASS = auto()

    HAND_IS_COMPLETE = auto()
    GIVES_UP_HU = auto()
    MOVE_REASON = auto()
    DIFFERS_FROM = auto()
    TILE_DANGER = auto()
    TILE_IS_RISKY = auto()


def advise(board: Board, legal: Sequence[Move], only: Move | None = None) -> list[Advice[Move]]:
    """Advice on every legal move, the best first. With `only`, on the best and that one."""
    return advice_on(board, evaluate(board, legal, only), only)


def advice_on(
    board: Board, ranked: Sequence[Evaluation], only: Move | None = None
) -> list[Advice[Move]]:
    """The advice on moves that have been evaluated already, in their order."""
    losses = tuple(loss_of(board, each, ranked[0]) for each in ranked)
    advice = []
    for place, (each, loss) in enumerate(zip(ranked, losses, strict=True)):
        if only in (None, each.move) or not place:
            reason, kind = _explained(board, place, place or 1, ranked, losses)
            value = round(each.value, 2)
            told = Advice(each.move, value, loss, _name(each.move), reason, kind, losses)
            if only and loss and place > 1:
                told = told._replace(rebuttal=_explained(board, 0, place, ranked, losses)[0])
            advice.append(told)
    return advice


def remark(board: Board) -> Phrase | None:
    """Why no move aims at a special hand that the viewer is near, if the rules bar it."""
    barred = barred_shape(board.ruleset, board.hand, board.melds[board.viewer or 0])
    return barred.phrase if barred else None


def _explained(
    board: Board, place: int, behind: int, ranked: Sequence[Evaluation], losses: Sequence[float]
) -> tuple[Phrase, Kind]:
    """The reason and its kind for one of two moves: the best, and the one in place `behind`."""
    best, item = ranked[0], ranked[place]
    if best.move == Hu():
        return Tip.GIVES_UP_HU() if place else Tip.HAND_IS_COMPLETE(), Kind.CLAIMS
    kind, compared = Kind.EFFICIENCY, None
    # Danger is left out while no tile has any.
    danger = _danger(board, item) if any(each.risk >= LOW_RISK for each in ranked) else None
    if len(ranked) > 1:
        worse, loss = ranked[behind], losses[behind]
        found = difference(board, best, worse, loss)
        kind = kind_of(board, best, worse, found.edge)
        compared = Tip.DIFFERS_FROM(
            edge=found.edge,
            ahead=not place,
            close=not loss,
            rival=_name_as_rival(best.move if place else worse.move),
            better=found.better,
            worse=found.worse,
            unit=board.ruleset.unit,
        )
        if kind is Kind.DEFENCE:  # the difference has the figures, and leaves the sign to tell
            danger = _warning(board, worse)
    reason = Tip.MOVE_REASON(
        move=_name(item.move),  # which shares the reason's lines, and so limits what it can say
        then=item.discard if isinstance(item.move, SetCall) else None,
        aim=remark_on_aim(board, item),
        brief_aim=remark_on_aim(board, item, brief=True),
        difference=compared,
        danger=danger,
        defends=kind is Kind.DEFENCE,
    )
    return reason, kind


def _danger(board: Board, item: Evaluation) -> Phrase | None:
    """The risk of the move's tile, with a sign if one sets it apart from the others."""
    if not (tile := tile_risked(item)):
        return None
    sign = sign_of(board, tile, item.danger)
    shown = None if sign.kind in (Sign.NO_SIGN, Sign.EARLY_IN_HAND) else sign
    return Tip.TILE_DANGER(risk=round(item.risk, 4), low=item.risk < LOW_RISK, sign=shown)


def _warning(board: Board, item: Evaluation) -> Phrase | None:
    """What shows that the move's tile is risky, if anything does."""
    if not (tile := tile_risked(item)):
        return None
    sign = sign_of(board, tile, item.danger)
    warns = sign.kind in OF_DANGER - {Sign.LATE_IN_HAND}
    return Tip.TILE_IS_RISKY(tile=tile, sign=sign) if warns else None


def tile_risked(item: Evaluation) -> Tile | None:
    """The tile that the move lets go, or adds to a Peng."""
    return item.discard or (item.move.tile if isinstance(item.move, Gang) and item.risk else None)


def _name(move: Move) -> Phrase:
    match move:
        case Discard():
            return Tip.DISCARD_TILE(tile=move.tile)
        case Chi():
            return Tip.CALL_CHI(tiles=move.tiles)
        case Peng():
            return Tip.CALL_PENG(tile=move.tile)
        case Gang():
            return Tip.CALL_GANG(tile=move.tile)
        case Hu():
            return Tip.CALL_HU()
    return Tip.PASS_TILE()


def _name_as_rival(move: Move) -> Phrase:
    match move:
        case Discard():
            return Tip.THAN_DISCARD(tile=move.tile)
        case Chi():
            return Tip.THAN_CHI(tiles=move.tiles)
        case Peng():
            return Tip.THAN_PENG()
        case Gang():
            return Tip.THAN_GANG(tile=move.tile)
    return Tip.THAN_PASS()
