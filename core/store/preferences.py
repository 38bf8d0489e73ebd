"""How a person likes the program to look and move, and their streaks in the drills."""

from msgspec import Struct, field

THEME_NAMES = ("felt", "night", "paper", "clear")


class Preferences(Struct, frozen=True, kw_only=True):
    pace: str = "normal"
    theme: str = "felt"
    ascii: bool = False
    bell: bool = True
    panel: bool = False  # MahJong: say where the selected discard would leave the hand
    streaks: dict[str, tuple[int, int]] = field(default_factory=dict)  # by drill: current, best
