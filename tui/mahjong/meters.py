"""A chance drawn as a bar and a figure, such as `━━──── 24%`."""

from parlour.styles.palette import Tone
from parlour.tui.paint.text import Line, aligned, gauge, line

# The chances that fill a bar.
FULL_WIN = 0.5
FULL_DANGER = 0.2


def meter(chance: float, cells: int, *, full: float, ink: Tone) -> Line:
    """A bar of so many cells, which may be none, and the figure."""
    figure = "<1%" if 0 < chance < 0.01 else f"{chance:.0%}"
    lit = max(round(cells * chance / full), chance >= 0.01)
    bar = line(gauge(lit, cells, ink), " ") if cells else ()
    return line(bar, line(aligned(figure, 3, "right")))
