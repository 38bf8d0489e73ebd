"""How a screen reaches a table. Only what a viewer may know comes through."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from parlour.core.game.protocols import AnyGame, Viewer
from parlour.core.play.history import History, Prompt, Seen, Step
from parlour.core.play.players import Player


class Update(NamedTuple):
    """The new steps for each viewer at this keyboard, and the prompts that are open for them."""

    steps: Mapping[Viewer, Sequence[Seen]]
    prompts: Mapping[int, Prompt]
    afresh: bool = False  # the steps do not follow on: the game is opened, or taken back
    remarks: Sequence[str] = ()  # for the top line
    time_left: float | None = None  # before a bot plays for someone who keeps the others waiting
    away: bool = False  # a bot is playing for the person at this keyboard
    guidance: str = ""  # a lesson's words, in place of the log
    advised: Any = None  # the move that those words ask for
    kept: int = 0  # if afresh, how many of the steps told before still stand


class Refusal(NamedTuple):
    reason: str


class Halt(NamedTuple):
    """No more moves can be made through this link."""

    reason: str
    recover: Callable[[], object]


News: TypeAlias = Update | Refusal | Halt


class Link(Protocol):
    game: AnyGame
    players: Sequence[Player]
    options: Any
    seats: Sequence[int]  # those of the people at this keyboard
    notes: Mapping[int, Any]  # what the screen has asked to have kept with each seat

    @property
    def can_undo(self) -> bool: ...

    def open(self, tell: Callable[[News], object]) -> None:
        """Tell the game so far, and all that follows."""

    def submit(self, seat: int, prompt: int, move: Any, at: float) -> None: ...

    def shown(self, seat: int, prompt: int) -> None:
        """The prompt has been painted."""

    def undo(self) -> None: ...

    def note(self, seat: int, value: Any) -> None: ...

    def hold(self, held: bool) -> None:
        """Something covers the table, or no longer does."""

    def wake(self) -> None:
        """The person is back, and the bot can stop playing for them."""

    def set_pace(self, seconds: float) -> None: ...

    def record(self) -> str:
        """The whole game, once it is over."""

    def close(self) -> None: ...


class Bookmark:
    """How far a screen has been told a game, which an undo may since have cut short."""

    def __init__(self) -> None:
        self._steps: list[Step] = []
        self._parts = 0  # what a viewer was told of those steps, counted as `Seen`

    def advance(self, history: History) -> tuple[int, bool, int]:
        """Move to the end. Returns the step to tell from, and an update's `afresh` and `kept`."""
        told, steps = self._steps, history.steps
        afresh = not told
        while told and (len(told) > len(steps) or told[-1] is not steps[len(told) - 1]):
            undone = told.pop()
            self._parts -= len(history.parts(undone, undone.events))
            afresh = True
        since, kept = len(told), self._parts
        for step in steps[since:]:
            told.append(step)
            self._parts += len(history.parts(step, step.events))
        return since, afresh, kept if afresh else 0


def viewers(seats: Sequence[int]) -> list[Viewer]:
    """One person needs no onlooker's view, which is what stays on show behind a curtain."""
    return [*seats] if len(seats) == 1 else [*seats, None]
