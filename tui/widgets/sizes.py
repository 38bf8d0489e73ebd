"""The sizes of window at which the layouts change. The stylesheets know each by a class."""

from functools import lru_cache

from textual.geometry import Size
from textual.reactive import Reactive

SMALLEST = Size(40, 24), Size(80, 20)  # a phone, upright and on its side
PHONE_BELOW = 80  # columns
PANEL_FROM = 100  # a table has room for a panel at its side
WIDE_FROM = 120
WIDTH_CLASSES = [(0, "-phone"), (PHONE_BELOW, "-narrow"), (WIDE_FROM, "-wide")]
HEIGHT_CLASSES = [(0, "-low"), (24, "-short"), (32, "-tall")]
VAST = Size(184, 50)  # from here the pieces are larger still, and there is more help


@lru_cache(maxsize=1)  # every widget asks, for every frame
def is_too_small(window: Size) -> bool:
    return not any(_holds(window, size) for size in SMALLEST)


def is_snug(window: Size) -> bool:
    """Whether the window is wider than a phone, but has no room for a panel beside a table."""
    return PHONE_BELOW <= window.width < PANEL_FROM


def is_vast(window: Size) -> bool:
    return _holds(window, VAST)


def classes(window: Size) -> list[str]:
    """A screen's classes: one for its width, one for its height, and `-snug` or `-vast`."""
    names = [
        next(name for least, name in reversed(steps) if length >= least)
        for length, steps in zip(window, (WIDTH_CLASSES, HEIGHT_CLASSES), strict=True)
    ]
    if is_snug(window):
        names.append("-snug")
    return [*names, "-vast"] if is_vast(window) else names


def without_layout() -> Reactive[Size]:
    """A `virtual_size` for a widget with no scroll bar, whose every change would cost a layout."""
    return Reactive(Size(0, 0))


def _holds(window: Size, size: Size) -> bool:
    return window.width >= size.width and window.height >= size.height
