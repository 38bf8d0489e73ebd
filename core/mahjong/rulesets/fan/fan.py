"""The fan table, highest first. Its rows are in `major` and `minor`."""

from parlour.core.mahjong.rulesets.fan.major import MAJOR
from parlour.core.mahjong.rulesets.fan.minor import MINOR
from parlour.core.mahjong.rulesets.fan.patterns import Fan

FAN: dict[str, Fan] = {fan.name: fan for fan in (*MAJOR, *MINOR)}
