"""Each MahJong move judged for speed, with the reason."""

from collections.abc import Sequence
from enum import auto

from parlour.core.game.advice import Advice, LossScale
from parlour.core.game.hands import without
from parlour.core.game.phrases import Phrase, PhraseKind
from parlour.core.mahjong.ai.plans import after_call
from parlour.core.mahjong.analysis.efficiency import Outlook, discards, outlook, shanten
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Chi, Discard, Gang, Hu, Move, Pass, Peng, SetCall
from parlour.core.mahjong.tiles import REACH

LOSS_SCALE = LossScale(mistake=1.5, blunder=10)


class Tip(PhraseKind):
    DISCARD_TILE = auto()
    CALL_CHI = auto()
    CALL_PENG = auto()
    CALL_GANG = auto()
    CALL_HU = auto()
    PASS_TILE = auto()
    HAND_IS_COMPLETE = auto()
    GIVES_UP_HU = auto()
    LEAVES_OUTLOOK = auto()


def advise(board: Board, legal: Sequence[Move]) -> list[Advice[Move]]:
    """Every move, the best first."""
    left = outlooks(board, legal)
    ranked = sorted(left, key=lambda move: _rank(move, left[move], claiming=bool(board.offer)))
    if Hu() in legal:
        others = (Advice(move, 0, 10, _name(move), Tip.GIVES_UP_HU()) for move in ranked)
        return [Advice(Hu(), 10, 0, _name(Hu()), Tip.HAND_IS_COMPLETE()), *others]
    best = left[ranked[0]]
    losses = {move: 10 * _loss(left[move], best) for move in ranked}
    return [
        Advice(move, 10 - loss, loss, _name(move), reason(_name(move), left[move]))
        for move, loss in losses.items()
    ]


def outlooks(board: Board, legal: Sequence[Move]) -> dict[Move, Outlook]:
    """Where each move but Hu leaves the hand. After a Peng or a Chi, with the best discard."""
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


def progress(board: Board) -> float:
    """How near the viewer is to a win, from 0 to 1."""
    steps = shanten(board.hand, board.melds[board.viewer or 0], board.ruleset.shapes)
    return max(6 - steps, 0) / 7


def reason(subject: Phrase | str, left: Outlook) -> Phrase:
    """The subject shares a line with the reason, and so decides how many tiles can be named."""
    live = [tile for tile, copies in left.useful.items() if copies]
    return Tip.LEAVES_OUTLOOK(subject=subject, shanten=left.shanten, copies=left.copies, tiles=live)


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


def _rank(move: Move, left: Outlook, *, claiming: bool) -> tuple[int, int, int, int]:
    """A Gang brings an extra tile, so it need only do no harm. Other claims must gain a step."""
    kind = 0 if isinstance(move, Gang) else 2 if claiming and move != Pass() else 1
    reach = REACH[move.tile] if isinstance(move, Discard) else 0
    return _steps(left), kind, -left.copies, reach


def _loss(left: Outlook, best: Outlook) -> float:
    """A step lost matters more the nearer the hand was, and less if it widens the hand."""
    narrower = max(best.copies - left.copies, 0) / max(best.copies, 1)
    if lost := _steps(left) - _steps(best):
        return min(lost * max(0.9 - 0.15 * best.shanten, 0.3) + narrower, 1)
    return round(0.7 * narrower, 3)


def _steps(left: Outlook) -> int:
    """A hand whose useful tiles are all gone must first be changed, which is one step more."""
    return left.shanten + (not left.copies)
