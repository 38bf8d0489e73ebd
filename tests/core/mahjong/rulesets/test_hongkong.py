import pytest

from parlour.core.game.errors import NotationError, ParlourError
from parlour.core.mahjong.rulesets.hongkong import HongKong
from parlour.core.mahjong.rulesets.hongkong_faan import FAAN, LIMIT
from parlour.core.mahjong.rulesets.query import score_text
from tests.support import legal, play, position, refusal, refused

BARE = HongKong(flowers=False)
PLAIN = "234m67p22z [888s] [345s] +8p"
IDLE = ["159m159p159s1234z", "159m159p159s1567z"]
CHOWS = "234678m34p22678s"  # All Chows and Concealed Hand, on 2p or 5p


def earned(text, ruleset=BARE):
    return {fan["name"]: fan["count"] for fan in score_text(text, ruleset)["fan"]}


def table(hands, wall, moves=(), left=None, **rules):
    rules = {"ruleset": "hongkong", **rules}
    return position("mahjong", hands, wall=wall, left=left, moves=moves, rules=rules)


@pytest.mark.parametrize("faan", FAAN.values(), ids=FAAN)
def test_every_example_earns_its_faan(faan):
    points = 10 if faan.points == LIMIT else faan.points
    awarded = {"name": faan.id, "points": points, "count": 1}
    assert awarded in score_text(faan.example, HongKong())["fan"]


def test_the_table_is_in_order():
    names = list(FAAN)
    assert names == sorted(names, key=lambda name: -FAAN[name].points)
    for place, faan in enumerate(FAAN.values()):
        assert set(faan.excludes) <= set(names[place + 1 :])


@pytest.mark.parametrize(
    ("text", "total"),
    [
        (PLAIN, 0),
        ("234m67p22z (8888s) (1111m) +8p", 1),
        ("234m67p22z [8888s] [345s] +8p gang self-drawn last-of-wall", 3),
        ("234m67p22s [333z] [345s] +8p seat=W round=W", 2),
        ("234m67p22s [555z] [777z] +8p", 2),
        ("234m78s55z [666z] [777z] +6s", 5),
        ("999m11p44z [111s] [333z] +1p", 4),
        ("1177m4499p3s3366z +3s", 4),
        ("1177m4499m3m3366z +3m", 7),
        ("1199m1199p1s3366z +1s", 5),
        ("223344m556677p9s +9s", 4),
        ("333777m444p2266s +6s", 4),
        ("333777m444p2266s +6s self-drawn", 10),
        ("2226s444p (3333m) (7777m) +6s", 10),
        ("2345678999p [111p] +5p", 7),
        ("1122334455667z +7z", 10),
    ],
)
def test_faan_add_up_or_take_each_others_place(text, total):
    assert score_text(text, BARE)["total"] == total


@pytest.mark.parametrize(
    ("flowers", "faan"),
    [
        ("", {"No Flowers": 1}),
        ("1248f", {}),
        ("37f", {"Own Flower": 2}),
        ("1234f", {"Set of Flowers": 1}),
        ("12347f", {"Set of Flowers": 1, "Own Flower": 1}),
        ("12345678f", {"Set of Flowers": 2}),
    ],
)
def test_flowers_count_for_their_own_seat_or_as_a_set(flowers, faan):
    assert earned(f"{PLAIN} {flowers} seat=W", HongKong()) == faan


@pytest.mark.parametrize(("limit", "flush"), [(5, 5), (8, 8), (13, 12)])
def test_the_total_is_cut_to_the_limit_and_a_limit_hand_is_worth_it(limit, flush):
    ruleset = HongKong(limit=limit)
    assert score_text("2224466p [777p] [999p] +4p self-drawn", ruleset)["total"] == flush
    answer = score_text(FAAN["All Honors"].example, ruleset)
    assert answer["total"] == limit
    assert answer["fan"] == [{"name": "All Honors", "points": limit, "count": 1}]


@pytest.mark.parametrize(
    "words",
    [
        "first-pick-up seat=S",
        "first-discard",
        "first-discard seat=S self-drawn",
        "first-discard seat=S gang",
    ],
)
def test_a_first_turn_that_could_not_be_is_refused(words):
    with refused(NotationError, "first-pick-up is"):
        score_text(f"{CHOWS} +5p {words}", BARE)


