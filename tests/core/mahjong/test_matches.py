"""Payments, the circumstances of a win, the table rules and matches."""

import pytest

from tests.support import NAMES, legal, play, position, refusal

READY = "123m456p789s23s99p"  # for 1s or 4s
LOOSE = ["147m258p369s3456z", "258m147p258s3456z", "369m136p367s3456z"]


def fan(table):
    return {awarded["name"] for awarded in table.state()["fan"]}


def total(table):
    return sum(awarded["points"] * awarded["count"] for awarded in table.state()["fan"])


def exhaust(table):
    """Everyone discards and passes until the hand is over."""
    deals = table.board(None).deals
    while not table.over and table.board(None).deals == deals:
        seat, prompt = next(iter(table.prompts.items()))
        table.play(seat, prompt.moves[-1])


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_loser_pays_the_fan_of_a_self_drawn_win(seats):
    table = position("mahjong", [READY, *LOOSE][:seats], wall="4s", moves=["0 hu"])
    each = 8 + total(table)
    assert table.state()["scores"] == [each * (seats - 1), *[-each] * (seats - 1)]
    assert "Fully Concealed Hand" in fan(table)


def test_only_the_discarder_pays_the_fan():
    hands = [*LOOSE[:2], READY, LOOSE[2]]
    table = position("mahjong", hands, wall="4s", moves=["0 discard 4s", "2 hu"])
    assert table.state()["scores"] == [-8 - total(table), -8, 24 + total(table), -8]
    assert "Concealed Hand" in fan(table)


CIRCUMSTANCES = {
    *("Last Tile Draw", "Last Tile Claim", "Last Tile"),
    *("Out with Replacement Tile", "Robbing The Kong"),
}
PENG, THREE = "147m258p3456z [444s]", "123m456p23s99p777z"


@pytest.mark.parametrize(
    ("hands", "wall", "left", "moves", "expected"),
    [
        ([READY, LOOSE[0]], "4s", 1, "0 hu", {"Last Tile Draw"}),
        ([READY, LOOSE[0]], "4s", 2, "0 hu", set()),
        ([LOOSE[0], READY], "4s", 1, "0 discard 4s,1 hu", {"Last Tile Claim"}),
        ([READY, PENG], "4s", 9, "0 hu", {"Last Tile"}),
        ([PENG, READY], "4s", 9, "0 discard 4s,1 hu", {"Last Tile"}),
        (["147m258p3z [456s] [456s]", READY], "4s", 9, "0 discard 4s,1 hu", set()),
        ([PENG, READY], "4s", 9, "0 gang 4s,1 hu", {"Robbing The Kong"}),
        ([THREE, LOOSE[0]], "7z4s", 9, "0 gang 7z,0 hu", {"Out with Replacement Tile"}),
        (
            [LOOSE[0], THREE],
            "7z4s",
            2,
            "0 discard 7z,1 gang 7z,1 hu",
            {"Out with Replacement Tile", "Last Tile Draw"},
        ),
        (["147m258p3456z777z", READY], "7z4s", 9, "0 gang 7z,0 discard 4s,1 hu", set()),
        ([THREE, LOOSE[0]], "7z1z2z4s", 9, "0 gang 7z,0 discard 1z,1 discard 2z,0 hu", set()),
    ],
)
def test_the_circumstances_of_a_win(hands, wall, left, moves, expected):
    table = position("mahjong", hands, wall=wall, left=left, moves=moves.split(","))
    assert fan(table) & CIRCUMSTANCES == expected


def test_a_robbed_player_pays_as_a_discarder():
    table = position("mahjong", [PENG, READY, LOOSE[2]], wall="4s", moves=["0 gang 4s", "1 hu"])
    assert table.state()["scores"] == [-8 - total(table), 16 + total(table), -8]


@pytest.mark.parametrize(
    ("deals", "wind", "expected"),
    [
        (1, 1, {"Prevalent Wind", "Seat Wind"}),
        (2, 1, {"Prevalent Wind"}),
        (2, 2, {"Seat Wind"}),
        (3, 1, {"Seat Wind"}),
        (4, 2, {"Prevalent Wind", "Seat Wind"}),
        (5, 3, {"Prevalent Wind"}),
    ],
)
def test_the_winds_that_score_move_with_the_deal(deals, wind, expected):
    hands = [f"123m456p23s99p{str(wind) * 3}z", LOOSE[0]]
    table = position("mahjong", hands, wall="4s")
    table._rules.board.deals = deals
    assert fan(played(table, "0 hu")) & {"Prevalent Wind", "Seat Wind"} == expected


def played(table, *moves):
    play(table, *moves)
    return table


def test_without_chi_a_run_can_still_be_completed_for_hu():
    table = position("mahjong", [LOOSE[0], READY], wall="4s", rules={"chi": False})
    assert legal(played(table, "0 discard 4s")) == {1: {"hu", "pass"}}
    assert "no Chi" in refusal(table, "1 chi 234s")


@pytest.mark.parametrize("hand", ["2244m6688p33s117z", "19m19p19s1234566z"])
@pytest.mark.parametrize("special", [True, False])
def test_special_hands_win_on_a_discard_only_with_their_rule(hand, special):
    table = position("mahjong", [LOOSE[0], hand], wall="7z", rules={"special_hands": special})
    assert ("hu" in legal(played(table, "0 discard 7z"))[1]) == special


@pytest.mark.parametrize("special", [True, False])
def test_without_special_hands_seven_pairs_is_not_a_reading(special):
    hands, rules = ["112233m445566p7z", LOOSE[0]], {"special_hands": special}
    table = position("mahjong", hands, wall="7z", rules=rules, moves=["0 hu"])
    assert ("Seven Pairs" in fan(table)) == special


@pytest.mark.parametrize(("seats", "rounds"), [(2, 4), (3, 1), (4, 2)])
def test_everyone_deals_once_a_round_and_level_scores_have_no_winner(seats, rounds):
    table = position("mahjong", None, players=NAMES[:seats], rules={"rounds": rounds})
    deals = []
    while not table.over:
        state = table.state()
        assert list(table.prompts) == [state["dealer"]]
        assert state["sizes"][state["dealer"]] == 14
        deals.append((state["round"], state["dealer"]))
        exhaust(table)
    winds = list(dict.fromkeys(wind for wind, _ in deals))
    assert winds == ["East", "South", "West", "North"][:rounds]
    assert deals == [(wind, seat) for wind in winds for seat in range(seats)]
    assert (table.state()["winner"], table.state()["scores"]) == (None, [0] * seats)


def test_a_winning_dealer_passes_the_deal_and_the_most_points_win_the_match():
    table = position("mahjong", [READY, LOOSE[0]], wall="4s", rules={"rounds": 1})
    state = play(table, "0 hu")
    assert (state["over"], state["dealer"], state["fan"]) == (False, 1, None)
    assert table.state(0)["hands"][1] is None
    exhaust(table)
    assert (table.state()["winner"], table.state()["scores"]) == (0, state["scores"])
