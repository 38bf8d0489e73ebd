"""What the screens away from a table say."""

from parlour.core.game.phrases import Phrase
from parlour.tui.paint.text import Line, Span, emphatic, line
from parlour.tui.text.phrases import worded


def too_small(needed: tuple[int, int], actual: tuple[int, int]) -> Line:
    return line(
        emphatic(f"Parlour needs {needed[0]}x{needed[1]}.\n"),
        f"This window is too small: {actual[0]}x{actual[1]}.\n",
        Span("Enlarge it to go on, or q to quit.", "soft"),
    )


def view_only(objection: Phrase) -> str:
    return f"{worded(objection)} It is open for viewing only."
