"""The bell that calls a person back to the table."""

from collections.abc import Callable

from parlour.core.play.history import Prompt


class TurnBell:
    """It rings as a turn comes and as a call falls due, but not for each question of one turn."""

    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring = ring
        self._last: Prompt | None = None

    def follow(self, prompt: Prompt | None) -> None:
        """Take note of what the person is asked now, if anything."""
        last, self._last = self._last, prompt
        if prompt and (last is None or (prompt.seconds and prompt.id != last.id)):
            self._ring()
