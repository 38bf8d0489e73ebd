"""What a player's decisions come to: the points lost, and whether they show any skill."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from math import fsum, prod
from typing import NamedTuple

from parlour.core.game.protocols import AnyGame
from parlour.core.practice.review import Decision

# Chosen, not tuned.
LEAST_CHOICES = 4  # that mattered, for a game to tell anything of its player
MOST_LUCK = 0.05  # play that chance would match more often is not praised
LEAST_HANDS = 4  # for the points lost a hand to tell a player's level


class Verdict(Enum):
    """What can honestly be said of some decisions."""

    MISTAKES = auto()
    TOO_FEW_CHOICES = auto()
    MAY_BE_LUCK = auto()
    WELL_PLAYED = auto()


class Standing(NamedTuple):
    """One player's decisions over some hands, summed up."""

    hands: int
    lost: Mapping[str, float]  # over all those hands, by each of the coach's kinds
    choices: int  # the decisions at which some move would have lost something
    luck: float  # the chance that moves picked at random would have had no worse a loss
    verdict: Verdict

    @property
    def lost_a_hand(self) -> dict[str, float]:
        return {kind: points / self.hands for kind, points in self.lost.items()}

    @property
    def weakest(self) -> str | None:
        """The kind in which most was lost, if any move was a mistake."""
        if self.verdict is not Verdict.MISTAKES:
            return None
        return max(self.lost, key=self.lost.__getitem__)


def standing_of(game: AnyGame, decisions: Sequence[Decision], hands: int) -> Standing:
    """The standing of a player who made these decisions in so many hands."""
    made = [decision.made for decision in decisions]
    lost = {
        kind: fsum(each.loss for each in made if each.kind == kind) for kind in game.coach.KINDS
    }
    worst = max((each.loss for each in made), default=0)
    choices = [each.losses for each in made if any(each.losses)]
    luck = prod(sum(loss <= worst for loss in losses) / len(losses) for losses in choices)
    if worst >= game.coach.LEAST_MISTAKE:
        verdict = Verdict.MISTAKES
    elif len(choices) < LEAST_CHOICES:
        verdict = Verdict.TOO_FEW_CHOICES
    else:
        verdict = Verdict.MAY_BE_LUCK if luck > MOST_LUCK else Verdict.WELL_PLAYED
    return Standing(hands, lost, len(choices), luck, verdict)
