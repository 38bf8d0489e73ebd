"""Which HIJI moves are legal, and why the others are not."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from parlour.core.game.phrases import Phrase
from parlour.core.hiji import cards
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import WILD_FOUR, Card, Colour, Face, face_of, is_wild
from parlour.core.hiji.moves import Call, Challenge, Draw, Late, Move, Pass, Play, Swap
from parlour.core.hiji.options import Options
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
    for card in cards.in_order(fitting_cards(board).intersection(hand)):
        throws += _throws(card, hand.count(card))
    moves: list[Move] = []
    if not (throws and board.options.must_play):
        moves.append(Pass() if board.drawn else Draw())
    if _can_challenge(board):
        moves.append(Challenge())
    return moves + throws


def fitting_cards(board: Board) -> frozenset[Card]:
    """The cards of the deck that a throw may begin with."""
    return _fitting_cards(board.top, board.colour, board.owed > 0, board.options.stack_fours)


def companions(board: Board, throw: Sequence[Card]) -> list[Card]:
    """The other cards in hand that could go next in this throw."""
    rest = cards.in_order((Counter(_throwable(board)) - Counter(throw)).elements())
    return [card for card in rest if _go_together(board, [*throw, card])]


def longest_throw(board: Board, throw: Sequence[Card], options: Options) -> int:
    """How many cards this throw could grow to under these rules, or 0 if they forbid it."""
    hand = _throwable(board)
    alike = [card for card in hand if card == throw[0]]
    of_one_face = [card for card in hand if face_of(card) == face_of(throw[0])]
    numbers = [card for card in hand if cards.is_number(card) and card in fitting_cards(board)]
    allowed = alike, of_one_face * options.mixed_throw, numbers * options.free_throw
    return max((len(each) for each in allowed if Counter(throw) <= Counter(each)), default=0)


def refusal_of(board: Board, seat: int, move: Move) -> Phrase | None:
    """Why the seat cannot make this move, or None if it can."""
    if board.over:
        return Refusal.HIJI_IS_OVER()
    if isinstance(move, (Call, Late)):
        return None if seat == board.turn and _may_call(board, move) else Refusal.CALL_NOT_DUE()
    if board.calling:
        return Refusal.CALL_IS_DUE()
    if seat != board.turn:
        return Refusal.ANOTHER_SEATS_TURN()
    if board.swapping:
        return None if move in legal_moves(board) else Refusal.SWAP_IS_DUE()
    match move:
        case Play():
            return _refusal_of_throw(board, board.hands[seat] or [], move)
        case Draw() if board.drawn:
            return Refusal.SECOND_DRAW()
        case Pass() if not board.drawn:
            return Refusal.PASS_BEFORE_DRAW()
        case Draw() | Pass():
            may_hold = not board.options.must_play or move in legal_moves(board)
            return None if may_hold else Refusal.MUST_THROW()
        case Swap():
            return Refusal.SWAP_NOT_DUE()
        case Challenge():
            return None if _can_challenge(board) else Refusal.NOTHING_TO_CHALLENGE()
    return None if board.options.cheat else Refusal.NO_CHEATS_IN_HIJI()


@cache
def _fitting_cards(top: Card, colour: Colour, in_debt: bool, stack_fours: bool) -> frozenset[Card]:
    if not in_debt:
        return frozenset(card for card in cards.DECK if cards.matches(card, top, colour))
    twos = [card for card in cards.DECK if face_of(card) == face_of(top) == Face.DRAW_TWO]
    return frozenset([*twos, WILD_FOUR] if stack_fours else twos)


@cache
def _throws(card: Card, copies: int) -> tuple[Play, ...]:
    colours = cards.COLOURS if is_wild(card) else (None,)
    return tuple(Play((card,) * count, c) for count in range(1, copies + 1) for c in colours)


def _throwable(board: Board) -> list[Card]:
    return [board.drawn] if board.drawn else board.hands[board.turn] or []


def _can_challenge(board: Board) -> bool:
    return board.options.challenge and board.owed > 0 and board.top == WILD_FOUR


def _go_together(board: Board, throw: Sequence[Card]) -> bool:
    if len(set(throw)) == 1:
        return True
    if board.options.mixed_throw and len(set(map(face_of, throw))) == 1:
        return True
    numbers = all(map(cards.is_number, throw))
    return board.options.free_throw and numbers and fitting_cards(board).issuperset(throw)


def _may_call(board: Board, move: Call | Late) -> bool:
    """Whether a call is allowed. With the rule false_call an undue one is, once a turn."""
    punished = board.options.false_call and not board.miscalled and not board.swapping
    return board.calling or (punished and move == Call() and board.sizes[board.turn] > 1)


def _refusal_of_throw(board: Board, hand: list[Card], throw: Play) -> Phrase | None:
    options = board.options
    if not throw.cards:
        return Refusal.EMPTY_THROW()
    if not _go_together(board, throw.cards):
        return Refusal.NOT_ONE_THROW(mixed=options.mixed_throw, free=options.free_throw)
    for card in throw.cards:
        if card not in hand:
            return Refusal.CARD_NOT_HELD(card=card)
        if hand.count(card) < throw.cards.count(card):
            return Refusal.TOO_FEW_COPIES_HELD(card=card, held=hand.count(card))
    first = throw.cards[0]
    if board.drawn and throw.cards != (board.drawn,):
        return Refusal.ONLY_THE_DRAWN_CARD(card=board.drawn)
    if is_wild(first) != (throw.colour is not None):
        return Refusal.COLOUR_MISNAMED()
    if first in fitting_cards(board):
        return None
    if board.owed and (answers := cards_that_answer_debt(board)):
        return Refusal.MUST_DRAW_OR_ANSWER_DEBT(owed=board.owed, answers=answers)
    if board.owed:
        return Refusal.MUST_DRAW_DEBT(owed=board.owed)
    if is_wild(board.top):
        return Refusal.DOES_NOT_FIT_ON_WILD(card=first, colour=board.colour)
    return Refusal.DOES_NOT_FIT(card=first, colour=board.colour, top=board.top)


def cards_that_answer_debt(board: Board) -> list[Card]:
    """One card of each face that would pass the debt on. The red Draw Two stands for all four."""
    return [card for card in ("R+2", WILD_FOUR) if card in fitting_cards(board)]
