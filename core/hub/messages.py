"""What a guest's process and the hub say to each other, one line of JSON at a time."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from parlour.core.game.options import TableOptions, read_options
from parlour.core.game.phrases import Phrase
from parlour.core.games import GAMES
from parlour.core.hub.results import PastGame, Standings
from parlour.core.hub.running_score import Score
from parlour.core.play.link import Status
from parlour.core.play.players import Player
from parlour.core.store.preferences import Preferences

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

    def options(self) -> TableOptions:
        return read_options(GAMES[self.game].options, self.rules)


# From a guest. None of these says who is speaking: the hub knows that from the socket.


class Open(_Message, frozen=True):
    plan: Plan


class Enter(_Message, frozen=True):
    """Take the seat that is kept for one, or between games a free one, or else watch."""

    table: int


class Leave(_Message, frozen=True):
    table: int


class Abandon(_Message, frozen=True):
    """Give up for good the seat that is kept for one at a table."""

    table: int


class Private(_Message, frozen=True):
    """Whether one's solo table is hidden from the lobby, and closed to watchers."""

    private: bool


class Ready(_Message, frozen=True):
    """Whether one is ready for the table's next game."""

    ready: bool


class WantSeat(_Message, frozen=True):
    """A watcher's wish for a free seat or a bot's, at the next deal."""

    wanted: bool


class Answer(_Message, frozen=True):
    """The opener's answer to a watcher who has asked for a bot's seat."""

    name: str
    yes: bool


class Begin(_Message, frozen=True):
    """Start now, with bots in the free seats."""


class Change(_Message, frozen=True):
    plan: Plan


class Chat(_Message, frozen=True):
    text: str


class Prefer(_Message, frozen=True):
    changes: dict[str, object]


class Recall(_Message, frozen=True):
    """Ask for one of one's own past games, to replay or to review."""

    game: int
    review: bool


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
_Gathering: TypeAlias = Ready | WantSeat | Answer | Private | Begin | Change
_MovingAbout: TypeAlias = Open | Enter | Leave | Rejoin | Abandon | _Gathering
FromGuest: TypeAlias = _MovingAbout | Chat | Prefer | Recall | AtTable


# From the hub


class Welcome(_Message, frozen=True):
    preferences: Preferences
    keyless: bool
    invitation: str


class SeatSummary(Struct, frozen=True):
    player: Player
    ready: bool = False
    gone: bool = False
    score: Score = Score()


class TableSummary(Struct, frozen=True, kw_only=True):
    """A table, as it is shown to one guest."""

    id: int
    plan: Plan
    seats: list[SeatSummary]  # those that are taken
    free_seats: int = 0
    watchers: list[str] = []
    games: int = 0  # that its running score counts
    begun: bool = False
    yours: bool = False  # whether a seat there is kept for this guest
    deserted: bool = False
    own_moves: int = 0  # this guest's, in the game of a deserted table


class Lobby(_Message, frozen=True):
    you: str
    here: list[str]
    tables: list[TableSummary]


class Waiting(_Message, frozen=True):
    """A table before a game, or between two."""

    you: str
    table: TableSummary
    opener: str | None
    wants_seat: bool
    in_lobby: int  # how many guests are in the lobby
    asking: list[str] = []  # the watchers who wait for this guest's yes to a bot's seat
    rejoin_code: str = ""


class Results(_Message, frozen=True):
    standings: Standings
    games: list[PastGame]


class Recalled(_Message, frozen=True):
    game: int
    record: str
    review: bool


class Said(_Message, frozen=True):
    name: str
    text: str


class Happened(_Message, frozen=True):
    what: Phrase


class Seated(_Message, frozen=True):
    table: int
    game: str
    players: list[Player]
    rules: dict[str, object]
    seat: int | None  # None to watch
    note: object
    you: str = ""  # their name at this table


class SentStep(Struct, frozen=True):
    """A `Seen` whose events are plain JSON, since their types depend on the game."""

    events: Sequence[object]
    seconds: float | None
    undos: int
    lost: str = ""  # the guest's own claim that the step has beaten


class SentPrompt(Struct, frozen=True):
    id: int
    moves: list[str]
    seconds: float | None


class Progress(_Message, frozen=True):
    steps: list[SentStep]
    prompt: SentPrompt | None
    status: Status
    kept: int | None  # as in an `Update`
    record: str  # once the game is over


class Refused(_Message, frozen=True):
    reason: Phrase


class Farewell(_Message, frozen=True):
    reason: Phrase


_OfGame: TypeAlias = Seated | Progress | Happened
FromHub: TypeAlias = (
    Welcome | Lobby | Waiting | Results | Recalled | Said | _OfGame | Refused | Farewell
)
