"""The rules that a MahJong table can set."""

from typing import Annotated

from parlour.core.game.options import TableOptions, choice, number
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.simple import Simple

RULESETS: dict[str, type[RuleSet]] = {"simple": Simple}


class Options(TableOptions, frozen=True, kw_only=True):
    ruleset: Annotated[str, choice(RULESETS)] = "simple"
    rounds: Annotated[int, number(0, 4)] = 0
    chi: bool = True
    special_hands: bool = True

    def make_ruleset(self) -> RuleSet:
        return RULESETS[self.ruleset](special_hands=self.special_hands)
