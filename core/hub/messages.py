"""What a guest's process and the hub say to each other, one line of JSON at a time."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from parlour.core.game.options import TableOptions, read_options
from parlour.core.game.phrases import Phrase
from parlour.core.games import GAMES
from parlour.core.hub.phrases import ReadyPhrase
from parlour.core.hub.results import PastGame, Standings
from parlour.core.play.link import Status
from parlour.core.play.players import Player
from parlour.core.play.sitting import Score
from parlour.core.store.preferences import Preferences

CODE_LENGTH = 8  # of a rejoin code
CRASH_STATUS = 70  # of a guest's process whose screen has failed, but which has shown `LastWords`


def read_code(typed: str) -> str:
    """A rejoin code as it is kept, from however it was typed."""
    return "".join(char for char in typed.upper() if char.isascii() and char.isalnum())


class _Message(Struct, frozen=True, tag=True):
    """The base of every message. Its JSON names its class."""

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
    """Open a new table."""

    plan: Plan


class Enter(_Message, frozen=True):
    """Take the seat that is kept for one, or between games a free one, or else watch."""

    table: int


class Leave(_Message, frozen=True):
    """Get up from a table. In a game, one's seat is kept."""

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
    """Set one's table up anew, for its next game."""

    plan: Plan


class Chat(_Message, frozen=True):
    """Say a line to those at the same table, or in the lobby."""

    text: str


class QuickChat(_Message, frozen=True):
    """Say one of the ready phrases, in the same way."""

    phrase: ReadyPhrase


class Prefer(_Message, frozen=True):
    """Keep these changes to one's preferences."""

    changes: dict[str, object]


class Recall(_Message, frozen=True):
    """Ask for one of one's own past games, to replay or to review."""

    game: int
    review: bool


class Rejoin(_Message, frozen=True):
    """Take the seat that has this rejoin code."""

    code: str


class Submit(_Message, frozen=True):
    """Answer a prompt with a move."""

    prompt: int
    move: str


class Shown(_Message, frozen=True):
    """Say that a timed prompt is on the screen, so that its time begins."""

    prompt: int


class Hold(_Message, frozen=True):
    """Whether one has a menu open, which pauses a solo table."""

    held: bool


class Undo(_Message, frozen=True):
    """Take back one's last decision."""


class Note(_Message, frozen=True):
    """Keep something of the screen's with one's seat, such as the order of the tiles."""

    value: object


class Pace(_Message, frozen=True):
    """How long the bots at one's solo table seem to think."""

    think_seconds: Annotated[float, Meta(ge=0, le=5)]


class Awake(_Message, frozen=True):
    """Take over again from the bot that has been playing one's seat."""


AtTable: TypeAlias = Submit | Shown | Hold | Undo | Note | Pace | Awake
_Gathering: TypeAlias = Ready | WantSeat | Answer | Private | Begin | Change
_MovingAbout: TypeAlias = Open | Enter | Leave | Rejoin | Abandon | _Gathering
FromGuest: TypeAlias = _MovingAbout | Chat | QuickChat | Prefer | Recall | AtTable


# From the hub


class Welcome(_Message, frozen=True):
    """The first message of a visit."""

    preferences: Preferences
    keyless: bool
    invitation: str


class SeatSummary(Struct, frozen=True):
    """A seat that is taken, as the lobby and the waiting room show it."""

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
    last_used: float | None = None  # of a deserted table, in seconds since 1970


class Lobby(_Message, frozen=True):
    """The lobby, as it is shown to one guest."""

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
    """The standings, and the guest's own past games."""

    standings: Standings
    games: list[PastGame]


class Recalled(_Message, frozen=True):
    """The past game that was asked for."""

    game: int
    record: str
    review: bool


class Said(_Message, frozen=True):
    """A line of chat."""

    name: str
    text: str | Phrase


class Happened(_Message, frozen=True):
    """Something for the table's log that is no event of its game."""

    what: Phrase


class Seated(_Message, frozen=True):
    """A game that the guest is shown from now on, from its start."""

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
    stood_in: bool = False


class SentPrompt(Struct, frozen=True):
    """A `Prompt` whose moves are text."""

    id: int
    moves: list[str]
    seconds: float | None


class Progress(_Message, frozen=True):
    """What is new in the game that the guest is shown."""

    steps: list[SentStep]
    prompt: SentPrompt | None
    status: Status
    kept: int | None  # as in an `Update`
    record: str  # once the game is over


class Refused(_Message, frozen=True):
    """Why what the guest asked for was not done."""

    reason: Phrase


class Farewell(_Message, frozen=True):
    """Why the visit ends. The server acts on it, and it reaches the process in `LastWords`."""

    reason: Phrase


class LastWords(_Message, frozen=True):
    """What is to stay in the guest's terminal. It answers the process's end of the socket."""

    lines: list[Phrase]


_OfGame: TypeAlias = Seated | Progress | Happened
_Ending: TypeAlias = Farewell | LastWords
FromHub: TypeAlias = (
    Welcome | Lobby | Waiting | Results | Recalled | Said | _OfGame | Refused | _Ending
)
