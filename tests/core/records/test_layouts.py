"""A record is the same game however its JSON is laid out."""

import json
from pathlib import Path

import pytest

from parlour.core.game.errors import RecordError
from parlour.core.records import record
from tests.core.records.test_record import failure
from tests.support import record_text

POSITION = record_text("hiji", ["G1 R2", "B4"], players=["A}\\", 'B"['], top="G6")
PLAYED = POSITION + '{"seat": 0, "move": "play G1"}\n{"seat": 0, "move": "hiji"}\n'
SAMPLES = Path(__file__).parents[2] / "records/format-1"
TEXTS = {
    "position": POSITION,
    "moves": PLAYED,
    "exported": (SAMPLES / "mahjong-unfinished.jsonl").read_text("utf-8"),
}


def indented(text, indent=2):
    return "\n".join(json.dumps(json.loads(line), indent=indent) for line in text.splitlines())


LAYOUTS = {
    "indented": indented,
    "tabs and CRLF": lambda text: indented(text, "\t").replace("\n", "\r\n"),
    "flush left": lambda text: indented(text, 0),
    "wrapped": lambda text: text.replace(', "players"', ',\n  "players"'),
    "one line": lambda text: text.replace("\n", ""),
    "array": lambda text: json.dumps([*map(json.loads, text.splitlines())]),
    "indented array": lambda text: json.dumps([*map(json.loads, text.splitlines())], indent=4),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", TEXTS)
def test_every_layout_is_the_same_game(name, layout):
    clean = record.write(record.load(TEXTS[name].encode()))
    assert record.write(record.load(LAYOUTS[layout](TEXTS[name]).encode("utf-16"))) == clean


@pytest.mark.parametrize(
    ("sound", "spoiled"),
    [
        ('"game": "hiji",', '"game": "hiji"'),
        ('"top": "G6"', '"top": "G6",'),
        ('"top": "G6"', "'top': 'G6'"),
        ('"seed": 0,', '// "seed": 0,'),
        ('"move": "play G1"', '"move": "play G1'),
    ],
)
def test_a_slip_in_indented_json_is_told_with_its_own_line(sound, spoiled):
    text = indented(PLAYED).replace(sound, spoiled)
    line, message = failure(text)
    assert text.splitlines()[line - 1].strip() == spoiled
    assert message.startswith("This is not valid JSON")


def test_a_refused_move_is_told_with_the_line_on_which_it_begins():
    text = indented(POSITION + '{"seat": 1, "move": "draw"}')
    assert failure(text) == (len(text.splitlines()) - 3, "It is not your turn.")


@pytest.mark.parametrize("cut", ['{"seat": 0, "move": "hiji"', '{"seat": 0,', '{"seat": 0, "mo'])
def test_a_line_that_is_cut_short_is_blamed_and_the_steps_before_it_are_given(cut):
    header, first, second = PLAYED.splitlines()
    steps = record.replay("\n".join([header, first, cut, second]).encode())
    assert [next(steps).state()["sizes"] for _ in range(2)] == [[2, 1], [1, 1]]
    with pytest.raises(RecordError) as caught:
        next(steps)
    assert caught.value.line == 3


def test_an_array_that_is_cut_short_is_refused():
    assert "not valid JSON" in failure(LAYOUTS["indented array"](PLAYED).removesuffix("]"))[1]


def test_indenting_costs_nothing_of_the_limit_but_lines_are_no_way_round_it():
    header = json.loads(POSITION)
    assert record.load(json.dumps(header | {"notes": [0] * 5_000}, indent=8).encode())
    assert failure(json.dumps(header | {"notes": [0] * 10_000}, indent=0)) == (
        1,
        "A header or a move is at most 20,000 characters, apart from white space.",
    )


@pytest.mark.parametrize("spell", [float, str])
def test_the_numbers_of_events_too_may_be_spelt_as_other_programs_do(spell):
    text = TEXTS["exported"]
    lines = [json.dumps(json.loads(line, parse_int=spell)) for line in text.splitlines()]
    assert record.load("\n".join(lines).encode()).state() == record.load(text.encode()).state()


def test_a_slip_far_along_a_line_is_quoted():
    assert '"G6",}' in failure(POSITION.replace('"G6"', '"G6",'))[1]
