"""Guests, and the seats that are kept for them."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from parlour.core.hub import limits
from parlour.core.hub.messages import CODE_LENGTH, FromHub, Lobby

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that could be taken for another


@dataclass(eq=False)
class Guest:
    """One connection. The server vouches for the key, and nobody for the name."""

    name: str
    key: str | None
    send: Callable[[FromHub], object]
    guessed_wrong: Callable[[], object]
    lobby: Lobby | None = None  # as it was last sent
    login: str = ""  # the name that they asked for, which someone else may have had
    invitation: str = ""  # how friends come in, for the guest who is also the host

    def reserve(self) -> "Reservation":
        code = "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))
        return Reservation(self.name, self.key, code, self.login)


class Reservation(Struct):
    """What gets a person their seat back. It is saved, so its fields keep their names."""

    name: str
    key: str | None
    code: str
    login: str = ""
    note: object = None  # what their screen keeps with the seat

    def has_code(self, code: str) -> bool:
        typed = "".join(filter(str.isalnum, code.upper()))
        return secrets.compare_digest(typed.encode(errors="replace"), self.code.encode())


@dataclass(eq=False)
class GuestSeat:
    reservation: Reservation
    owner: Guest | None = None  # who had it last, whether or not they are at the table now
    present: bool = False
    away: bool = False  # a bot plays for them
    left_at: float = 0
    timed_prompt: int | None = None  # the one whose answer others are waiting for
    timed_since: float = 0

    @property
    def deadline(self) -> float | None:
        """Getting up and sitting down again wins no time."""
        if self.timed_prompt is None:
            return None
        idle = self.timed_since + limits.IDLE_SECONDS
        absent = max(self.timed_since, self.left_at) + limits.ABSENT_SECONDS
        return idle if self.present else min(idle, absent)

    @property
    def attentive(self) -> bool:
        return self.present and not self.away

    def belongs_to(self, guest: Guest) -> bool:
        by_key = guest.key is not None and guest.key == self.reservation.key
        # Friends who share a key do not share a seat that one of them is in.
        allowed = guest.login == self.reservation.login or not self.present
        return guest is self.owner or (by_key and allowed)
