"""What a newcomer meets on the set-up screen, and how the lists sit in a large window."""

import re

import pytest

from parlour.core.games import GAMES
from parlour.core.play.players import read_players
from tests.snapshots.stage import save_some_games
from tests.tui.sitting import sit

PHONE, VAST = (40, 24), (200, 55)


def seating(*players):
    def opening(app):
        game = GAMES["hiji"]
        app.table_form.adopt(game, read_players(game, players), game.options())
        app.set_up("hiji")

    return opening


def words_of(you, widget):
    return " ".join(you.text_of(widget).replace("│", " ").split())


@pytest.mark.parametrize("size", [PHONE, (80, 24), VAST], ids=str)
async def test_a_tap_on_the_name_opens_a_field_in_its_place(size):
    async with sit(opening=seating("Annabel", "bot"), size=size) as you:
        assert "Points to win" not in you.screen
        await you.click("Your name")
        await you.press("ctrl+u", *"Zo")
        assert "Zo " in you.screen
        assert "nabel" not in you.screen
        await you.click("Done")
        assert you.app.table_form.players[0].name == "Zo"


@pytest.mark.parametrize("size", [PHONE, (80, 24)], ids=str)
async def test_an_opponent_has_a_face_and_my_record_against_it(size):
    save_some_games()
    async with sit(opening=seating("Ann", "bot", "bot"), size=size) as you:
        assert "ω" in you.screen
        assert you.screen.text.count("you trail 0-1") == 1
    async with sit(opening=seating("Bo", "bot"), size=size) as you:
        assert "you trail" not in you.screen


async def test_one_question_sets_both_rules_of_a_throw():
    answers = {
        "cards of one number": (True, False),
        "any that fit": (False, True),
        "both of those": (True, True),
        "identical cards": (False, False),
    }
    async with sit(opening=seating("Ann", "bot")) as you:
        await you.press(">")
        for answer, rules in answers.items():
            await you.click(answer)
            options = you.app.table_form.options
            assert (options.mixed_throw, options.free_throw) == rules


async def test_each_rule_has_its_meaning_in_view_where_there_is_room():
    async with sit(opening=seating("Ann", "bot"), size=(100, 30)) as you:
        await you.press(">")
        for size in (100, 30), VAST:
            await you.resize(size)
            assert "Drawing goes on until a card fits." in you.screen
        await you.press("escape")
        assert "Your name" in you.screen


async def test_a_named_table_lists_what_is_not_as_usual():
    async with sit(opening=seating("Ann", "bot")) as you:
        await you.click("party")
        assert "Throw together: cards of one number." in words_of(you, ".-table")
        assert "Cheat" not in you.screen


async def test_mcr_and_fan_are_explained_before_mcr_is_chosen():
    async with sit() as you:
        await you.press("right", "enter")
        assert re.search("MCR is the Mahjong.* Fan are the points", words_of(you, ".-table"))


async def test_the_random_level_is_shown_only_at_a_seat_that_has_it():
    async with sit(opening=seating("Ann", "bot:random", "bot")) as you:
        assert you.screen.text.count(" random ") == 1
        await you.press("enter")
        assert "bot:random" in map(str, you.app.screen.session.link.players)


@pytest.mark.parametrize("key", "gs")
async def test_a_short_list_has_a_panel_of_its_own_size_in_a_vast_window(key):
    save_some_games()
    async with sit(size=VAST) as you:
        await you.press(key)
        area = you.app.screen.query_one("Listing").region
        assert area.height < 12
        assert area.x == VAST[0] - area.right > 40
        await you.resize((80, 24))
        assert you.app.screen.query_one("Listing").region.width == 80
