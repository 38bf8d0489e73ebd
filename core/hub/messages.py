"""What a guest's process and the hub say to each other, one line of JSON at a time."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from parlour.core.game.options import Value
from parlour.core.game.phrases import Phrase
from parlour.core.play.link import Status
from parlour.core.play.players import Player

CODE_LENGTH = 8  # of a rejoin code


class _Message(Struct, frozen=True, tag=True):
    def line(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


class Plan(Struct, frozen=True):
    """A table as it was set up. Each seat has a bot's level, or None for a person."""

    game: str
    levels: list[str | None]
    rules: dict[str, object]
    pace: str


# From a guest. None of these says who is speaking: the hub knows that from the socket.


class Open(_Message, frozen=True):
    plan: Plan


class Enter(_Message, frozen=True):
    """Take one's seat again, or else an empty one, or else watch."""

    table: int


class Begin(_Message, frozen=True):
    """Start now, with bots in the empty seats."""


class Leave(_Message, frozen=True):
    table: int


class Again(_Message, frozen=True):
    """Play another game with the same people."""


class Rejoin(_Message, frozen=True):
    code: str


class Submit(_Message, frozen=True):
    prompt: int
    move: str


class Shown(_Message, frozen=True):
    prompt: int


class Hold(_Message, frozen=True):
    held: bool


class Undo(_Message, frozen=True):
    """Take back one's last decision."""


class Note(_Message, frozen=True):
    value: object


class Pace(_Message, frozen=True):
    think_seconds: Annotated[float, Meta(ge=0, le=5)]


class Awake(_Message, frozen=True):
    """Take over again from the bot that has been playing one's seat."""


AtTable: TypeAlias = Submit | Shown | Hold | Undo | Note | Pace | Awake
FromGuest: TypeAlias = Open | Enter | Begin | Leave | Again | Rejoin | AtTable


# From the hub


class TableSummary(Struct, frozen=True):
    """A table, as the lobby shows it to one guest."""

    id: int
    game: str
    names: list[str]
    free_seats: int
    changed_rules: dict[str, Value]
    begun: bool
    yours: bool


class Lobby(_Message, frozen=True):
    you: str
    here: list[str]
    tables: list[TableSummary]


class Seated(_Message, frozen=True):
    table: int
    game: str
    players: list[Player]
    rules: dict[str, object]
    seat: int | None  # None to watch
    note: object


class SentStep(Struct, frozen=True):
    """A `Seen` whose events are plain JSON, since their types depend on the game."""

    events: Sequence[object]
    seconds: float | None
    undos: int


class SentPrompt(Struct, frozen=True):
    id: int
    moves: list[str]
    seconds: float | None


class Progress(_Message, frozen=True):
    steps: list[SentStep]
    prompt: SentPrompt | None
    status: Status
    kept: int | None
    record: str  # once the game is over


class Refused(_Message, frozen=True):
    reason: Phrase


class Farewell(_Message, frozen=True):
    reason: Phrase


FromHub: TypeAlias = Lobby | Seated | Progress | Refused | Farewell
