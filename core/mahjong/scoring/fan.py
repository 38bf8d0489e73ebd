"""The fan table, highest first. Its rows are in `major` and `minor`."""

from parlour.core.mahjong.scoring.major import MAJOR
from parlour.core.mahjong.scoring.minor import MINOR
from parlour.core.mahjong.scoring.patterns import Fan

FAN: dict[str, Fan] = {fan.name: fan for fan in (*MAJOR, *MINOR)}
