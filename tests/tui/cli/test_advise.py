import json

import pytest

from tests.support import record_text

HANDS = ["12345689m345p99s", "14m147p147s12345z"]
MAHJONG = record_text("mahjong", HANDS, wall="6m")
HIJI = record_text("hiji", ["G1 G1", "B4 B5"], top="G6")
CLAIMS = record_text(
    "mahjong",
    ["147m147p147s1234z", "23m258p258s12345z", "44m369p369s12367z"],
    wall="9m",
    moves=["0 discard 4m"],
)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_file_gets_a_line_with_every_move_and_the_best_first(parlour, tmp_path):
    (tmp_path / "hiji.jsonl").write_text(HIJI, encoding="utf-16")
    result = parlour("advise", "--json", "-", "hiji.jsonl", stdin=MAHJONG)
    assert (result.returncode, result.stderr) == (0, "")
    mahjong, hiji = answers(result)
    values = [each["value"] for each in mahjong["moves"]]
    assert (mahjong["seat"], len(values), values) == (0, 12, sorted(values, reverse=True))
    assert mahjong["moves"][0]["move"] == "discard 6m"
    assert "Pure Straight" in mahjong["moves"][0]["reason"]
    assert hiji["moves"][0] == {"move": "play G1 G1", "value": 0, "reason": "it wins the game"}


def test_advice_in_words(parlour):
    assert parlour("advise", "-", stdin=HIJI).stdout.splitlines()[:2] == [
        "standard input: seat 0, the best move first",
        "  +0.0  Throw two green 1s: it wins the game",
    ]


@pytest.mark.parametrize(
    ("flags", "seat", "claim"), [((), 1, "chi 234m"), (("--seat=2",), 2, "peng 4m")]
)
def test_the_first_seat_that_must_move_is_advised_unless_one_is_named(parlour, flags, seat, claim):
    [answer] = answers(parlour("advise", "--json", *flags, "-", stdin=CLAIMS))
    assert answer["seat"] == seat
    assert {each["move"] for each in answer["moves"]} == {claim, "pass"}


@pytest.mark.parametrize(
    ("text", "flags", "error"),
    [
        (MAHJONG, ["--seat=1"], "Seat 1 has no move to make now."),
        (MAHJONG, ["--seat=2"], "There is no seat 2: they are 0 to 1."),
        (HIJI + '{"seat": 0, "move": "play G1 G1"}', [], "The game is over"),
    ],
)
def test_a_position_with_nothing_to_advise_is_refused(parlour, text, flags, error):
    result = parlour("advise", "--json", *flags, "-", stdin=text)
    assert result.returncode == 1
    assert error in answers(result)[0]["error"]
    assert error in result.stderr


def test_a_bad_file_costs_only_itself(parlour, tmp_path):
    (tmp_path / "bad.jsonl").write_text(HIJI + "nonsense\n")
    result = parlour("advise", "--json", "bad.jsonl", "missing", "-", stdin=HIJI)
    bad, missing, good = answers(result)
    assert (result.returncode, bad["line"], missing["line"], good["seat"]) == (1, 2, None, 0)


def test_it_says_why_no_move_aims_at_a_special_hand(parlour):
    hands = ["19m19p19s1234567z", "2346m3467p24578s"]
    text = record_text("mahjong", hands, rules={"special_hands": False}, wall="5s")
    result = parlour("advise", "-", stdin=text)
    assert result.returncode == 0
    assert "ready for thirteen orphans, but the rule special_hands is off" in result.stderr


NEAR = record_text(
    "mahjong",
    ["45m456p56s99s1z [888p]", "159m159p19s23567z"],
    rules={"ruleset": "mcr", "flowers": False},
    wall="4z",
)


def test_a_target_is_scored_by_the_score_command_as_it_says(parlour):
    [answer] = answers(parlour("advise", "--json", "-", stdin=NEAR))
    best = answer["moves"][0]
    assert (best["away"], best["exact"]) == (2, True)
    assert {"6m": 4, "4s": 4}.items() <= best["useful"].items()
    assert 0 <= best["danger"] < best["win"] < 1
    for target in best["targets"]:
        [scored] = answers(parlour("score", "--json", "--rule=ruleset=mcr", target["hand"]))
        assert (scored["total"], scored["fan"]) == (target["total"], target["fan"])
        assert scored["wins"]


def test_the_words_tell_what_the_json_does(parlour):
    [answer] = answers(parlour("advise", "--json", "-", stdin=NEAR))
    said = parlour("advise", "-", stdin=NEAR).stdout
    for move in answer["moves"]:
        assert all(f"{tile} ({copies})" in said for tile, copies in move["useful"].items())
        assert all(f"        {target['hand']}\n" in said for target in move["targets"])
    assert "9 fan: Mixed Triple Chow 8 + No Honors 1; lacks 6m and 4s\n" in said
