"""HIJI, as a table needs it. Its bots and coach are loaded late, to spare the first frame."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from types import GenericAlias

from msgspec import Struct

from parlour.core.game.on_demand import OnDemand
from parlour.core.game.options import TableOptions
from parlour.core.game.protocols import Bot, Coach
from parlour.core.game.tally import Tally
from parlour.core.hiji.ai.counting import CountingBoard
from parlour.core.hiji.deal import Setup
from parlour.core.hiji.events import Called, Dealt, Event, redact
from parlour.core.hiji.moves import Call, Move, parse_move
from parlour.core.hiji.options import Options
from parlour.core.hiji.rules import Rules


def _bot(level: str) -> Bot[CountingBoard, Move]:
    from parlour.core.hiji.ai import bot

    choose: Bot[CountingBoard, Move] = getattr(bot, level)
    return choose


def _tally(events: Iterable[tuple[Event, float | None]], seat: int) -> Tally:
    """What the statistics note of a player's game: their calls, and how quick those were."""
    calls = [(e, seconds) for e, seconds in events if isinstance(e, Called) and e.seat == seat]
    times = [seconds for call, seconds in calls if call.in_time and seconds is not None]
    return Tally(
        calls=len(times),
        call_seconds=sum(times),
        quickest_call=min(times, default=None),
        late_calls=sum(not call.in_time for call, _ in calls),
    )


class Hiji:
    """The `Game` that is HIJI: its rules, board, bots and coach under one name."""

    name = "hiji"
    seats = range(2, 7)
    random_seats = True
    options: type[TableOptions] = Options
    setup: type[Struct] = Setup
    bots: Mapping[str, Bot[CountingBoard, Move]] = OnDemand(
        {level: partial(_bot, level) for level in ("random", "easy", "normal", "hard")}
    )
    dealt: type[Struct] = Dealt
    events = GenericAlias(list, Event)
    rules = Rules
    board = CountingBoard
    parse_move = staticmethod(parse_move)
    tally = staticmethod(_tally)
    redact = staticmethod(redact)

    @property
    def coach(self) -> Coach[CountingBoard, Move]:
        from parlour.core.hiji.ai import coach

        return coach

    def parse_recorded(self, text: str, setup: Setup | None) -> Move:
        return parse_move(text)

    def think_time(self, move: Move) -> float:
        return 0.6 if isinstance(move, Call) else 1

    def claim_rank(self, move: Move) -> int:
        return 0

    def decline(self, legal: Sequence[Move]) -> None:
        """The move that refuses a claim. There is none, since HIJI asks nothing out of turn."""
