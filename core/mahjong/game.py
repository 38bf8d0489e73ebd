"""MahJong, as a table needs it."""

from collections.abc import Mapping
from typing import Any

from parlour.core.game.protocols import Bot
from parlour.core.mahjong.ai import bot, coach
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.deal import Setup
from parlour.core.mahjong.events import Dealt, Event, redact
from parlour.core.mahjong.moves import Move, Pass, parse_move
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rules import Rules
from parlour.core.mahjong.stats import feats


class MahJong:
    name = "mahjong"
    title = "MahJong"
    seats = range(2, 5)
    random_seats = False
    options: type = Options
    setup: type = Setup
    bots: Mapping[str, Bot[Board, Move]] = {
        "random": bot.random,
        "easy": bot.easy,
        "normal": bot.normal,
        "hard": bot.hard,
    }
    dealt: type = Dealt
    events: Any = list[Event]
    rules = Rules
    board = Board
    parse_move = staticmethod(parse_move)
    advise = staticmethod(coach.advise)
    progress = staticmethod(coach.progress)
    feats = staticmethod(feats)
    redact = staticmethod(redact)

    def beats(self, move: Move) -> float:
        return 0 if isinstance(move, Pass) else 1
