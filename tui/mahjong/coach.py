"""A screen's coach: it thinks in another thread, and keeps its last thought and the chosen aim."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from threading import Lock
from typing import TypeAlias

from textual.geometry import Size

from parlour.core.mahjong.board import Board
from parlour.core.play.clock import Clock
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.counsel import Choice, Counsel, Thought
from parlour.tui.text.mahjong.tiles import wind_name
from parlour.tui.widgets.actions import Action
from parlour.tui.widgets.sizes import WIDE_FROM

Work: TypeAlias = Callable[[], Thought | None]  # done in a thread, so on a board of its own


class _Job:
    """The work on one position. It is done once, whichever threads ask for its result."""

    def __init__(self, position: object, work: Work) -> None:
        self.position = position
        self._work = cache(work)
        self._lock = Lock()

    def result(self) -> Thought | None:
        with self._lock:
            return self._work()


class Coach:
    """The coach of one table or replay. A `position` is anything that tells one from the next.

    Its last thought stays until the next is ready, so that a panel does not blink between them.
    """

    def __init__(self, clock: Clock, has_thought: Callable[[], object]) -> None:
        self.thought: Thought | None = None
        self.choice = Choice()
        self._clock = clock
        self._has_thought = has_thought
        self._position: object = None  # that the thought is about
        self._wanted: _Job | None = None
        self._busy = False

    def knows(self, position: object) -> bool:
        return self._position == position

    def think(self, position: object, work: Work) -> None:
        """Have the work done aside. Of the positions that come meanwhile, only the last counts."""
        self._wanted = None if self.knows(position) else self._job(position, work)
        self._start()

    def think_now(self, position: object, work: Work) -> None:
        """Wait for the work, for an answer that depends on it."""
        if not self.knows(position):
            self._keep(position, self._job(position, work).result())

    def forget(self) -> None:
        """Drop the thought, and any that is still to come."""
        self._keep(None, None)

    def _job(self, position: object, work: Work) -> _Job:
        wanted = self._wanted
        return wanted if wanted and wanted.position == position else _Job(position, work)

    def _start(self) -> None:
        if self._wanted and not self._busy:
            self._busy = True
            self._clock.aside(self._wanted.result, partial(self._done, self._wanted.position))

    def _done(self, position: object, thought: Thought | None) -> None:
        self._busy = False
        if self._wanted and self._wanted.position == position:
            self._keep(position, thought)
            self._has_thought()
        else:
            self._start()

    def _keep(self, position: object, thought: Thought | None) -> None:
        self._position = position
        self._wanted = None
        self.thought = thought
        self.choice = Choice()

    def choose(self, choice: Choice) -> None:
        self.choice = choice

    def next_aim(self) -> None:
        """Go on to the next aim or move of the panel."""
        if self.thought:
            self.choose(self._after_choice(self.thought.choices))

    def _after_choice(self, among: Sequence[Choice]) -> Choice:
        """The next of these, and after the last the first."""
        place = among.index(self.choice) + 1 if self.choice in among else 0
        return among[place % len(among)]

    def clicks(self) -> list[Action]:
        """What a click on each aim and move of a panel does."""
        choices = self.thought.choices if self.thought else ()
        return [Action(choice.key, partial(self.choose, choice)) for choice in choices]

    def counsel(self, view: Viewpoint[Board], position: object, *, is_tip: bool = False) -> Counsel:
        """What to show. In a sentence about another's danger, the reader goes by their wind."""
        names = [
            wind_name(view.board.wind_of(seat)) if seat == view.you else name
            for seat, name in enumerate(view.names)
        ]
        seat = self.thought.board.viewer if self.thought else None
        mover = "" if seat is None or seat in (view.you, *view.own_seats) else view.name(seat)
        is_past = not self.knows(position) and self._is_outdated_by(view.board)
        return Counsel(self.thought, self.choice, names, mover, is_tip, is_past)

    def _is_outdated_by(self, board: Board) -> bool:
        """Whether the thought is of a move or a hand gone by. Another's discard leaves it fair."""
        thought = self.thought
        if thought is None:
            return False
        return thought.asked or sorted(thought.board.hand) != sorted(board.hand)


def panel_setting(window: Size) -> str:
    """The name of the setting that opens the coach's panel.

    A wide window has its own, since there the panel hides nothing of the table.
    """
    return "side_panel" if window.width >= WIDE_FROM else "panel"
