"""The Mahjong Competition Rules (Chinese Official), whose count the simple game borrows."""

from dataclasses import dataclass

from parlour.core.mahjong.rulesets.simple import Simple


@dataclass(frozen=True)
class Mcr(Simple):
    minimum: int = 8
    flowers: bool = True

    title = "MCR"
    face_down_gangs = True
    table_points = (4, 2, 1, 0)
