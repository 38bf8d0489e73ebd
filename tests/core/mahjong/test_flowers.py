import pytest

from parlour.core.game.errors import ParlourError
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.deal import Setup, deal
from parlour.core.mahjong.rulesets.mcr import Mcr
from parlour.core.mahjong.settlement import win_on
from tests.support import play, position, refused

MCR = {"ruleset": "mcr"}
LOOSE = "159m159p19s23467z"
OTHER = "258m268p258s1234z"


def test_a_flower_is_set_aside_and_replaced_with_no_move():
    table = position("mahjong", [LOOSE, f"{OTHER} 8f"], rules=MCR, wall="6f 2f 3s")
    flowers = [ev.Flowered(0, "6f"), ev.Flowered(0, "2f")]
    assert table.seen(table.steps[0], 1)[1:] == [*flowers, ev.PickedUp(0, None)]
    state = table.state(1)
    assert (state["flowers"], state["sizes"]) == ([["2f", "6f"], ["8f"]], [14, 13])
    assert state["wall"] == 144 - 27 - 3
    with refused(ParlourError, "set aside"):
        play(table, "0 discard 2f")


@pytest.mark.parametrize("dealer", [0, 1])
def test_dealt_flowers_are_replaced_in_seat_order_from_the_dealer(dealer):
    def shuffle(tiles):
        rest = [tile for tile in tiles if tile not in ("1f", "2f")]
        return [*rest[:-24], "2f", *rest[:24], "1f"]

    dealt, wall = deal(Mcr(), 2, dealer, Setup(wall="3f 5z 6z 7z"), shuffle)
    assert dealt.flowers == ((("1f",), ("2f", "3f")) if dealer else (("1f", "3f"), ("2f",)))
    assert [dealt.hands[dealer][-1], dealt.hands[1 - dealer][-1], wall[0]] == ["5z", "6z", "7z"]


def test_a_flower_that_cannot_be_replaced_ends_the_hand():
    state = position("mahjong", [LOOSE, OTHER], rules=MCR, wall="4f", left=1).state()
    assert (state["over"], state["winner"], state["flowers"]) == (True, None, [["4f"], []])
    short = [position("mahjong", None, rules=MCR, left=0, seed=seed).state() for seed in range(4)]
    assert all(state["over"] for state in short)
    assert min(min(state["sizes"]) for state in short) < 13


@pytest.mark.parametrize(("wall", "after_gang"), [("3p 9s", True), ("3p 1f 9s", False)])
def test_a_flower_after_a_gang_makes_the_win_only_self_drawn(wall, after_gang):
    table = position("mahjong", ["234678m333p55z78s", LOOSE], rules=MCR | {"minimum": 0}, wall=wall)
    names = [fan["name"] for fan in play(table, "0 gang 3p", "0 hu")["fan"]]
    assert ("Out with Replacement Tile" in names) == after_gang
    assert ("Flower Tiles" in names) != after_gang


def test_the_dealers_first_tiles_are_known_for_what_they_are():
    def firsts(seat, tile):
        won = win_on(table.board(seat), seat, tile).circumstances
        return won.first_pick_up, won.first_discard

    table = position("mahjong", [LOOSE, "234678m234p55z78s"], rules=MCR, wall="1f 6s 1z")
    assert firsts(0, "6s") == (True, False)
    play(table, "0 discard 6s")
    assert firsts(1, "6s") == (False, True)
    play(table, "1 pass")
    assert firsts(1, "1z") == (False, False)
    play(table, "1 discard 1z", "0 discard 9s")
    assert firsts(1, "9s") == (False, False)


@pytest.mark.parametrize(
    ("hands", "wall", "moves"),
    [
        (["234m55z78s [234p] [678m]", LOOSE], "6s", ["0 hu"]),
        ([LOOSE, "234m55z78s [234p] [678m]"], "6s", ["0 discard 6s", "1 hu"]),
        (["234678m333p55z78s", LOOSE], "3p 6s", ["0 gang 3p", "0 hu"]),
    ],
)
def test_a_hand_with_a_declared_set_is_neither_heavenly_nor_earthly(hands, wall, moves):
    rules = {"ruleset": "hongkong", "minimum": 0}
    fan = position("mahjong", hands, rules=rules, wall=wall, moves=moves).state()["fan"]
    assert fan[-1]["name"] == "No Flowers"


@pytest.mark.parametrize(
    ("rules", "setup", "cause"),
    [
        ({}, {"wall": "1f"}, "flowers is off"),
        (MCR, {"wall": "2f"}, "only one of each flower"),
        (MCR, {"round": "X"}, "round is E, S, W or N"),
    ],
)
def test_a_senseless_setup_is_refused(rules, setup, cause):
    with refused(ParlourError, cause):
        position("mahjong", [LOOSE, OTHER + " 2f" * bool(rules)], rules=rules, **setup)


def test_a_match_goes_on_from_the_round_of_its_setup():
    table = position("mahjong", None, players=["bot:random"] * 2, rules={"rounds": 2}, round="n")
    rounds = {}
    while table.prompts:
        rounds[table.whole_board.deals] = table.state(0)["round"]
        seat = next(iter(table.prompts))
        table.play(seat, table.bot_move(seat))
    assert list(rounds.values()) == ["North", "North", "East", "East"]
