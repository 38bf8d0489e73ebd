import re
from collections import Counter

import pytest

from parlour.core.mahjong.notation import parse_tiles
from tests.support import position
from tests.tui.sitting import sit

LOOSE = "159m159p19s23467z"
OTHER = "28m28p238s123457z"
RUNS = "159m19p4578s2467z"
THREE_ALIKE = "28m28p666s123457z"
READY = "234678m234p55z78s"


def on_turn(hand=LOOSE, picked="3m"):
    """Ann is to discard. The bot never moves unless a test lets time pass."""
    table = position("mahjong", [hand, OTHER], players=["Ann", "bot"], wall=picked)
    return sit(table, pace="slow")


def offered(hand):
    """The bot has discarded 6 bamboos, and Ann sits next."""
    moves = ["0 discard 6s"]
    table = position("mahjong", [LOOSE, hand], players=["bot", "Ann"], wall="6s 3m", moves=moves)
    return sit(table, pace="slow")


def raised(screen):
    foot = max(y for _, y in screen.standing())
    return [tile for (_, y), tile in screen.standing().items() if y < foot]


async def test_the_picked_up_tile_stands_apart_with_the_cursor_and_enter_discards_it():
    async with on_turn() as ann:
        assert ann.screen.hand() == parse_tiles(LOOSE + "3m")
        *_, third, second, last = (x for x, _ in ann.screen.standing())
        assert last - second > second - third
        assert "Discard 3 characters" in ann.screen
        await ann.press("enter")
        assert "You discard 3 characters." in ann.screen
        assert ann.screen.hand() == parse_tiles(LOOSE)


@pytest.mark.parametrize(("left", "right"), [("<", ">"), ("shift+left", "shift+right")])
async def test_keys_move_the_selected_tile(left, right):
    async with on_turn() as ann:
        await ann.press("home", right, right, right, left)
        assert ann.screen.hand()[:4] == ["5m", "9m", "1m", "1p"]


async def test_a_drag_moves_a_tile_and_sort_puts_all_in_order():
    async with on_turn() as ann:
        await ann.point(ann.screen.tile("1p"))
        await ann.drag(*map(ann.screen.tile, ["1p", "9m", "1m"]))
        assert ann.screen.hand()[:4] == ["1p", "1m", "5m", "9m"]
        await ann.click("sort")
        assert ann.screen.hand() == parse_tiles("1359m159p19s23467z")


async def test_an_arrangement_outlasts_the_turn():
    async with on_turn() as ann:
        await ann.press("home", ">", "end", "enter")
        await ann.wait(5)
        assert "Mei discards" in ann.screen
        assert ann.screen.hand()[:2] == ["5m", "1m"]


async def test_a_drag_never_discards_even_if_it_ends_where_it_began():
    async with on_turn() as ann:
        x, y = tile = ann.screen.tile("5p")
        await ann.point(tile)
        await ann.drag(tile, (x + 1, y))
        await ann.drag(tile, ann.screen.tile("9p"), tile)
        assert ann.screen.hand() == parse_tiles(LOOSE + "3m")


async def test_pointing_names_a_tile_and_one_click_discards_it():
    async with on_turn() as ann:
        await ann.point(ann.screen.tile("5p"))
        assert "Discard 5 circles" in ann.screen
        await ann.click(ann.screen.tile("5p"))
        await ann.wait(0.3)  # the tile crosses the log
        assert "You discard 5 circles." in ann.screen


async def test_without_pointing_the_first_click_selects_and_the_second_discards():
    async with on_turn() as ann:
        for tile in "3m", "5p":
            await ann.click(ann.screen.tile(tile))
        assert "Discard 5 circles" in ann.screen
        await ann.click(ann.screen.tile("5p"))
        await ann.wait(0.3)  # the tile crosses the log
        assert "You discard 5 circles." in ann.screen


async def test_an_illegal_move_says_why():
    async with on_turn() as ann:
        await ann.press("h")
        assert "Hu needs a complete hand" in ann.screen
        await ann.press("g")
        assert "A Gang needs four alike" in ann.screen
        await ann.press("enter", "enter")
        assert "Wait for your turn" in ann.screen


async def test_one_prompt_names_the_tile_and_every_claim():
    async with offered(RUNS) as ann:
        for words in "Mei's 6 bamboos", "Yes: Chi 456", "Chi 567", "Chi 678", "No n":
            assert words in ann.screen
        assert "◀" in ann.screen


