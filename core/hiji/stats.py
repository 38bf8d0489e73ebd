"""What the statistics note of a player's game of HIJI."""

from collections.abc import Iterable

from parlour.core.game.tally import Tally
from parlour.core.hiji.events import Called, Event


def tally(events: Iterable[tuple[Event, float | None]], seat: int) -> Tally:
    calls = [(e, seconds) for e, seconds in events if isinstance(e, Called) and e.seat == seat]
    times = [seconds for call, seconds in calls if call.in_time and seconds is not None]
    return Tally(
        calls=len(times),
        call_seconds=sum(times),
        quickest_call=min(times, default=None),
        late_calls=sum(not call.in_time for call, _ in calls),
    )
