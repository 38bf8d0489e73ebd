"""How a screen reaches a table. Only what a viewer may know comes through."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from parlour.core.errors import IllegalMove
from parlour.core.game import AnyGame, Viewer
from parlour.core.players import Player
from parlour.core.runner import Clock, Runner
from parlour.core.table import Prompt, Table


class Seen(NamedTuple):
    """One step, as one viewer may know it."""

    events: Sequence[Any]
    seconds: float | None = None


class Update(NamedTuple):
    """The new steps for each viewer at this keyboard, and the prompts that are open for them."""

    steps: dict[Viewer, list[Seen]]
    prompts: dict[int, Prompt]


class Refusal(NamedTuple):
    reason: str


News: TypeAlias = Update | Refusal


class Link(Protocol):
    game: AnyGame
    players: Sequence[Player]
    options: Any
    seats: Sequence[int]  # those of the people at this keyboard

    def open(self, tell: Callable[[News], object]) -> None:
        """Tell the game so far, and all that follows."""

    def submit(self, seat: int, prompt: int, move: Any, at: float) -> None: ...

    def shown(self, seat: int, prompt: int) -> None:
        """The prompt has been painted."""

    def hold(self, held: bool) -> None:
        """Something covers the table, or no longer does."""

    def set_beat(self, seconds: float) -> None: ...

    def close(self) -> None: ...


def viewers(seats: Sequence[int]) -> list[Viewer]:
    """One person needs no onlooker's view, which is what stays on show behind a curtain."""
    return [*seats] if len(seats) == 1 else [*seats, None]


class LocalLink:
    """A table in this process, where every person shares the keyboard."""

    def __init__(self, table: Table, clock: Clock, beat: float) -> None:
        header = table.header
        self.game, self.options = header.game, header.options
        self.players: Sequence[Player] = header.players
        self.seats: Sequence[int] = [s for s, who in enumerate(self.players) if not who.is_bot]
        self._table = table
        self._runner = Runner(table, clock, beat, self._update)
        self._tell: Callable[[News], object] = lambda news: None
        self._told = 0

    def open(self, tell: Callable[[News], object]) -> None:
        self._tell = tell
        self._runner.start()

    def submit(self, seat: int, prompt: int, move: Any, at: float) -> None:
        try:
            self._runner.submit(seat, prompt, move, at)
        except IllegalMove as error:
            self._tell(Refusal(str(error)))

    def shown(self, seat: int, prompt: int) -> None:
        self._runner.shown(seat, prompt)

    def hold(self, held: bool) -> None:
        self._runner.hold(held)

    def set_beat(self, seconds: float) -> None:
        self._runner.beat = seconds

    def close(self) -> None:
        self._runner.stop()

    def _update(self) -> None:
        table = self._table
        new, self._told = table.steps[self._told :], len(table.steps)
        steps = {
            viewer: [Seen(table.seen(step, viewer), step.seconds) for step in new if step.events]
            for viewer in viewers(self.seats)
        }
        self._tell(Update(steps, {s: p for s, p in table.prompts.items() if s in self.seats}))
