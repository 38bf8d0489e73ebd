"""What a person can do now. The prompt, the bottom line and the keys all come from this."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from parlour.tui.paint.text import Line

_CAPS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "esc"}
FAR = 999  # a step that goes as far as there is


def key_cap(key: str) -> str:
    return _CAPS.get(key, key)


class Control(NamedTuple):
    """A key and what it does.

    With no label it works but is not shown. With an empty one it shares the label of the next.
    """

    key: str
    label: str | None
    action: Callable[[], object]
    spare: bool = False  # left off a bottom line that is too full

    @property
    def cap(self) -> str:
        return key_cap(self.key)


class Ask(NamedTuple):
    """The prompt with its buttons, and the keys of the bottom line."""

    text: Line = ()
    buttons: Sequence[Control] = ()
    keys: Sequence[Control] = ()
    lit: int | None = None  # the button that Enter presses
    choosing: bool = False  # whether the arrows move among the buttons
    aside: Line = ()  # the coach's word, on the row above
    stacked: bool = False  # the text above the buttons even if it would fit beside them


def arrows(label: str, move: Callable[[int], object]) -> list[Control]:
    """Left and Right, and Home and End, which go as far as there is."""
    return [
        Control("left", "", lambda: move(-1)),
        Control("right", label, lambda: move(1)),
        Control("home", None, lambda: move(-FAR)),
        Control("end", None, lambda: move(FAR)),
    ]


def up_and_down(
    label: str, move: Callable[[int], object], page: int = 8, spare: bool = False
) -> list[Control]:
    return [
        Control("up", "", lambda: move(-1), spare),
        Control("down", label, lambda: move(1), spare),
        Control("pageup", None, lambda: move(-page)),
        Control("pagedown", None, lambda: move(page)),
    ]


def stepped(index: int, step: int, count: int) -> int:
    """A single step goes round the ends, and a longer one stops at them."""
    if not count:
        return 0
    return (index + step) % count if abs(step) == 1 else min(max(index + step, 0), count - 1)
