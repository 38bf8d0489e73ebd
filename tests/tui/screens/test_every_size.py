"""The screens away from a table, from a phone to a wall: nothing is cut off, and nothing lost."""

import re

import pytest

from parlour.core.games import GAMES
from parlour.core.play.players import read_players
from parlour.tui.screens.preferences import SETTINGS
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.form import Form
from tests.support import position
from tests.tui.sitting import sit

PHONE = 40, 24
SIZES = [PHONE, (79, 24), (80, 20), (80, 24), (140, 40), (200, 55)]
LONG_NAMES = [f"Wolfeschlegelst{letter}" for letter in "abcdef"]


def says(you, text):
    """Whole, though it may be wrapped."""
    return " ".join(text.split()) in " ".join(re.sub("[│▁-█]", " ", you.screen.text).split())


def assert_buttons_are_whole(you):
    screen = you.app.screen
    shown = [widget for widget in screen.query("KeyButton, ButtonBar") if widget.region]
    for widget in shown:
        assert screen.region.contains_region(widget.region), you.screen
        assert screen.get_widget_at(*widget.region.bottom_right_inclusive)[0] is widget
        assert widget.region.height >= (2 if you.app.on_a_phone else 1)
        if isinstance(widget, ButtonBar):
            words = {word for each in widget.value for word in each.button.split()}
            assert words <= set(you.text_of("ButtonBar").split()), you.screen
    assert shown or not you.app.on_a_phone


def crowded(name, **rules):
    def opening(app):
        game = GAMES[name]
        players = read_players(game, LONG_NAMES[: game.seats[-1]])
        app.table_form.adopt(game, players, game.options())
        for rule, value in rules.items():
            app.table_form.set_option(rule, value)
        app.set_up(name)

    return opening


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("game", GAMES)
async def test_every_row_of_the_set_up_is_whole(game, size):
    rules = {"ruleset": "hongkong"} if game == "mahjong" else {"cheat": True}
    async with sit(opening=crowded(game, **rules), size=size) as you:
        form = you.app.screen.query_one(Form)
        assert_buttons_are_whole(you)
        for _ in range(sum(len(panel.rows()) for panel in form.children)):
            await you.press("down")
            row = form.row
            assert re.search(
                rf"▶.*{re.escape(row.label)} .*\n?.*{row.values[row.chosen]}", you.screen.text
            ), you.screen
            assert says(you, row.help), you.screen
            assert not form.panel.max_scroll_y, you.screen


async def test_a_finger_reaches_the_rules_and_a_resize_keeps_a_half_typed_name():
    async with sit(opening=lambda app: app.set_up("hiji"), size=PHONE) as you:
        await you.click("All the rules")
        await you.click("More")
        x, y = you.screen.find(" on ", row="Cheat")
        await you.click((x, y + 1))
        await you.click("Back to the top")
        assert "Points to win" in you.screen
        await you.click("The seats")
        await you.press("down", *"Zo")
        for size in reversed(SIZES):
            await you.resize(size)
            assert re.search(r"Zo .*\n?.*person", you.screen.text), you.screen
        await you.click("Done")
        assert you.app.table_form.options.cheat
        assert you.app.table_form.players[0].name == "Zo"


async def test_a_named_table_sets_its_rules_and_ones_own_are_kept():
    async with sit(opening=lambda app: app.set_up("hiji")) as you:
        form = you.app.table_form
        await you.press(">")
        assert re.search("Points to win.* one round ", you.screen.text)
        await you.click(" on ", row="Cheat")
        await you.press("escape")
        await you.click("match to 500")
        assert (form.options.target, form.options.cheat) == (500, False)
        await you.click(" party ", row="usual")
        assert (form.options.target, form.options.seven_zero) == (0, True)
        await you.click(" own ", row="usual")
        assert form.options == form.game.options(cheat=True)
        await you.click("MahJong")
        await you.press(">")
        assert re.search("Rounds.* one hand ", you.screen.text)


async def test_the_rule_sets_line_has_the_minimum_that_is_set():
    async with sit(opening=crowded("mahjong", ruleset="mcr", minimum=6)) as you:
        assert "needs 6 fan" in " ".join(you.text_of(".-table").replace("│", " ").split())


async def test_the_settings():
    async with sit(opening=lambda app: app.show_preferences()) as you:
        await you.press("end", "home", "up")
        form = you.app.screen.query_one(Form)
        for size in SIZES:
            await you.resize(size)
            assert_buttons_are_whole(you)
            assert all(row.label in you.screen for row in form.panel.rows())
            assert not form.panel.max_scroll_y
            assert any(says(you, str(setting.help)) for setting in SETTINGS.values())


async def test_a_finger_turns_the_pages_of_help():
    async with sit(opening=lambda app: app.show_help(), size=PHONE) as you:
        assert_buttons_are_whole(you)
        await you.click("Next")
        assert "HIJI keys" in you.screen.rows[0]
        for size in SIZES:
            await you.resize(size)
            assert says(you, "Select a card. Those that you can play stand higher.")


async def test_the_menu_the_games_and_their_dialog():
    table = position("hiji", ["R1 R2 R3", "G1 G2"], players=["Ann", "bot"], top="R5")
    async with sit(table) as you:
        for keys, texts in [
            (["enter", "escape"], ["Back to the game", "Leave for the lobby"]),
            (["l", "g"], ["HIJI", "Ann", "Resume", "Delete"]),
            (["d"], ["Keep it", "Delete it"]),
        ]:
            await you.press(*keys)
            for size in reversed(SIZES):
                await you.resize(size)
                assert [text for text in texts if text not in you.screen] == [], size
        x, y = you.screen.find("Keep it")
        await you.click((x, y + 1))
        assert "Keep it" not in you.screen
        assert_buttons_are_whole(you)


async def test_a_phone_offers_the_rule_set_on_the_first_page():
    async with sit(size=PHONE, opening=lambda app: app.set_up("mahjong")) as you:
        assert you.screen.find("Rule set", row="Simple")[1] < you.screen.find("Players")[1]
        await you.press("up", "right")
        assert says(you, "Mahjong Competition Rules: a win needs 8 fan, the points for its")
        await you.resize((80, 24))
        assert you.app.table_form.options.ruleset == "mcr"
