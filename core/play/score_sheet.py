"""A match's scores, hand by hand, and the standings that they make."""

from collections.abc import Sequence
from itertools import accumulate

from parlour.core.game.hand_result import HandResult


class ScoreSheet:
    """The hands of a match that have ended, and each seat's score through them."""

    def __init__(self, seats: int, hands: Sequence[HandResult]) -> None:
        self.seats = range(seats)
        self.hands = hands
        # Each seat's score before the first hand, and after each.
        self.courses = [
            list(accumulate((hand.gains[seat] for hand in hands), initial=0)) for seat in self.seats
        ]
        self.totals = [course[-1] for course in self.courses]

    @property
    def standings(self) -> list[int]:
        """The seats, the highest score first."""
        return sorted(self.seats, key=self.place)

    @property
    def lead(self) -> int:
        first, second, *_ = self.standings
        return self.totals[first] - self.totals[second]

    def place(self, seat: int) -> int:
        """The seat's place, from 1. Level scores share a place."""
        return 1 + sum(total > self.totals[seat] for total in self.totals)

    def hands_won(self, seat: int) -> int:
        return sum(hand.winner == seat for hand in self.hands)
