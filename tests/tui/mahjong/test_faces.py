"""What is engraved on a tile, at each size."""

import pytest

from parlour.core.mahjong.tiles import FLOWERS, KINDS
from parlour.tui.mahjong.art import (
    BRIEF,
    BROAD,
    GRAND,
    HUGE,
    LARGE,
    MIDDLE,
    SMALL,
    STOUT,
    TIGHT,
    paint_tile,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import in_ascii

REAL = [MIDDLE, STOUT, BROAD, GRAND, LARGE, HUGE]


def drawn(tile, size, *, ascii_only=False, numerals=False):
    canvas = Canvas(*size, "felt", ascii_only=ascii_only)
    canvas.numerals = numerals
    paint_tile(canvas, canvas.region, tile)
    shown = in_ascii if ascii_only else iter
    return "\n".join("".join(text for text, _ in shown(canvas.runs(y))) for y in range(size.height))


@pytest.mark.parametrize("size", REAL, ids=str)
@pytest.mark.parametrize("rank", range(2, 10))
def test_pips_and_sticks_can_be_counted_and_the_corner_agrees(size, rank):
    circles, bamboos = drawn(f"{rank}p", size), drawn(f"{rank}s", size)
    assert circles.count("●") == bamboos.count("▮") + bamboos.count("┳") == rank
    assert circles[0] == bamboos[0] == str(rank)


@pytest.mark.parametrize("size", [BRIEF, TIGHT, SMALL, *REAL], ids=str)
@pytest.mark.parametrize("look", [{}, {"numerals": True}, {"ascii_only": True}], ids=str)
def test_no_two_tiles_look_alike_even_without_colour(size, look):
    faces = {drawn(tile, size, **look) for tile in (*KINDS, *FLOWERS)}
    assert len(faces) == len(KINDS) + len(FLOWERS)
    assert not any("?" in face for face in faces)
