"""The coach takes a while: what is shown meanwhile is true, and few keys wait for it."""

from contextlib import contextmanager
from unittest import mock

import pytest

from parlour.tui.mahjong.coach import Coach
from tests.support import FakeClock, position
from tests.tui.mahjong.test_coach import MCR, STRAIGHT, WIDE, on_turn, words
from tests.tui.sitting import sit


@contextmanager
def held_up(clock):
    """Keep all work that is put aside from being done. Gives each job with its callback."""
    jobs = []
    with mock.patch.object(clock, "aside", lambda *job: jobs.append(job)):
        yield jobs


@pytest.mark.parametrize("key", ["escape", "s"])
async def test_a_key_that_has_no_use_for_a_tip_does_not_wait_for_it(key):
    async with sit(on_turn(STRAIGHT), pace="slow") as ann:
        with held_up(ann.clock), mock.patch.object(Coach, "think_now") as think_now:
            await ann.press("t", key)
        assert not think_now.called


def test_work_that_is_waited_for_is_not_done_a_second_time():
    clock, work = FakeClock(), mock.Mock(return_value="thought")
    coach = Coach(clock, lambda: None)
    coach.think("position", work)
    coach.think_now("position", work)
    assert coach.thought == "thought"
    clock.advance(0)
    assert work.call_count == 1


async def test_a_late_thought_is_not_shown_to_the_next_person_at_the_keyboard():
    async with sit(on_turn(STRAIGHT, ("Ann", "Bo"), tips=True), size=WIDE) as people:
        with held_up(people.clock) as jobs:
            await people.press("enter", "enter")
            await people.wait(5)
            with mock.patch.object(Coach, "think"):  # Bo's prompt has yet to be painted
                await people.press("enter")
            work, done = jobs.pop(0)
            done(work())
            await people.settle()
            assert "Your turn, Bo" in people.screen
            assert "Pure Straight" not in people.screen


async def test_a_replay_does_not_pass_off_an_earlier_hand_as_the_one_in_view():
    table = on_turn(STRAIGHT, moves=["0 discard 2m"])
    async with sit(opening=lambda app: app.replay(table), size=WIDE) as ann:
        await ann.press("right")
        assert "your hand" in words(ann)
        with held_up(ann.clock):
            await ann.press("left")
            assert "thinking…" in words(ann)


async def test_the_panel_tells_of_the_hand_while_another_thinks_of_claiming_its_discard():
    hands = [STRAIGHT, "478m238p1234s334z"]
    moves = ["0 discard 3z"]
    table = position("mahjong", hands, players=["Ann", "bot"], wall="3z", moves=moves, rules=MCR)
    async with sit(opening=lambda app: app.replay(table), size=WIDE) as ann:
        await ann.press("end")
        assert table.board(0).offer
        assert "your hand, ready" in words(ann)


async def test_a_replay_has_no_thought_while_ones_own_gang_may_be_robbed():
    hands = ["123m567p99s23s [444m]", "23m123456789p11z"]
    moves = ["0 gang 4m"]
    table = position("mahjong", hands, players=["Ann", "bot"], wall="4m", moves=moves, rules=MCR)
    async with sit(opening=lambda app: app.replay(table), size=WIDE) as ann:
        await ann.press("end")
        assert table.board(0).offer.robbing
        assert words(ann) == "Coach"
