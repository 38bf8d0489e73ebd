"""The next game, on the screen of the last."""

import pytest

from parlour.core.play.local_link import LocalLink
from tests.support import position
from tests.tui.sitting import sit
from tests.tui.table.test_every_table import LOOSE, PLAYERS, READY


def hiji(players=PLAYERS, **rules):
    return position("hiji", ["R1", "R7 B8 B9"], players=players, top="R5", rules=rules)


def mahjong(players=PLAYERS, **rules):
    return position("mahjong", [READY, LOOSE], players=players, wall="6s", rules=rules)


async def on_a_new_screen(people, deal):
    screen = people.app.screen
    people.app.to_lobby()
    await people.settle()
    deal()
    await people.settle()
    assert people.app.screen is not screen
    return people.screen.text


@pytest.mark.parametrize("size", [(40, 24), (80, 24), (140, 40)])
@pytest.mark.parametrize(
    ("table", "keys"),
    [
        (hiji, ["enter", "v", "up"]),
        (mahjong, ["h", "v", "up"]),
        (lambda: hiji(target=20), ["enter", "s", "up"]),
    ],
)
async def test_another_game_keeps_the_screen_and_looks_as_on_a_new_one(table, keys, size):
    async with sit(table(), size=size) as ann:
        screen = ann.app.screen
        header = screen.session.link.table.header
        await ann.press(*keys, "a")
        assert ann.app.screen is screen
        assert ann.screen.text == await on_a_new_screen(ann, lambda: ann.app.deal_like(header))


@pytest.mark.parametrize("table", [hiji, mahjong])
async def test_a_player_who_watches_the_next_game_keeps_no_seat_and_no_coach(table):
    def watch():
        bo.app.sit_at(LocalLink(table(["bot", "bot"]), bo.clock, think_seconds=60))

    async with sit(table(["bot", "Bo"]), pace="slow") as bo:
        await bo.press("e")
        watch()
        await bo.settle()
        assert bo.screen.text == await on_a_new_screen(bo, watch)


async def test_no_frame_shows_a_hand_of_the_next_game_before_its_curtain():
    async with sit(mahjong(["Ann", "Bo"]), size=(140, 40)) as people:
        await people.press("enter", "h", "v")
        frames = people.film()
        await people.press("a")
        old = set(frames[0].tiles().values())
        assert all(set(frame.tiles().values()) <= old for frame in frames)
        assert "Pass to" in people.screen
        assert not people.screen.tiles()


async def test_a_game_that_begins_in_too_small_a_window_waits():
    async with sit(hiji()) as ann:
        await ann.resize((20, 10))
        table = hiji(["bot", "Ann"])
        ann.app.sit_at(LocalLink(table, ann.clock, think_seconds=1))
        await ann.settle()
        await ann.wait(60)
        assert len(table.steps) == 1


@pytest.mark.parametrize("pace", ["instant", "fast"])
@pytest.mark.parametrize(("rules", "button"), [({}, "Another"), ({"target": 500}, "Next")])
async def test_a_double_click_that_deals_does_not_lift_the_curtain(rules, button, pace):
    async with sit(hiji(["Ann", "Bo"], **rules), size=(40, 24), pace=pace) as people:
        await people.press("enter")
        await people.wait(1)
        await people.press("enter")
        await people.wait(5)
        await people.double_click(button)
        await people.wait(1)
        assert "Pass to" in people.screen


async def test_a_double_click_on_another_game_does_not_make_its_first_move():
    async with sit(mahjong(), size=(40, 24)) as ann:
        await ann.press("h")
        await ann.double_click("Another")
        assert len(ann.app.screen.session.link.table.steps) == 1
