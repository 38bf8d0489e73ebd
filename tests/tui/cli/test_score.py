import json

HAND = "123m456p1z [789s] [555z] +1z self-drawn"


def test_plain_output_lays_out_the_sets_and_explains_each_fan(parlour):
    result = parlour("score", *HAND.split())
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        "123m 456p 11z [789s] [555z], won on 1z",
        "  8 Mixed Straight  123, 456 and 789, each in another suit",
        "  6 All Types       All three suits, a wind and a dragon",
        "  2 Dragon Pung     A Peng of a dragon",
        "  1 Single Wait     Only the pair's second tile would win",
        "  1 Self-Drawn      Won on a tile that you picked up",
        " 18 fan in all",
    ]


def test_a_line_that_does_not_win_is_told_why_and_the_next_is_read(parlour):
    result = parlour("score", "--json", "-", stdin=f"{HAND.replace('+1z', '+2z')}\n\n{HAND}\n")
    refused, answer = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1
    assert "shanten 0" in refused["error"]
    assert result.stderr == f"parlour: line 1: {refused['error']}\n"
    assert answer["total"] == 18
    assert answer["fan"][0] == {"name": "Mixed Straight", "points": 8, "count": 1}
    assert answer["sets"] == ["123m", "456p", "11z", "[789s]", "[555z]"]
