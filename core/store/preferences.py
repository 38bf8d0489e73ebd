"""How a person likes the program to look and move, and their streaks in the drills."""

from msgspec import Struct, field

THEME_NAMES = ("felt", "night", "paper", "clear")
COLOURS = ("auto", "full", "256", "16", "none")  # "auto" is as many as the terminal says it has


class Preferences(Struct, frozen=True, kw_only=True):
    """The settings that a guest has too."""

    pace: str = "normal"
    theme: str = "felt"
    colours: str = "auto"
    ascii: bool = False
    bell: bool = True
    panel: bool = False  # MahJong's coach, in a window where it takes room from the table
    side_panel: bool = True  # the same, in a window with room for it at the side
    numerals: bool = False  # on MahJong's large tiles, in place of their real faces
    streaks: dict[str, tuple[int, int]] = field(default_factory=dict)  # by drill: current, best
