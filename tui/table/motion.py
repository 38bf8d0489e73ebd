"""A card or tile that crosses the table, to show where it came from."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.play.clock import Clock, Delay
from parlour.tui.paint.canvas import Canvas
from parlour.tui.widgets.painted import Painted, Sprite

FRAMES = 7
FRAME_SECONDS = 0.03


class Flight(NamedTuple):
    """A piece's way between two landmarks that the widgets have named."""

    source: Hashable
    target: Hashable
    size: Size
    paint: Callable[[Canvas, int, int], object]


class Motion:
    """The animation of one flight at a time, over the widgets of a table."""

    def __init__(self, clock: Clock, widgets: Sequence[Painted[Any]]) -> None:
        self._widgets = widgets
        self._next_frame = Delay(clock)

    def fly(self, flight: Flight) -> None:
        self.skip()
        source = self._find(flight.source)
        target = self._find(flight.target)
        if source is not None and target is not None:
            self._frame(flight, source, target, 1)

    def skip(self) -> None:
        """End any flight at once."""
        if self._next_frame.pending:
            self._next_frame.cancel()
            self._overlay(None)

    def _frame(self, flight: Flight, source: Offset, target: Offset, frame: int) -> None:
        if frame > FRAMES:
            self._overlay(None)
            return
        eased = 1 - (1 - frame / (FRAMES + 1)) ** 2
        at = source.blend(target, eased)
        self._overlay(Sprite(Region(*at, *flight.size), flight.paint))
        self._next_frame.set(FRAME_SECONDS, lambda: self._frame(flight, source, target, frame + 1))

    def _overlay(self, sprite: Sprite | None) -> None:
        for widget in self._widgets:
            widget.overlay(sprite)

    def _find(self, landmark: Hashable) -> Offset | None:
        for widget in reversed(self._widgets):
            if landmark in widget.canvas.landmarks:
                return Offset(*(widget.region.offset + widget.canvas.landmarks[landmark]))
        return None
