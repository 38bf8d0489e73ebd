from dataclasses import dataclass

import pytest

from parlour.core.game.errors import SetupError
from parlour.core.game.options import non_default, read_options, with_rule
from parlour.core.mahjong.options import RULESETS, Options
from parlour.core.mahjong.rulesets.simple import Simple
from tests.support import refused


@dataclass(frozen=True)
class Capped(Simple):
    limit: int = 10
    limits = range(5, 14)


@pytest.fixture
def capped(monkeypatch):
    """The rule set `simple`, with a limit."""
    monkeypatch.setitem(RULESETS, "simple", Capped)


@pytest.mark.parametrize("name", RULESETS)
def test_the_defaults_are_those_of_the_rule_set(name):
    options = read_options(Options, {"ruleset": name})
    assert options.make_ruleset() == RULESETS[name]()
    assert set(non_default(options)) <= {"ruleset"}
    assert ("limit" in options.applicable()) == bool(options.limit)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"ruleset": "mcr", "limit": 10}, "limit does not go with ruleset=mcr"),
        ({"limit": 4}, "limit is 5 to 13, not 4"),
        ({"minimum": 11}, "minimum of 11 is above the limit of 10"),
    ],
)
def test_senseless_rules_are_refused_with_the_reason(capped, rules, cause):
    with refused(SetupError, cause):
        read_options(Options, rules)


@pytest.mark.parametrize("rules", [{"minimum": 7, "limit": 8}, {"ruleset": "mcr", "minimum": 20}])
def test_every_value_that_is_offered_can_be_chosen(capped, rules):
    options = read_options(Options, rules)
    for name, rule in options.applicable().items():
        for value in rule.offered(getattr(options, name)):
            assert getattr(with_rule(options, name, value), name) == value
