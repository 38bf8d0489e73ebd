"""Guests, and the seats that are kept for them."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import Struct

from parlour.core.hub import limits
from parlour.core.hub.messages import CODE_LENGTH, FromHub, Hall

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that could be taken for another


@dataclass(eq=False)
class Guest:
    """One connection. The server vouches for the key, and nobody for the name."""

    name: str
    key: str | None
    send: Callable[[FromHub], object]
    guessed_wrong: Callable[[], object]
    hall: Hall | None = None  # as it was last sent
    login: str = ""  # the name that they asked for, which someone else may have had


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))


class Claim(Struct):
    """What gets a person their seat back. It is saved with the game."""

    name: str
    key: str | None
    code: str
    login: str = ""
    note: Any = None

    def opens_to(self, code: str) -> bool:
        typed = "".join(filter(str.isalnum, code.upper()))
        return secrets.compare_digest(typed.encode(errors="replace"), self.code.encode())


class Wait(NamedTuple):
    prompt: int
    since: float


@dataclass(eq=False)
class Seat:
    claim: Claim
    owner: Guest | None = None  # who had it last, whether or not they are at the table now
    present: bool = False
    away: bool = False  # a bot plays for them
    left: float = 0  # when they last got up
    wait: Wait | None = None  # while others are waiting for their answer

    @property
    def deadline(self) -> float | None:
        """Getting up and sitting down again wins no time."""
        if self.wait is None:
            return None
        idle = self.wait.since + limits.IDLE_SECONDS
        absent = max(self.wait.since, self.left) + limits.ABSENT_SECONDS
        return idle if self.present else min(idle, absent)

    @property
    def attentive(self) -> bool:
        return self.present and not self.away

    def belongs_to(self, guest: Guest) -> bool:
        by_key = guest.key is not None and guest.key == self.claim.key
        # Friends who share a key do not share a seat that one of them is in.
        return guest is self.owner or (
            by_key and (guest.login == self.claim.login or not self.present)
        )
