import pytest

from tests.support import position
from tests.tui.sitting import sit


def hiji(hand, other="Y1 Y2 Y3", top="R5", **setup):
    """Ann is to throw. The bot never moves, since these tests let no time pass."""
    table = position("hiji", [hand, other], players=["Ann", "bot"], top=top, **setup)
    return sit(table, pace="slow")


async def test_the_cursor_starts_on_a_card_that_fits_and_enter_throws_it():
    async with hiji("R1 G7 B8", top="G2") as ann:
        assert "green in play" in ann.screen
        assert "Play green 7" in ann.screen
        await ann.press("enter")
        assert "You throw green 7." in ann.screen


async def test_the_arrows_go_round_the_hand_and_home_and_end_go_to_its_ends():
    async with hiji("R1 R2 R3") as ann:
        for key, rank in ("right", 2), ("end", 3), ("right", 1), ("left", 3), ("home", 1):
            await ann.press(key)
            assert f"Play red {rank}" in ann.screen


async def test_a_card_that_fits_stands_higher_than_one_that_does_not():
    async with hiji("R1 G7 B5") as ann:
        assert ann.screen.find("blue")[1] < ann.screen.find("green")[1]


async def test_a_card_that_does_not_fit_says_why_until_the_next_key():
    async with hiji("R1 G7 B8") as ann:
        await ann.press("end", "enter")
        assert "The blue 8 does not fit" in ann.screen
        await ann.press("home")
        assert "does not fit" not in ann.screen
        assert "You throw" not in ann.screen


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (["p"], "only after drawing"),
        (["h"], "leaves you one card"),
        (["enter", "enter"], "Wait for your turn"),
    ],
)
async def test_a_key_at_the_wrong_time_says_why(keys, reason):
    async with hiji("R1 R2 R3") as ann:
        await ann.press(*keys)
        assert reason in ann.screen


@pytest.mark.parametrize(
    ("keys", "thrown"),
    [
        (["2"], "two red 7s"),
        (["space", "enter"], "two red 7s"),
        (["space"] * 2 + ["enter"], "red 7"),
    ],
)
async def test_twins_can_be_thrown_together_or_alone(keys, thrown):
    async with hiji("R7 R7 G1 G2") as ann:
        assert "Play both" in ann.screen
        await ann.press(*keys)
        assert f"You throw {thrown}." in ann.screen


async def test_a_clicked_twin_stays_selected_while_the_mouse_goes_to_the_prompt():
    async with hiji("R7 R7 G5 B2") as ann:
        await ann.point_and_click(ann.screen.cursor())
        assert "You throw" not in ann.screen
        await ann.point("green")
        await ann.point_and_click("Play both")
        assert "You throw two red 7s." in ann.screen


async def test_a_wild_asks_for_its_colour_and_escape_takes_it_back():
    async with hiji("G1 G2 W") as ann:
        await ann.press("enter")
        assert "Colour for Wild?" in ann.screen
        await ann.press("escape")
        assert "Colour for" not in ann.screen
        assert "Play Wild" in ann.screen
        await ann.press("enter", "b")
        assert "blue in play" in ann.screen


async def test_the_colour_first_offered_for_a_wild_is_the_one_most_held():
    async with hiji("Y7 G1 G2 W") as ann:
        await ann.press("enter", "enter")
        assert "green in play" in ann.screen


async def test_a_wild_can_be_thrown_by_clicks():
    async with hiji("G1 G2 W") as ann:
        await ann.click(ann.screen.cursor())
        await ann.click("Yellow")
        assert "yellow in play" in ann.screen


async def test_a_debt_is_shown_and_must_be_drawn_or_passed_on():
    async with hiji("R+2 G+2 R1 R2", "Y+2 Y1 Y2", moves=["0 play R+2", "1 play Y+2"]) as ann:
        assert "Draw 4, or throw a Draw Two." in ann.screen
        await ann.press("home", "enter")
        assert "You owe 4 cards" in ann.screen
        await ann.press("end", "enter")
        assert "6 to draw" in ann.screen