async def test_the_tiles_that_the_chosen_claim_would_use_rise():
    async with offered(RUNS) as ann:
        assert raised(ann.screen) == ["4s", "5s"]
        await ann.press("right")
        assert raised(ann.screen) == ["5s", "7s"]
        await ann.point("Chi 678")
        assert raised(ann.screen) == ["7s", "8s"]


@pytest.mark.parametrize(
    ("hand", "key"), [(RUNS, "y"), (RUNS, "3"), (THREE_ALIKE, "y"), (THREE_ALIKE, "2")]
)
async def test_yes_and_each_digit_take_the_claim_that_their_button_names(hand, key):
    async with offered(hand) as ann:
        call, ranks = re.search(rf"(Chi|Peng|Gang) ?(\d\d\d)? {key}", ann.screen.text).groups()
        used = parse_tiles((ranks or "6" * {"Peng": 3, "Gang": 4}[call]) + "s")
        left = Counter([*ann.screen.hand(), "6s"]) - Counter(used)
        await ann.press(key)
        assert f"You take Mei's 6 bamboos with {call}." in ann.screen
        assert Counter(ann.screen.hand()[: left.total()]) == left


async def test_a_click_on_a_tile_does_not_answer_a_claim_and_no_refuses_it():
    async with offered(RUNS) as ann:
        await ann.point_and_click(ann.screen.tile("1m"))
        assert "First answer the question" in ann.screen
        await ann.click("No n")
        assert ann.screen.hand() == parse_tiles(RUNS + "3m")


async def test_no_calls_passes_a_claim():
    async with offered(THREE_ALIKE) as ann:
        await ann.click("no calls")
        assert "Discard 3 characters" in ann.screen
        assert "allow calls" in ann.screen


@pytest.mark.parametrize(("hand", "asked"), [(THREE_ALIKE, False), (READY, True)])
async def test_no_calls_passes_later_claims_but_never_hu(hand, asked):
    table = position("mahjong", [hand, LOOSE], wall="1z 6s 3m")
    async with sit(table) as people:
        await people.press("enter", "x", "enter", "enter", "enter", "enter")
        assert ("Yes: Hu" in people.screen) == asked
        assert ("Discard 3 characters" in people.screen) != asked


@pytest.mark.parametrize(
    ("hand", "words"),
    [(THREE_ALIKE, "a concealed Gang"), ("28m28p123457z [666s]", "a Gang")],
)
async def test_a_gang_can_be_declared_on_ones_own_turn(hand, words):
    table = position("mahjong", [hand, LOOSE], players=["Ann", "bot"], wall="6s")
    async with sit(table) as ann:
        assert "Gang 6 bamboos" in ann.screen
        await ann.press("g")
        assert f"You declare {words} of 6 bamboos." in ann.screen
        assert len(ann.screen.hand()) == 11


async def test_a_tile_added_to_a_peng_can_be_robbed():
    hands, moves = ["28m28p123467z [666s]", READY], ["0 gang 6s"]
    table = position("mahjong", hands, players=["bot", "Ann"], wall="6s", moves=moves)
    async with sit(table) as ann:
        assert "Rob Mei's 6 bamboos" in ann.screen
        await ann.press("h")
        assert "You win by robbing Mei's Gang" in ann.screen


async def test_a_win_is_not_given_up_without_a_warning():
    table = position(
        "mahjong", ["123456789m123p1z", "147m147p147s2345z"], wall="1z", players=["Ann", "bot"]
    )
    async with sit(table) as ann:
        await ann.press("d")
        assert "You can win" in ann.screen
        assert len(table.steps) == 1
        await ann.press("d")
        assert str(table.steps[1].move) == "discard 1z"


async def test_enter_takes_a_win():
    table = position(
        "mahjong", ["123456789m123p1z", "147m147p147s2345z"], wall="1z", players=["Ann", "bot"]
    )
    async with sit(table) as ann:
        await ann.press("enter")
        assert table.state()["winner"] == 0


async def test_a_held_enter_discards_only_once():
    table = position(
        "mahjong",
        ["147m147p147s2345z", "258m258p258s2345z"],
        players=["Ann", "bot:random"],
        wall="167z",
    )
    async with sit(table) as ann:
        await ann.press("enter")
        await ann.repeat("enter", after=0.03)
        assert len(table.state()["discards"][0]) == 1


async def test_keys_that_arrive_together_discard_the_last_tile():
    async with on_turn() as ann:
        for key in "home", "end", "enter":
            ann.send(key)
        await ann.settle()
        assert "You discard 3 characters." in ann.screen
        assert ann.screen.hand() == parse_tiles(LOOSE)
