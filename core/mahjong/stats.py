"""What the statistics note of a player's game of MahJong."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from parlour.core.game.tally import PLACES, HandTally, Tally
from parlour.core.mahjong.events import Discarded, Event, Exhausted, Finished, Scored, Won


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
