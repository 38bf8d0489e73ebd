"""A game so far as one seat was told it, for a look at a decision while the match goes on."""

from collections.abc import Sequence

from parlour.core.game.protocols import AnyGame, Viewer
from parlour.core.play.history import Header, History, Seen, Step
from parlour.core.play.players import Naming, stored_name
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.core.practice.debrief import Debrief
from parlour.core.practice.review import Decision
from parlour.core.practice.timeline import Timeline


def _as_step(seen: Seen, viewer: Viewer) -> Step:
    lost = {} if viewer is None or seen.lost is None else {viewer: seen.lost}
    return Step(seen.events, seconds=seen.seconds, undos=seen.undos, lost=lost)


class SeatHistory(History):
    """The steps that a viewpoint shows. It has no moves, no wall and no secret of another's."""

    def __init__(self, game: AnyGame, view: AnyViewpoint) -> None:
        header = Header(game, tuple(view.players), view.board.options)
        super().__init__(header, [_as_step(seen, view.viewer) for seen in view.steps])

    @property
    def over(self) -> bool:
        """Never, since only a game that is over can be seen from every seat."""
        return False


class DebriefTimeline(Timeline):
    """The stops of a `SeatHistory`, with the decisions that a debrief has judged."""

    def __init__(self, debrief: Debrief, naming: Naming = stored_name) -> None:
        view = debrief.view
        super().__init__(SeatHistory(debrief.game, view), naming, viewer=view.viewer)
        self.viewpoint.you = view.you
        self._decisions = {self.stop_before(each.step): each for each in debrief.decisions}

    @property
    def review(self) -> None:
        """None: a whole review plays the game again, and that takes every seat's tiles."""
        return None

    @property
    def decision(self) -> Decision | None:
        return self._decisions.get(self.at)

    def mistake_stops(self, most: int) -> Sequence[int]:
        losses = {stop: each.made.loss for stop, each in self._decisions.items() if each.made.loss}
        return sorted(sorted(losses, key=lambda stop: -losses[stop])[:most])
