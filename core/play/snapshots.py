"""Copies of a state taken along a game, so that going back never means starting from the deal."""

import pickle
from typing import Generic, TypeVar

T = TypeVar("T")

SPACING = 16  # steps from one copy to the next


class Snapshots(Generic[T]):
    """One state's copies. They are pickled, which beats `deepcopy`, and stay in the process."""

    def __init__(self) -> None:
        self._copies: list[bytes] = []

    def offer(self, steps: int, state: T) -> None:
        """Take the state after so many steps, and copy it if a copy is due."""
        if steps == len(self._copies) * SPACING:
            self._copies.append(pickle.dumps(state))

    def nearest(self, steps: int) -> tuple[T, int]:
        """The last state kept from no more than so many steps, and after how many it was."""
        place = min(steps // SPACING, len(self._copies) - 1)
        return pickle.loads(self._copies[place]), place * SPACING

    def until(self, steps: int) -> "Snapshots[T]":
        """Those of the copies that were taken in so many steps, kept apart from these."""
        earlier: Snapshots[T] = Snapshots()
        earlier._copies = self._copies[: steps // SPACING + 1]
        return earlier

    def forget_after(self, steps: int) -> None:
        del self._copies[steps // SPACING + 1 :]
