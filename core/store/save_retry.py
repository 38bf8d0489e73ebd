"""Saves every game in play, and catches up after the disk has failed."""

from collections.abc import Callable
from contextlib import suppress

from parlour.core.game.errors import Conflict, StoreError
from parlour.core.play.clock import Clock, Timer
from parlour.core.store.autosave import Autosave

RETRY = 5.0
NOT_SAVED = "This game is not being saved."
SAVED_AGAIN = "Saving works again, and nothing was lost."


class Keeper:
    def __init__(self, clock: Clock, warn: Callable[[str], object]) -> None:
        self.behind: list[Autosave] = []  # the games with moves that are not on disk
        self.caught_up: Callable[[], object] | None = None  # called when a retry has worked
        self._clock = clock
        self._warn = warn
        self._timer: Timer | None = None

    def save(self, game: Autosave) -> None:
        """Raises only `Conflict`: whatever else fails, the game goes on."""
        if game in self.behind:
            self._catch_up()
            return
        try:
            game.sync()
        except StoreError as error:
            if not self.behind:
                self._warn(f"{NOT_SAVED} {error}")
            self.behind.append(game)
            self._retry_later()

    def close(self) -> None:
        if self.behind:
            self._catch_up()
        if self._timer:
            self._timer.cancel()

    def _catch_up(self) -> None:
        with suppress(StoreError):
            while self.behind:
                try:
                    self.behind[0].sync()
                except Conflict:
                    # These moves have been shown, so they are kept, as a game of their own.
                    self.behind[0].fork()
                    self._warn("This game has moved on in another Parlour. Yours is now a copy.")
                else:
                    del self.behind[0]
            self._warn(SAVED_AGAIN)

    def _retry_later(self) -> None:
        def retry() -> None:
            self._timer = None
            if self.behind:
                self._catch_up()
                if self.behind:
                    self._retry_later()
                elif self.caught_up:
                    self.caught_up()

        self._timer = self._timer or self._clock.after(RETRY, retry)