def test_a_knitted_hand_does_not_win():
    with refused(NotationError, "wins only with ruleset=mcr"):
        score_text("147m258p369s1234z +5z", BARE)


@pytest.mark.parametrize(
    ("faan", "source", "gains"),
    [
        (0, 3, [-1, 4, -1, -2]),
        (5, 0, [-48, 96, -24, -24]),
        (7, None, [-96, 288, -96, -96]),
        (13, 2, [-384, 1536, -768, -384]),
    ],
)
def test_the_discarder_pays_double_and_on_a_self_draw_everyone_does(faan, source, gains):
    assert BARE.payments(faan, 4, 1, source) == gains


@pytest.mark.parametrize(
    ("flower", "rules", "wins"),
    [
        ("", {}, True),
        ("6f", {}, True),
        ("7f", {}, False),
        ("", {"flowers": False}, False),
        ("", {"flowers": False, "minimum": 2}, True),
    ],
)
def test_a_flower_or_the_lack_of_one_counts_toward_the_minimum(flower, rules, wins):
    moves = ["0 discard 6z", "1 discard 7z", "0 discard 5p"]
    game = table([IDLE[0], f"{CHOWS} {flower}"], "677z4z", moves, **rules)
    assert ("hu" in legal(game)[1]) == wins
    if not wins:
        assert refusal(game, "1 hu") == "Complete, but 2 faan of the 3 needed."


def test_a_win_on_a_discard_is_paid_by_the_whole_table():
    moves = ["0 discard 6z", "1 discard 7z", "2 discard 5p", "1 hu"]
    assert table([IDLE[0], CHOWS, IDLE[1]], "674z", moves).state()["scores"] == [-8, 24, -16]


def test_the_deal_moves_on_when_another_seat_wins():
    state = table([IDLE[0], CHOWS], "6z2p", ["0 discard 6z", "1 hu"], rounds=1).state()
    assert (state["scores"], state["dealer"]) == ([-32, 32], 1)


@pytest.mark.parametrize(
    ("hands", "wall", "moves", "name"),
    [
        ([CHOWS, IDLE[0]], "2p", ["0 hu"], "Heavenly Hand"),
        ([CHOWS, IDLE[0]], "4f2p", ["0 hu"], "Heavenly Hand"),
        ([IDLE[0], CHOWS], "6z", ["0 discard 5p", "1 hu"], "Earthly Hand"),
    ],
)
def test_a_win_on_the_dealers_first_turn_is_the_limit(hands, wall, moves, name):
    state = table(hands, wall, moves, limit=6).state()
    assert list(state["fan"]) == [{"name": name, "points": 6, "count": 1}]
    assert max(state["scores"]) == 64


def test_the_dealer_stays_after_a_win_or_an_empty_wall():
    won = table([CHOWS, IDLE[0]], "2p", ["0 hu"], rounds=1)
    drawn = table(IDLE, "6z", ["0 discard 1z"], left=1, rounds=1)
    for game in (won, drawn):
        assert (game.whole_board.deals, game.state()["dealer"]) == (2, 0)


def test_a_dealer_stays_at_most_eight_times_running():
    game = table(None, "", rounds=1, minimum=13, limit=13)
    dealers = {}
    while not game.over:
        dealers[game.whole_board.deals] = game.whole_board.dealer
        seat, moves = next(iter(legal(game).items()))
        play(game, f"{seat} {'pass' if 'pass' in moves else min(moves)}")
    assert list(dealers.values()) == [0] * 9 + [1] * 9


def test_a_concealed_gang_lies_face_down():
    game = table(["2228m2468p2468s1z", IDLE[0]], "2m7z", ["0 gang 2m"])
    assert [game.state(seat)["melds"][0] for seat in (0, 1)] == [["(2222m)"], ["(????)"]]


@pytest.mark.parametrize(
    ("rules", "cause"), [({"limit": 4}, "5 to 13, not 4"), ({"minimum": 11}, "above the limit")]
)
def test_a_limit_that_makes_no_sense_is_refused(rules, cause):
    with refused(ParlourError, cause):
        table(IDLE, "", **rules)
