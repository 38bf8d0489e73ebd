"""The time line of a replay."""

from bisect import bisect_left
from typing import NamedTuple

from textual.geometry import Region

from parlour.core.practice.timeline import Timeline
from parlour.tui.paint.canvas import Canvas
from parlour.tui.widgets.painted import Painted


class Notch(NamedTuple):
    """A spot on the line."""

    stop: int


class Scrubber(Painted[Timeline]):
    def paint(self, canvas: Canvas, value: Timeline) -> None:
        last = value.last
        slips = value.slips
        count = f"{value.at:>{len(str(last))}}/{last}"
        length = canvas.width - len(count) - 4

        def column_of(stop: int) -> int:
            return stop * (length - 1) // max(last, 1)

        knob = column_of(value.at)
        x = canvas.put(1, 0, "━" * knob + "█", "gold")
        x = canvas.put(x, 0, "─" * (length - knob - 1), "soft")
        canvas.put(x + 2, 0, count)
        for column in range(length):
            first = bisect_left(slips, column, key=column_of)
            if column != knob and first < len(slips) and column_of(slips[first]) == column:
                canvas.put(1 + column, 0, "?", "red-text", bold=True)
            canvas.spot(
                Region(1 + column, 0, 1, 1), Notch(round(column * last / max(length - 1, 1)))
            )
