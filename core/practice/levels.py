"""What each level of bot loses a hand by the review. `benchmarks/review_levels.py` measures it."""

import json
import pkgutil
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypeAlias

from msgspec.structs import asdict

from parlour.core.game.options import TableOptions, read_options
from parlour.core.game.protocols import AnyGame
from parlour.core.play.history import Header

SEATS = 4  # of the usual table
# The rules that change nothing of what a move is worth.
_NO_MATTER = {"rounds", "target", "tips", "call_seconds"}

Lost: TypeAlias = Mapping[str, float]  # a hand, by each of the coach's kinds


class Levels(NamedTuple):
    """The bots' figures at the usual table that is most like some game's."""

    lost: Mapping[str, Lost]  # by level
    comparable: bool  # whether that game was dealt and played as at the usual table


def levels_for(header: Header) -> Levels:
    rules = _rules_that_matter(header.options)
    ruleset = str(rules.get("ruleset", ""))
    usual = _rules_that_matter(usual_options(header.game, ruleset))
    comparable = rules == usual and len(header.players) == SEATS and header.setup is None
    return Levels(_measured()[table_name(header.game, ruleset)], comparable)


def usual_options(game: AnyGame, ruleset: str) -> TableOptions:
    """The default rules under a rule set, which is empty for a game that has none."""
    return read_options(game.options, {"ruleset": ruleset} if ruleset else {})


def table_name(game: AnyGame, ruleset: str) -> str:
    """A usual table's key in `levels.json`."""
    return f"{game.name} {ruleset}".strip()


def _rules_that_matter(options: TableOptions) -> dict[str, object]:
    return {name: value for name, value in asdict(options).items() if name not in _NO_MATTER}


@cache
def _measured() -> Mapping[str, Mapping[str, Lost]]:
    figures = json.loads(pkgutil.get_data(__name__, "levels.json") or b"")
    return {name: table["lost"] for name, table in figures.items()}
