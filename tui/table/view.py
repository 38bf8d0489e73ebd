"""One game's widgets, as a table and a replay both show them."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from textual import getters
from textual.containers import Container
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from parlour.core.game.protocols import BoardT, Event
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.text import Line
from parlour.tui.table.flights import Flights
from parlour.tui.table.match_scores import MatchScores
from parlour.tui.table.messages import BoardChanged, CoversChanged, LogScrolled, TableMessage
from parlour.tui.table.motion import Flight, Motion
from parlour.tui.table.report import Report
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.base_screen import announce
from parlour.tui.widgets.painted import Painted


class BoardWidget(Painted[Viewpoint[BoardT]]):
    """A part of the table that is painted from the board."""

    def on_board_changed(self, message: BoardChanged[BoardT]) -> None:
        self.show(message.view)


class GameView(Container, Generic[BoardT]):
    """The container of a game's widgets, which passes each message on to all of them."""

    app = getters.app(BaseApp)
    report: Report[Any]

    def __init__(
        self, table: Sequence[Painted[Any]], hand: Painted[Any], all_hands: Widget, *covers: Widget
    ) -> None:
        """`all_hands` and the other covers lie over the table, and begin hidden."""
        self._scores = MatchScores(self.report)
        covers = all_hands, *covers, self._scores
        hidden = (cover.add_class("cover", update=False) for cover in covers)  # styled when mounted
        super().__init__(*table, hand, *hidden, id="body")
        self.hand = hand
        self._table = table
        self._all_hands = all_hands
        self._guided = False  # a lesson or a review speaks in the log
        self._scrolled = False
        self._flights = Flights(Motion(self.app, table, hand), self.flight, self.dealt_to)

    def render_lines(self, crop: Region) -> list[Strip]:
        return self.app.look.bare_felt(crop.size)

    # What each game adds

    def summary(self, board: BoardT) -> Line:
        """What the right end of the top line says."""
        raise NotImplementedError

    def flight(self, event: Event) -> Flight | None:
        """The piece that crosses the table at this event, if one does."""
        raise NotImplementedError

    def dealt_to(self, event: Event, seat: int) -> Flight | None:
        """The way of a piece that is dealt to this seat, if the event is a deal."""
        return None

    def hand_at_rest(self, board: BoardT) -> object:
        """The viewer's hand, with nothing selected."""
        raise NotImplementedError

    def announce(self, message: TableMessage) -> None:
        """Hand the message to every widget of the view, at once."""
        self._flights.follow(message)  # first, while they still show the position before
        announce(message, [*self.children, self])

    def after_paint(self, callback: Callable[[], object]) -> None:
        """Call this once the widgets have painted what they have been told so far."""
        # The first wait lets them handle their messages, and the second is for their frame.
        self.call_after_refresh(self.call_after_refresh, callback)

    def on_covers_changed(self, message: CoversChanged) -> None:
        self.show_all_hands(message.all_hands, ended=message.ended)
        self._show_scores(message.scores)

    def show_all_hands(self, shown: bool, *, ended: bool) -> None:
        if shown or self._all_hands.display:
            self._all_hands.display = shown
            self._all_hands.set_class(not ended, "-in-play")
            # The edge of a widget cuts a wide character in two, even from beneath another.
            for widget in self._table:
                widget.visible = not shown
            self.hand.visible = not (shown and ended)

    def _show_scores(self, shown: bool) -> None:
        """Put the scores in the place of all hands, or take them away."""
        if shown != self._scores.display:
            self._scores.display = shown
            self._all_hands.visible = not shown

    def on_board_changed(self, message: BoardChanged[BoardT]) -> None:
        self._guided = bool(message.guidance or message.comment)
        self._make_room_to_read()

    def on_log_scrolled(self, message: LogScrolled) -> None:
        self._scrolled = message.sentences is not None
        self._make_room_to_read()

    def _make_room_to_read(self) -> None:
        """Show the log in a small window only while there is a reason to read it."""
        self.set_class(self._guided or self._scrolled, "-reading")

    def on_unmount(self) -> None:
        self._flights.stop()
