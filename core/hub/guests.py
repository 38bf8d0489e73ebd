"""Guests, and the reservations that get them their seats back."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count

import msgspec

from parlour.core.game.phrases import Phrase
from parlour.core.hub.chat import ChatAllowance
from parlour.core.hub.messages import CODE_LENGTH, FromHub, Lobby, Waiting
from parlour.core.hub.results import Identity
from parlour.core.play.players import YOU, numbered, same_name

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that could be taken for another


def new_token() -> str:
    return secrets.token_hex(16)


def free_name(name: str, taken: Sequence[str]) -> str:
    """The name, with a number after it if somebody has it already."""
    names = (numbered(name, number) if number > 1 else name for number in count(1))
    return next(new for new in names if not any(same_name(new, old) for old in (YOU, *taken)))


@dataclass(eq=False)
class Guest:
    """A person who is connected. The server vouches for the key, and nobody for the name."""

    name: str
    key: str | None
    send: Callable[[FromHub], object]
    guessed_wrong: Callable[[], object]
    login: str = ""  # the name that they asked for, which someone else may have had
    invitation: str = ""  # how friends come in, for the guest who is also the host
    temporary_key: str = field(default_factory=new_token)  # for their results, if `key` is None
    chat: ChatAllowance = field(default_factory=ChatAllowance)
    has_results: bool = False  # whether they have been sent the latest standings and past games
    codes: list[str] = field(default_factory=list)  # of the seats that they have sat in
    sent_away: Phrase | None = None  # why, to be told once they are back in the lobby
    parting: list[Phrase] = field(default_factory=list)  # once they have gone, their rejoin codes
    _shown: Lobby | Waiting | None = None

    @property
    def identity(self) -> Identity:
        return Identity(self.key or self.temporary_key, self.login, lasting=self.key is not None)

    def show(self, room: Lobby | Waiting | None) -> None:
        """Send them the lobby or a waiting room, if it has changed. None is for a game."""
        if room and room != self._shown:
            self.send(room)
        self._shown = room

    def forget_connection(self) -> None:
        """Let the connection be freed, whatever still refers to its guest."""
        self.send = lambda message: None
        self.guessed_wrong = lambda: None
        self._shown = None

    def reserve(self, name: str) -> "Reservation":
        code = "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))
        self.codes.append(code)
        return Reservation(name, self.key, code, self.login, self.temporary_key)


class Reservation(msgspec.Struct):
    """What gets a person their seat back. It is saved under these names of its fields."""

    name: str
    key: str | None
    code: str
    login: str
    temporary_key: str
    note: object = None  # what their screen keeps with the seat
    abandoned: bool = False  # given up for good, so that neither key nor code gets it back

    @property
    def identity(self) -> Identity:
        return Identity(self.key or self.temporary_key, self.login, lasting=self.key is not None)

    def belongs_to(self, guest: Guest) -> bool:
        """Whether it is theirs: by key and name, or with no key by having sat in it."""
        if guest.key is None:
            return self.was_held_by(guest)
        return not self.abandoned and (self.key, self.login) == (guest.key, guest.login)

    def was_held_by(self, guest: Guest) -> bool:
        """Whether it is theirs, or they have sat in it since connecting and so know its code."""
        by_key = guest.key is not None and self.belongs_to(guest)
        return by_key or (not self.abandoned and self.code in guest.codes)

    def has_code(self, code: str) -> bool:
        return secrets.compare_digest(code.encode(), self.code.encode()) and not self.abandoned

    def pass_to(self, guest: Guest) -> None:
        """Make it this guest's. One with no key takes on its temporary key, and so its results."""
        if self.code not in guest.codes:
            guest.codes.append(self.code)
        if guest.key:
            self.key = guest.key
            self.login = guest.login
        elif not self.key:
            guest.temporary_key = self.temporary_key
            guest.has_results = False
