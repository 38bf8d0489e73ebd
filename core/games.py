"""The list of games. Each is loaded when it is needed, so a table waits only for its own."""

from parlour.core.game.on_demand import OnDemand
from parlour.core.game.protocols import AnyGame

# How many can play each, which the lobby says without loading it.
SEATS = {"hiji": range(2, 7), "mahjong": range(2, 5)}
MOST_SEATS = max(seats[-1] for seats in SEATS.values())


def _hiji() -> AnyGame:
    from parlour.core.hiji.game import Hiji

    return Hiji()


def _mahjong() -> AnyGame:
    from parlour.core.mahjong.game import MahJong

    return MahJong()


GAMES = OnDemand({"hiji": _hiji, "mahjong": _mahjong})
