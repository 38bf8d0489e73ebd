import json

from tests.support import record_text

HANDS = ["G1 R2 R3", "B4 B5"]
HIJI = record_text("hiji", HANDS, top="G6", pile="Y9", seed=987654, moves=["0 play G1", "1 draw"])


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_file_is_described_in_words(parlour, tmp_path):
    hands = ["159m159p2467z [777s]", "234678m234p55z45s"]
    won = record_text("mahjong", hands, wall="6s", moves=["0 discard 6s", "1 hu"])
    (tmp_path / "won.jsonl").write_text(won, encoding="utf-16")
    result = parlour("show", "-", "won.jsonl", stdin=HIJI)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        "standard input: HIJI, in play",
        "  top G1, green in play, pile 101",
        "  0 Ann  R2 R3",
        "  1 Bo   Y9 B4 B5",
        "  seat 0 can: draw",
        "won.jsonl: MahJong, won by Bo (seat 1)",
        "  wall 109, scores -11 11",
        "  0 Ann  159m159p2467z [777s]",
        "  1 Bo   234678m234p456s55z",
    ]


def test_a_seat_is_shown_the_flowers_of_another_but_not_a_face_down_gang(parlour):
    hands = ["5555m123p456p789s 15f", "147m258p369s1234z"]
    rules = {"ruleset": "mcr"}
    text = record_text("mahjong", hands, rules=rules, wall="7z 2f 6z", moves=["0 gang 5m"])
    result = parlour("show", "--seat", "1", "-", stdin=text)
    assert result.stdout.splitlines()[2:] == [
        "  0 Ann  11 hidden (????) 125f",
        "  1 Bo   147m258p369s1234z",
    ]


def test_steps_from_a_seat_tell_only_what_that_seat_may_know(parlour):
    result = parlour("show", "--json", "--steps", "--seat", "0", "-", stdin=HIJI)
    states = answers(result)
    assert [state["sizes"] for state in states] == [[3, 2], [2, 2], [2, 3]]
    assert [list(state["legal"]) for state in states] == [["0"], [], ["0"]]
    assert [secret for secret in ("B4", "Y9", "987654") if secret in result.stdout] == []


def test_a_bad_file_is_reported_and_the_next_is_still_read(parlour, tmp_path):
    (tmp_path / "bad.jsonl").write_text(HIJI + '{"seat": 1, "move": "draw"}')
    result = parlour("show", "--json", "bad.jsonl", "absent", ".", "-", stdin=HIJI)
    bad, absent, folder, good = answers(result)
    assert result.returncode == 1
    assert bad == {"error": "It is not your turn.", "line": 4}
    assert ("error" in absent, "error" in folder, good["top"]) == (True, True, "G1")
    first, second, third = result.stderr.splitlines()
    assert first == "parlour: bad.jsonl, line 4: It is not your turn."
    assert second.startswith("parlour: absent: Cannot read it")
    assert third.startswith("parlour: .: Cannot read it")


def test_a_seat_that_the_table_lacks_is_refused(parlour):
    result = parlour("show", "--seat", "2", "-", stdin=HIJI)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "parlour: standard input: There is no seat 2: they are 0 to 1.\n"


def test_a_name_that_the_output_cannot_encode_is_no_error(parlour):
    text = record_text("hiji", HANDS, players=["東", "Bo"])
    result = parlour("show", "-", stdin=text, PYTHONIOENCODING="latin-1")
    assert (result.returncode, result.stderr) == (0, "")
    assert r"0 \u6771" in result.stdout


def test_hands_line_up_after_a_name_in_wide_characters(parlour):
    result = parlour("show", "-", stdin=record_text("hiji", HANDS, players=["李明", "Bo"]))
    assert result.stdout.splitlines()[2:4] == ["  0 李明  R2 R3 G1", "  1 Bo    B4 B5"]
