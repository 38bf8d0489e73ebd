"""Saves every game in play, and catches up after the disk has failed or the file was locked."""

from collections.abc import Callable
from contextlib import suppress

from parlour.core.game.errors import Conflict, StoreError
from parlour.core.play.clock import Clock, Timer
from parlour.core.store.autosave import Autosave
from parlour.core.store.database import WRITE_PATIENCE, Locked

RETRY = 5.0
GRACE = 0.5  # a lock that is gone within this many seconds is not worth a warning
CLOSING_PATIENCE = 2.0
NOT_SAVED = "This game is not being saved."
SAVED_AGAIN = "Saving works again, and nothing was lost."


class SaveRetry:
    def __init__(self, clock: Clock, warn: Callable[[str], object]) -> None:
        self.behind: list[Autosave] = []  # the games with moves that are not on disk
        self.caught_up: Callable[[], object] | None = None  # called when a retry has worked
        self._clock = clock
        self._warn = warn
        self._discarded: list[Autosave] = []  # the games that are yet to be deleted
        self._warned = False  # that saving fails, and not yet that it works again
        self._closed = False
        self._timer: Timer | None = None

    def save(self, game: Autosave) -> None:
        """Raises only `Conflict`: whatever else fails, the game goes on."""
        if game in self.behind:
            with suppress(StoreError):
                self._catch_up(patience=0)
            return
        try:
            game.sync(self._patience)
        except StoreError as error:
            if not self.behind:
                self._cancel_retry()  # one left from earlier trouble would cut the grace short
            self.behind.append(game)
            if isinstance(error, Locked) and not self._warned:
                self._retry_after(GRACE)
            else:
                self._warn_once(error)
                self._retry_after(RETRY)

    def discard(self, game: Autosave) -> None:
        """Delete a game's save, now or as soon as that can be done."""
        if game in self.behind:
            self.behind.remove(game)
            self._warned = self._warned and bool(self.behind)
        try:
            game.delete(self._patience)
        except StoreError:
            self._discarded.append(game)
            self._retry_after(GRACE)

    def close(self) -> None:
        """The last chance, so it waits longer for a lock, though only the first time."""
        self._try_again(0 if self._closed else CLOSING_PATIENCE)
        self._closed = True
        self._cancel_retry()

    @property
    def _patience(self) -> float:
        """Zero once a write has failed, or each of a server's tables would wait in its turn."""
        return 0 if self.behind or self._discarded else WRITE_PATIENCE

    def _catch_up(self, patience: float) -> None:
        while self.behind:
            try:
                self.behind[0].sync(patience)
            except Conflict:
                # These moves have been shown, so they are kept, as a game of their own.
                self.behind[0].fork()
                self._warn("This game has moved on in another Parlour. Yours is now a copy.")
            else:
                del self.behind[0]
                if self._warned and not self.behind:
                    self._warned = False
                    self._warn(SAVED_AGAIN)

    def _try_again(self, patience: float) -> None:
        try:
            self._catch_up(patience)
            while self._discarded:
                self._discarded[0].delete(patience)
                del self._discarded[0]
        except StoreError as error:
            if self.behind:
                self._warn_once(error)

    def _retry(self) -> None:
        self._timer = None
        self._try_again(WRITE_PATIENCE)
        if self.behind or self._discarded:
            self._retry_after(RETRY)
        # Even if a later save has caught up already: the other games' screens do not know.
        if not self.behind and self.caught_up:
            self.caught_up()

    def _retry_after(self, seconds: float) -> None:
        self._timer = self._timer or self._clock.after(seconds, self._retry)

    def _cancel_retry(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _warn_once(self, error: StoreError) -> None:
        if not self._warned:
            self._warned = True
            self._warn(f"{NOT_SAVED} {error}")
