"""The head of an end screen."""

from textual.geometry import Region

from parlour.core.players import NAME_WIDTH
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped

NAMES = NAME_WIDTH + 2  # the column of names beside the hands


def paint_verdict(canvas: Canvas, headline: str, detail: Line) -> int:
    """A gold band with the result, and a line under it. Returns the first free row."""
    top = 1 if canvas.height > 24 else 0
    width = min(canvas.width - 8, 60)
    band = Region((canvas.width - width) // 2, top, width, 3)
    upper, lower = "==" if canvas.ascii else "▄▀"
    canvas.put(band.x, top, upper * width, "gold")
    canvas.fill(Region(band.x, top + 1, width, 1), "gold")
    canvas.put(band.x, top + 2, lower * width, "gold")
    canvas.centre(top + 1, [Span(f"★  {headline}  ★", "on-gold", bold=True)])
    canvas.centre(top + 3, clipped(detail, canvas.width - 2))
    return top * 2 + 5
