"""The strict canvas notes each way of losing text by accident, and nothing else."""

import pytest
from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas
from tests.strict_canvas import StrictCanvas
from tests.tui.sitting import sit


def _word(canvas, area):
    canvas.put(*area.offset, "word")


def _after(painting, kind=StrictCanvas):
    canvas = kind(12, 2, "felt")
    canvas.put(0, 0, "a 李 ██")
    painting(canvas)
    return canvas


@pytest.mark.parametrize(
    ("painting", "fault"),
    [
        (lambda canvas: canvas.put(0, 0, "x"), "'x' lands on 'a'"),
        (lambda canvas: canvas.put(1, 0, "x"), "'x' lands on ' '"),
        (lambda canvas: canvas.put(3, 0, "x"), "'x' lands on"),
        (lambda canvas: canvas.fill(Region(2, 0, 2, 2), "panel"), "lands on '李'"),
        (lambda canvas: canvas.paste(Region(0, 0, 4, 1), _word), "'word' lands on 'a 李'"),
        (lambda canvas: canvas.paste(Region(0, 1, 3, 1), _word), "'word' at 0,0 is cut off"),
        (lambda canvas: canvas.put(11, 0, "明"), "is cut off"),
        (lambda canvas: canvas.put(-1, 1, "xy"), "is cut off"),
        (lambda canvas: canvas.put(0, 2, "x"), "is cut off"),
        (lambda canvas: canvas.put(0, -1, "x"), "is cut off"),
    ],
)
def test_lost_text_is_noted_with_the_line_that_lost_it(painting, fault):
    canvas = _after(painting)
    (noted,) = canvas.faults
    assert fault in noted
    assert "(test_strict_canvas.py:" in noted
    assert canvas.changed_rows(_after(painting, Canvas)) == []


@pytest.mark.parametrize(
    "painting",
    [
        lambda canvas: canvas.put(4, 0, "on art"),
        lambda canvas: canvas.put(9, 0, "end ───"),
        lambda canvas: (canvas.erase(Region(-1, 0, 5, 9)), canvas.put(0, 0, "new")),
        lambda canvas: canvas.copy().put(0, 0, "a sprite"),
    ],
)
def test_art_and_what_was_erased_may_be_lost(painting):
    assert _after(painting).faults == []


async def test_a_widget_that_its_container_cuts_is_found():
    async with sit() as you:
        you.app.screen.key_line.styles.offset = 60, 0
        with pytest.raises(AssertionError, match="quit' is outside its container"):
            await you.settle()
