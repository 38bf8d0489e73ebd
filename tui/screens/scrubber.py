"""A replay's time line."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from parlour.core.practice.timeline import Timeline
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.widgets.painted import Painted


class Notch(NamedTuple):
    """A spot on the time line, where a click goes to this stop."""

    stop: int


class Scrubber(Painted[Timeline]):
    """The time line, with marks for the deals, the mistakes and the tiles that dealt in."""

    def paint(self, canvas: Canvas, value: Timeline) -> None:
        last = value.last
        count = f"{value.at:>{len(str(last))}}/{last}"
        length = canvas.width - len(count) - 4

        def column_of(stop: int) -> int:
            return stop * (length - 1) // max(last, 1)

        knob = column_of(value.at)
        x = canvas.put(1, 0, "━" * knob + "█", "accent")
        x = canvas.put(x, 0, "─" * (length - knob - 1), "soft")
        canvas.put(x + 2, 0, count)
        # The later kinds lie over the earlier. Deals are marked only while they stay apart.
        deals = value.deals[1:] if 4 * len(value.deals) <= length else ()
        marks: list[tuple[Sequence[int], str, Tone]] = [
            (deals, "│", "text"),
            (value.mistake_stops(length // 5), "?", "gold"),
            (list(value.dealt_in), "!", "red-text"),
        ]
        for column in range(length):
            stop = round(column * last / max(length - 1, 1))
            for stops, mark, ink in marks:
                first = bisect_left(stops, column, key=column_of)
                if column != knob and first < len(stops) and column_of(stops[first]) == column:
                    canvas.put(1 + column, 0, mark, ink, bold=True)
                    stop = stops[first]
            canvas.spot(Region(1 + column, 0, 1, 1), Notch(stop))
