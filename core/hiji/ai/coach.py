"""Each HIJI move weighed, with the reason in a player's words."""

from collections.abc import Sequence

from parlour.core.game.advice import Advice
from parlour.core.hiji.ai.evaluate import Weighed, weigh
from parlour.core.hiji.ai.reasons import reason_for, who
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import card_name, is_wild, throw_name
from parlour.core.hiji.moves import Call, Challenge, Draw, Move, Pass, Play, Swap

WIDTH = 76
HALF_LOSS = 0.15  # the gap in the chance of winning that counts as a loss of 0.5


def advise(board: Board, legal: Sequence[Move]) -> list[Advice[Move]]:
    """Best first. It may add wider throws, and leaves out cheats and false calls."""
    weighed = weigh(board, legal)
    advice = []
    for item in weighed:
        loss = _loss(item, weighed[0])
        reason = reason_for(board, item, weighed, loss)
        advice.append(Advice(item.move, loss, *_words(board, item.move, reason).split(": ", 1)))
    return advice


def progress(board: Board) -> float:
    """How near the viewer is to a win, from 0 to 1."""
    if board.ended:
        return float(board.hand_winner == board.viewer)
    # A wild is all but gone, since it can always be thrown.
    burden = sum(1 if is_wild(card) else 2 for card in board.hand) / 2
    return 5 / (5 + burden)


def _loss(item: Weighed, best: Weighed) -> float:
    if "win" in best.parts:
        return 0 if "win" in item.parts or "run" in item.parts else 1
    if "run" in item.parts:
        return 0
    gap = best.worth - item.worth
    return round(gap / (gap + HALF_LOSS), 3)


def _words(board: Board, move: Move, reason: str) -> str:
    words = f"{_name(board, move)}: {reason}"
    if isinstance(move, Play) and len(words) > WIDTH:
        words = f"Throw {str(move).removeprefix('play ')}: {reason}"
    if isinstance(move, Play) and len(words) > WIDTH:
        words = f"Throw {len(move.cards)} cards, {move.cards[-1]} last: {reason}"
    return words


def _name(board: Board, move: Move) -> str:
    match move:
        case Play(cards, colour):
            if len(set(cards)) > 1:
                return f"Throw {', '.join(map(card_name, cards))}"
            name = f"Throw {throw_name(cards[0], len(cards))}"
            return f"{name}, naming {colour}" if colour else name
        case Draw():
            return f"Draw {board.owed}" if board.owed else "Draw"
        case Pass():
            return f"Keep the {card_name(board.drawn)}" if board.drawn else "Pass"
        case Swap(seat):
            return f"Swap with {who(board, seat)}"
        case Challenge():
            return "Challenge"
    return "Call HIJI" if isinstance(move, Call) else "Miss the call"
