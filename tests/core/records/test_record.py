import json

import pytest

from parlour.core.game.errors import RecordError
from parlour.core.records import record
from parlour.tui.text.phrases import worded
from tests.support import record_text

MOVES = ["0 play G1", "1 draw"]
TEXT = record_text(
    "hiji", ["G1 R2 R3", "B4"], players=["Zoë", "bot"], top="G6", pile="Y9", moves=MOVES
)
TEXT = TEXT.replace("\\u00eb", "ë")
HEADER = TEXT.splitlines()[0]


def failure(data):
    with pytest.raises(RecordError) as caught:
        record.load(data.encode() if isinstance(data, str) else data)
    return caught.value.line, worded(caught.value)


def header(**changes):
    return json.dumps({"format": 1, "game": "hiji", "players": ["Ann", "Bo"]} | changes)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n \n"])
def test_a_record_is_read_as_people_save_it(mark, encoding, ending):
    state = record.load((mark + ending.join(TEXT.splitlines())).encode(encoding)).state()
    assert (state["players"][0], state["hands"]) == ("Zoë", [["R2", "R3"], ["Y9", "B4"]])


def test_a_replay_gives_the_deal_and_then_each_move():
    sizes = [table.state()["sizes"] for table in record.replay(TEXT.encode())]
    assert sizes == [[3, 1], [2, 1], [2, 2]]


def test_the_seed_rules_and_setup_may_be_left_out_and_other_keys_are_ignored():
    bare = record.load(header().encode()).state()
    assert record.load(header(seed=0, rules={}, setup={}, note="hello").encode()).state() == bare
    assert record.load(header(seed=1).encode()).state() != bare


@pytest.mark.parametrize(("spell", "game"), [(float, " Hiji "), (str, "ｈｉｊｉ")])
def test_numbers_and_the_game_may_be_spelt_as_other_programs_and_keyboards_do(spell, game):
    def state(spell, game):
        first = header(format=spell(1), game=game, seed=spell(7), setup={"left": spell(9)})
        move = json.dumps({"seat": spell(0), "move": "draw"})
        return record.load(f"{first}\n{move}".encode()).state()

    assert state(spell, game) == state(int, "hiji")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n\n", "empty"),
        ("hello", "not valid JSON"),
        ("[]", "Bad header: Expected `object`, got `array`."),
        ('{"game": "hiji"}', "missing required field `format`"),
        ('{"format": 1, "game": "hiji"}', "missing required field `players`"),
        ('{"format": 2}', "needs a newer Parlour"),
        (header(game="majong"), "Did you mean mahjong?"),
        (header(players="Ann,Bo"), "Expected `array`, got `str` - at `$.players`"),
        (header(players=["Ann"]), "2 to 6 players"),
        (header(seed=1.5), "got `float` - at `$.seed`"),
        (header(rules={"cheats": True}), "Did you mean cheat?"),
        (header(game="mahjong", rules={"cheat": True}), "no rule 'cheat'"),
        (header(setup={"hand": []}), "Did you mean hands?"),
        (header(setup={"left": "three"}), "got `str` - at `$.left`"),
        pytest.param('{"x": ' + "[" * 19_000, "too many brackets", id="deep nesting"),
    ],
)
def test_a_bad_header_is_refused_on_line_1_with_the_reason(text, reason):
    line, message = failure(text)
    assert line == 1
    assert reason in message


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"seat": 0, "mo', "not valid JSON"),
        ('{"seat": 0}', "missing required field `move`"),
        ('{"seat": true, "move": "draw"}', "Expected `int`, got `bool` - at `$.seat`"),
        ('{"seat": 2, "move": "draw"}', "no such seat"),
        ('{"seat": -1, "move": "draw"}', "no such seat"),
        ('{"seat": 0, "move": "fold"}', "not a HIJI move"),
        ('{"seat": 1, "move": "draw"}', "not your turn"),
    ],
)
def test_a_bad_move_is_refused_with_the_line_that_an_editor_shows(text, reason):
    line, message = failure(f"\r\n{HEADER}\r\n\r\n{text}\r\n")
    assert line == 4
    assert reason in message


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_another_encoding_is_refused_at_the_line_of_its_first_bad_byte(ending):
    data = f"{ending}{TEXT}".encode("latin-1")
    assert failure(data) == (2, "This is not valid UTF-8 text. Save it as UTF-8.")


def test_a_file_cut_within_a_character_is_refused_by_the_name_of_its_encoding():
    data = TEXT.strip().encode("utf-16")[:-1]
    assert failure(data) == (3, "This is not valid UTF-16 text. Save it as UTF-8.")


def test_a_long_bad_value_is_cut_short_and_its_key_is_still_named():
    move = {"seat": 0, "move": "draw", "events": [{"type": "\x1b" * 2000}]}
    line, message = failure(f"{HEADER}\n{json.dumps(move)}")
    assert (line, message.isprintable(), len(message) < 220) == (2, True, True)
    assert message.endswith("at `$[0].type`.")


def test_a_name_may_hold_the_replacement_character():
    assert record.load(TEXT.replace("ë", "\ufffd").encode()).state()["players"][0] == "Zo\ufffd"


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
def test_a_line_may_fill_20000_characters_and_no_more(ending):
    start = f"{HEADER}\n" + '{"seat": 0, "move": "play G1"}'.ljust(20_000)
    assert len(record.load(f"{start}{ending}".encode()).steps) == 2
    assert failure(f"{start} {ending}") == (2, "A line is at most 20,000 characters.")


def test_a_record_may_fill_20_megabytes_and_no_more():
    data = (TEXT + (" " * 9_999 + "\n") * 2_000).encode()[:20_000_000]
    assert len(record.load(data).steps) == 3
    assert failure(data + b" ") == (1, "A record is at most 20 MB.")


def test_more_than_100000_moves_are_refused_before_any_is_read():
    assert failure(HEADER + "\n{}" * 100_000)[0] == 2
    assert failure(HEADER + "\n{}" * 100_001) == (100_002, "A record holds at most 100,000 moves.")
