"""A game as one viewer has seen it: the board, and the log of events that led to it."""

from collections import deque
from collections.abc import Iterator, Sequence
from copy import copy, deepcopy
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from parlour.core.game.hand_result import HandResult
from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import AnyBoard, Event, Move, Viewer
from parlour.core.play.history import Seen
from parlour.core.play.players import Naming, Player, stored_name
from parlour.core.play.rivalry import Rivalries
from parlour.core.play.sitting import Sitting
from parlour.core.play.snapshots import SPACING, Snapshots

BoardT_co = TypeVar("BoardT_co", bound=AnyBoard, covariant=True)

HAPPENINGS_KEPT = 200


class TookBack(Struct, frozen=True):
    """An undo, which the log tells of although it is no event of the game."""

    moves: int


class LogEntry(NamedTuple):
    """One event, with what the log needs to know of the moment when it happened."""

    event: Event
    seconds: float | None  # how long a move against the clock took
    deals: int  # this and `turn` are the board's, just after the event
    turn: int
    lost: Move | None = None  # the viewer's claim that the event has beaten


class Viewpoint(Generic[BoardT_co]):
    """One viewer's board and log, which can be turned quickly to any step that was told."""

    def __init__(
        self,
        board: BoardT_co,
        players: Sequence[Player],
        own_seats: Sequence[int],
        naming: Naming = stored_name,
    ) -> None:
        self.board = board
        self.players = players
        self.own_seats = own_seats  # those of the people at this keyboard
        # The seat that is spoken to as "you". People who share a keyboard all read one screen,
        # so each of them goes by name.
        self.you: Viewer = own_seats[0] if len(own_seats) == 1 else None
        self.asked = False  # whether the viewer must answer now
        self.rivalries: Rivalries = {}  # how `you` have fared against each bot, at a live table
        self.sitting: Sitting | None = None  # at a live table whose game is over
        self.shown = 0  # how many steps the board and the log show
        self.entries: list[LogEntry] = []  # of all the steps, shown or not
        self.hand_ends: dict[int, HandResult] = {}  # by the place of the step, shown or not
        # What the log tells of besides the game, each with the number of entries before it.
        self.happenings: deque[tuple[int, Phrase]] = deque(maxlen=HAPPENINGS_KEPT)
        self._naming = naming
        self._steps: list[Seen] = []
        self._log_lengths = [0]  # by the number of steps shown
        self._old_boards: Snapshots[BoardT_co] = Snapshots()

    @property
    def viewer(self) -> Viewer:
        return self.board.viewer

    @property
    def nearest_seat(self) -> int:
        """The seat that is drawn at the bottom. It stays put as the keyboard is passed on."""
        return self.own_seats[0] if self.own_seats else self.viewer or 0

    @property
    def active_seat(self) -> int | None:
        """Who must move, or who has won."""
        if self.board.ended:
            return self.board.winner if self.board.over else self.board.hand_winner
        return self.viewer if self.asked else self.board.turn

    @property
    def log_length(self) -> int:
        return self._log_lengths[self.shown]

    @property
    def last_step(self) -> Seen | None:
        """The step that has led to the board that is shown."""
        return self._steps[self.shown - 1] if self.shown else None

    @property
    def steps(self) -> list[Seen]:
        """The steps that are shown."""
        return self._steps[: self.shown]

    @property
    def played_by_a_bot(self) -> set[int]:
        """The places of the steps in which one answered for the viewer."""
        return {place for place, step in enumerate(self._steps) if step.stood_in}

    @property
    def results(self) -> list[HandResult]:
        """The results of the hands that have ended so far."""
        return [result for place, result in self.hand_ends.items() if place < self.shown]

    @property
    def names(self) -> list[str]:
        return [self.name(seat) for seat in range(len(self.players))]

    def name(self, seat: int) -> str:
        """What the reader calls the player in this seat."""
        return self._naming(self.players, seat, self.you)

    def events_before(self, place: int) -> Iterator[Event]:
        """The game's events before this place in the log, the latest first."""
        earlier = (self.entries[before].event for before in reversed(range(place)))
        return (event for event in earlier if not isinstance(event, TookBack))

    def steps_of_hand(self, hand: int) -> tuple[int, BoardT_co, list[Seen]]:
        """The place of a hand's deal, a copy of the board before it, and the hand's steps so far.

        The hands are counted from 0.
        """
        bounds = [0, *(end + 1 for end in self.hand_ends), len(self._steps)]
        first, last = bounds[hand : hand + 2]
        board, copied_at = self._old_boards.nearest(first)
        board.viewer = self.viewer
        for step in self._steps[copied_at:first]:
            for event in step.events:
                board.apply(event)
        return first, board, self._steps[first:last]

    def as_it_was(self, steps: int) -> "Viewpoint[BoardT_co]":
        """A copy that was told only so many steps, and that the game's going on leaves alone."""
        earlier = copy(self)
        earlier.board = deepcopy(self.board)
        earlier._old_boards = self._old_boards.until(steps)
        earlier.turn_to(steps)
        earlier._steps = self._steps[:steps]
        earlier._log_lengths = self._log_lengths[: steps + 1]
        earlier.entries = self.entries[: earlier.log_length]
        earlier.hand_ends = {at: result for at, result in self.hand_ends.items() if at < steps}
        earlier.happenings = deque(maxlen=HAPPENINGS_KEPT)
        return earlier

    def add(self, step: Seen) -> None:
        """Go on from the step that is shown, and forget any that followed it."""
        del self.entries[self.log_length :]
        del self._log_lengths[self.shown + 1 :]
        self._steps[self.shown :] = [step]
        self._old_boards.forget_after(self.shown)
        self._old_boards.offer(self.shown, self.board)
        while self.hand_ends and next(reversed(self.hand_ends)) >= self.shown:
            self.hand_ends.popitem()
        board = self.board
        had_ended = board.ended
        for place, event in enumerate(step.events):
            board.apply(event)
            lost = None if place else step.lost
            self.entries.append(LogEntry(event, step.seconds, board.deals, board.turn, lost))
        if board.ended and not had_ended:
            self.hand_ends[self.shown] = board.result()
        if step.undos:
            self.entries.append(LogEntry(TookBack(step.undos), None, board.deals, board.turn))
        self._log_lengths.append(len(self.entries))
        self.shown += 1

    def add_happening(self, what: Phrase) -> None:
        self.happenings.append((self.log_length, what))

    def take_back(self, steps: int) -> None:
        """Go back to so many steps. The happenings since then stay in the log."""
        self.turn_to(min(steps, self.shown))
        kept = [(min(place, self.log_length), what) for place, what in self.happenings]
        self.happenings = deque(kept, HAPPENINGS_KEPT)

    def turn_to(self, steps: int) -> None:
        """Show the game as it stood after so many steps."""
        if not 0 <= steps - self.shown <= SPACING:
            viewer = self.viewer
            self.board, self.shown = self._old_boards.nearest(steps)
            self.board.viewer = viewer
        for step in self._steps[self.shown : steps]:
            for event in step.events:
                self.board.apply(event)
        self.shown = steps


AnyViewpoint: TypeAlias = Viewpoint[AnyBoard]
