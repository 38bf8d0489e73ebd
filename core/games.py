"""The list of games."""

from parlour.core.game.protocols import AnyGame
from parlour.core.hiji.game import Hiji
from parlour.core.mahjong.game import MahJong

GAMES: dict[str, AnyGame] = {"hiji": Hiji(), "mahjong": MahJong()}
