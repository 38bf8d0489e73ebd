"""MahJong, as a table needs it. Its bots and coach are loaded late, to spare the first frame."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from types import GenericAlias

from msgspec import Struct

from parlour.core.game.on_demand import OnDemand
from parlour.core.game.options import TableOptions
from parlour.core.game.protocols import Bot, Coach
from parlour.core.game.tally import PLACES, HandTally, Tally
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.claims import claim_rank
from parlour.core.mahjong.deal import Setup
from parlour.core.mahjong.events import (
    Dealt,
    Discarded,
    Event,
    Exhausted,
    Finished,
    Scored,
    Won,
    redact,
)
from parlour.core.mahjong.moves import Hu, Move, Pass, parse_move
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rules import Rules
from parlour.core.mahjong.spellings import BOTZONE, has_b_code, spelling_of


def tally(timed_events: Iterable[tuple[Event, float | None]], seat: int) -> Tally:
    """The seat's figures for one finished game."""
    events = [event for event, _ in timed_events]
    wins = [(before, win) for before, win in pairwise(events) if isinstance(win, Won)]
    hands = hand_tally(events, seat)
    return Tally(
        self_drawn=hands.self_drawn,
        gave_away=sum(win.source == seat and isinstance(before, Discarded) for before, win in wins),
        hands=hands,
    )


def hand_tally(events: Sequence[Event], seat: int) -> HandTally:
    """The seat's figures for each hand of a finished game, added up."""
    wins = [event for event in events if isinstance(event, Won)]
    scores = [event for event in events if isinstance(event, Scored)]
    own = [(win, scored) for win, scored in zip(wins, scores, strict=True) if win.seat == seat]
    is_match = any(isinstance(event, Finished) for event in events)
    place = _place(scores, seat) if is_match else None
    return HandTally(
        games=1,
        played=len(wins) + sum(isinstance(event, Exhausted) for event in events),
        won=len(own),
        self_drawn=sum(win.source is None for win, _ in own),
        dealt_in=sum(win.source == seat for win in wins),
        fan=sum(fan.points * fan.count for _, scored in own for fan in scored.fan),
        placings=tuple(int(each == place) for each in range(PLACES)),
    )


def _place(scores: Sequence[Scored], seat: int) -> int:
    """The seat's place in the match, from 0. Level scores share the higher place."""
    totals = [sum(gains) for gains in zip(*(scored.gains for scored in scores), strict=True)]
    return sum(total > totals[seat] for total in totals)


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
        from parlour.core.mahjong.coach import advice

        return advice

    def parse_recorded(self, text: str, setup: Setup | None) -> Move:
        """A move as a record spells it. After a setup in Botzone's codes, `B5` is circles."""
        coded = setup and has_b_code(text) and spelling_of(setup.all_tiles) is BOTZONE
        return parse_move(text, BOTZONE if coded else None)

    def think_time(self, move: Move) -> float:
        return 0 if isinstance(move, Pass) else 1

    def decline(self, legal: Sequence[Move]) -> Move | None:
        return Pass() if Pass() in legal and Hu() not in legal else None
