import json

import pytest


def test_the_arguments_are_joined_into_one_hand(parlour):
    result = parlour("analyse", "79m", "33p", "[456s]", "seen=8m")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == "79m33p [456s]: ready (shanten 0)\n  3 useful: 8m(3)\n"


def test_each_line_of_input_is_answered_even_after_a_bad_one(parlour):
    result = parlour("analyse", "--json", "-", stdin="\ufeff79m33p\r\n\r\n9z\r\n🀍🀏🀛🀛🀀")
    waiting, bad, discarding = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1
    assert (waiting["useful"], discarding["discards"][0]["tile"]) == ({"8m": 4}, "1z")
    assert "no tile 9z" in bad["error"]
    assert result.stderr == f"parlour: line 3: {bad['error']}\n"


def test_plain_output_gives_each_wait_and_whether_it_wins(parlour):
    hands = "234m22s77z [345s] [678p]\n234m22s77z [345s] [678p] 2f"
    result = parlour("analyse", "--rule=ruleset=hongkong", "--rule=minimum=2", "-", stdin=hands)
    assert [line for line in result.stdout.splitlines() if "faan" in line] == [
        "  2s: 1 faan, or 2 self-drawn (wins only self-drawn)",
        "  7z: 2 faan, or 3 self-drawn",
        "  2s: 0 faan, or 1 self-drawn (below the minimum of 2)",
        "  7z: 1 faan, or 2 self-drawn (wins only self-drawn)",
    ]


def test_a_wait_that_wins_only_on_a_discard_is_told_from_one_that_never_wins(parlour):
    result = parlour("analyse", "--rule=ruleset=mcr", "66m789p345s22z [567p]")
    assert result.stdout.splitlines()[-2:] == [
        "  6m: 8 fan, or 1 self-drawn (wins only on a discard)",
        "  2z: 1 fan, or 2 self-drawn (below the minimum of 8)",
    ]


@pytest.mark.parametrize(
    ("command", "hand", "key", "bamboos", "circles"),
    [
        ("analyse", "B2 B3 B7 B7", "hand", "2377s", "2377p"),
        ("score", "B2 B2 B3 B3 B4 B4 B6 B6 B6 B8 B8 B2 B3 +B4", "tile", "4s", "4p"),
    ],
)
def test_capital_b_codes_are_refused_with_a_way_to_write_each_suit(
    parlour, command, hand, key, bamboos, circles
):
    hands = "\n".join(hand.replace("B", letter) for letter in "Bbc")
    result = parlour(command, "--json", "-", stdin=hands)
    refusal, *answers = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, [answer[key] for answer in answers]) == (1, [bamboos, circles])
    assert "For bamboos write b1 b2 b3 or 123s, and for circles c1 c2 c3" in refusal["error"]


def test_a_shape_that_does_not_win_is_named(parlour):
    result = parlour("analyse", "--rule=special_hands=off", "19m19p19s1234567z")
    assert result.stdout.splitlines()[1] == (
        "  The hand would be ready for thirteen orphans, but the rule special_hands is off."
    )
