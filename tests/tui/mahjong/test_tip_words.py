"""A tip and the panel leave out nothing that a move turns on, and part nothing that is one."""

import re

import pytest

from parlour.core.mahjong.coach.advice import advice_on
from parlour.core.mahjong.coach.evaluation import evaluate
from parlour.core.mahjong.coach.signs import Sign
from parlour.core.mahjong.tiles import KINDS
from parlour.tui.paint.text import unstyled, width
from parlour.tui.text.mahjong.coach_panel import by_copies, tips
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


def tips_on(table, seat, sign):
    board = table.board(seat)
    ranked = evaluate(board, table.prompts[seat].moves)
    advice = advice_on(board, ranked, ranked[0].move)[0]
    return tips(ranked[0], advice, sign, ["Ann", "Bo"])


def test_a_shortened_tip_keeps_the_distance_and_the_move_as_long_as_it_can():
    _whole, shorter, *_, brief, heart = tips_on(on_turn(STRAIGHT), 0, Sign.JUST_PASSED())
    assert shorter == f"Discard West: ready; {heart}; just discarded safely"
    assert brief == f"West: {heart}"


def test_a_tip_gives_no_sign_that_holds_of_any_tile_or_would_seem_to_be_of_a_claim():
    assert "early" not in " ".join(tips_on(on_turn(STRAIGHT), 0, Sign.EARLY_IN_HAND())[1:])
    assert "safely" not in " ".join(tips_on(offered(TWO_CHIS, "8s"), 1, Sign.JUST_PASSED())[1:])


async def test_a_fan_that_is_earned_twice_is_summed_as_a_product():
    async with sit(on_turn("23m99m123p [111s] [999p]")) as ann:
        await ann.press("t")
        assert "Pung of Terminals or Honors 1×2" in words(ann)
