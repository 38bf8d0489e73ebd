"""A seat at a shared table shows that its player is missing, and the time for their move."""

import re

import pytest

from parlour.core.play.link import Status
from parlour.tui.table.messages import ClockTicked, SeatsChanged
from tests.support import position
from tests.tui.sitting import sit

SIZES = [(40, 24), (79, 24), (80, 20), (80, 24), (140, 40), (200, 55)]
NAMES = ["Ann", "Wolfeschlegelst", "Kofi", "Lena"]
TABLES = {
    "hiji": (["R1 R2", "Y2 Y3", "G1 G2", "B1 B2"], {"target": 500}),
    "mahjong": (
        ["234678m234p55z78s", "28m28p238s123467z", "19m19p169s123467z", "35m57p445s123467z"],
        {"ruleset": "mcr", "rounds": 1},
    ),
}
every_game = pytest.mark.parametrize("game", TABLES)


def table_of(game):
    hands, rules = TABLES[game]
    return position(game, hands, players=NAMES, rules=rules | {"open_hands": True})


async def seats_with(you, status, seconds):
    you.app.screen.game_view.announce(SeatsChanged(status, seconds))
    you.app.screen.game_view.announce(ClockTicked(seconds))
    await you.settle()
    return you.text_of("Felt")


@every_game
async def test_who_has_gone_and_for_whom_a_bot_plays(game):
    async with sit(table_of(game)) as you:
        for size in SIZES:
            await you.resize(size)
            seats = await seats_with(you, Status(gone=[1], played_by_bots=[2]), 45)
            assert [seats.count(word) for word in ("gone", "away", "0:45")] == [1, 1, 1], seats


@every_game
async def test_the_last_seconds_are_marked_by_more_than_colour(game):
    async with sit(table_of(game)) as you:
        for size in SIZES:
            await you.resize(size)
            assert re.search("0:11(?!!)", await seats_with(you, Status(), 11)), you.screen
            assert "0:10!" in await seats_with(you, Status(), 10), you.screen
            assert "0:" not in await seats_with(you, Status(), 0), you.screen


@every_game
async def test_a_phone_shows_the_whole_rejoin_code(game):
    async with sit(table_of(game), size=(40, 24)) as you:
        you.app.screen.session.status = Status(rejoin_code="RSZQZF56")
        await you.press("right")
        assert "RSZQZF56" in you.screen.rows[0]
        assert re.search(r"(\d+ left|to 500) $", you.screen.rows[0])