async def test_drawing_pays_the_whole_debt():
    async with hiji("R+2 R1 R2", "Y+2 Y1 Y2", moves=["0 play R+2", "1 play Y+2"]) as ann:
        await ann.click("Draw 4 d")
        assert "You draw 4 cards" in ann.screen
        assert "6 to draw" not in ann.screen


@pytest.mark.parametrize(("key", "thrown"), [("enter", True), ("p", False)])
async def test_a_drawn_card_that_fits_can_be_thrown_or_kept(key, thrown):
    async with hiji("G1 G2", pile="R9") as ann:
        assert "Nothing fits" in ann.screen
        await ann.press("d")
        assert "You drew red 9." in ann.screen
        await ann.press(key)
        assert ("You throw red 9." in ann.screen) == thrown
        assert "Mei is playing" in ann.screen


async def test_a_click_on_the_pile_draws():
    async with hiji("G1 G2", pile="B9") as ann:
        await ann.click("HIJI")
        assert "You draw blue 9." in ann.screen


async def test_a_reverse_turns_the_arrows_between_the_players():
    hands = ["Rrev R1 R2", "Y1 Y2", "Y3 Y4"]
    table = position("hiji", hands, players=["Ann", "bot", "bot"], top="R5")
    async with sit(table, pace="slow") as ann:
        assert ann.screen.find("▟███▙")[0] < 40 < ann.screen.find("▜███▛")[0]
        await ann.press("end", "enter")
        assert ann.screen.find("▜███▛")[0] < 40 < ann.screen.find("▟███▙")[0]
        assert "Kofi is playing" in ann.screen


async def test_pointing_selects_a_card_and_one_click_throws_it():
    async with hiji("R1 G5 B8") as ann:
        await ann.point("green")
        assert "Play green 5" in ann.screen
        await ann.click("green", row="red")
        assert "You throw green 5." in ann.screen


async def test_without_pointing_the_first_click_selects_and_the_second_throws():
    async with hiji("R1 G5 B8") as ann:
        card = ann.screen.find("green")
        await ann.click(card)
        assert "Play green 5" in ann.screen
        await ann.click(card)
        assert "You throw green 5." in ann.screen


async def test_a_drag_never_throws_a_card():
    async with hiji("R1 G5 B8") as ann:
        x, y = card = ann.screen.find("green")
        await ann.point(card)
        await ann.drag(card, (x + 1, y), card)
        assert "Play green 5" in ann.screen


async def test_there_is_no_cheat_menu_unless_the_rule_is_on():
    async with hiji("R1 R2") as ann:
        await ann.press("c")
        assert "Cheat menu" in ann.screen
        assert "Win at once" not in ann.screen


async def test_a_cheat_can_win_at_once():
    async with hiji("R1 R2", rules={"cheat": True}) as ann:
        await ann.click("Cheat c")
        await ann.click("Win at once")
        await ann.wait(2)
        assert "You win!" in ann.screen
        assert "A cheat was used" in ann.screen


async def test_a_cheat_can_peek_at_the_other_hands():
    async with hiji("R1 R2", rules={"cheat": True}) as ann:
        assert "yellow" not in ann.screen
        await ann.press("c", "p")
        assert ann.screen.text.count("yellow") == 3
        assert "cheat used" in ann.screen
        await ann.press("v")
        assert ann.screen.text.count("yellow") == 1
        assert "yellow 1 2 3" in ann.screen


async def test_a_cheat_can_pick_the_next_card():
    async with hiji("G1 G2", rules={"cheat": True}) as ann:
        await ann.press("c", "d", "right", "right", "enter", "d")
        assert "You drew red 2." in ann.screen


async def test_after_a_tip_to_draw_enter_draws_until_a_card_is_chosen():
    async with hiji("R3 R3 G0 G2 B1 W+4", "Y1 Y2 Y3 Y4 Y5 Y6 Y7", top="Y9", pile="B7") as ann:
        await ann.press("t")
        assert "Draw: " in ann.screen
        await ann.press("end")
        assert "Play Wild Draw Four" in ann.screen
        await ann.press("t", "enter")
        assert "You draw" in ann.screen
