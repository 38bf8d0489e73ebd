"""What the statistics note of a player's game of MahJong."""

from collections.abc import Iterable
from itertools import pairwise

from parlour.core.game.tally import Tally
from parlour.core.mahjong.events import Discarded, Event, Won


def tally(events: Iterable[tuple[Event, float | None]], seat: int) -> Tally:
    pairs = pairwise(event for event, _ in events)
    wins = [(before, win) for before, win in pairs if isinstance(win, Won)]
    return Tally(
        self_drawn=sum(win.seat == seat and win.source is None for _, win in wins),
        gave_away=sum(win.source == seat and isinstance(before, Discarded) for before, win in wins),
    )
