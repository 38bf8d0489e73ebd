import json

import pytest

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


KNITTED = "147m258p369s1234z 26f +5z"
SMALL = "234m67p22z [888s] [345s] 12345678f +8p"


@pytest.mark.parametrize(
    ("hand", "rules", "total", "wins"),
    [
        (KNITTED, [], 26, True),
        (KNITTED, ["minimum=25"], 26, False),
        (f"{SMALL} self-drawn", [], 9, True),
        (f"{SMALL} self-drawn", ["ruleset=mcr"], 9, False),
        (SMALL, ["RuleSet=hongkong"], 4, True),
        (SMALL, ["ruleset=hongkong", "minimum=5"], 4, False),
    ],
)
def test_rules_decide_the_total_and_whether_it_wins(parlour, hand, rules, total, wins):
    result = parlour("score", "--json", *(f"--rule={rule}" for rule in rules), hand)
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["total"], answer["wins"]) == (0, total, wins)


@pytest.mark.parametrize(
    ("hand", "rule", "cause"),
    [
        (SMALL, "flowers=off", "the rule flowers is off"),
        ("147m258p369s1234z +5z", "ruleset=simple", "only with ruleset=mcr"),
        (HAND, "limit=8", "does not go with ruleset=simple"),
    ],
)
def test_what_the_rules_do_not_allow_is_refused(parlour, hand, rule, cause):
    result = parlour("score", "--rule", rule, hand)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr


def test_plain_output_speaks_of_faan_the_minimum_and_the_limit(parlour):
    hands = "234m67p22z [888s] [345s] 2f +8p\n2225577z [444z] [666z] +7z"
    assert parlour("score", "--rule", "ruleset=hongkong", "-", stdin=hands).stdout.splitlines() == [
        "234m 678p 22z [888s] [345s] 2f, won on 8p",
        "  0 faan in all",
        "Complete, but 0 faan of the 3 needed.",
        "222z 777z 55z [444z] [666z], won on 7z",
        " 10 All Honors  Only winds and dragons",
        " 10 faan, which is the limit",
    ]
