"""What a game must offer to be played at a table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from parlour.core.game.advice import Advice
from parlour.core.game.chance import Chance
from parlour.core.game.tally import Tally

MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")
BoardT = TypeVar("BoardT")
EventT_contra = TypeVar("EventT_contra", contravariant=True)
EventT_co = TypeVar("EventT_co", covariant=True)

# A seat, or None for an onlooker, who knows only what is public.
Viewer: TypeAlias = int | None
Shuffle: TypeAlias = Callable[[Iterable[str]], list[str]]
Bot: TypeAlias = Callable[[BoardT, Sequence[MoveT], Chance], MoveT]


class Board(Protocol[EventT_contra]):
    """A game as far as the events given to it tell."""

    # Of the hand or round in play, and of the whole game, which may be a match of several.
    ended: bool
    taker: int | None
    over: bool
    winner: int | None
    scores: list[int]

    @property
    def fair(self) -> bool:
        """Whether nobody has cheated or seen what they should not."""

    def check(self) -> None:
        """Raise `ValueError` unless this, with nothing hidden, is a game that could be."""

    def apply(self, event: EventT_contra) -> None: ...

    def state(self) -> dict[str, Any]:
        """The keys of `parlour show --json` that belong to this game."""


class Rules(Protocol[MoveT, EventT_co]):
    """One game's state machine: moves go in, events come out."""

    @property
    def board(self) -> Any:
        """With nothing hidden."""

    def begin(self) -> Sequence[EventT_co]:
        """Deal, or raise `SetupError` or `NotationError`."""

    def legal(self) -> Mapping[int, Sequence[MoveT]]:
        """Every seat that must move now, with its moves. Empty when the game is over."""

    def apply(self, seat: int, move: MoveT) -> Sequence[EventT_co]:
        """Make the move, or raise `IllegalMove` and change nothing."""

    def time_limit(self) -> tuple[float, MoveT] | None:
        """The seconds allowed for the move that is due, and the move made if they run out."""


class Game(Protocol[MoveT, EventT, BoardT]):
    """Everything about one kind of game that does not change in play."""

    name: str
    title: str
    seats: range
    random_seats: bool  # whether a new game draws the order of its players
    options: type
    setup: type
    dealt: type  # the event that begins a hand
    events: Any  # the type of a list of its events
    bots: Mapping[str, Bot[BoardT, MoveT]]

    def rules(
        self, seats: int, options: Any, setup: Any, shuffle: Shuffle
    ) -> Rules[MoveT, EventT]: ...

    def board(self, seats: int, options: Any, viewer: Viewer) -> BoardT: ...

    def parse_move(self, text: str) -> MoveT:
        """Read what `str(move)` spells, or raise `NotationError`."""

    def redact(self, event: EventT, viewer: Viewer) -> EventT:
        """The event without what this viewer may not know."""

    def feats(self, events: Iterable[tuple[EventT, float | None]], seat: int) -> Tally:
        """The seat's figures for the statistics, from each event and the seconds that it took."""

    def advise(self, board: BoardT, legal: Sequence[MoveT]) -> list[Advice[MoveT]]:
        """The coach's word on each move, the best first."""

    def progress(self, board: BoardT) -> float:
        """How near the viewer is to a win, from 0 to 1."""

    def beats(self, move: MoveT) -> float:
        """How long a bot seems to think before this move, with 1 for an ordinary turn."""


AnyGame: TypeAlias = Game[Any, Any, Any]
