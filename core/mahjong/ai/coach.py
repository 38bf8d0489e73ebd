"""Advice on each MahJong move: what it loses against the best, and why."""

from collections.abc import Sequence
from enum import StrEnum, auto

from parlour.core.game.advice import Advice
from parlour.core.game.hands import without
from parlour.core.game.phrases import Fact, Phrase, PhraseKind
from parlour.core.mahjong.ai.evaluation import Evaluation, evaluate
from parlour.core.mahjong.ai.loss import LEAST_MISTAKE as LEAST_MISTAKE
from parlour.core.mahjong.ai.loss import loss_of
from parlour.core.mahjong.ai.plans import after_call
from parlour.core.mahjong.ai.risk_levels import LOW_RISK
from parlour.core.mahjong.analysis.efficiency import Outlook, discards, outlook, shanten
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Chi, Discard, Gang, Hu, Move, Pass, Peng, SetCall
from parlour.core.mahjong.rulesets.barred import barred_shape

# Chosen, not tuned. All but the last two are in points.
_THREAT = 0.3  # the expected cost of a tile that is worth playing safe for
_HOPELESS = 0.03  # the chance of winning below which a hand plays safe


class Kind(StrEnum):
    """The skill that a loss is put down to."""

    PATTERN = auto()
    EFFICIENCY = auto()
    CLAIMS = auto()
    DEFENCE = auto()


KINDS: Sequence[str] = tuple(Kind)


class Tip(PhraseKind):
    """What the coach can say: the name of a move, or the reason for its worth."""

    DISCARD_TILE = auto()
    CALL_CHI = auto()
    CALL_PENG = auto()
    CALL_GANG = auto()
    CALL_HU = auto()
    PASS_TILE = auto()
    HAND_IS_COMPLETE = auto()
    GIVES_UP_HU = auto()
    LEAVES_READY = auto()
    LEAVES_TILES_AWAY = auto()
    LEAVES_NO_AIM = auto()
    PLAYS_SAFE = auto()
    LEAVES_FEWER_WAYS = auto()
    LEAVES_SMALLER_WINS = auto()


def advise(board: Board, legal: Sequence[Move], only: Move | None = None) -> list[Advice[Move]]:
    """Advice on every legal move, the best first. With `only`, on the best and that one."""
    return advice_on(board, evaluate(board, legal, only), only)


def advice_on(
    board: Board, ranked: Sequence[Evaluation], only: Move | None = None
) -> list[Advice[Move]]:
    """The advice on moves that have been evaluated already, in their order."""
    losses = tuple(loss_of(board, each, ranked[0]) for each in ranked)
    advice = []
    for each, loss in zip(ranked, losses, strict=True):
        if only in (None, each.move) or each is ranked[0]:
            reason = _reason(board, each, ranked, loss)
            kind = Kind.CLAIMS if board.offer else Kind.EFFICIENCY
            value = round(each.value, 2)
            advice.append(Advice(each.move, value, loss, _name(each.move), reason, kind, losses))
    return advice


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


def remark(board: Board) -> Phrase | None:
    """Why no move aims at a special hand that the viewer is near, if the rules bar it."""
    barred = barred_shape(board.ruleset, board.hand, board.melds[board.viewer or 0])
    return barred.phrase if barred else None


def progress(board: Board) -> float:
    """How near the viewer is to a win, from 0 to 1."""
    away = shanten(board.hand, board.melds[board.viewer or 0], board.ruleset.shapes)
    return max(6 - away, 0) / 7


def _reason(board: Board, item: Evaluation, ranked: Sequence[Evaluation], loss: float) -> Phrase:
    """Why the move is worth what it is. `loss` is the points by which it trails the best."""
    best = ranked[0]
    if best.move == Hu():
        return Tip.HAND_IS_COMPLETE() if item.move == Hu() else Tip.GIVES_UP_HU()
    facts: dict[str, Fact] = {
        # The move's name shares a line with the reason, and so decides how much can be said.
        "move": _name(item.move),
        "then": item.discard if isinstance(item.move, SetCall) else None,
        "risk": round(item.risk, 4) if item.discard or item.risk else None,
        "fits_sets": item.danger.fits_sets,
    }
    aim = item.aim
    if _plays_safe(item, ranked):
        return Tip.PLAYS_SAFE(**facts)
    if aim is None:
        return Tip.LEAVES_NO_AIM(**facts)
    if loss and _looks_as_good(item, best, loss):
        chance, best_chance = (round(100 * each.chance) for each in (item, best))
        if chance < best_chance:
            return Tip.LEAVES_FEWER_WAYS(**facts, chance=chance, best_chance=best_chance)
        return Tip.LEAVES_SMALLER_WINS(**facts)
    facts |= {"pattern": aim.pattern, "unit": board.ruleset.unit, "drawn": aim.self_drawn}
    if aim.away > 1:
        return Tip.LEAVES_TILES_AWAY(**facts, fan=aim.fan, needs=aim.needs, concealed=aim.concealed)
    return Tip.LEAVES_READY(**facts, waits=aim.needs, copies=aim.copies, best=aim.best)


def _looks_as_good(item: Evaluation, best: Evaluation, loss: float) -> bool:
    """Whether neither its aim nor its danger would tell why this move is worse."""
    if not (item.aim and best.aim and item.aim.away == best.aim.away > 1):
        return False
    dearer_by = item.danger.expected_cost - best.danger.expected_cost
    return item.aim.pattern == best.aim.pattern and dearer_by < loss / 2


def _plays_safe(item: Evaluation, ranked: Sequence[Evaluation]) -> bool:
    """Whether the best discard is the safest, in a hand that no move gives much of a chance."""
    if item is not ranked[0] or not isinstance(item.move, Discard):
        return False
    discarding = [each for each in ranked if each.discard]
    hopeless = max(each.chance for each in ranked) < _HOPELESS
    ready = item.aim is not None and item.aim.away == 1
    safest = item.risk < LOW_RISK or item.risk == min(each.risk for each in discarding)
    threatened = max(each.danger.expected_cost for each in discarding) >= _THREAT
    return hopeless and not ready and safest and threatened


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
