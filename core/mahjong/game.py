"""MahJong, as a table needs it. Its bots and coach are loaded late, to spare the first frame."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import GenericAlias

from msgspec import Struct

from parlour.core.game.on_demand import OnDemand
from parlour.core.game.options import TableOptions
from parlour.core.game.protocols import Bot, Coach
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.claims import claim_rank
from parlour.core.mahjong.deal import Setup
from parlour.core.mahjong.events import Dealt, Event, redact
from parlour.core.mahjong.moves import Hu, Move, Pass, parse_move
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rules import Rules
from parlour.core.mahjong.spellings import BOTZONE, has_b_code, spelling_of
from parlour.core.mahjong.stats import tally


def _bot(level: str) -> Bot[Board, Move]:
    from parlour.core.mahjong.ai import bot

    choose: Bot[Board, Move] = getattr(bot, level)
    return choose


class MahJong:
    """MahJong's entry in the list of games. See `Game` for what each part is."""

    name = "mahjong"
    seats = range(2, 5)
    random_seats = False
    options: type[TableOptions] = Options
    setup: type[Struct] = Setup
    bots: Mapping[str, Bot[Board, Move]] = OnDemand(
        {level: partial(_bot, level) for level in ("random", "easy", "normal", "hard")}
    )
    dealt: type[Struct] = Dealt
    events = GenericAlias(list, Event)
    rules = Rules
    board = Board
    parse_move = staticmethod(parse_move)
    tally = staticmethod(tally)
    redact = staticmethod(redact)
    claim_rank = staticmethod(claim_rank)

    @property
    def coach(self) -> Coach[Board, Move]:
        from parlour.core.mahjong.ai import coach

        return coach

    def parse_recorded(self, text: str, setup: Setup | None) -> Move:
        """A move as a record spells it. After a setup in Botzone's codes, `B5` is circles."""
        coded = setup and has_b_code(text) and spelling_of(setup.all_tiles) is BOTZONE
        return parse_move(text, BOTZONE if coded else None)

    def think_time(self, move: Move) -> float:
        return 0 if isinstance(move, Pass) else 1

    def decline(self, legal: Sequence[Move]) -> Move | None:
        return Pass() if Pass() in legal and Hu() not in legal else None
