"""MahJong's tip in lines of text tells what the coach's panel shows."""

import re

from tests.support import position
from tests.tui.plain.test_table import heard


def tip_at(hands, picked):
    rules = {"ruleset": "mcr", "flowers": False}
    table = position("mahjong", hands, players=["Ann", "bot"], wall=picked, rules=rules, left=30)
    return heard(table, "tip\n"), table


def test_the_tip_has_its_reason_the_aims_the_useful_tiles_the_chance_and_the_danger():
    text, _ = tip_at(["123m46p79s22z666m6z", "28m28p238s123457z"], "3z")
    assert re.search(r"Discard \w+: 2 tiles from Mixed Straight; .*\. To do that, type \d+", text)
    assert "Aim 1 is 1, 2, 3 characters; 6, 6, 6 characters; 4, 5, 6 circles;" in text
    assert re.search(r"fan: Mixed Straight 8.*; lacks 5 circles and 8 bamboos", text)
    assert re.search(r"useful tiles: .*5 circles \(4\)", text)
    assert re.search(r"The chance of a win is (under )?\d+%\.", text)
    assert re.search(r"The risk that .* deals in is ", text)
    assert not re.search("[1-9][mps萬●▮]", text)


def test_the_sign_of_danger_names_the_player():
    text, table = tip_at(["2m456m456p45s99s11z", "13m55z [123p] [123s] [999p]"], "1z")
    name = table.header.players[1].name
    assert f"as {name} shows 123 of circles and of bamboos." in text


def test_a_count_of_useful_tiles_that_may_be_short_says_so():
    rules = {"ruleset": "mcr", "minimum": 24, "special_hands": False}
    hands = ["147m147p147s1234z", "28m28p238s123457z"]
    table = position("mahjong", hands, players=["Ann", "bot"], wall="5z", rules=rules)
    assert "useful tiles or more" in heard(table, "tip\n")
