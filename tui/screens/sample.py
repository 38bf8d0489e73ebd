"""Both games' emblems, side by side."""

from parlour.tui.paint.canvas import Canvas
from parlour.tui.screens.presentations import PRESENTATIONS
from parlour.tui.widgets.painted import Painted


class Sample(Painted[bool]):
    """Cards and tiles, to judge a theme by."""

    def __init__(self) -> None:
        super().__init__()
        self.value = True  # nothing is painted without one

    def paint(self, canvas: Canvas, value: bool) -> None:
        halves = canvas.region.split_vertical(canvas.width // 2)
        for presentation, half in zip(PRESENTATIONS.values(), halves, strict=True):
            presentation.emblem(canvas, half)
