"""What a loser pays for a win, with the reasoning that a person is given for it."""

from enum import auto
from typing import NamedTuple

from parlour.core.game.phrases import Phrase, PhraseKind


class Paying(PhraseKind):
    """How one debt is made up, and then the rule that a whole table pays by."""

    STAKE_ALONE = auto()
    STAKE_AND_FAN = auto()
    BASE_ONCE = auto()
    BASE_TWICE = auto()

    LOSER_ADDS_FAN = auto()
    GIVER_ADDS_FAN = auto()
    ALL_ADD_FAN = auto()
    LOSER_PAYS_DOUBLE = auto()
    GIVER_PAYS_DOUBLE = auto()
    ALL_PAY_DOUBLE = auto()


class Debt(NamedTuple):
    """What one loser pays."""

    points: int
    made_up: Phrase  # such as `8 + 12 fan`
