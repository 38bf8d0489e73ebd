"""The review of one MahJong hand, from nothing but what one seat has been told of it."""

from collections.abc import Iterator
from copy import deepcopy
from typing import cast

from parlour.core.game.protocols import AnyGame
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.legal import claim_moves, turn_moves
from parlour.core.mahjong.moves import Chi, Discard, Gang, Hu, Move, Pass, Peng
from parlour.core.play.history import Seen
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.review import Decisions


class HandReview(Decisions):
    """The viewer's decisions in one hand, counted from 0. Play may go on while it works.

    A decision's `step` is how many of the viewpoint's steps came before it, and `positions` has
    the board of every decision. A claim that another seat's beat is left out, since the viewer
    is not told whether their own answer came in time.
    """

    def __init__(self, game: AnyGame, viewpoint: Viewpoint[Board], hand: int) -> None:
        assert viewpoint.viewer is not None, "an onlooker decides nothing"
        super().__init__(game, viewpoint.viewer)
        self._first, self._board, self._steps = viewpoint.steps_of_hand(hand)

    def _go_through(self) -> Iterator[bool]:
        board = self._board
        for place, step in enumerate(self._steps):
            legal = legal_moves(board, self.seat) if place and step.events else []
            move = move_in(step, self.seat) if len(legal) > 1 else None
            if move:
                self.positions[self._first + place] = deepcopy(board)
                self._judge(self._first + place, board, legal, move)
            for event in step.events:
                board.apply(cast(ev.Event, event))
            self.done = place / len(self._steps)
            yield move is not None
        self.done = 1


def legal_moves(board: Board, seat: int) -> list[Move]:
    """The seat's moves on its own board, between two steps of a hand."""
    if not board.offer:
        return turn_moves(board) if board.turn == seat else []
    claims = [] if board.offer.seat == seat else claim_moves(board, seat, board.offer)
    return [*claims, Pass()] if claims else []


def move_in(step: Seen, seat: int) -> Move | None:
    """The move of a seat that was asked before this step, or None if the step does not tell."""
    match step.events[0]:
        case ev.Discarded() as event:
            return Discard(event.tile)
        case ev.Adding() as event:
            return Gang(event.tile)
        case ev.Declared() as event if event.seat == seat:
            return Gang(event.meld.tiles[0])
        case ev.Won() as event:
            return Hu() if event.seat == seat else None
        case ev.Claimed(meld=meld, tile=tile) as event if event.seat == seat:
            if meld.is_gang:
                return Gang(tile)
            return Peng(tile) if len(set(meld.tiles)) == 1 else Chi(meld.tiles)
    return None if step.lost else Pass()
