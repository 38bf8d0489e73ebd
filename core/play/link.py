"""How a session reaches a table. Only what a viewer may know comes through."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias, runtime_checkable

from msgspec import Struct

from parlour.core.game.options import TableOptions
from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import AnyGame, Move, Viewer
from parlour.core.play.history import History, Prompt, Seen, Step
from parlour.core.play.players import Player
from parlour.core.play.rivalry import Rivalries
from parlour.core.play.sitting import Sitting


class PartyStatus(Struct, frozen=True, kw_only=True):
    """The people at a hub's table, beyond this one game."""

    watchers: Sequence[str] = ()
    ready: Sequence[str] = ()  # for another game
    plays_next: bool = True  # whether the viewer has a seat for the next game, or has asked for one
    let_in: bool = False  # whether the viewer, a watcher, has the opener's yes to a bot's seat
    asking: Sequence[str] = ()  # the watchers who wait for the viewer's yes to a bot's seat
    private: bool | None = None  # None unless the viewer plays alone, and so may choose


class Status(Struct, frozen=True, kw_only=True):
    """What there is to know of a table besides its game."""

    can_undo: bool = False
    practice: bool = False
    unsaved: bool = False
    daily_deal: str = ""  # its day, as 2025-03-01, if the game is a daily deal
    lesson: bool = False
    second_try: bool = False
    unanswered: bool = False  # the second try has yet to be made, so the coach keeps quiet
    guidance: Phrase | None = None  # shown in place of the log
    rivalries: Rivalries = {}  # those of the one person at this keyboard
    sitting: Sitting | None = None  # once the game is over, which it then counts
    # At a hub
    rejoin_code: str = ""
    watching: bool = False
    played_by_bots: Sequence[int] = ()  # the seats of people whose time ran out
    gone: Sequence[int] = ()  # the seats of people who have left the table
    time_left: float | None = None  # before a bot plays for someone who keeps the others waiting
    party: PartyStatus = PartyStatus()
    last_hands_players: Sequence[Player] = ()  # if one of its bots has since given way to a person


class Update(NamedTuple):
    """The new steps for each viewer at this keyboard, and the prompts that are open for them."""

    steps: Mapping[Viewer, Sequence[Seen]]
    prompts: Mapping[int, Prompt]
    status: Status
    # When a game is opened or taken back: how many of the steps told before are still part of it.
    kept: int | None = None
    advised: Move | None = None  # the move that the guidance asks for


class Refused(NamedTuple):
    """The table's answer to a move or an undo that it does not take."""

    reason: Phrase


class Halted(NamedTuple):
    """No more moves can be made through this link."""

    reason: Phrase
    recover: Callable[[], object]


class Happened(NamedTuple):
    """Something for the log that is no part of the game."""

    what: Phrase


News: TypeAlias = Update | Refused | Halted | Happened


class Link(Protocol):
    """A session's way to its table, whether that is in this process or at a hub."""

    game: AnyGame
    players: Sequence[Player]
    options: TableOptions
    seats: Sequence[int]  # those of the people at this keyboard
    notes: Mapping[int, object]  # what the screen has asked to have kept with each seat

    def open(self, tell: Callable[[News], object]) -> None:
        """Tell the game so far, and all that follows."""

    def submit(self, seat: int, prompt: int, move: Move, at: float) -> None: ...

    def shown(self, seat: int, prompt: int) -> None:
        """Tell the table that the person can now see this prompt."""

    def undo(self) -> None: ...

    def note(self, seat: int, value: object) -> None: ...

    def hold(self, held: bool) -> None:
        """Tell the table that something covers it, or no longer does."""

    def wake(self) -> None:
        """Tell the table that the person is back, so that the bot stops playing for them."""

    def set_pace(self, think_seconds: float) -> None: ...

    def history(self) -> History:
        """The whole game, once it is over."""

    def close(self) -> None: ...


@runtime_checkable
class SharedLink(Protocol):
    """What a link to a hub's table offers besides."""

    party: PartyStatus

    def set_private(self, private: bool) -> None: ...


class ToldSoFar:
    """How far a session has been told a game, which an undo may since have cut short."""

    def __init__(self) -> None:
        self._steps: list[Step] = []
        self._parts = 0  # what a viewer was told of those steps, counted as `Seen`

    def advance(self, history: History) -> tuple[int, int | None]:
        """Move to the end. Returns the step to tell from, and an update's `kept`."""
        told = self._steps
        steps = history.steps
        kept = None if told else 0
        while told and (len(told) > len(steps) or told[-1] is not steps[len(told) - 1]):
            undone = told.pop()
            self._parts -= len(history.parts(undone, undone.events))
            kept = self._parts
        since = len(told)
        for step in steps[since:]:
            told.append(step)
            self._parts += len(history.parts(step, step.events))
        return since, kept


def viewers(seats: Sequence[int]) -> list[Viewer]:
    """Who must be told the game: each person and, if there are several, an onlooker.

    The onlooker's view is what stays on show behind a curtain.
    """
    return [*seats] if len(seats) == 1 else [*seats, None]
