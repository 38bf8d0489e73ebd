from collections import Counter

import pytest

from parlour.core.game.errors import NotationError, ParlourError
from parlour.core.mahjong.notation import parse_hand
from parlour.core.mahjong.rulesets.fan.count import FAN
from parlour.core.mahjong.rulesets.mcr import Mcr
from parlour.core.mahjong.rulesets.query import parse_win, score_text
from parlour.core.mahjong.rulesets.simple import Simple
from parlour.core.mahjong.rulesets.win import Win
from parlour.core.mahjong.tiles import spell
from tests.support import refused
from tests.wins import typed, wins

PLAIN = "234m67p22z [888s] [345s]"


def scored(text, **rules):
    return Mcr(**rules).score(parse_win(text))


def earned(text, **rules):
    return Counter({fan.name: fan.count for fan in scored(text, **rules).fan})


def test_the_table_is_whole_and_highest_first():
    points = [fan.points for fan in FAN.values()]
    assert len(points) == 81 + 1  # a declared and a concealed Gang together have a row
    assert points == sorted(points, reverse=True)


def test_a_fan_excludes_only_fan_below_it():
    names = list(FAN)
    for place, fan in enumerate(FAN.values()):
        assert set(fan.excludes) <= set(names[place + 1 :]), fan.id


@pytest.mark.parametrize("name", FAN)
def test_each_example_earns_its_fan(name):
    assert name in earned(FAN[name].example)


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("2346688m [345m] [999m] +8m", "No Honors", 0),
        ("2266m3399p44s117z +7z self-drawn", "Fully Concealed Hand", 0),
        ("2266m3399p44s117z +7z self-drawn", "Self-Drawn", 1),
        ("234567m23456p99s +7p", "Mixed Double Chow", 2),
        ("234567m23456p99s +7p", "Short Straight", 1),
        ("111m55p999s22z [345s] +5p", "Two Concealed Pungs", 1),
        ("111m55p999s22z [345s] +5p self-drawn", "Three Concealed Pungs", 1),
        ("11123m999p22z [345s] +1m", "Two Concealed Pungs", 1),
        ("99m22s444z [222z] [333z] +9m", "Pung of Terminals or Honors", 1),
        ("234m67p88s [345s] [111z] +8p", "Pung of Terminals or Honors", 0),
        ("2345m678p [888s] [345s] +2m", "Single Wait", 0),
        ("234m67p22z [888p] [345s] +8p", "Last Tile", 1),
        (f"{PLAIN} +8p gang last-of-four", "Last Tile", 0),
        (f"{PLAIN} +8p self-drawn", "Chicken Hand", 0),
        (f"{PLAIN} 127f +8p", "Chicken Hand", 1),
        (f"{PLAIN} 127f +8p", "Flower Tiles", 3),
        ("147m258p369s1234z +7z", "Knitted Straight", 1),
        ("147m258p36s12345z +7z", "Knitted Straight", 0),
        ("147m25p36s123456z +7z", "Lesser Honors and Knitted Tiles", 0),
        ("147m258p36s22p [678m] +9s", "All Chows", 1),
        ("147m258p369s2z [678m] +2z", "Single Wait", 1),
    ],
)
def test_a_fan_counts_only_as_often_as_the_principles_allow(text, name, count):
    assert earned(text)[name] == count


def test_the_best_reading_is_taken_and_the_table_may_forbid_special_hands():
    text = "223344m556677p9s +9s"
    assert " ".join(map(spell, scored(text).groups)) == "22m 33m 44m 55p 66p 77p 99s"
    plain = scored(text, special_hands=False)
    assert " ".join(map(spell, plain.groups)) == "234m 234m 567p 567p 99s"
    assert (scored(text).total, plain.total) == (25, 7)


def test_orphans_are_one_group_and_no_win_without_special_hands():
    win = Win(parse_hand("19m19p19s1234567z"), "1z")
    assert [len(group) for group in Simple().score(win).groups] == [14]
    with refused(ParlourError, "does not complete"):
        Simple(special_hands=False).score(win)


def test_any_win_can_be_typed_and_adds_up():
    for win in wins(300, seed=7):
        assert parse_win(typed(win)) == win
        total, fan, groups = Simple().score(win)
        assert total == sum(one.points * one.count for one in fan) > 0
        assert Counter(sum(groups, ())) == Counter([*win.hand.concealed, win.tile])


@pytest.mark.parametrize(
    "text",
    [
        "SEAT = south, Self-Drawn + 8P 234m67p22z[888s][345s]",
        "a2,a3,a4,c6,c7,s0,s0 [888s] [345s] +c8 self-drawn seat=s",
        f"{PLAIN} ＋🀠 self-drawn seat＝S",
    ],
)
def test_a_win_is_read_in_any_spelling_and_order(text):
    assert parse_win(text) == parse_win(f"{PLAIN} +8p self-drawn seat=S")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN, "one winning tile"),
        (f"{PLAIN} +8p +5p", "one winning tile"),
        ("234m2z +2z", "4 tiles"),
        ("234m67p22z [8888p] [345s] +8p", "only four"),
        (f"{PLAIN} +9p", r"shanten 0\), but waits for 5p or 8p"),
        ("234m69p12z [888s] [345s] +8p", "shanten 2"),
        (f"{PLAIN} +8p selfdrawn", "Did you mean self-drawn"),
        (f"{PLAIN} +8p seat=X", "Give seat a wind"),
        (f"{PLAIN} +8p round=E round=S", "two winds"),
        (f"{PLAIN} +8p gang=no", "takes no value"),
        (f"{PLAIN} +8p gang self-drawn", "has none"),
        (f"{PLAIN} +8p gang last-of-wall", "wall is empty"),
        ("234m67p22z [789p] [345s] +8p gang", "cannot be robbed"),
        ("234m678p2z [888s] [345s] +2z last-of-four", "conceals another"),
    ],
)
def test_what_could_not_win_is_refused_with_the_cause(text, cause):
    with refused(NotationError, cause):
        score_text(text)
