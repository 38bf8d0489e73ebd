"""The coach at the table and in a replay: what it draws is what it means."""

import re
from collections import Counter
from unittest import mock

import pytest

from parlour.core.mahjong.coach.evaluation import evaluate
from parlour.core.mahjong.notation import parse_tiles
from parlour.core.mahjong.tiles import in_order
from parlour.tui.mahjong.art import MISSING
from parlour.tui.mahjong.coach import Coach
from tests.support import FakeClock, position
from tests.tui.sitting import sit

STRAIGHT = "23456m567p99s [789m]"  # 1m makes a Pure Straight, and 4m is too small
TWO_OFF = "123m46p79s22z666m6z"  # 5p and 8s make a Mixed Straight
TWO_CHIS = "678m567p556779s7z"  # only the Chi of 789 keeps Mixed Shifted Chows whole
LOOSE = "478m238p12348s34z"
PHONE, SMALL, WIDE = SIZES = (40, 24), (80, 24), (140, 40)
MCR = {"ruleset": "mcr", "flowers": False}


def on_turn(hand, players=("Ann", "bot"), moves=(), **rules):
    """Ann has picked up a West wind, which is of no use to her."""
    other = "478m488p14448s34z" if "2222p" in hand else LOOSE
    hands = [hand, other]
    return position("mahjong", hands, players=players, rules=MCR | rules, wall="3z", moves=moves)


def offered(hand, tile, players=("bot", "Ann"), **rules):
    moves = [f"0 discard {tile}"]
    hands = [LOOSE, hand]
    return position("mahjong", hands, players=players, rules=MCR | rules, wall=tile, moves=moves)


def drawn(ann):
    """The rows of the coach that hold a whole hand: each as its light tiles and its dark ones."""
    panel = ann.app.screen.query_one("CoachPanel")
    rows = {}
    for tile, areas in panel.canvas.tagged.items():
        for x, y, *_ in areas:
            rows.setdefault(y, []).append((x, tile, panel.canvas.pens[y][x][1] == MISSING))
    hands = [sorted(row)[-14:] for _, row in sorted(rows.items()) if len(row) >= 14]
    return [
        tuple(in_order(tile for _, tile, dark in hand if dark == shade) for shade in (False, True))
        for hand in hands
    ]


def kept(ann):
    """The tiles of the hand that have a bracket under them."""
    screen = ann.screen
    row = screen.cells[screen.find("╰")[1]]
    cells = "".join(cell or " " for cell in row)
    spans = [range(*bracket.span()) for bracket in re.finditer("╰.*?╯", cells)]
    return [tile for (x, _), tile in screen.standing().items() if any(x in s for s in spans)]


def words(ann):
    return " ".join(ann.text_of("CoachPanel").replace("▏", " ").split())


@pytest.mark.parametrize("size", [*SIZES, (80, 20)], ids=str)
async def test_a_tip_draws_the_aim_and_sums_its_fan(size):
    async with sit(on_turn(TWO_OFF), size=size) as ann:
        await ann.press("t")
        assert drawn(ann)[0] == (in_order(parse_tiles("123666m46p79s22z")), ["5p", "8s"])
        assert "Mixed Straight 8" in words(ann)
        assert re.search(r"\d+ fan, 8 needed", words(ann))


async def test_the_tips_key_or_a_click_goes_through_the_aims_and_then_puts_it_away():
    async with sit(on_turn(TWO_OFF)) as ann:
        bare = ann.text_of("Felt")
        await ann.press("t")
        count = int(re.search(r"Tip 1 of (\d)", words(ann))[1])
        seen = []
        for _ in range(count):
            light, _dark = aim = drawn(ann)[0]
            assert in_order(kept(ann)) == light
            seen.append(aim)
            await (ann.click("Tip") if len(seen) % 2 else ann.press("t"))
        assert all(seen.count(aim) == 1 for aim in seen)
        assert "╰" not in ann.screen
        assert ann.text_of("Felt") == bare


async def test_the_marks_follow_the_tiles_of_a_hand_out_of_order():
    async with sit(on_turn(TWO_OFF)) as ann:
        await ann.press("t", "end", *"<<<<<<<", "end", *"<<")
        assert ann.screen.text.count("╰") == 3
        assert Counter(ann.screen.hand()) - Counter(kept(ann)) == Counter(["3z", "6z"])


async def test_a_condition_is_said():
    async with sit(on_turn("56m88m567p234456s")) as ann:
        await ann.press("t")
        assert "only if self-drawn" in words(ann)


async def test_the_side_panel_is_worked_out_once_and_after_the_prompt_is_painted():
    prompted = []

    def watched(*arguments):
        prompted.append(any("Your turn" in frame for frame in frames))
        return evaluate(*arguments)

    async with sit(on_turn(STRAIGHT), size=SMALL) as ann:
        frames = ann.film()
        with mock.patch("parlour.core.mahjong.coach.evaluation.evaluate", watched):
            await ann.resize(WIDE)
            await ann.press("home", "right", "t", "end")
        assert prompted == [True]
        for said in "Discard West wind", "danger", "wins 18 fan", "too small at 3 fan", "Next best":
            assert said in words(ann)
        await ann.press("e")
        assert "Coach" not in ann.screen


