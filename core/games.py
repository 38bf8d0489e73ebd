"""The list of games. Each is loaded when it is needed, so a table waits only for its own."""

from typing import NamedTuple

from parlour.core.game.on_demand import OnDemand
from parlour.core.game.protocols import AnyGame


class Summary(NamedTuple):
    """What can be said of a game without loading it."""

    title: str
    seats: range


SUMMARIES = {"hiji": Summary("HIJI", range(2, 7)), "mahjong": Summary("MahJong", range(2, 5))}
MOST_SEATS = max(summary.seats[-1] for summary in SUMMARIES.values())


def _hiji() -> AnyGame:
    from parlour.core.hiji.game import Hiji

    return Hiji()


def _mahjong() -> AnyGame:
    from parlour.core.mahjong.game import MahJong

    return MahJong()


GAMES = OnDemand({"hiji": _hiji, "mahjong": _mahjong})
