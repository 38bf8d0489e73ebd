"""The Mahjong Competition Rules (Chinese Official), whose count the simple game borrows."""

from parlour.core.mahjong.analysis.shapes import KNITTED, USUAL
from parlour.core.mahjong.rulesets.fan.count import FAN
from parlour.core.mahjong.rulesets.simple import Simple


class Mcr(Simple, frozen=True):
    """The tournament game: a minimum, flowers and knitted hands."""

    minimum: int = 8
    flowers: bool = True

    all_shapes = (*USUAL, *KNITTED)
    fan = FAN
    face_down_gangs = True
    table_points = (4, 2, 1, 0)
