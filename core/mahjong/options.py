"""The rules that a MahJong table can set."""

from collections.abc import Mapping
from typing import Annotated

from parlour.core.game.options import Option, TableOptions, Value, choice, number
from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.refusals import RuleConflict
from parlour.core.mahjong.rulesets.hongkong import HongKong
from parlour.core.mahjong.rulesets.mcr import Mcr
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.simple import Simple

RULESETS: dict[str, type[RuleSet]] = {"simple": Simple, "mcr": Mcr, "hongkong": HongKong}


class Options(TableOptions, frozen=True, kw_only=True):
    """A MahJong table's rules. `tui/text/table_rules.py` says what each means."""

    ruleset: Annotated[str, choice(RULESETS)] = "simple"
    rounds: Annotated[int, number(0, 4)] = 0
    chi: bool = True
    special_hands: bool = True
    minimum: Annotated[int, number(0, 88)] = 0
    flowers: bool = False
    limit: Annotated[int, number(0, 13)] = 0

    def make_ruleset(self) -> RuleSet:
        return RULESETS[self.ruleset](self.special_hands, self.minimum, self.flowers, self.limit)

    def dependent_defaults(self) -> Mapping[str, Value]:
        usual = RULESETS[self.ruleset]()
        return {"minimum": usual.minimum, "flowers": usual.flowers, "limit": usual.limit}

    def applicable(self) -> dict[str, Option]:
        rules = super().applicable()
        if limits := RULESETS[self.ruleset].limits:
            high_enough = [limit for limit in limits if limit >= self.minimum]
            rules["limit"] = rules["limit"]._replace(values=high_enough)
            rules["minimum"] = rules["minimum"]._replace(values=range(self.limit + 1))
        else:
            del rules["limit"]
        return rules

    def conflict(self) -> Phrase | None:
        limits = RULESETS[self.ruleset].limits
        if not limits:
            return RuleConflict.NO_LIMIT_IN_RULESET(ruleset=self.ruleset) if self.limit else None
        if self.limit not in limits:
            return RuleConflict.LIMIT_OUT_OF_RANGE(
                ruleset=self.ruleset, limit=self.limit, least=limits[0], most=limits[-1]
            )
        if self.minimum > self.limit:
            return RuleConflict.MINIMUM_ABOVE_LIMIT(minimum=self.minimum, limit=self.limit)
        return None
