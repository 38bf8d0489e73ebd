"""The tuned weights, which `python -m benchmarks.tune_mahjong` makes from self-play."""

from collections.abc import Mapping
from functools import cache
from math import exp, fsum
from pkgutil import get_data

from msgspec import Struct, json

from parlour.core.mahjong.ai.stakes import Style, style_of
from parlour.core.mahjong.rulesets.ruleset import RuleSet


class Weights(Struct, frozen=True):
    """The weight of each term in two logistic models. A term that is not listed weighs nothing."""

    winning: dict[str, float]  # the chance that one's own hand wins
    dealing_in: dict[str, float]  # the chance that one player wins on one tile


def weights_for(ruleset: RuleSet) -> Weights:
    return _tuned()[style_of(ruleset)]


def weighted(terms: Mapping[str, float], weight: Mapping[str, float]) -> float:
    """The sum of the terms, each times its weight: the log odds that a model gives."""
    return fsum([weight.get(term, 0) * amount for term, amount in terms.items()])


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@cache
def _tuned() -> dict[Style, Weights]:
    return json.decode(get_data(__name__, "weights.json") or b"", type=dict[Style, Weights])
