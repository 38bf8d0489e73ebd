import json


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


def test_capital_b_codes_are_bamboos_with_a_note(parlour):
    result = parlour("analyse", "--json", "B2 B3 B7 B7")
    assert (result.returncode, json.loads(result.stdout)["hand"]) == (0, "2377s")
    assert "read as bamboos" in result.stderr
