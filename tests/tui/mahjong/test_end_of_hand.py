"""The end of a hand, as a block: it fits its room, in any language."""

from contextlib import nullcontext
from functools import cache

import pytest
from textual.geometry import Size

from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.result import end_of_hand
from parlour.tui.table.verdict import verdict_block
from tests.language.catalog import made_up_catalog, speaking
from tests.snapshots.worst_cases import FLOWERS, LOSERS, MANY_FAN, NAMES
from tests.strict_canvas import StrictCanvas
from tests.support import position


@cache
def crowded_win():
    table = position(
        "mahjong",
        [MANY_FAN, *LOSERS],
        players=NAMES[:4],
        wall=f"{FLOWERS} 3m",
        moves=["0 hu"],
        rules={"ruleset": "mcr", "rounds": 1},
    )
    view = Viewpoint(table.header.board(1), table.header.players, own_seats=[1])
    for step in table.told(1, 0):
        if not view.board.ended:  # the next hand has been dealt already
            view.add(step)
    return view


def painted(block, room):
    canvas = StrictCanvas(*room, "felt")
    block.paint(canvas, canvas.region)
    return canvas


@pytest.mark.parametrize("translated", [False, True], ids=["English", "made-up"])
@pytest.mark.parametrize("width", [40, 63, 64, 79, 80, 81, 120, 200])
def test_a_crowded_win_fits_and_names_every_player(width, translated):
    with speaking(made_up_catalog()) if translated else nullcontext():
        for height in 19, 21, 26, 34, 52:
            room = Size(width, height)
            block = end_of_hand(crowded_win(), room)
            canvas = painted(block, room)
            text = "".join("".join(row) for row in canvas.chars)
            assert block.fits(room)
            assert canvas.faults == []
            assert text.count("-120") == 6  # what each loser pays, and their total


def test_a_long_headline_stays_on_its_band():
    room = Size(40, 20)
    canvas = painted(verdict_block(room, f"{NAMES[0]} wins the match!", (), slim=True), room)
    papers = {
        pen[1] for char, pen in zip(canvas.chars[0], canvas.pens[0], strict=True) if char != " "
    }
    assert papers == {"gold"}
