"""MahJong, as a table needs it."""

from collections.abc import Mapping, Sequence
from types import GenericAlias

from msgspec import Struct

from parlour.core.game.options import TableOptions
from parlour.core.game.protocols import Bot
from parlour.core.mahjong.ai import bot, coach
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.deal import Setup
from parlour.core.mahjong.events import Dealt, Event, redact
from parlour.core.mahjong.moves import Hu, Move, Pass, parse_move
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rules import Rules
from parlour.core.mahjong.stats import tally


class MahJong:
    name = "mahjong"
    title = "MahJong"
    seats = range(2, 5)
    random_seats = False
    options: type[TableOptions] = Options
    setup: type[Struct] = Setup
    bots: Mapping[str, Bot[Board, Move]] = {
        "random": bot.random,
        "easy": bot.easy,
        "normal": bot.normal,
        "hard": bot.hard,
    }
    dealt: type[Struct] = Dealt
    events = GenericAlias(list, Event)
    rules = Rules
    board = Board
    parse_move = staticmethod(parse_move)
    advise = staticmethod(coach.advise)
    loss_scale = coach.LOSS_SCALE
    progress = staticmethod(coach.progress)
    tally = staticmethod(tally)
    redact = staticmethod(redact)

    def think_time(self, move: Move) -> float:
        return 0 if isinstance(move, Pass) else 1

    def decline(self, legal: Sequence[Move]) -> Move | None:
        return Pass() if Pass() in legal and Hu() not in legal else None
