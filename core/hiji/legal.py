"""Which HIJI moves are legal, and why the others are not."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from parlour.core.game.phrases import Phrase
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import (
    COLOURS,
    DRAW_TWO,
    WILD_FOUR,
    Card,
    card_name,
    face_name,
    face_of,
    in_order,
    is_number,
    is_wild,
    matches,
)
from parlour.core.hiji.moves import Call, Challenge, Cheat, Draw, Late, Move, Pass, Play, Swap
from parlour.core.hiji.refusals import Refusal


def legal_moves(board: Board) -> list[Move]:
    """The moves of the seat whose turn it is, on a board that shows its hand.

    The wider throws are left out, since there can be thousands.
    """
    if board.calling:
        return [Call(), Late()]
    if board.swapping:
        return [Swap(seat) for seat in range(board.seats) if seat != board.turn]
    hand = _throwable(board)
    throws: list[Move] = []
    for card in in_order(card for card in set(hand) if fits(board, card)):
        throws += _throws(card, hand.count(card))
    moves: list[Move] = (
        [] if throws and board.options.must_play else [Pass() if board.drawn else Draw()]
    )
    return [*moves, *([Challenge()] if _can_challenge(board) else []), *throws]


def fits(board: Board, card: Card) -> bool:
    """Whether a throw may begin with this card."""
    if not board.owed:
        return matches(card, board.top, board.colour)
    if card == WILD_FOUR:
        return board.options.stack_fours
    return face_of(card) == DRAW_TWO == face_of(board.top)


def companions(board: Board, throw: Sequence[Card]) -> list[Card]:
    """The other cards in hand that could go next in this throw."""
    rest = Counter(_throwable(board)) - Counter(throw)
    return [card for card in in_order(rest.elements()) if _go_together(board, [*throw, card])]


def objection(board: Board, seat: int, move: Move) -> Phrase | str | None:
    """Why the seat cannot make this move, or None if it can."""
    if board.over:
        return "The game is over."
    if isinstance(move, Call | Late):
        return _objection_to_call(board, seat, move)
    if board.calling:
        return "The game has stopped for the HIJI call."
    if seat != board.turn:
        return "It is not your turn."
    if board.swapping:
        return None if move in legal_moves(board) else "Choose another player to swap hands with."
    match move:
        case Play():
            return _objection_to_throw(board, board.hands[seat] or [], move)
        case Swap():
            return "Hands are swapped only after a 7, with the rule seven_zero."
        case Challenge():
            allowed = _can_challenge(board)
            return (
                None if allowed else "Only a Wild Draw Four can be challenged, with that rule on."
            )
        case Draw() if board.drawn:
            return "You have drawn already: throw that card or keep it."
        case Pass() if not board.drawn:
            return "You can pass only after drawing a card that fits."
    if isinstance(move, Cheat):
        return None if board.options.cheat else "Cheating is off at this table."
    if board.options.must_play and move not in legal_moves(board):
        return "At this table you must throw a card that fits."
    return None


@cache
def _throws(card: Card, copies: int) -> tuple[Play, ...]:
    colours = COLOURS if is_wild(card) else (None,)
    return tuple(Play((card,) * count, c) for count in range(1, copies + 1) for c in colours)


def _throwable(board: Board) -> list[Card]:
    return [board.drawn] if board.drawn else board.hands[board.turn] or []


def _can_challenge(board: Board) -> bool:
    return board.options.challenge and board.owed > 0 and board.top == WILD_FOUR


def _go_together(board: Board, cards: Sequence[Card]) -> bool:
    options = board.options
    return (
        len(set(cards)) == 1
        or (options.mixed_throw and len(set(map(face_of, cards))) == 1)
        or (options.free_throw and all(is_number(card) and fits(board, card) for card in cards))
    )


def _objection_to_call(board: Board, seat: int, move: Call | Late) -> Phrase | str | None:
    if seat != board.turn:
        return Refusal.CALL_NOT_DUE()
    if board.calling:
        return None
    punished = board.options.false_call and not board.miscalled and not board.swapping
    return None if punished and move == Call() and board.sizes[seat] > 1 else Refusal.CALL_NOT_DUE()


def _objection_to_throw(board: Board, hand: list[Card], move: Play) -> Phrase | str | None:
    if not move.cards:
        return "A throw needs a card."
    if not _go_together(board, move.cards):
        kinds = ["identical"]
        kinds += ["of one number or symbol"] if board.options.mixed_throw else []
        kinds += ["numbers that each fit"] if board.options.free_throw else []
        return f"Cards thrown together must be {', or '.join(kinds)}."
    for card in move.cards:
        if card not in hand:
            return f"You have no {card_name(card)}."
        if hand.count(card) < move.cards.count(card):
            return f"You have only {hand.count(card)} of the {card_name(card)}."
    card = move.cards[0]
    if board.drawn and move.cards != (board.drawn,):
        return f"After drawing you may throw only the drawn {card_name(board.drawn)}, or keep it."
    if is_wild(card) != (move.colour is not None):
        return "A wild names a colour, and no other card does."
    if fits(board, card):
        return None
    if board.owed:
        answer = " or ".join(f"a {face_name(card)}" for card in cards_that_answer_debt(board))
        return f"You owe {board.owed} cards: draw them{f', or throw {answer}' if answer else ''}."
    face = "" if is_wild(board.top) else f", any {face_name(board.top)}"
    return f"The {card_name(card)} does not fit: throw {board.colour}{face} or a wild."


def cards_that_answer_debt(board: Board) -> list[Card]:
    """One card of each face that would pass the debt on. The red Draw Two stands for all four."""
    return [card for card in ("R+2", WILD_FOUR) if fits(board, card)]
