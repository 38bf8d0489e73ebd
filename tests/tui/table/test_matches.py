"""The end of a hand at 80x23, and a match from one hand to the next."""

import re
from collections import Counter

import pytest

from parlour.core.mahjong.notation import parse_tiles
from parlour.tui.text.mahjong.fan import fan_meaning
from tests.support import position
from tests.tui.sitting import sit

LOSERS = ["147m258p369s2346z", "58m1489p258s2346z", "46m1369p367s2346z"]
LONG_NAMES = ["Ann", "Bartholomew Long", "Christopher Long", "Dorothea Longest"]
READY = "123m456p789s23s99p"


@pytest.mark.parametrize(
    ("hand", "wall", "moves", "faces"),
    [
        ("(1111z) [5555z] 999m222m3m", "2m3m", ["0 gang 2m"], "115555z2299933m"),
        ("(1111z) [5555z] (9999m) [2222m] 3m", "3m", [], "115555z99222233m"),
        ("[111z] [999m] 777p456s5z", "5z", [], "11155z999m777p456s"),
        ("[1111z] (9999m) 777p456s5z", "5z", [], "111155z99m777p456s"),
        ("19m19p19s1234567z", "7z", [], "19m19p19s12345677z"),
        ("2233m4488p44s117z", "7z", [], "2233m4488p44s1177z"),
    ],
)
async def test_the_end_shows_the_whole_hand_every_fan_and_every_payment(hand, wall, moves, faces):
    moves = [*moves, "0 hu"]
    table = position("mahjong", [hand, *LOSERS], wall=wall, left=2, moves=moves, players=LONG_NAMES)
    async with sit(table, size=(80, 24)) as people:
        screen, state = people.screen, table.state()
    x, y = screen.find("▲▲")
    shown = {cell: tile for cell, tile in screen.tiles().items() if cell[1] < y}
    assert Counter(shown.values()) == Counter(parse_tiles(faces))
    # With a long list of fan the tiles are small, and have no foot.
    assert [shown[x, y - up] for up in (1, 2, 3) if (x, y - up) in shown] == [wall[-2:]]
    tiles = state["sizes"][0] + sum(len(meld.tiles) for meld in table.board(0).melds[0])
    feet = len(re.findall("[▀▘▲]", screen.rows[y - 1]))
    assert feet in (3 * tiles, 5 * tiles) or (x, y - 1) in shown, "A standing tile is cut off."
    for fan in state["fan"]:
        times = f" ×{fan['count']}" if fan["count"] > 1 else ""
        assert f"{fan['points'] * fan['count']} {fan['name']}{times}" in screen
    assert len(state["fan"]) > 9 or fan_meaning(state["fan"][0]["name"], "fan") in screen
    for name, score in zip(LONG_NAMES, state["scores"], strict=True):
        assert screen.find(f"{score:+}", row=name)
    assert f"{-state['scores'][1]} from each" in screen


async def test_long_names_do_not_hide_who_pays_most():
    hands, moves = [*LOSERS[:2], READY, LOSERS[2]], ["0 discard 4s", "2 hu"]
    table = position("mahjong", hands, wall="4s", moves=moves, players=LONG_NAMES[::-1])
    async with sit(table) as people:
        debt = -table.state()["scores"][0]
        assert f"{debt} from Dorothea Longest, 8 from each other" in people.screen


def hiji(target=500, players=("Ann", "bot"), **rules):
    rules = {"target": target, **rules}
    return position("hiji", ["R1", "G9 Gskip"], top="R3", players=players, rules=rules)


def mahjong(players=("Ann", "bot")):
    return position("mahjong", [READY, LOSERS[0]], wall="4s", players=players, rules={"rounds": 1})


async def test_the_scores_wait_between_rounds_and_so_do_the_bots():
    table = hiji()
    async with sit(table, pace="normal") as ann:
        await ann.press("enter")
        await ann.wait(60)
        assert "You score 29 points, out on red 1. The match is to 500." in ann.screen
        assert ann.screen.find("+29    29", row="Ann")
        assert len(table.steps) == 2
        await ann.click("Next round")
        assert "Round 2 turns up" in ann.screen
        await ann.wait(60)
        assert table.steps[2].seat == 1


async def test_reaching_the_target_ends_the_match():
    async with sit(hiji(target=29)) as ann:
        await ann.press("enter")
        assert "You win the match!" in ann.screen
        assert "Another game" in ann.screen


async def test_a_round_won_by_a_cheat_names_no_last_card():
    table = hiji(cheat=True)
    table.play(0, table.header.game.parse_move("cheat win"))
    async with sit(table) as ann:
        assert "You score 29 points, by cheating." in ann.screen


async def test_no_new_hiji_hand_is_shown_before_its_curtain():
    def holds(frame):
        return re.search("red|yellow|green|blue", "".join(frame.rows[14:22]))

    table = hiji(players=["Ann", "Bo"])
    async with sit(table) as people:
        await people.press("enter")
        frames = people.film()
        await people.press("enter", "v", "v", "n", "v")
        assert "Pass to Bo" in people.screen
        for frame in frames:
            assert "round 2" not in frame.rows[0] or ("Pass to Bo" in frame and not holds(frame))
        assert "round 2" in frames[-1].rows[0]
        await people.press("enter")
        assert "Your turn, Bo." in people.screen
        assert holds(people.screen)


async def test_no_new_mahjong_hand_is_shown_before_its_curtain():
    table = mahjong(players=["Ann", "Bo"])
    async with sit(table) as people:
        await people.press("enter", "h")
        assert "Ann wins this hand!" in people.screen
        frames = people.film()
        await people.press("v", "v", "n", "v")
        assert "Pass to Bo" in people.screen
        old = set(parse_tiles(f"{READY} 4s {LOSERS[0]}"))
        for frame in frames:
            assert set(frame.tiles().values()) <= (old if "hand 1/2" in frame else set())
        await people.press("enter")
        assert sorted(people.screen.hand()) == sorted(table.board(1).hand)


async def test_a_match_resumes_at_the_scores_and_later_in_the_next_hand():
    async with sit(mahjong()) as ann:
        await ann.press("h")
    async with sit() as ann:
        await ann.click("Continue")
        assert "You win this hand!" in ann.screen
        await ann.press("n")
        hand = ann.screen.hand()
    async with sit() as ann:
        await ann.click("Continue")
        assert "hand 2/2" in ann.screen
        assert ann.screen.hand() == hand


async def test_undo_goes_back_within_a_hand_and_then_across_the_deal():
    table = mahjong()
    async with sit(table) as ann:
        await ann.press("h", "n")
        before = table.state()
        seat, prompt = next(iter(table.prompts.items()))
        await ann.press("n" if "pass" in map(str, prompt.moves) else "enter")
        assert (seat, table.state() != before) == (0, True)
        await ann.press("u")
        assert table.state() == before
        assert "hand 2/2" in ann.screen
        await ann.press("u")
        assert "Your hand is complete" in ann.screen
        assert table.state()["scores"] == [0, 0]


async def test_a_replay_stops_at_the_scores_and_again_at_the_next_deal():
    table = hiji()
    table.play(0, table.bot_move(0))
    async with sit(opening=lambda app: app.replay(table)) as ann:
        await ann.press("home", "right")
        assert "You score 29 points" in ann.screen
        assert "Round 2" not in ann.screen
        await ann.press("right")
        assert "Round 2 turns up" in ann.screen
