"""The head of an end screen."""

from parlour.core.play.players import NAME_WIDTH
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, shortened

NAMES = NAME_WIDTH + 2  # the column of names beside the hands
SCORES = 13


def paint_verdict(
    canvas: Canvas, headline: str, detail: Line, *, slim: bool = False, happy: bool = True
) -> int:
    """A band with the result, and a line under it. Returns the first free row."""
    airy = canvas.height > 24
    y = int(airy)
    width = min(canvas.width - 8, 60)
    x = (canvas.width - width) // 2
    band: Tone = "gold" if happy else "raised"
    ink: Tone = "on-gold" if happy else "text"
    for edge in " " if slim else "= =" if canvas.ascii else "▄ ▀":
        canvas.put(x, y, edge * width, band, band if edge == " " else None)
        if edge == " ":
            canvas.centre(y, [Span(f"★  {headline}  ★" if happy else headline, ink, bold=True)])
        y += 1
    canvas.centre(y, clipped(detail, canvas.width - 2))
    return y + 1 + airy + (not slim)


def paint_score(canvas: Canvas, x: int, y: int, view: AnyViewpoint, seat: int) -> None:
    """The seat's name and, once the hand has ended, what it brought and the score in a match."""
    board = view.board
    place = 1 + sum(score > board.scores[seat] for score in board.scores)
    name = f"{place}. {view.name(seat)}" if board.is_match and board.over else view.name(seat)
    name = shortened(name, NAMES + 1)
    canvas.put(x, y, name, "gold" if seat == view.active_seat else "text", bold=True)
    if gain := board.gains[seat]:
        canvas.put(x + NAMES + 1, y, f"{gain:+5}", "green-text" if gain > 0 else "red-text")
    if board.is_match and board.ended:
        canvas.put(x + NAMES + 6, y, f"{board.scores[seat]:>6}", bold=True)


def paint_score_heads(canvas: Canvas, x: int, y: int, view: AnyViewpoint, hand: str) -> None:
    if view.board.is_match and view.board.ended:
        canvas.put(x + NAMES, y, f" {hand:>5} total ", "soft")
