"""The head of an end screen."""

from parlour.core.players import NAME_WIDTH
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped

NAMES = NAME_WIDTH + 2  # the column of names beside the hands
SCORES = 13


def paint_verdict(
    canvas: Canvas, headline: str, detail: Line, *, slim: bool = False, stars: bool = True
) -> int:
    """A gold band with the result, and a line under it. Returns the first free row."""
    airy = canvas.height > 24
    y, width = int(airy), min(canvas.width - 8, 60)
    x = (canvas.width - width) // 2
    upper, lower = ("", "") if slim else "==" if canvas.ascii else "▄▀"
    for edge in filter(None, (upper, " ", lower)):
        canvas.put(x, y, edge * width, "gold", "gold" if edge == " " else None)
        if edge == " ":
            canvas.centre(
                y, [Span(f"★  {headline}  ★" if stars else headline, "on-gold", bold=True)]
            )
        y += 1
    canvas.centre(y, clipped(detail, canvas.width - 2))
    return y + 1 + airy + (not slim)


def paint_score(canvas: Canvas, x: int, y: int, gain: int, total: int, *, match: bool) -> None:
    """What this hand brought, and in a match the score so far."""
    canvas.put(x, y, f"{gain:+5}" if gain else "", "green-text" if gain > 0 else "red-text")
    if match:
        canvas.put(x + 5, y, f"{total:>6}", bold=True)