async def test_the_panel_has_every_useful_tile_with_its_copies():
    table = on_turn("147m258p369s1256z", ruleset="simple")
    useful = evaluate(table.board(0), table.prompts[0].moves)[0].useful
    async with sit(table, size=(156, 24)) as ann:
        listed = words(ann).partition("tiles unseen")[2].partition("Next best")[0]
        copies = 0
        for tiles, count in re.findall(r"(.*?)×(\d)", listed):
            copies += len(re.findall("[1-9A-Z]", tiles)) * int(count)
        assert copies == sum(useful.values()) > 30


@pytest.mark.parametrize("size", SIZES[1:], ids=str)
async def test_a_click_on_another_move_selects_it_and_its_key_goes_back_to_the_best(size):
    table = on_turn(STRAIGHT)
    second = evaluate(table.board(0), table.prompts[0].moves)[1].move
    async with sit(table, size=size, pace="slow") as ann:
        await ann.press(*["e"] * (size != WIDE))
        x, y = ann.screen.find("Next best")
        await ann.click((x, y + 1) if size == WIDE else (x + 12, y))
        await ann.press("i", "i")
        assert "Discard West wind enter" in ann.screen
        await ann.click((x, y + 1) if size == WIDE else (x + 12, y))
        await ann.press("enter")
        assert table.steps[1].move == second


async def test_a_move_that_has_been_made_is_no_longer_called_the_best():
    async with sit(on_turn(STRAIGHT), size=WIDE, pace="slow") as ann:
        with mock.patch.object(ann.clock, "aside"):
            await ann.press("enter")
        assert "thinking…" in words(ann)
        assert "best move" not in words(ann)


async def test_between_turns_the_panel_tells_of_the_hand_as_it_stands():
    async with sit(on_turn(STRAIGHT), size=WIDE, pace="slow") as ann:
        await ann.press("enter")
        assert "your hand, ready" in words(ann)
        assert "Discard" not in words(ann)
        assert drawn(ann)[0][1] == ["1m"]


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_yes_takes_the_best_claim_which_is_pictured_with_its_discard(size):
    table = offered(TWO_CHIS, "8s")
    async with sit(table, size=size, pace="slow") as ann:
        await ann.press("t")
        assert "→" in words(ann)
        await ann.press("y")
        assert table.steps[2].move.tiles == ("7s", "8s", "9s")


async def test_without_tips_there_is_no_panel_and_yes_gives_no_advice():
    async with sit(offered(TWO_CHIS, "8s", ("Bo", "Ann")), size=WIDE) as people:
        await people.press("enter", "e")
        assert "Yes: Chi 678" in people.screen
        assert "Coach" not in people.screen


async def test_the_next_person_at_the_keyboard_never_sees_the_last_ones_aims():
    async with sit(on_turn(STRAIGHT, ("Ann", "Bo"), tips=True), size=WIDE) as people:
        await people.press("enter")
        assert "18 fan" in words(people)
        await people.press("enter")
        frames = people.film()
        await people.wait(5)
        await people.press("enter")
        assert "best move" in people.screen
        assert not any("18 fan" in frame for frame in frames)


async def test_a_key_typed_ahead_of_a_tip_acts_on_what_the_tip_selects():
    table = on_turn(STRAIGHT)
    async with sit(table, pace="slow") as ann:
        await ann.press("home")
        with mock.patch.object(ann.clock, "aside"):  # the coach never comes back by itself
            await ann.press("t")
            assert "Tip" not in ann.screen
            await ann.press("enter")
        assert str(table.steps[1].move) == "discard 3z"


def test_of_the_positions_that_come_while_the_coach_thinks_only_the_last_is_worked_out():
    clock, told = FakeClock(), []
    coach = Coach(clock, lambda: told.append(coach.thought))
    works = [mock.Mock(return_value=place) for place in range(3)]
    for place, work in enumerate(works):
        coach.think(place, work)
    clock.advance(0)
    assert told == [2]
    assert not works[1].called


async def test_after_a_tip_enter_declares_the_advised_gang():
    hands = ["123456m23p99s777z", "159m19p1268s1456z"]
    table = position("mahjong", hands, players=["Ann", "bot"], wall="7z")
    async with sit(table, pace="slow") as ann:
        await ann.press("t", "enter")
        assert str(table.steps[1].move) == "gang 7z"


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_a_replay_marks_the_move_that_was_made(size):
    table = on_turn(STRAIGHT, moves=["0 discard 2m"])
    async with sit(opening=lambda app: app.replay(table), size=size) as ann:
        await ann.press(*["e"] * (size != WIDE))
        assert drawn(ann)[0][1] == ["1m"]
        assert re.search("× played (Discard 2 characters|2萬)", words(ann))


@pytest.mark.parametrize("over", [False, True])
async def test_a_replay_judges_anothers_move_only_once_the_game_is_over(over):
    moves = ["0 discard 3z", "1 discard 1m", "0 hu"][: 2 + over]
    hands = [STRAIGHT, LOOSE]
    table = position(
        "mahjong",
        hands,
        players=["Ann", "Bo" if over else "bot"],
        wall="3z 1m",
        moves=moves,
        rules=MCR,
    )
    async with sit(opening=lambda app: app.replay(table), size=WIDE) as ann:
        await ann.press("right")
        assert ("Bo's best move" in words(ann)) == over
        assert ("played" in words(ann)) == over
        assert ("your hand" in words(ann)) != over
