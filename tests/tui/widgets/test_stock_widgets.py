"""Textual's own widgets keep to Parlour's colours, keys and speed."""

from contextlib import closing

import pytest

from parlour.core.store.autosave import Autosave
from parlour.core.store.saves import Saves
from parlour.core.store.store import Store
from parlour.styles.palette import THEMES
from parlour.tui.terminal.abilities import Abilities
from tests.records.make import played
from tests.support import position
from tests.tui.sitting import sit

# Through every screen and dialog, from a lobby with a game to continue.
TOUR = (
    "? right escape o escape p up up up up enter enter escape escape s escape g d escape "
    "down enter c escape escape escape left enter t down a escape escape c escape escape c d"
)


def save(*tables):
    with closing(Store()) as store:
        for table in tables:
            Autosave(store.database, table).sync()


def with_cheats():
    hands = ["R1 R2 G7", "R3 Y3 Y4"]
    return position("hiji", hands, players=["Ann", "bot"], top="R5", rules={"cheat": True})


def colours_shown(app):
    segments = (segment for strip in app.screen._compositor.render_strips() for segment in strip)
    styles = [(segment.style, segment.text.strip()) for segment in segments if segment.style]
    colours = {style.bgcolor for style, _ in styles} | {s.color for s, text in styles if text}
    return {colour.get_truecolor().hex for colour in colours if colour and not colour.is_default}


@pytest.mark.parametrize("abilities", [Abilities("256"), Abilities("none", ascii=True)], ids=str)
async def test_no_screen_shows_a_colour_or_a_character_that_the_terminal_lacks(abilities):
    save(played("mahjong"), with_cheats())
    allowed = {shades[1] for shades in THEMES["felt"].values() if abilities.depth == "256"}
    async with sit(abilities=abilities) as ann:
        for key in TOUR.split():
            await ann.press(key)
            assert colours_shown(ann.app) <= allowed, ann.screen
            assert ann.screen.text.isascii() or not abilities.ascii, ann.screen
        assert "Which card is drawn next" in ann.screen


async def test_keys_typed_ahead_reach_the_screen_that_the_key_before_opened():
    async with sit() as you:
        for key in "enter", "end", "down", *"Zoe", "enter", "enter":
            you.send(key)
        await you.settle()
        assert "Zoe" in you.text_of("Felt")
        assert "Suki" in you.screen


async def test_an_upper_case_letter_and_a_click_on_the_bottom_line_act_as_keys():
    async with sit() as you:
        await you.press("G")
        assert "No games yet" in you.screen
        await you.click("esc back")
        assert "Statistics" in you.screen


async def test_the_games_list_reads_only_the_rows_in_view(monkeypatch):
    save(*(with_cheats() for _ in range(40)))
    asked, entries = [], Saves.entries

    def noting(saves, *arguments, **options):
        asked.append(len(found := entries(saves, *arguments, **options)))
        return found

    monkeypatch.setattr(Saves, "entries", noting)
    async with sit() as ann:
        await ann.press("g", "end", "d")
        assert "Delete game 1 for good?" in ann.screen
        await ann.press("escape", "home", "pagedown", "down", "d")
        assert "Delete game 22 for good?" in ann.screen
        await ann.press("escape")
        await ann.click("30 ")
        await ann.click("Ann", row=" 30 ")
        assert "Your turn" in ann.screen
    assert max(asked) == 17


async def test_a_dialog_in_a_window_that_is_too_small_is_covered_and_takes_no_key():
    async with sit(with_cheats()) as ann:
        await ann.press("escape")
        await ann.resize((60, 20))
        assert "too small: 60x20" in ann.screen
        await ann.press("l")
        await ann.resize((80, 24))
        assert "Back to the game" in ann.screen


async def test_an_alert_is_not_markup_and_follows_the_person_until_it_is_read():
    async with sit() as you:
        you.app.alert("[/] cannot be read.")
        await you.press("g")
        assert "[/] cannot be read." in you.screen
        await you.wait(2)
        await you.press("escape")
        assert "cannot be read" not in you.screen


@pytest.mark.parametrize(
    ("keys", "then", "shows"),
    [("", "down enter", "Daily deal"), ("enter", "right", "Ravi (bot)")],
)
async def test_a_drag_that_ends_outside_the_window_leaves_the_keys_working(keys, then, shows):
    async with sit() as ann:
        await ann.press(*keys.split())
        await ann.drag((0, 0), (90, 30))
        await ann.press(*then.split())
        assert shows in ann.screen


async def test_a_chosen_value_stands_out_from_the_light_themes_panel():
    async with sit(abilities=Abilities("256")) as you:
        await you.press("o", "right", "right")
        assert THEMES["paper"]["raised"][1] in colours_shown(you.app)


async def test_a_form_is_never_drawn_before_it_has_its_rows():
    async with sit() as you:
        frames = you.film()
        await you.press("p")
        drawn = [frame for frame in frames if "Drills" in frame]
        assert drawn
        assert all("First game" in frame for frame in drawn)
