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
