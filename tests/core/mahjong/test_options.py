import pytest

from parlour.core.game.errors import SetupError
from parlour.core.game.options import non_default, read_options, with_rule
from parlour.core.mahjong.options import RULESETS, Options
from tests.support import refused

HONGKONG = {"ruleset": "hongkong"}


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
        (HONGKONG | {"limit": 4}, "limit is 5 to 13, not 4"),
        (HONGKONG | {"limit": 14}, "limit is 5 to 13, not 14"),
        ({"limit": 14}, "limit does not go with ruleset=simple"),
        ({"minimum": 89}, "minimum is a whole number, 0 to 88"),
        (HONGKONG | {"minimum": 11}, "minimum of 11 is above the limit of 10"),
    ],
)
def test_senseless_rules_are_refused_with_the_reason(rules, cause):
    with refused(SetupError, cause):
        read_options(Options, rules)


@pytest.mark.parametrize(
    "rules", [HONGKONG | {"minimum": 7, "limit": 8}, {"ruleset": "mcr", "minimum": 20}]
)
def test_every_value_that_is_offered_can_be_chosen(rules):
    options = read_options(Options, rules)
    for name, rule in options.applicable().items():
        for value in rule.offered(getattr(options, name)):
            assert getattr(with_rule(options, name, value), name) == value
