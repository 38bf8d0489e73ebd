"""Advice on each HIJI move: what it loses against the best, and why."""

from collections.abc import Sequence

from parlour.core.game.advice import Advice
from parlour.core.game.phrases import Phrase
from parlour.core.hiji.ai.counting import CountingBoard
from parlour.core.hiji.ai.evaluation import Evaluation, evaluate
from parlour.core.hiji.ai.kinds import Kind, kind_of
from parlour.core.hiji.ai.reasons import player_at, reason_for
from parlour.core.hiji.ai.terms import Term
from parlour.core.hiji.ai.tips import Tip
from parlour.core.hiji.moves import Call, Challenge, Draw, Move, Pass, Play, Swap

# All in percentage points of the chance of winning, and all chosen by hand.
LEAST_MISTAKE = 2.5
_NOISE = 0.8
_MISSED_WIN = 50  # also the most that any move is said to lose

KINDS: Sequence[str] = tuple(Kind)


def advise(
    board: CountingBoard, legal: Sequence[Move], only: Move | None = None
) -> list[Advice[Move]]:
    """Advice on each move, best first, with some wider throws but no cheats or false calls."""
    ranked = evaluate(board, legal)
    best = ranked[0]
    # Anyone throws when they can, so it shows no skill to have left a needless draw alone.
    can_throw = any(isinstance(item.move, Play) for item in ranked)
    tempting = [item for item in ranked[1:] if isinstance(item.move, Play) or not can_throw]
    losses = tuple(_loss(item, best) for item in (best, *tempting))
    advice = []
    for item in ranked:
        if only not in (None, item.move) and item is not best:
            continue
        loss = _loss(item, best)
        reason = reason_for(board, item, ranked, loss)
        name = _name(board, item.move, reason)
        value = 0 - _gap(item, best)
        advice.append(Advice(item.move, value, loss, name, reason, kind_of(reason), losses))
    return advice


def remark(board: CountingBoard) -> Phrase | None:
    """A remark on the hand, which HIJI never needs: no hand looks better than it is."""
    return None


def _loss(item: Evaluation, best: Evaluation) -> float:
    gap = _gap(item, best)
    return gap if gap >= _NOISE else 0


def _gap(item: Evaluation, best: Evaluation) -> float:
    if Term.WIN in item.parts or Term.SURE_RUN in item.parts:
        return 0
    if Term.WIN in best.parts:
        return _MISSED_WIN
    return min(round(100 * (best.worth - item.worth), 2), _MISSED_WIN)


def _name(board: CountingBoard, move: Move, reason: Phrase) -> Phrase:
    match move:
        case Play(cards, colour):
            # A long throw's name is shortened to fit beside its reason.
            return Tip.THROW(cards=cards, colour=colour, reason=reason)
        case Draw():
            return Tip.DRAW_DEBT(owed=board.owed) if board.owed else Tip.DRAW_ONE()
        case Pass():
            return Tip.KEEP_DRAWN(card=board.drawn)
        case Swap(seat):
            return Tip.SWAP_HANDS(player=player_at(board, seat))
        case Challenge():
            return Tip.CHALLENGE_FOUR()
    return Tip.CALL_HIJI() if isinstance(move, Call) else Tip.MISS_CALL()
