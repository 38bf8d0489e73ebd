"""What a window that is too small shows in place of the screen."""

from textual.geometry import Size

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import emphatic, line, wrapped
from parlour.tui.widgets.painted import Painted

SMALLEST = Size(80, 23)


class Cramped(Painted[Size]):
    PAPER = "panel"
    ANY_SIZE = True

    def paint(self, canvas: Canvas, value: Size) -> None:
        lines = [
            emphatic(f"Parlour needs {SMALLEST.width}x{SMALLEST.height}."),
            line(f"This window is too small: {value.width}x{value.height}."),
            line("Enlarge it to go on, or q to quit.", ink="soft"),
        ]
        rows = [row for text in lines for row in wrapped(text, canvas.width)]
        for y, row in enumerate(rows, max((canvas.height - len(rows)) // 2, 0)):
            canvas.centre(y, row)
