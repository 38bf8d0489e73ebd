"""Counting cards: what the other hands may hold, judged from one seat's board."""

from collections import Counter
from itertools import pairwise

from parlour.core.hiji.ai.counting import CountingBoard
from parlour.core.hiji.cards import COLOURS, COPIES, DECK, Card, Colour, colour_of, face_of, matches

_BY_COLOUR = Counter(map(colour_of, DECK))
_CARDS = {(colour_of(card), face_of(card)): card for card in COPIES}


class Odds:
    """The chances that another player can follow a card, from the cards not yet seen."""

    def __init__(self, board: CountingBoard) -> None:
        self._board = board
        # Counts of the cards that are neither in the viewer's hand nor thrown.
        self._unseen = dict(COPIES)
        self.colours = dict(_BY_COLOUR)  # a wild's colour is None
        for card in board.hand + board.thrown:
            self._unseen[card] -= 1
            self.colours[colour_of(card)] -= 1
        self.total = max(sum(self.colours.values()), 1)

    def of_face(self, face: str, colour: Colour) -> int:
        """How many unseen cards have this face and this colour."""
        card = _CARDS.get((colour, face))
        return self._unseen[card] if card else 0

    def stuck(self, seat: int, top: Card, colour: Colour) -> float:
        """The chance that the seat has nothing to throw on this."""
        if (hand := self._board.visible(seat)) is not None:
            return float(not any(matches(card, top, colour) for card in hand))
        fitting = {**self._by_colour(face_of(top)), colour: self.colours[colour]}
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
        """The chance that the seat holds none of these cards.

        A card held through a draw is taken to be no wild, and not of the colour drawn on.
        """
        lacks = self._board.lacks[seat]
        chance = 1.0
        for older, newer in pairwise(sorted({0, *lacks.values(), self._board.sizes[seat]})):
            hits = sum(wanted.values()) + wilds
            pool = self.total
            if lacked := [colour for colour, count in lacks.items() if count >= newer]:
                hits -= wilds + sum(wanted.get(colour, 0) for colour in lacked)
                pool -= self.colours[None] + sum(self.colours[colour] for colour in lacked)
            chance *= (1 - hits / max(pool, 1)) ** (newer - older)
        return chance
