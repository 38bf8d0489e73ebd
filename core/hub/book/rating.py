"""How well a guest plays, as OpenSkill judges it from the order in which people finish."""

from collections.abc import Sequence
from typing import Annotated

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


def place_of(board: AnyBoard, seat: int) -> int:
    """From 1. After the winner, a match goes by score, and in a single hand all are level."""

    def merit(seat: int) -> tuple[bool, int]:
        return seat == board.winner, board.scores[seat] if board.is_match else 0

    return 1 + sum(merit(other) > merit(seat) for other in range(len(board.scores)))


def after_game(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(skill.mean, skill.doubt)] for skill in skills]
    return [Skill(new.mu, new.sigma) for (new,) in _MODEL.rate(teams, ranks=list(places))]
