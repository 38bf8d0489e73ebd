"""The bell that calls a person back to the table."""

from collections.abc import Callable
from typing import Protocol


class Question(Protocol):
    """What the bell needs of a prompt, be it a table's own or one that the hub has sent."""

    @property
    def id(self) -> int: ...

    @property
    def seconds(self) -> float | None: ...


class TurnBell:
    """It rings as a turn comes and as a call falls due, but not for each question of one turn."""

    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring = ring
        self._last: Question | None = None

    def follow(self, prompt: Question | None) -> None:
        """Take note of what the person is asked now, if anything."""
        last, self._last = self._last, prompt
        if prompt and (last is None or (prompt.seconds and prompt.id != last.id)):
            self._ring()
