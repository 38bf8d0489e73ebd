"""The rules that a MahJong table can set."""

from typing import Annotated

from parlour.core.game.options import TableOptions, choice, number


class Options(TableOptions, frozen=True, kw_only=True):
    ruleset: Annotated[str, choice(["simple"])] = "simple"
    rounds: Annotated[int, number(0, 4)] = 0
    chi: bool = True
    special_hands: bool = True
