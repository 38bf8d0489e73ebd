"""Whose a result is, who won, and what a guest has played."""

from msgspec import Struct


class Identity(Struct, frozen=True):
    """Whom a result belongs to: a key and a name together. It never leaves the server."""

    key: str  # the fingerprint of an SSH key, or a random token for a guest who has none
    name: str
    lasting: bool = True  # false with no key: nothing is kept but tonight's results


class Standing(Struct, frozen=True):
    """One person's row in the standings of a game."""

    name: str
    mark: str  # a few characters made from the key, only if another listed person has this name
    games: int
    wins: int
    rating: int | None  # None for a guest with no key
    you: bool
    place: int = 1  # among everybody, listed or not; those who are level share a place
    uncertain: bool = False  # whether the rating rests on only a few games


class Standings(Struct, frozen=True):
    """The rows of each game that has been played, by its name, with the best first."""

    tonight: dict[str, list[Standing]] = {}
    all_time: dict[str, list[Standing]] = {}


class PastGame(Struct, frozen=True):
    """A finished game, as it is listed for one of its players."""

    id: int
    game: str
    players: list[str]
    seat: int
    ended: float  # seconds since 1970
    winner: int | None
