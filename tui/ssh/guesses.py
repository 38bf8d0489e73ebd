"""The limits on guessing a password or a rejoin code. Each secret has its own count."""

import math
from collections import deque
from collections.abc import Callable

from parlour.core.game.phrases import Phrase
from parlour.core.hub import limits
from parlour.core.hub.messages import CODE_LENGTH, read_code
from parlour.core.play.clock import Clock
from parlour.tui.text.hosting import CodeRefusal

# Past the limit, codes are slowed and not barred, since a whole household may share an address.
# At this pace it takes some 400 years to hit one of 1,000 seats.
SECONDS_BETWEEN_CODES = 15
_REMEMBERED = 10_000  # wrong guesses, of all guessers together


class WrongGuesses:
    """Who has lately guessed one kind of secret wrong. A guesser is an address or a key."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._guesses: deque[tuple[float, str]] = deque(maxlen=_REMEMBERED)

    def add(self, guesser: str) -> None:
        self._guesses.append((self._clock.now(), guesser))

    def are_too_many(self, guesser: str) -> bool:
        return len(self._recent(guesser)) >= limits.WRONG_AN_ADDRESS

    def seconds_since_last(self, guesser: str) -> float:
        return self._clock.now() - max(self._recent(guesser), default=-math.inf)

    def _recent(self, guesser: str) -> list[float]:
        since = self._clock.now() - limits.WRONG_REMEMBERED_SECONDS
        return [at for at, who in self._guesses if who == guesser and at > since]


class CodeGuesser:
    """One connection's tries at rejoin codes."""

    def __init__(self, wrong: WrongGuesses, guesser: str, drop: Callable[[], object]) -> None:
        self._wrong = wrong
        self._guesser = guesser
        self._drop = drop
        self._count = 0

    def refusal(self, code: str) -> Phrase | None:
        """Why the code is not to be tried. It is then no guess, since nothing is learnt from it."""
        if len(read_code(code)) != CODE_LENGTH:
            return CodeRefusal.NOT_A_WHOLE_CODE(count=CODE_LENGTH)
        wait = SECONDS_BETWEEN_CODES - self._wrong.seconds_since_last(self._guesser)
        if wait > 0 and self._wrong.are_too_many(self._guesser):
            return CodeRefusal.CODE_TOO_SOON(seconds=math.ceil(wait))
        return None

    def guessed_wrong(self) -> None:
        self._wrong.add(self._guesser)
        self._count += 1
        if self._count >= limits.WRONG_A_CONNECTION:
            self._drop()
