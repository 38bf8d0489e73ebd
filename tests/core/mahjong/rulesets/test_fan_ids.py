"""Records and programs hold the fan's spellings, so those outlast any change to the tables."""

import json
from pathlib import Path

import pytest

from parlour.core.mahjong.options import RULESETS

RELEASED = json.loads(Path(__file__).with_name("released_fan.json").read_text("utf-8"))


@pytest.mark.parametrize("name", RELEASED)
def test_every_fan_is_spelled_as_it_was_released(name):
    assert set(RELEASED[name]) <= set(RULESETS[name].fan)
