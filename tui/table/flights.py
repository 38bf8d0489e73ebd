"""Which of a table's messages set pieces flying, and which bring them down at once."""

from collections.abc import Callable
from typing import Any

from parlour.core.game.protocols import Event, Viewer
from parlour.core.play.history import Seen
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.table import messages
from parlour.tui.table.motion import Flight, Motion


class Flights:
    """What follows a table's messages, and starts and stops its motion."""

    def __init__(
        self,
        motion: Motion,
        flight: Callable[[Event], Flight | None],
        dealt_to: Callable[[Event, int], Flight | None],
    ) -> None:
        """`flight` and `dealt_to` are those of the game's view."""
        self._motion = motion
        self._flight = flight
        self._dealt_to = dealt_to
        self._covered = False
        self._viewer: Viewer = None
        self._shown_to: Viewer = None  # the viewer whose secrets the widgets are showing
        self._nearest_seat = 0

    def follow(self, message: messages.TableMessage) -> None:
        match message:
            case messages.BoardChanged():
                self._follow_board(message)
            case messages.HandChanged():
                self._shown_to = self._viewer
            case messages.CoversChanged():
                self._covered = message.all_hands
                if self._covered:
                    self.stop()
            case messages.CallDue() | messages.Dismissed() | messages.LookedAway():
                self.stop()

    def stop(self) -> None:
        self._motion.skip()

    def _follow_board(self, message: messages.BoardChanged[Any]) -> None:
        view = message.view
        viewer, self._viewer = self._viewer, view.viewer
        has_turned = self._nearest_seat != view.nearest_seat
        self._nearest_seat = view.nearest_seat
        if message.opens or has_turned or viewer != view.viewer:
            self.stop()
        if self._covered or not self._motion.is_wanted:
            return
        if (message.opens or message.steps) and view.last_step:
            self._deal(view, view.last_step)
        events = (event for step in message.steps for event in step.events)
        if not has_turned and (flights := list(filter(None, map(self._flight, events)))):
            # Nothing waits for another viewer, since the felt and the coach tell of a hand too.
            waits = self._shown_to == view.viewer
            leaves_hand = flights[0].source == ("seat", viewer)
            self._motion.fly(flights, table_waits=waits, hand_waits=waits and not leaves_hand)

    def _deal(self, view: AnyViewpoint, step: Seen) -> None:
        """Show the deal, if that is what the step is and it has not been come back to."""
        seats = range(len(view.players))
        for event in () if step.undos else step.events:
            flights = {seat: flight for seat in seats if (flight := self._dealt_to(event, seat))}
            if flights:
                own = None if view.viewer is None else flights.pop(view.viewer)
                self._motion.deal(list(flights.values()), own)
