"""How one hand of a match came out: a line of its score sheet."""

from typing import NamedTuple


class HandResult(NamedTuple):
    """Who won a hand, with what, and what each seat gained."""

    number: int  # from 1: within its wind's round in MahJong, and within the match in HIJI
    winner: int | None
    gains: tuple[int, ...]
    won_with: str = ""  # the identifier of the highest fan, or the last card
    # MahJong
    wind: int = 0  # of the round
    fan: int = 0
    unit: str = ""  # the rule set's
    giver: int | None = None  # who gave the winning tile
