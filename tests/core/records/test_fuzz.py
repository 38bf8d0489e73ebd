"""Whatever comes in, only a `ParlourError` comes out."""

import json
import sys
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from parlour.core.game.errors import NotationError, RecordError
from parlour.core.mahjong.notation import parse_hand, parse_tiles
from parlour.core.mahjong.tiles import INDEX, in_order, spell
from parlour.core.records import record
from parlour.tui.text.phrases import worded
from tests.support import position

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)

HIJI = position(
    "hiji",
    ["R+2 Rrev Rskip", "B4 B5"],
    top="R3",
    pile="G7 G8",
    left=2,
    rules={"cheat": True},
    moves=[
        *("0 cheat peek", "0 cheat draw G8", "0 play Rrev", "0 play R+2", "0 late", "1 draw"),
        "0 cheat win",
    ],
)
MAHJONG = position(
    "mahjong",
    ["1111m258p369s345z", "2349m456p255z [777z]"],
    wall="9p8m6z7z",
    left=4,
    moves=["0 gang 1m", "0 discard 5z", "1 peng 5z", "1 discard 2z", "0 discard 6z"],
)
RECORDS = [record.write(HIJI), record.write(MAHJONG)]
WORDS = ["", "R5", "W", "1m", "7z", "draw", "pass", "hu", "bot:x", "won", "turn", "\ud800", "\x1b"]
VALUES = st.sampled_from([None, True, 0, 1, 2, -1, 14, 10**30, 0.5, [], {}, [[]], [None], *WORDS])


def check(data):
    try:
        history, refusal = record.read(data), None
    except RecordError as error:
        refusal = error
    if refusal:
        assert (refusal.line > 0, worded(refusal).isprintable()) == (True, True)
        return
    for seat in None, *range(len(history.header.players)):
        assert len(history.state(seat)["hands"]) == len(history.header.players)
    assert record.read(record.write(history).encode()).state()["hands"] == history.state()["hands"]


def places(value):
    """Every container within a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@seeded
@given(st.binary())
def test_raw_bytes(data):
    check(data)


@seeded
@given(st.sampled_from(RECORDS), st.integers(0, 9999), st.integers(0, 9), st.binary(max_size=4))
def test_a_record_with_bytes_changed(text, at, cut, extra):
    data, at = text.encode(), at % len(text)
    check(data[:at] + extra + data[at + cut :])


@settings(seeded, max_examples=400)
@given(st.sampled_from(RECORDS), st.data())
def test_a_record_with_values_and_events_changed(text, data):
    lines = [json.loads(line) for line in text.splitlines()]
    for _ in range(data.draw(st.integers(1, 3))):
        spots = list(places(lines))
        spot = st.integers(0, len(spots) - 1).map(spots.__getitem__)
        parent, key = data.draw(spot)
        how = data.draw(st.sampled_from(["drop", "set", "borrow"]))
        if how == "drop":
            del parent[key]
        else:
            alike = [p[k] for p, k in spots if type(p[k]) is type(parent[key])]
            value = data.draw(VALUES if how == "set" else st.sampled_from(alike))
            parent[key] = json.loads(json.dumps(value))
    check("\n".join(map(json.dumps, lines)).encode())


def test_nesting_of_any_depth_near_the_limit():
    start = '{"format": 1, "game": "hiji", "players": ["A", "B"], "rules": {"cheat": '
    for depth in range(sys.getrecursionlimit() - 150, sys.getrecursionlimit()):
        with pytest.raises(RecordError):
            record.read((start + "[" * depth + "]" * depth + "}}").encode())


@settings(seeded, max_examples=300)
@given(
    st.lists(st.integers(0, 0x1FFFF).map(chr), max_size=4).map("".join)
    | st.lists(st.sampled_from([*"0189mpszE[]() ,１²🀄", "123m", "[555z]", "(1111p)"])).map("".join)
)
def test_the_tile_parser(text):
    with suppress(NotationError):
        tiles = parse_tiles(text)
        assert set(tiles) <= set(INDEX)
        assert parse_tiles(spell(tiles)) == tiles
    with suppress(NotationError):
        hand = parse_hand(text)
        assert parse_hand(str(hand)) == (in_order(hand.concealed), hand.melds)
