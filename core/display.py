"""How a person likes the program to look and move."""

from msgspec import Struct

THEME_NAMES = ("felt", "night", "paper", "clear")


class Display(Struct, frozen=True, kw_only=True):
    pace: str = "normal"
    theme: str = "felt"
    ascii: bool = False
    bell: bool = True
