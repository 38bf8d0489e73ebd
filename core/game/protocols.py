"""What a game must offer to be played at a table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import GenericAlias
from typing import Any, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from parlour.core.game.advice import Advice
from parlour.core.game.chance import Chance
from parlour.core.game.hand_result import HandResult
from parlour.core.game.options import TableOptions
from parlour.core.game.phrases import Phrase
from parlour.core.game.tally import Tally

# Code that serves every game only passes these on. `str(move)` spells a move.
Move: TypeAlias = Struct
Event: TypeAlias = Struct
Setup: TypeAlias = Struct

MoveT = TypeVar("MoveT", bound=Move)
EventT = TypeVar("EventT", bound=Event)
BoardT = TypeVar("BoardT", bound="AnyBoard")
BoardT_contra = TypeVar("BoardT_contra", bound="AnyBoard", contravariant=True)
EventT_contra = TypeVar("EventT_contra", bound=Event, contravariant=True)
EventT_co = TypeVar("EventT_co", bound=Event, covariant=True)
OptionsT_contra = TypeVar("OptionsT_contra", bound=TableOptions, contravariant=True)
SetupT_contra = TypeVar("SetupT_contra", bound=Setup, contravariant=True)

# A seat, or None for an onlooker, who knows only what is public.
Viewer: TypeAlias = int | None
Shuffle: TypeAlias = Callable[[Iterable[str]], list[str]]
Bot: TypeAlias = Callable[[BoardT, Sequence[MoveT], Chance], MoveT]


class Board(Protocol[EventT_contra]):
    """A game as far as the events given to it tell. A match is a game of several hands."""

    viewer: Viewer
    deals: int  # how many hands have been dealt
    turn: int
    ended: bool  # the hand
    hand_winner: int | None
    gains: list[int]  # what the hand brought each seat
    over: bool  # the game
    winner: int | None
    scores: list[int]

    @property
    def options(self) -> TableOptions: ...

    @property
    def is_match(self) -> bool: ...

    @property
    def fair(self) -> bool:
        """Whether nobody has cheated or seen what they should not."""

    def result(self) -> HandResult:
        """The result of this hand, as far as it has gone."""

    def check(self) -> None:
        """Raise `ValueError` unless this, with nothing hidden, is a game that could be."""

    def apply(self, event: EventT_contra) -> None: ...

    def state(self) -> dict[str, object]:
        """The keys of `parlour show --json` that belong to this game."""


class Rules(Protocol[MoveT, EventT_co]):
    """One game's state machine: moves go in, events come out."""

    @property
    def board(self) -> "AnyBoard":
        """The game so far, with nothing hidden."""

    def begin(self) -> Sequence[EventT_co]:
        """Deal, or raise `SetupError` or `NotationError`."""

    def legal(self) -> Mapping[int, Sequence[MoveT]]:
        """Every seat that must move now, in the order of play, with its moves. Empty at the end."""

    def apply(self, seat: int, move: MoveT) -> Sequence[EventT_co]:
        """Make the move, or raise `IllegalMove` and change nothing."""

    def lost_claims(self) -> Mapping[int, MoveT]:
        """By seat, the claims that lost to another by the last move. Each is its seat's secret."""

    def time_limit(self) -> tuple[float, MoveT] | None:
        """The seconds allowed for the move that is due, and the move made if they run out."""


class Coach(Protocol[BoardT_contra, MoveT]):
    """A game's module of advice: HIJI's `ai/coach.py`, or MahJong's `coach/advice.py`."""

    LEAST_MISTAKE: float  # the least loss that is called a mistake
    KINDS: Sequence[str]  # the skills that a loss is put down to

    def advise(
        self, board: BoardT_contra, legal: Sequence[MoveT], only: MoveT | None = None
    ) -> list[Advice[MoveT]]:
        """A word on each move, the best first. With `only`, on that move and the best."""

    def remark(self, board: BoardT_contra) -> Phrase | None:
        """What the viewer may have overlooked in this table's rules, if anything."""


class Game(Protocol[MoveT, EventT, BoardT, OptionsT_contra, SetupT_contra]):
    """Everything about one kind of game that does not change in play."""

    name: str
    seats: range
    random_seats: bool  # whether a new game draws the order of its players
    options: type[TableOptions]
    setup: type[Setup]
    dealt: type[Event]  # the event that begins a hand
    events: GenericAlias  # the type of a list of its events, for reading them from JSON
    bots: Mapping[str, Bot[BoardT, MoveT]]

    @property
    def coach(self) -> Coach[BoardT, MoveT]: ...

    def rules(
        self, seats: int, options: OptionsT_contra, setup: SetupT_contra | None, shuffle: Shuffle
    ) -> Rules[MoveT, EventT]: ...

    def board(self, seats: int, options: OptionsT_contra, viewer: Viewer) -> BoardT: ...

    def parse_move(self, text: str) -> MoveT:
        """Read what `str(move)` spells, or raise `NotationError`."""

    def parse_recorded(self, text: str, setup: SetupT_contra | None) -> MoveT:
        """The same for a move in a record, whose setup may show how its writer spells."""

    def redact(self, event: EventT, viewer: Viewer) -> EventT:
        """The event without what this viewer may not know."""

    def tally(self, events: Iterable[tuple[EventT, float | None]], seat: int) -> Tally:
        """The seat's figures for the statistics, from each event and the seconds that it took."""

    def think_time(self, move: MoveT) -> float:
        """How long a bot seems to think before this move, with 1 for an ordinary turn."""

    def claim_rank(self, move: MoveT) -> int:
        """Where several seats must answer at once, the lowest rank wins. Declining is highest."""

    def decline(self, legal: Sequence[MoveT]) -> MoveT | None:
        """The answer of a player who has asked for no calls, or None if they must be asked."""


# Code that serves every game uses these. Only the game's own types are left open.
AnyBoard: TypeAlias = Board[Any]
AnyRules: TypeAlias = Rules[Any, Event]


class AnyGame(Game[Any, Any, Any, Any, Any], Protocol):
    """A game whose own types are left open."""

    def board(self, seats: int, options: Any, viewer: Viewer) -> AnyBoard: ...

    def parse_move(self, text: str) -> Move: ...

    def parse_recorded(self, text: str, setup: Any) -> Move: ...
