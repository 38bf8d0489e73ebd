"""How well a guest plays, as OpenSkill judges it from the order in which people finish."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from openskill.models import PlackettLuce

from parlour.core.game.protocols import AnyBoard

FIRST_RATING = 1000
_SCALE = 40  # spreads the ratings about as widely as those of chess
_MODEL = PlackettLuce()


class Skill(Struct, frozen=True, array_like=True):
    mean: Annotated[float, Meta(ge=-1000, le=1000)] = _MODEL.mu
    doubt: Annotated[float, Meta(gt=0, le=1000)] = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious figure, so that one lucky game does not lead the standings."""
        judged = _MODEL.rating(self.mean, self.doubt)
        return round(judged.ordinal(alpha=_SCALE, target=FIRST_RATING))


class Placed(NamedTuple):
    skill: Skill  # before the game
    place: int


def place_of(board: AnyBoard, seat: int) -> int:
    """From 1. After the winner, a match goes by score, and in a single hand all are level."""

    def merit(seat: int) -> tuple[bool, int]:
        return seat == board.winner, board.scores[seat] if board.is_match else 0

    return 1 + sum(merit(other) > merit(seat) for other in range(len(board.scores)))


def after_game(own: Placed, rivals: Sequence[Placed]) -> Skill:
    if not rivals:
        return own.skill
    players = [own, *rivals]
    teams = [[_MODEL.rating(skill.mean, skill.doubt)] for skill, _ in players]
    (new,), *_ = _MODEL.rate(teams, ranks=[place for _, place in players])
    return Skill(new.mu, new.sigma)
