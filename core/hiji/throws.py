"""What a throw leaves and whose turn it brings, and the wider throws that are worth a look."""

from collections.abc import Sequence

from parlour.core.game.hands import without
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import (
    DRAW_FOUR,
    DRAW_TWO,
    REVERSE,
    SKIP,
    Card,
    Colour,
    colour_of,
    face_of,
    in_order,
    is_number,
)
from parlour.core.hiji.legal import fits
from parlour.core.hiji.moves import Move, Play


def colour_after(throw: Play) -> Colour:
    colour = throw.colour or colour_of(throw.cards[-1])
    assert colour, "a wild names a colour"
    return colour


def seat_after(board: Board, cards: Sequence[Card]) -> int:
    """Who is next free to throw, if nobody passes a debt on."""
    face, count, steps = face_of(cards[-1]), len(cards), 1
    if face == SKIP:
        steps += min(count, board.seats - 1)
    elif face == REVERSE and count % 2:
        steps = 0 if board.seats == 2 else -1
    elif face in (DRAW_TWO, DRAW_FOUR):
        steps = 2
    return board.after(board.turn, steps)


def size_received(board: Board, face: str) -> int:
    """Of the hand that a 0 brings its thrower, or the smallest that a 7 can."""
    if face == "7":
        return min(size for seat, size in enumerate(board.sizes) if seat != board.turn)
    return board.sizes[board.after(board.turn, -1)]


def with_wider(board: Board, legal: Sequence[Move]) -> list[Move]:
    """The legal moves, and the fullest wider throws with each card that could end them."""
    options, moves = board.options, list(legal)
    if board.drawn or not (options.mixed_throw or options.free_throw):
        return moves
    hand = in_order(board.hand)
    for first in [move.cards[0] for move in legal if isinstance(move, Play) and not move.colour]:
        rest, groups = without(hand, [first]), []
        if options.mixed_throw:
            groups.append([card for card in rest if face_of(card) == face_of(first)])
        if options.free_throw and is_number(first):
            groups.append([card for card in rest if is_number(card) and fits(board, card)])
        moves += [
            Play((first, *without(group, [last]), last)) for group in groups for last in group
        ]
    # The order of the cards under the last one changes nothing.
    wider = {(*sorted(m.cards), m.cards[-1]): m for m in moves[len(legal) :] if isinstance(m, Play)}
    return list(dict.fromkeys([*legal, *wider.values()]))
