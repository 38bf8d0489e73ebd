import pytest

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.analysis.query import analyse
from parlour.core.mahjong.rulesets.mcr import Mcr
from parlour.core.mahjong.rulesets.query import score_text
from tests.support import refused


def test_a_waiting_hand_gets_its_useful_tiles_less_those_seen():
    answer = analyse("456m789m222s34p66z SEEN = 5p 5p c2")
    del answer["waits"]
    assert answer == {"hand": "456789m34p222s66z", "shanten": 0, "useful": {"2p": 3, "5p": 2}}


def test_a_hand_that_must_discard_gets_every_different_tile_with_the_best_first():
    answer = analyse("456m789m222s34p66z1z")
    assert (answer["shanten"], len(answer["discards"])) == (0, 11)
    assert answer["discards"][0] == {"tile": "1z", "shanten": 0, "useful": {"2p": 4, "5p": 4}}


def test_a_complete_hand_has_shanten_minus_one():
    assert analyse("b7 b8 b9 c2 c2 c2 a4 a5 a6 r0 r0 r0 n0 n0")["shanten"] == -1


def test_the_sets_that_a_short_hand_does_not_name_are_taken_as_declared():
    assert analyse("79m33p")["useful"] == {"8m": 4}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "0 concealed tiles"),
        ("456m789m222s346p", "12 concealed tiles"),
        ("456m789m222s345p6677z", "16 tiles"),
        ("456m789m222s34p66z [111p]", "16 tiles"),
        ("79m33p seen=333p", "3p .* 5 times"),
        ("79m33p seen=north", "not a tile"),
    ],
)
def test_a_hand_that_cannot_exist_is_refused_with_the_reason(text, reason):
    with refused(NotationError, reason):
        analyse(text)


def test_each_wait_is_worth_what_its_win_would_score():
    hand = "234m567p22s33z [678s] 15f seat=W"
    waits = analyse(hand)["waits"]
    assert list(waits) == ["2s", "3z"]
    for tile, worth in waits.items():
        totals = [score_text(f"{hand} +{tile} {how}")["total"] for how in ("", "self-drawn")]
        assert worth == {"fan": totals[0], "self_drawn": totals[1]}


@pytest.mark.parametrize("text", ["79m33p", "456m789m222s34p66z1z", "456m789m222s39p16z"])
def test_only_a_ready_hand_of_thirteen_has_waits(text):
    assert "waits" not in analyse(text)


def test_knitted_shapes_count_only_under_mcr():
    hand = "147m258p369s1234z"
    assert analyse(hand)["shanten"] == 6
    assert list(analyse(hand, Mcr())["waits"]) == ["5z", "6z", "7z"]


def test_flowers_are_shown_and_are_not_among_the_tiles():
    assert analyse("5f79m1f33p seen=2f8m") == {
        "hand": "79m33p 15f",
        "shanten": 0,
        "useful": {"8m": 3},
    }
