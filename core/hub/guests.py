"""Guests, and the seats that are kept for them."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count

import msgspec

from parlour.core.hub import limits
from parlour.core.hub.chat import ChatAllowance
from parlour.core.hub.messages import CODE_LENGTH, FromHub, Lobby, Waiting
from parlour.core.hub.standings import Identity
from parlour.core.play.players import YOU, numbered, same_name

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that could be taken for another


def new_token() -> str:
    return secrets.token_hex(16)


def free_name(name: str, taken: Sequence[str]) -> str:
    names = (numbered(name, number) if number > 1 else name for number in count(1))
    return next(new for new in names if not any(same_name(new, old) for old in (YOU, *taken)))


@dataclass(eq=False)
class Guest:
    """One connection. The server vouches for the key, and nobody for the name."""

    name: str
    key: str | None
    send: Callable[[FromHub], object]
    guessed_wrong: Callable[[], object]
    login: str = ""  # the name that they asked for, which someone else may have had
    invitation: str = ""  # how friends come in, for the guest who is also the host
    visit: str = field(default_factory=new_token)  # what their results go by if they have no key
    chat: ChatAllowance = field(default_factory=ChatAllowance)
    has_results: bool = False  # whether they have been sent the latest
    _shown: Lobby | Waiting | None = None

    @property
    def identity(self) -> Identity:
        return Identity(self.key or self.visit, self.login, lasting=self.key is not None)

    def show(self, place: Lobby | Waiting | None) -> None:
        """Only a change is sent. None is for while they are shown a game."""
        if place and place != self._shown:
            self.send(place)
        self._shown = place

    def forget_connection(self) -> None:
        """A seat remembers its guest long after they have gone."""
        self.send = lambda message: None
        self.guessed_wrong = lambda: None
        self._shown = None

    def reserve(self, name: str) -> "Reservation":
        code = "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))
        return Reservation(name, self.key, code, self.login, visit=self.visit)


class Reservation(msgspec.Struct):
    """What gets a person their seat back. It is saved, so its fields keep their names."""

    name: str
    key: str | None
    code: str
    login: str = ""
    note: object = None  # what their screen keeps with the seat
    visit: str = msgspec.field(default_factory=new_token)

    @property
    def identity(self) -> Identity:
        return Identity(self.key or self.visit, self.login or self.name, self.key is not None)

    def has_code(self, code: str) -> bool:
        typed = "".join(filter(str.isalnum, code.upper()))
        return secrets.compare_digest(typed.encode(errors="replace"), self.code.encode())

    def pass_to(self, guest: Guest) -> None:
        """A guest who has no key goes on with the visit during which the seat was taken."""
        if guest.key:
            self.key = guest.key
            self.login = guest.login
        elif not self.key:
            guest.visit = self.visit
            guest.has_results = False


@dataclass(eq=False)
class GuestSeat:
    reservation: Reservation
    owner: Guest | None = None  # who had it last, whether or not they are at the table now
    present: bool = False  # at the table
    dropped: bool = True  # absent, though they did not choose to leave
    away: bool = False  # their time ran out, so a bot plays for them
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

    def sit(self, guest: Guest) -> None:
        self.owner = guest
        self.present = True
        self.dropped = False
        self.away = False

    def belongs_to(self, guest: Guest) -> bool:
        by_key = guest.key is not None and guest.key == self.reservation.key
        # Friends who share a key do not share a seat that one of them is in.
        allowed = guest.login == self.reservation.login or not self.present
        return guest is self.owner or (by_key and allowed)
