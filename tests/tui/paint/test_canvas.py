import sys

import pytest
from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import Look
from parlour.tui.terminal.abilities import Abilities


def written(text):
    canvas = Canvas(6, 2, "felt")
    canvas.put(0, 0, text)
    return canvas


@pytest.mark.parametrize(
    ("old", "x", "text", "row"),
    [
        ("", -2, "abcdefghij", "cdefgh"),
        ("", 9, "a", "      "),
        ("", 3, "李明", "   李 "),
        ("", -1, "李明", " 明   "),
        ("李明", 1, "ab", " ab   "),
        ("", 4, "e\u0308x", "    e\u0308x"),
    ],
)
def test_text_is_cut_at_the_edges_and_never_leaves_half_a_wide_character(old, x, text, row):
    canvas = written(old)
    canvas.put(x, 0, text)
    assert "".join(text for text, _ in canvas.runs(0)) == row


def test_rows_outside_the_canvas_are_ignored():
    canvas = written("")
    canvas.stamp(0, -1, "abcd", "text")
    assert [row[0] for row in canvas.chars] == ["b", "c"]


def test_only_the_rows_that_differ_have_changed():
    assert written("a李c").changed_rows(written("a明c")) == [0]
    assert written("abc").changed_rows(written("abc")) == []


def test_painting_on_a_copy_leaves_the_original():
    canvas = written("abc")
    twin = canvas.copy()
    twin.put(1, 0, "b", "gold")
    assert [x for x, pen in enumerate(twin.pens[0]) if pen != canvas.pens[0][x]] == [1]


def test_the_spot_painted_last_takes_the_click():
    canvas = written("")
    canvas.spot(Region(0, 0, 4, 1), "under")
    canvas.spot(Region(2, 0, 2, 1), "over")
    assert [canvas.spot_at(x, 0) for x in (1, 2, 4)] == ["under", "over", None]


@pytest.mark.parametrize("area", [Region(1, 0, 3, 2), Region(-1, 1, 3, 2)])
def test_a_pasted_picture_is_what_painting_gives(area):
    def paint(canvas, area, ink):
        canvas.stamp(area.x, area.y, ["a李", "b"], ink)

    for paper in "felt", "panel", "felt":
        painted, pasted = Canvas(6, 2, paper), Canvas(6, 2, paper)
        paint(painted, area, "gold")
        pasted.paste(area, paint, "gold")
        assert pasted.changed_rows(painted) == []


def test_a_row_that_has_been_shown_is_freed_without_the_collector():
    strip = Look(Abilities(), "felt").strip(Canvas(9, 1, "felt"), 0)
    holders = sys.getrefcount(strip)
    assert [part.cell_length for part in strip.divide([9])] == [9]
    assert [part.cell_length for part in strip.divide([4, 9])] == [4, 5]
    assert sys.getrefcount(strip) == holders
