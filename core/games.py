"""The list of games. Each is loaded when it is needed, so a table waits only for its own."""

from parlour.core.game.on_demand import OnDemand
from parlour.core.game.protocols import AnyGame

MOST_SEATS = 6  # in any game


def _hiji() -> AnyGame:
    from parlour.core.hiji.game import Hiji

    return Hiji()


def _mahjong() -> AnyGame:
    from parlour.core.mahjong.game import MahJong

    return MahJong()


GAMES = OnDemand({"hiji": _hiji, "mahjong": _mahjong})
