"""A key with its label and what it does."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

_CAPS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "esc"}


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
        return _CAPS.get(self.key, self.key)


def appearance(controls: Iterable[Control]) -> list[object]:
    """Controls without their actions, which are made for each key and never compare equal."""
    return [(control.key, control.label, control.spare) for control in controls]


class Destination(NamedTuple):
    """Where a button of the lobby leads."""

    key: str
    label: str
    go: Callable[[], object]
    short_label: str = ""  # for the bottom line, where the label is long
