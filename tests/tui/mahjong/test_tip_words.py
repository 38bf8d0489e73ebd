"""A tip and the panel leave out nothing that a move turns on, and part nothing that is one."""

import re

import pytest

from parlour.core.mahjong.tiles import KINDS
from parlour.tui.paint.text import unstyled, width
from parlour.tui.text.mahjong.coach_panel import by_copies
from tests.tui.mahjong.test_coach import STRAIGHT, TWO_CHIS, offered, on_turn, words
from tests.tui.sitting import sit


async def test_the_tip_of_a_ready_hand_has_the_danger_as_well_as_the_waits():
    async with sit(on_turn(STRAIGHT)) as ann:
        await ann.press("t")
        assert "Waits on: 1萬 ×4" in words(ann)
        assert re.search(r"win \d+% danger <?\d+%", words(ann))


async def test_the_tip_of_a_claim_grows_to_show_a_real_danger_and_parts_no_figure(monkeypatch):
    monkeypatch.setattr("parlour.tui.mahjong.coach_strip.LOW_RISK", 0)
    async with sit(offered(TWO_CHIS, "8s"), pace="slow") as ann:
        await ann.press("t")
        rows = ann.text_of("CoachPanel")
        assert re.search(r"danger +<?\d+%", rows)
        assert ("needed" in rows) == ("8 needed" in rows)


@pytest.mark.parametrize("room", [12, 24, 36, 78])
def test_every_group_of_useful_tiles_fits_a_row_with_its_count(room):
    useful = {tile: 4 - place % 2 for place, tile in enumerate(KINDS)}
    groups = by_copies(useful, room)
    assert max(map(width, groups)) <= room
    parts = (unstyled(group).split(" ×") for group in groups)
    copies = sum(len(re.findall("[1-9A-Z]", tiles)) * int(count) for tiles, count in parts)
    assert copies == sum(useful.values())


def test_a_few_waits_have_a_count_each():
    assert [unstyled(each) for each in by_copies({"5p": 3, "8p": 3}, 40)] == ["5● ×3", "8● ×3"]
