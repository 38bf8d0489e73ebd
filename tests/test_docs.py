from typing import get_args

import pytest

from docs.tables import PAGE, refreshed
from parlour.core.hiji import events as hiji
from parlour.core.mahjong import events as mahjong
from parlour.core.mahjong.rulesets.hongkong_faan import FAAN, LIMIT
from parlour.tui.text.mahjong.fan import fan_words


def test_the_tables_of_rules_are_those_declared():
    page = PAGE.read_text("utf-8")
    assert refreshed(page) == page, "Run: uv run python docs/tables.py"
    assert refreshed(page.replace("| 1 to 30 |", "| 1 to 31 |")) == page


@pytest.mark.parametrize(("title", "events"), [("HIJI", hiji), ("MahJong", mahjong)])
def test_every_event_is_documented_with_its_fields(title, events):
    page = PAGE.with_name("records.md").read_text("utf-8")
    table = page.partition(f"| {title} `type` |")[2].partition("\n\n")[0]
    for event in get_args(events.Event):
        fields = ", ".join(f"`{field}`" for field in event.__struct_fields__)
        assert f"| `{event.__name__.lower()}` | {fields} |" in table


def test_every_faan_is_documented_as_it_is_declared():
    page = PAGE.with_name("hongkong.md").read_text("utf-8")
    for faan in FAAN.values():
        points = "Limit" if faan.points == LIMIT else faan.points
        cells = (str(points), *map(str, fan_words(faan.id, "faan")), f"`{faan.example}`")
        assert " | ".join(cells) in page
