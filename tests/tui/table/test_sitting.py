"""The tally of the games that are played one after another at a table."""

import re
from unittest import mock

from parlour.core.play.rivalry import Rivalry
from parlour.core.store.saves import Saves
from tests.snapshots.endings import hiji_ended
from tests.support import position
from tests.tui.sitting import sit

WIDE = 120, 35


def one_from_out():
    return position("hiji", ["R1", "R7 B8"], players=["Ann", "bot"], top="R5")


def tally(you, name):
    """The player's wins and points."""
    found = re.search(rf"{name} +★* +(\d+) +(-?\d+) *$", you.screen.text, re.MULTILINE)
    assert found, you.screen
    return int(found[1]), int(found[2])


async def win_another(you):
    header = one_from_out().header
    with mock.patch("parlour.tui.local.services.new_game", return_value=header):
        await you.press("a")
    await you.press("enter")


async def test_another_game_adds_to_the_tally_and_the_lobby_ends_it():
    async with sit(one_from_out(), size=WIDE) as ann:
        await ann.press("enter")
        assert (tally(ann, "Ann"), tally(ann, "Mei")) == ((1, 15), (0, 0))
        await win_another(ann)
        assert tally(ann, "Ann") == (2, 30)
        await ann.resize((40, 24))
        assert re.search(r"Ann ★(2 \(30\)|★ +2 +30)", ann.screen.text)
        await ann.resize(WIDE)
        await ann.press("l")
        ann.app.services.play(one_from_out())
        await ann.settle()
        await ann.press("enter")
        assert tally(ann, "Ann") == (1, 15)


async def test_the_tally_follows_the_players_to_other_seats():
    moves = ["0 play R7"]
    swapped = position("hiji", ["R7 B8 B9", "R1"], players=["bot", "Ann"], top="R5", moves=moves)
    async with sit(one_from_out(), size=WIDE) as ann:
        await ann.press("enter")
        with (
            mock.patch("parlour.tui.local.services.new_game", return_value=swapped.header),
            mock.patch("parlour.tui.local.services.Table", return_value=swapped),
        ):
            await ann.press("a")
        await ann.press("enter")
        assert (tally(ann, "Ann"), tally(ann, "Mei")) == ((2, 32), (0, 0))


async def test_an_undo_takes_the_result_back():
    async with sit(one_from_out(), size=WIDE) as ann:
        await ann.press("enter")
        await win_another(ann)
        await ann.press("u", "enter")
        assert tally(ann, "Ann") == (2, 30)
        await ann.press("u")
        ann.app.deal_like(ann.app.screen.session.link.table.header)
        await ann.settle()
        assert ann.app.services._sitting.games == 1


async def test_a_replay_has_no_tally():
    async with sit(hiji_ended(won=True), size=WIDE) as ann:
        await ann.press("r", "end")
        assert "Left in their hands" in ann.screen
        assert "This sitting" not in ann.screen


async def test_the_record_against_a_bot_is_by_its_name():
    records = {"Mei": Rivalry(5, 2, 3), "Kofi": Rivalry(5, 2, 0)}
    with mock.patch.object(Saves, "rivalries", return_value=records):
        async with sit(hiji_ended(won=False), size=WIDE) as ann:
            assert re.search("Mei .*you trail 2-3", ann.screen.text)
            assert ann.screen.find("you lead 2-0")[1] == ann.screen.find("3 cards")[1] + 1
