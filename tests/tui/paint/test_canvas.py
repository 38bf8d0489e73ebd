import pytest
from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas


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


def test_only_the_cells_that_differ_are_changes():
    assert list(written("a李c").changes(written("a明c"))) == [Region(1, 0, 2, 1)]
    assert list(written("abc").changes(written("abc"))) == []


def test_painting_on_a_copy_leaves_the_original():
    canvas = written("abc")
    twin = canvas.copy()
    twin.put(1, 0, "b", "gold")
    assert list(twin.changes(canvas)) == [Region(1, 0, 1, 1)]


def test_the_spot_painted_last_takes_the_click():
    canvas = written("")
    canvas.spot(Region(0, 0, 4, 1), "under")
    canvas.spot(Region(2, 0, 2, 1), "over")
    assert [canvas.spot_at(x, 0) for x in (1, 2, 4)] == ["under", "over", None]
