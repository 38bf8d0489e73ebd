import pytest

from parlour.core.practice import timeline
from tests.core.practice.test_review import MOVES, game
from tests.support import position
from tests.tui.mahjong.test_table import LOOSE
from tests.tui.screens.test_replay import finished, watch
from tests.tui.sitting import sit


async def test_the_end_screen_opens_the_review_and_a_mistake_can_be_seen():
    async with sit(game()) as ann:
        await ann.click("Review")
        assert "Accuracy 55% over 3 decisions" in ann.screen
        assert "▶1 Yours Discard 6s: it gives up a win" in ann.screen
        assert "Coach Discard 5s: ready, 8 winning tiles (6s 9s)" in ann.screen
        await ann.press("enter")
        assert "Discard 6s was played. Better: Hu: your hand is complete" in ann.screen
        assert ann.screen.hand().count("6s") == 1
        await ann.press("escape")
        assert "The worst mistakes" in ann.screen


async def test_a_mistake_can_be_tried_again_as_practice():
    async with watch(game()) as ann:
        await ann.press("c", "down", "p")
        assert "practice" in ann.screen
        assert "Discard 5 bamboos" in ann.screen
        await ann.press("enter")
        assert "Good. Discard 5s: ready" in ann.screen
        await ann.press("escape")
        assert "The worst mistakes" in ann.screen
        assert ann.app.services.store.saves.count() == 0


async def test_another_seat_gets_its_own_review():
    async with watch(game(players=["Ann", "Bo"])) as ann:
        await ann.press("s", "c")
        assert "Bo's decisions" in ann.screen
        assert "over 2 decisions" in ann.screen


async def test_a_game_can_be_taken_up_where_a_hard_bot_has_a_claim_to_answer():
    hands, players = [LOOSE, "234678m28p155z78s"], ["Ann", "bot:hard"]
    table = position("mahjong", hands, players=players, wall="5z", moves=["0 discard 5z"])
    async with sit(table, pace="slow") as ann:
        assert "Ann discards White dragon." in ann.screen


async def test_a_bar_shows_the_progress_while_the_coach_works(monkeypatch):
    async with watch(finished()) as ann:
        after = ann.clock.after
        monkeypatch.setattr(timeline, "SLICE", len(finished().steps) // 2)
        monkeypatch.setattr(ann.clock, "after", lambda _, action: after(1, action))
        await ann.press("s", "c")
        assert "looking at the game: 0%" in ann.screen
        await ann.wait(1)
        x, y = ann.screen.find("━")
        inks = [ann.app.screen.get_style_at(x + column, y).color for column in range(40)]
        assert inks[:18] == [inks[0]] * 18
        assert inks[0] not in inks[-18:]
        await ann.wait(2)
        assert "Accuracy" in ann.screen


@pytest.mark.parametrize("players", [["Ann", "bot"], ["Ann", "Bo"]])
async def test_an_unfinished_game_is_reviewed_only_for_a_lone_person_and_not_retried(players):
    async with watch(game(MOVES[:4], players=players)) as ann:
        await ann.press("s", "c")
        assert ("Ann's decisions" in ann.screen) == ("bot" in players)
        assert ("Accuracy" in ann.screen) == ("bot" in players)
        assert "Try it again" not in ann.screen


async def test_a_review_that_is_finished_behind_the_help_is_shown_afterwards(monkeypatch):
    monkeypatch.setattr(timeline.Timeline, "start_review", lambda *_: None)
    async with watch(game()) as ann:
        review = ann.app.screen.timeline.review
        await ann.press("c", "?")
        list(review.work())
        await ann.press("escape")
        assert "Accuracy 55% over 3 decisions" in ann.screen
