"""What a throw leaves and whose turn it brings, and the wider throws that are worth a look."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.game.hands import without
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, Colour, Face, colour_of, face_of, in_order, is_number
from parlour.core.hiji.legal import fitting_cards
from parlour.core.hiji.moves import Move, Play


class Outcome(NamedTuple):
    """How things would stand after a move."""

    kept: list[Card]
    top: Card
    colour: Colour
    seat: int  # who is next free to throw, if nobody passes a debt on

    @property
    def kept_in_colour(self) -> int:
        return [colour_of(card) for card in self.kept].count(self.colour)


def outcome(board: Board, move: Move) -> Outcome:
    """What a move leads to. Any but a throw is taken to leave the cards, and end the turn."""
    if not isinstance(move, Play):
        return Outcome(board.hand, board.top, board.colour, board.after(board.turn))
    steps = 1
    match face_of(move.cards[-1]):
        case Face.SKIP:
            steps += min(len(move.cards), board.seats - 1)
        case Face.REVERSE if len(move.cards) % 2:
            steps = 0 if board.seats == 2 else -1
        case Face.DRAW_TWO | Face.DRAW_FOUR:
            steps = 2
    kept = without(board.hand, move.cards)
    return Outcome(kept, move.cards[-1], move.colour_after, board.after(board.turn, steps))


def size_received(board: Board, face: str) -> int:
    """The size of the hand that a 0 brings its thrower, or of the smallest that a 7 can."""
    if face == "7":
        return min(size for seat, size in enumerate(board.sizes) if seat != board.turn)
    return board.sizes[board.after(board.turn, -1)]


def with_wider_throws(board: Board, legal: Sequence[Move]) -> list[Move]:
    """The legal moves, and the fullest wider throws with each card that could end them."""
    options = board.options
    if board.drawn or not (options.mixed_throw or options.free_throw):
        return list(legal)
    wider = {}
    for first in [move.cards[0] for move in legal if isinstance(move, Play) and not move.colour]:
        rest = without(in_order(board.hand), [first])
        groups = []
        if options.mixed_throw:
            groups.append([card for card in rest if face_of(card) == face_of(first)])
        if options.free_throw and is_number(first):
            groups.append(
                [card for card in rest if is_number(card) and card in fitting_cards(board)]
            )
        for group in groups:
            for last in group:
                cards = first, *without(group, [last]), last
                # The order of the cards under the last one changes nothing.
                wider[*sorted(cards), last] = Play(cards)
    return list(dict.fromkeys([*legal, *wider.values()]))
