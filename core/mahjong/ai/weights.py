"""The learnt weights, which `python -m benchmarks.tune_mahjong` makes from self-play."""

from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from msgspec import json

from parlour.core.mahjong.ai.network import Layers, Network
from parlour.core.mahjong.ai.stakes import Style, style_of
from parlour.core.mahjong.rulesets.ruleset import RuleSet


class Weights(NamedTuple):
    """The two networks for one style of play."""

    opponent: Network  # what one player makes of one tile: see `opponent.py`
    hand: Network  # what one's own hand will bring: see `worth.py`


def weights_for(ruleset: RuleSet) -> Weights:
    return _learnt(style_of(ruleset))


@cache
def _learnt(style: Style) -> Weights:
    stored = json.decode(get_data(__name__, "weights.json") or b"", type=dict[Style, list[Layers]])
    return Weights(*map(Network, stored[style]))
