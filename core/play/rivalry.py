"""How a person has fared against each bot."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct


class Rivalry(Struct, frozen=True):
    """The finished games that one person has played with one bot. Others won the rest."""

    games: int = 0
    wins: int = 0  # the person's
    losses: int = 0  # the games that this bot won


Rivalries: TypeAlias = Mapping[str, Rivalry]  # by the bot's name
