"""HIJI, as a table needs it."""

from collections.abc import Mapping, Sequence
from types import GenericAlias

from msgspec import Struct

from parlour.core.game.options import TableOptions
from parlour.core.game.protocols import Bot
from parlour.core.hiji.ai import bot, coach
from parlour.core.hiji.ai.counting import CountingBoard
from parlour.core.hiji.deal import Setup
from parlour.core.hiji.events import Dealt, Event, redact
from parlour.core.hiji.moves import Call, Move, parse_move
from parlour.core.hiji.options import Options
from parlour.core.hiji.rules import Rules
from parlour.core.hiji.stats import tally


class Hiji:
    name = "hiji"
    title = "HIJI"
    seats = range(2, 7)
    random_seats = True
    options: type[TableOptions] = Options
    setup: type[Struct] = Setup
    bots: Mapping[str, Bot[CountingBoard, Move]] = {
        "random": bot.random,
        "easy": bot.easy,
        "normal": bot.normal,
        "hard": bot.hard,
    }
    dealt: type[Struct] = Dealt
    events = GenericAlias(list, Event)
    rules = Rules
    board = CountingBoard
    parse_move = staticmethod(parse_move)
    advise = staticmethod(coach.advise)
    loss_scale = coach.LOSS_SCALE
    progress = staticmethod(coach.progress)
    tally = staticmethod(tally)
    redact = staticmethod(redact)

    def think_time(self, move: Move) -> float:
        return 0.6 if isinstance(move, Call) else 1

    def decline(self, legal: Sequence[Move]) -> None:
        """Nothing in HIJI is asked out of turn."""
