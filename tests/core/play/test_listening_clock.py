"""A stall of the server counts against no guest."""

from contextlib import closing

import pytest

from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from parlour.core.play.listening_clock import CATCH_UP_SECONDS, ListeningClock
from parlour.core.store.store import Store
from tests.core.hub.conftest import deal
from tests.core.hub.test_hub import seated, table_of
from tests.support import FakeClock

__all__ = ["deal"]

ON_ITS_WAY = 0.5  # seconds in which a key that has waited passes through its guest's process


class StallingClock(FakeClock):
    def stall(self, seconds):
        """Time passes and nothing runs. Then what is overdue runs, before any key is read."""
        self._now += seconds
        self.advance(0)


@pytest.fixture
def real():
    return StallingClock()


@pytest.fixture
def clock(real):
    return ListeningClock(real)


@pytest.fixture
def hub(clock):
    with closing(Store(clock=FakeClock())) as store:
        yield Hub(store, clock)


def test_with_no_stall_timers_keep_the_real_time(real, clock):
    rung = []
    for seconds in 0, 0.05, 7, 60:
        real.advance(100)
        start = real.now()
        clock.after(seconds, lambda start=start: rung.append(real.now() - start))
    clock.after(1, lambda: rung.append("cancelled")).cancel()
    real.advance(100)
    assert rung == pytest.approx([0, 0.05, 7, 60])
    assert clock.now() == pytest.approx(real.now())
    assert real.pending == 0, "an idle server sleeps"


@pytest.mark.parametrize("stall", [0.4, 5, 3600])
def test_a_timer_has_as_long_left_after_a_stall_as_before(real, clock, stall):
    rung = []
    clock.after(10, lambda: rung.append(real.now()))
    real.advance(9.95)
    before = clock.now()
    real.stall(stall)
    assert (clock.now(), rung) == (before, [])
    real.advance(10)
    assert rung == [pytest.approx(10 + stall + min(stall, CATCH_UP_SECONDS))]


def test_a_second_stall_while_catching_up_is_not_counted_either(real, clock):
    clock.after(10, lambda: None)
    for _ in range(3):
        real.stall(60)
        real.advance(ON_ITS_WAY)
    assert clock.now() == 0


@pytest.mark.parametrize("thought", [0, limits.IDLE_SECONDS - 0.01])
def test_a_move_that_waited_is_played_and_the_next_is_timed(real, hub, deal, thought):
    deal(["R1 R2 R3", "R6 R7 R8"], top="R5")
    ann, _ = seated(hub, 2)
    real.advance(thought)
    real.stall(2 * limits.IDLE_SECONDS)
    real.advance(ON_ITS_WAY)
    assert ann.news.status.played_by_bots == []
    ann.plays("draw")
    assert str(table_of(hub).steps[-1].move) == "draw"
    real.advance(limits.IDLE_SECONDS + CATCH_UP_SECONDS)
    assert len(ann.news.status.played_by_bots) == 1


def test_a_call_that_waited_is_in_time(real, hub, deal):
    deal(["R1 G5", "Y1 Y2 Y3"], top="R5")
    ann, _ = seated(hub, 2)
    ann.plays("play R1")
    prompt = ann.news.prompt
    ann.says(say.Shown(prompt.id))
    real.advance(1)
    real.stall(60)
    real.advance(ON_ITS_WAY)
    ann.says(say.Submit(prompt.id, prompt.moves[0]))
    step = table_of(hub).steps[-1]
    assert (str(step.move), step.seconds) == (prompt.moves[0], 1)


def test_a_seat_between_games_is_kept_through_a_stall(real, hub, deal):
    deal(["R1", "Y1 Y2 Y3"], top="R5")
    ann, bo = seated(hub, 2)
    ann.plays("play R1")
    party = hub.parties.of(bo.guest)
    bo.drops()
    real.stall(2 * limits.SEAT_KEPT_SECONDS)
    real.advance(limits.SEAT_KEPT_SECONDS - 1)
    assert party.seat_kept_for(bo.guest)
    real.advance(CATCH_UP_SECONDS + 2)
    assert not party.seat_kept_for(bo.guest)
