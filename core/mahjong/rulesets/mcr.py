"""The Mahjong Competition Rules (Chinese Official), whose count the simple game borrows."""

from dataclasses import dataclass

from parlour.core.mahjong.analysis.shapes import KNITTED, USUAL
from parlour.core.mahjong.rulesets.fan.count import FAN
from parlour.core.mahjong.rulesets.simple import Simple


@dataclass(frozen=True)
class Mcr(Simple):
    minimum: int = 8
    flowers: bool = True

    title = "MCR"
    all_shapes = (*USUAL, *KNITTED)
    fan = FAN
    face_down_gangs = True
    table_points = (4, 2, 1, 0)
