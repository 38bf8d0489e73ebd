"""The head of a review, and its verdict on play with no mistake."""

import re

import pytest

from parlour.core.practice.levels import levels_for
from parlour.core.practice.review import Review
from parlour.core.practice.reviewing import Reviewing
from parlour.core.practice.standing import standing_of
from tests.core.practice.test_review import game, reviewed
from tests.support import FakeClock, position
from tests.tui.screens.test_replay import watch


class Thinking(FakeClock):
    """A clock whose work aside is finished only when the test says so."""

    def __init__(self):
        super().__init__()
        self.thoughts = []

    def aside(self, work, done):
        self.thoughts.append(lambda: done(work()))

    def finish(self):
        self.thoughts.pop(0)()
        self.advance(1)


def figures(lost):
    return [f"{points:.1f}" for points in (sum(lost.values()), *lost.values())]


async def test_the_review_leads_with_the_points_lost_by_kind_among_the_bots():
    table = game()
    standing = standing_of(table.header.game, reviewed(table).decisions, 1)
    expected = {f"{level} bot": lost for level, lost in levels_for(table.header).lost.items()}
    expected["Ann"] = standing.lost
    async with watch(table) as ann:
        await ann.press("c")
        rows = ann.screen.rows
        assert "Points lost a hand" in rows[1]
        assert re.search("in all +pattern +efficiency +claims +defence", rows[2])
        order = sorted(expected, key=lambda name: sum(expected[name].values()))
        for name, row in zip(order, rows[3:], strict=False):
            assert name in row
            assert re.findall(r"\d+\.\d", row) == figures(expected[name])
        assert "Work on" in ann.screen
        assert "It takes more hands to tell a level." in ann.screen
        assert "Nearness" not in ann.screen


@pytest.mark.parametrize("size", [(40, 24), (80, 20), (80, 24), (140, 40)])
async def test_the_bots_figures_never_show_at_another_table_without_saying_so(size):
    async with watch(game(), size=size) as ann:
        await ann.press("c")
        assert "Points lost a hand" in ann.screen
        assert ("normal" in ann.screen) == ("usual" in ann.screen)


async def test_a_game_with_hardly_a_choice_is_not_praised():
    table = position(
        "hiji", ["G1 G1", "B4 B5"], players=["Ann", "bot"], top="G6", moves=["0 play G1 G1"]
    )
    async with watch(table) as ann:
        await ann.press("c")
        assert re.search("colours +saving +tempo +defence", ann.screen.text)
        assert "only 1 choice mattered" in ann.screen
        assert "Well played" not in ann.screen


def test_the_coach_judges_aside_and_work_that_is_called_off_tells_nobody():
    clock, told = Thinking(), []
    review = Review(game(), 0)
    reviewing = Reviewing(clock, lambda: review, told.append)
    clock.advance(1)
    assert not review.decisions, "nothing is judged on the keys' own thread"
    clock.finish()
    assert (len(review.decisions), told) == (1, [review])
    reviewing.cancel()
    clock.finish()
    assert (told, clock.thoughts) == ([review], [])
