"""How well a guest plays, as OpenSkill judges it from who beats whom."""

from collections.abc import Sequence
from statistics import fmean
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from openskill.models import PlackettLuce

from parlour.core.game.protocols import AnyBoard

FIRST_RATING = 1000
_SCALE = 12  # points to a unit of the model's, so that a first win is worth about 30
_SETTLED_UNCERTAINTY = 6.5  # reached after about ten games between two newcomers
_MODEL = PlackettLuce()


class Skill(Struct, frozen=True, array_like=True):
    """The model's best guess at a player's strength, and how far off that may be."""

    mean: Annotated[float, Meta(ge=-1000, le=1000)] = _MODEL.mu
    uncertainty: Annotated[float, Meta(gt=0, le=1000)] = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The number that guests see. It leaves out the uncertainty, which a loss lowers too."""
        return round(FIRST_RATING + _SCALE * (self.mean - _MODEL.mu))

    @property
    def is_uncertain(self) -> bool:
        return self.uncertainty > _SETTLED_UNCERTAINTY


class Loser(NamedTuple):
    """A person whom the winner has beaten."""

    skill: Skill  # before the game
    place: int


def place_of(board: AnyBoard, seat: int) -> int:
    """A seat's place, from 1. The losers of a match go by score, and of one hand are level."""

    def merit(seat: int) -> tuple[bool, int]:
        return seat == board.winner, board.scores[seat] if board.is_match else 0

    return 1 + sum(merit(other) > merit(seat) for other in range(len(board.scores)))


def after_win(winner: Skill, losers: Sequence[Loser]) -> tuple[Skill, list[Skill]]:
    """The winner's new skill, and each loser's.

    A win is one duel, shared out among the losers. They are not rated against each other, since
    one of them would then gain by a game that they lost.
    """
    shares = _shares([loser.place for loser in losers])
    duels = [_duel(winner, loser.skill) for loser in losers]
    gained = Skill(
        fmean([won.mean for won, _ in duels], shares),
        fmean([won.uncertainty for won, _ in duels], shares),
    )
    return gained, [
        _part_way(loser.skill, lost, share)
        for loser, (_, lost), share in zip(losers, duels, shares, strict=True)
    ]


def _shares(places: Sequence[int]) -> list[float]:
    """Each loser's share of the loss. They add up to 1, and grow as 1, 2, 3 with the place."""
    ranks = [sum(other < own for other in places) + (places.count(own) + 1) / 2 for own in places]
    return [rank / sum(ranks) for rank in ranks]


def _duel(winner: Skill, loser: Skill) -> tuple[Skill, Skill]:
    teams = [[_MODEL.rating(skill.mean, skill.uncertainty)] for skill in (winner, loser)]
    (won,), (lost,) = _MODEL.rate(teams)
    return Skill(won.mu, won.sigma), Skill(lost.mu, lost.sigma)


def _part_way(start: Skill, end: Skill, share: float) -> Skill:
    return Skill(
        start.mean + share * (end.mean - start.mean),
        start.uncertainty + share * (end.uncertainty - start.uncertainty),
    )
