"""A block paints within the size that it gives, and gives way as it says."""

import doctest

import pytest
from textual.geometry import Size

from parlour.tui.paint import blocks
from parlour.tui.paint.blocks import (
    Box,
    Clickable,
    Clipped,
    Fill,
    Form,
    Grid,
    Picture,
    Row,
    Space,
    Stack,
    Text,
    best_stack,
    centred,
    first_that_fits,
    in_rows_of,
    paragraph,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, line
from tests.strict_canvas import StrictCanvas


def text(*rows):
    return Text(*map(line, rows))


def painted(block, width=None):
    """On a canvas of the block's own size, which notes anything that falls outside it."""
    canvas = StrictCanvas(width or block.width, block.height, "felt")
    block.paint(canvas, canvas.region)
    assert canvas.faults == []
    return canvas


def shown(block, width=None):
    return ["".join(row) for row in painted(block, width).chars]


@pytest.mark.parametrize(
    ("block", "rows"),
    [
        (text("李明", "Bo"), ["李明", "Bo  "]),
        (Row(text("a", "b"), text("東"), gap=2), ["a  東", "b    "]),
        (Row(text("a"), Space(2), text("b")), ["a  b"]),
        (Stack(text("a"), text("bc"), gap=1), ["a ", "  ", "bc"]),
        (Box(text("a"), left=1, right=2, top=1), ["    ", " a  "]),
        (Box(text("ab"), width=3, height=2), ["ab ", "   "]),
        (Box(text("abcd"), width=3), ["abcd"]),
        (Grid([[text("李明"), text("1")], [text("A"), text("22")]], gap=1), ["李明 1 ", "A    22"]),
        (in_rows_of(2, [text("a"), text("b"), text("c")]), ["ab", "c "]),
        (Picture(Size(3, 2), lambda canvas, area: canvas.frame(area, "line")), ["╭─╮", "╰─╯"]),
        (Row(gap=3), []),
        (Stack(gap=3), []),
        (Grid([]), []),
    ],
)
def test_a_block_is_as_large_as_what_it_paints(block, rows):
    assert shown(block) == rows


def test_fills_share_the_spare_columns_of_a_row():
    assert shown(Row(text("a"), Fill("─"), text("b"), Fill(), text("c")), 8) == ["a──b   c"]
    assert shown(centred(text("李"), "─"), 7) == ["──李───"]


def test_a_stack_gives_its_width_to_a_rule_within_it():
    assert shown(Row(Stack(text("abcd"), Fill("─")), text("e")), 7) == ["abcde  ", "────   "]


def test_a_row_without_room_shortens_its_last_blocks():
    assert shown(Row(text("abc"), text("李明王"), text("z")), 7) == ["abc李 …"]


def test_a_clipped_line_fits_anywhere_and_takes_what_is_left():
    row = Grid([[text("ab"), Clipped(line("a long remark"))]], gap=1)
    assert row.fits(Size(3, 1))
    assert shown(row, 8) == ["ab a lo…"]


def test_a_paragraph_needs_no_room_for_the_space_at_the_end_of_a_row():
    assert shown(paragraph(line("one two three"), 7)) == ["one two", "three  "]
    chips = line(Span(" 5 ", paper="red"), " ", Span(" 6 ", paper="red"))
    assert shown(paragraph(chips, 3)) == [" 5 ", " 6 "]


def test_a_negative_margin_hangs_outside_the_measure():
    block = Box(text("abc"), right=-1)
    assert block.width == 2
    assert shown(Row(block), 3) == ["abc"]


def test_paper_lies_under_the_margins_and_the_text():
    canvas = painted(Box(text("a"), left=1, paper="gold"), 3)
    assert [paper for _, paper, _ in canvas.pens[0]] == ["gold"] * 3


def test_a_click_finds_the_innermost_block_wherever_that_was_put():
    inner = Row(text("no "), Clickable(text("yes"), "y"))
    canvas = painted(Stack(text("title"), Box(Clickable(inner, "row"), left=1)))
    assert [canvas.spot_at(x, 1) for x in range(7)] == [None, *["row"] * 3, *"yyy"]
    assert canvas.spot_at(4, 0) is None


def test_the_first_that_fits_is_taken_and_no_later_one_is_made():
    wide, tall, small, tiny = text("abc"), text("a", "b"), text("ab"), text("a")
    offered = iter([wide, tall, small, tiny])
    assert first_that_fits(Size(2, 1), offered) is small
    assert list(offered) == [tiny]


def test_if_none_fits_the_last_is_taken():
    last = text("ab")
    assert first_that_fits(Size(1, 1), [text("abc"), last]) is last


def test_the_example_holds():
    failed, tried = doctest.testmod(blocks)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(("rows", "shown"), [(5, "AAABB"), (4, "AAAb"), (3, "aBB"), (1, "ab")])
def test_a_stack_takes_the_forms_that_fit_with_the_least_loss(rows, shown):
    def form(loss, letters):
        return Form(loss, Text(*map(line, letters)))

    too_wide = Form(0, Text(line("wide")))
    parts = [too_wide, form(1, "AAA"), form(5, "a")], [form(0, "BB"), form(2, "b")]
    block = best_stack(Size(1, rows), *parts)
    canvas = Canvas(1, block.height, "felt")
    block.paint(canvas, canvas.region)
    assert "".join(row[0] for row in canvas.chars) == shown
