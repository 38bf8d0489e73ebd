"""The debriefs of one hand for the people at a keyboard, and whose is being read."""

from collections.abc import Callable, Sequence

from parlour.core.game.protocols import AnyGame, Viewer
from parlour.core.mahjong.board import Board
from parlour.core.play.clock import Clock
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.debrief import Debrief
from parlour.core.practice.reviewing import Reviewing
from parlour.tui.mahjong.debrief.layout import Reading


class Reader:
    """One hand's debriefs. The coach works only on the one that is read, and only while it is."""

    def __init__(
        self,
        game: AnyGame,
        views: Sequence[Viewpoint[Board]],
        viewer: Viewer,
        clock: Clock,
        *,
        judged: bool,
    ) -> None:
        """It is of the last hand that has ended, and opens with whoever dealt in, or `viewer`."""
        self._clock = clock
        hand = len(views[0].results) - 1
        self._debriefs = [Debrief(game, view, hand, judged=judged) for view in views]
        self._end = views[0].steps[self._debriefs[0].view.shown - 1]
        first = max(self._debriefs, key=lambda each: (each.dealt_in, each.seat == viewer))
        self._place = self._debriefs.index(first)
        self._reviewing: Reviewing[Debrief] | None = None

    @property
    def debrief(self) -> Debrief:
        return self._debriefs[self._place]

    @property
    def reading(self) -> Reading:
        following = self._debriefs[(self._place + 1) % len(self._debriefs)]
        if following is self.debrief or following.seat is None:
            return Reading(self.debrief)
        return Reading(self.debrief, following.view.name(following.seat))

    def is_of(self, view: Viewpoint[Board]) -> bool:
        """Whether this is of the last hand that has ended there, and that has not been undone."""
        place = list(view.hand_ends)[len(view.results) - 1]
        return place + 1 == self.debrief.view.shown and view.steps[place].events == self._end.events

    def switch_person(self) -> None:
        self._place = (self._place + 1) % len(self._debriefs)

    def start(self, finished: Callable[[], object]) -> None:
        """Have the coach go on, a little at a time, and tell when it has finished."""
        self.stop()
        debrief = self.debrief

        def tell(_debrief: Debrief) -> None:  # only once, since a debrief is done all at once
            self.stop()
            finished()

        if debrief.done < 1:
            self._reviewing = Reviewing(self._clock, lambda: debrief, tell)

    def stop(self) -> None:
        if self._reviewing:
            self._reviewing.cancel()
