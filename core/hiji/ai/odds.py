"""Counting cards: what the other hands may hold, judged from one seat's board."""

from itertools import pairwise

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import (
    COLOURS,
    COPIES,
    DECK,
    FACES,
    Card,
    Colour,
    colour_of,
    face_of,
    matches,
)

# Looked up, since every card of a hand is asked for both at every move that is weighed.
COLOUR = {card: colour_of(card) for card in COPIES}
FACE = {card: face_of(card) for card in COPIES}
CARD = {(COLOUR[card], FACE[card]): card for card in COPIES}

_IN_DECK = {colour: sum(COLOUR[card] == colour for card in DECK) for colour in (*COLOURS, None)}


class Odds:
    def __init__(self, board: Board) -> None:
        self._board = board
        # The cards that are neither in the viewer's hand nor thrown. A wild's colour is None.
        self.unseen = dict(COPIES)
        self.colours = dict(_IN_DECK)
        for card in board.hand + board.thrown:
            self.unseen[card] -= 1
            self.colours[COLOUR[card]] -= 1
        self.total = max(sum(self.colours.values()), 1)

    def of_face(self, face: str, colour: Colour) -> int:
        """How many unseen cards have this face and this colour."""
        return self.unseen[CARD[colour, face]] if face in FACES else 0

    def stuck(self, seat: int, top: Card, colour: Colour) -> float:
        """The chance that the seat has nothing to throw on this."""
        if (hand := self._board.visible(seat)) is not None:
            return float(not any(matches(card, top, colour) for card in hand))
        fitting = {**self._by_colour(FACE[top]), colour: self.colours[colour]}
        return self._holds_none(seat, fitting, self.colours[None])

    def holds_face(self, seat: int, face: str) -> float:
        if (hand := self._board.visible(seat)) is not None:
            return float(face in map(face_of, hand))
        return 1 - self._holds_none(seat, self._by_colour(face), 0)

    def holds_colour(self, seat: int, colour: Colour) -> float:
        if (hand := self._board.visible(seat)) is not None:
            return float(colour in map(colour_of, hand))
        return 1 - self._holds_none(seat, {colour: self.colours[colour]}, 0)

    def _by_colour(self, face: str) -> dict[Colour, int]:
        return {colour: self.of_face(face, colour) for colour in COLOURS}

    def _holds_none(self, seat: int, wanted: dict[Colour, int], wilds: int) -> float:
        """A card held through a draw is taken to be no wild, and not of the colour drawn on."""
        lacks, chance = self._board.lacks[seat], 1.0
        for older, newer in pairwise(sorted({0, *lacks.values(), self._board.sizes[seat]})):
            hits, pool = sum(wanted.values()) + wilds, self.total
            if lacked := [colour for colour, count in lacks.items() if count >= newer]:
                hits -= wilds + sum(wanted.get(colour, 0) for colour in lacked)
                pool -= self.colours[None] + sum(self.colours[colour] for colour in lacked)
            chance *= (1 - hits / max(pool, 1)) ** (newer - older)
        return chance
