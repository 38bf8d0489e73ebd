"""HIJI's bots. Each sees its own board and its legal moves, and nothing else."""

from collections.abc import Sequence

from parlour.core.game.chance import Chance
from parlour.core.hiji.ai.counting import CountingBoard
from parlour.core.hiji.ai.evaluation import FULL_HAND, evaluate
from parlour.core.hiji.ai.throws import outcome, size_received, with_wider_throws
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import WILD, WILD_FOUR, Face, colour_of, face_of, is_wild
from parlour.core.hiji.moves import Call, Challenge, Draw, Late, Move, Pass, Play, Swap

NEARLY_OUT = 2
CALLS_PER_MISS = 12  # for the easy bot
# How hard each face sets the next player back.
_SETBACK: dict[str, int] = {Face.DRAW_FOUR: 4, Face.DRAW_TWO: 3, Face.SKIP: 2, Face.REVERSE: 1}


def random(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """The bot that makes any throw whenever there is one. The others are measured against it."""
    choices = [move for move in legal if isinstance(move, (Play, Swap))]
    return chance.pick(choices) if choices else legal[0]


def easy(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """The beginner, who spends action cards at once, follows the colour and watches nobody."""
    if board.calling:
        return Call() if chance.below(CALLS_PER_MISS) else Late()
    if throws := _throws(board, legal, chance):
        return max(throws, key=lambda throw: _easy_preference(board, throw))
    return _smallest_hand(board, legal) if board.swapping else legal[0]


def normal(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """The bot that saves wilds, keeps to its best colour and presses a player who is nearly out."""
    if _saves_wilds(board, legal):
        return legal[0]
    if throws := _throws(board, legal, chance):
        return max(throws, key=lambda throw: _normal_preference(board, throw))
    if board.swapping:
        return _smallest_hand(board, legal)
    return Challenge() if Challenge() in legal and _suspects_bluff(board) else legal[0]


def hard(board: CountingBoard, legal: Sequence[Move], chance: Chance) -> Move:
    """The bot that counts cards, reads the others' draws, and weighs moves as it has learnt."""
    return legal[0] if len(legal) == 1 else evaluate(board, legal)[0].move


def _throws(board: Board, legal: Sequence[Move], chance: Chance) -> list[Play]:
    """The legal throws, shuffled so that a tie does not always go to the same colour."""
    return chance.shuffled(
        move for move in with_wider_throws(board, legal) if isinstance(move, Play)
    )


def _smallest_hand(board: Board, legal: Sequence[Move]) -> Move:
    swaps = [move for move in legal if isinstance(move, Swap)]
    return min(swaps, key=lambda swap: board.sizes[swap.seat])


def _saves_wilds(board: Board, legal: Sequence[Move]) -> bool:
    """Whether only wilds fit, and it is early enough to draw or pass instead."""
    if board.owed or not all(move.colour for move in legal if isinstance(move, Play)):
        return False
    if Pass() in legal:
        return min(board.sizes) > NEARLY_OUT
    cheap = board.pile > 0 and len(board.hand) <= FULL_HAND and not board.options.draw_to_match
    return Draw() in legal and cheap and min(board.sizes) > 2 * NEARLY_OUT


def _suspects_bluff(board: Board) -> bool:
    """Whether to challenge. A big hand seldom lacks a colour, and one nearly out draws bluffs."""
    return board.sizes[board.thrower] >= (4 if len(board.hand) <= NEARLY_OUT else 8)


def _easy_preference(board: Board, throw: Play) -> tuple[int, ...]:
    card = throw.cards[-1]
    colours = [colour_of(card) for card in board.hand]
    return (
        card != WILD,
        _SETBACK.get(face_of(card), 0),
        len(throw.cards),
        colours.count(throw.colour) if throw.colour else colour_of(card) == board.colour,
    )


def _normal_preference(board: Board, throw: Play) -> float:
    kept, card, _, seat = after = outcome(board, throw)
    if not kept:
        return float("inf")
    worth = after.kept_in_colour + (card == WILD_FOUR) / 2
    worth += len(throw.cards) * (-20 if is_wild(card) else 4)
    if not is_wild(card) and face_of(card) in _SETBACK:
        worth -= 1.5  # better kept for someone who is nearly out
    if board.options.seven_zero and face_of(card) in ("7", "0"):
        worth += 6 * (len(kept) - size_received(board, face_of(card)))
    if board.sizes[board.after(board.turn)] <= NEARLY_OUT:
        setback = _SETBACK.get(face_of(card), 0)
        worth += 30 + setback if setback else 0
    if after.kept_in_colour and seat == board.turn:
        worth += 5  # a free turn, with a card to throw in it
    return worth
