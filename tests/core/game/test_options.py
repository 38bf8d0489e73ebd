from typing import Annotated

import pytest

from parlour.core.game.errors import SetupError
from parlour.core.game.options import (
    TableOptions,
    choice,
    declared,
    non_default,
    number,
    read_assignments,
    read_options,
    with_rule,
)
from parlour.core.game.phrases import Phrase
from parlour.core.games import GAMES
from parlour.core.hiji.options import Options
from parlour.tui.text.table_rules import changed, rule_meaning
from tests.support import refused


def test_hiji_has_three_seconds_for_the_call_and_no_cheating_unless_told():
    options = read_options(Options, {})
    assert (options.call_seconds, options.cheat) == (3, False)


@pytest.mark.parametrize(("on", "off"), [(True, False), ("on", "OFF"), ("yes", "no"), (1, 0)])
def test_a_switch_is_read_in_the_usual_spellings(on, off):
    assert read_options(Options, {"cheat": on}).cheat is True
    assert read_options(Options, {"cheat": off}).cheat is False


@pytest.mark.parametrize("value", [1, 30, "12", 4.0])
def test_a_number_is_read_anywhere_in_its_range(value):
    assert read_options(Options, {"call_seconds": value}).call_seconds == int(value)


@pytest.mark.parametrize("value", [0, 31, -3, 2.5, True, None, "soon", "²", "9" * 20])
def test_a_bad_number_is_refused_with_its_range(value):
    with refused(SetupError, "call_seconds is a whole number, 1 to 30"):
        read_options(Options, {"call_seconds": value})


def test_assignments_forgive_case_and_hyphens_and_the_last_one_counts():
    options = read_assignments(Options, ["cheat=off", "Call-Seconds = 9", "cheat=on"])
    assert options == Options(call_seconds=9, cheat=True)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("cheat", "NAME=VALUE"), ("cheat=maybe", "on or off"), ("cheet=on", "Did you mean cheat")],
)
def test_a_bad_assignment_is_refused_with_the_way_out(text, reason):
    with refused(SetupError, reason):
        read_assignments(Options, [text])


def test_only_rules_that_differ_from_their_defaults_are_told():
    assert changed(Options()) == []
    assert changed(Options(call_seconds=9, cheat=True)) == ["call seconds 9", "cheat on"]


class Club(TableOptions, frozen=True, kw_only=True):
    style: Annotated[str, choice(["plain", "strict"])] = "plain"
    minimum: Annotated[int, number(0, 20, step=10)] = 0
    limit: Annotated[int, number(5, 13)] = 10

    def dependent_defaults(self):
        return {"minimum": 8} if self.style == "strict" else {}

    def conflict(self):
        return Phrase("above_limit", {}) if self.minimum > self.limit else None


def test_a_word_is_read_in_any_case_and_another_is_refused_with_the_choice():
    assert read_assignments(Club, ["style = Strict"]).style == "strict"
    for value in "lax", "", 1, None, ["plain"]:
        with refused(SetupError, "style is plain or strict, not '"):
            read_options(Club, {"style": value})


def test_a_default_follows_another_rule_unless_a_value_is_given():
    assert read_options(Club, {}).minimum == 0
    assert read_options(Club, {"style": "strict"}).minimum == 8
    assert read_options(Club, {"minimum": 0, "style": "strict"}).minimum == 0
    assert non_default(Club(style="strict", minimum=8)) == {"style": "strict"}
    assert non_default(Club(style="strict", minimum=0)) == {"style": "strict", "minimum": 0}


def test_setting_one_rule_moves_only_the_rules_that_were_at_their_defaults():
    strict = with_rule(Club(tips=True), "style", "strict")
    assert strict == Club(style="strict", minimum=8, tips=True)
    assert with_rule(strict, "style", "plain") == Club(tips=True)
    assert with_rule(Club(minimum=3), "style", "strict").minimum == 3


@pytest.mark.parametrize("given", [{"minimum": 11}, {"style": "strict", "limit": 7}])
def test_rules_that_conflict_are_refused_with_the_games_reason(given):
    with pytest.raises(SetupError) as caught:
        read_options(Club, given)
    assert caught.value.phrase.kind == "above_limit"


def test_the_offered_values_keep_their_order_and_hold_the_current_one():
    known = declared(Club)
    assert known["minimum"].offered(8) == [0, 8, 10, 20]
    assert known["style"].offered("strict") == ["plain", "strict"]
    assert known["tips"].offered(True) == [False, True]


def test_a_games_own_rules_are_listed_first():
    assert list(declared(Club)) == ["style", "minimum", "limit", "open_hands", "tips"]
    assert list(declared(Options))[-4:] == ["false_call", "open_hands", "cheat", "tips"]


def test_every_rule_has_a_line_of_help():
    rules = [rule for game in GAMES.values() for rule in declared(game.options).values()]
    assert all(rule_meaning(rule).endswith(".") for rule in rules)


def test_mahjong_without_a_rule_set_is_the_simple_game():
    assert read_options(GAMES["mahjong"].options, {"rounds": 1}).ruleset == "simple"
