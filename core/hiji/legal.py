"""Which HIJI moves are legal, and why the others are not."""

from parlour.core.hiji.actions import Call, Cheat, Draw, Late, Move, Pass, Play
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import (
    COLOURS,
    DRAW_TWO,
    Card,
    card_name,
    face_name,
    face_of,
    in_order,
    is_wild,
    matches,
)

CALL_EXPLAINED = "Call HIJI just after a throw that leaves you one card."


def legal_moves(board: Board) -> list[Move]:
    """The moves of the seat whose turn it is, on a board that shows its hand."""
    if board.calling:
        return [Call(), Late()]
    hand = [board.drawn] if board.drawn else board.hands[board.turn] or []
    moves: list[Move] = [Pass() if board.drawn else Draw()]
    for card in in_order(card for card in set(hand) if _fits(board, card)):
        for count in range(1, hand.count(card) + 1):
            throw = (card,) * count
            moves += [Play(throw, c) for c in COLOURS] if is_wild(card) else [Play(throw)]
    return moves


def objection(board: Board, seat: int, move: Move) -> str | None:
    """Why the seat cannot make this move, or None if it can."""
    if board.over:
        return "The game is over."
    if isinstance(move, Call | Late):
        due = board.calling and seat == board.turn
        return None if due else CALL_EXPLAINED
    if board.calling:
        return "The game has stopped for the HIJI call."
    if seat != board.turn:
        return "It is not your turn."
    if isinstance(move, Cheat):
        return None if board.options.cheat else "Cheating is off at this table."
    if isinstance(move, Draw):
        return "You have drawn already: throw that card or keep it." if board.drawn else None
    if isinstance(move, Pass):
        return None if board.drawn else "You can pass only after drawing a card that fits."
    return _objection_to_throw(board, board.hands[seat] or [], move)


def _fits(board: Board, card: Card) -> bool:
    return face_of(card) == DRAW_TWO if board.owed else matches(card, board.top, board.colour)


def _objection_to_throw(board: Board, hand: list[Card], move: Play) -> str | None:
    if not move.cards:
        return "A throw needs a card."
    card = move.cards[0]
    if any(other != card for other in move.cards):
        return "Cards thrown together must be identical."
    if card not in hand:
        return f"You have no {card_name(card)}."
    if hand.count(card) < len(move.cards):
        return f"You have only {hand.count(card)} of the {card_name(card)}."
    if board.drawn and move.cards != (board.drawn,):
        return f"After drawing you may throw only the drawn {card_name(board.drawn)}, or keep it."
    if is_wild(card) != (move.colour is not None):
        return "A wild names a colour, and no other card does."
    if _fits(board, card):
        return None
    if board.owed:
        return f"You owe {board.owed} cards: draw them, or throw a Draw Two."
    face = "" if is_wild(board.top) else f", any {face_name(board.top)}"
    return f"The {card_name(card)} does not fit: throw {board.colour}{face} or a wild."
