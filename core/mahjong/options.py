"""The rules that a MahJong table can set."""

from msgspec import Struct


class Options(Struct, frozen=True, kw_only=True):
    """Every table plays by the same rules."""
