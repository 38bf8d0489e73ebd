import pytest

from parlour.tui.paint.text import Span, clipped, line, shortened, unstyled, wrapped
from parlour.tui.terminal.cells import cell_count


def rows(spans, room, indent=0):
    return [unstyled(row).rstrip() for row in wrapped(spans, room, indent)]


def test_a_line_wraps_between_words_and_indents_the_later_rows():
    assert rows(line("Ann throws a red five"), 10, 2) == ["Ann throws", "  a red", "  five"]


def test_a_full_stop_stays_with_a_word_of_another_colour():
    assert rows(line("a red ", Span("five", "gold"), "."), 10) == ["a red", "five."]


def test_wide_characters_count_double_in_wrapping():
    assert rows(line("李明 wins"), 8) == ["李明", "wins"]


@pytest.mark.parametrize(
    ("text", "shown"), [("Anna", "Anna"), ("Annabel", "Ann…"), ("李明明", "李 …")]
)
def test_text_that_does_not_fit_ends_in_an_ellipsis(text, shown):
    assert shortened(text, 4) == shown
    assert unstyled(clipped(line(text[0], Span(text[1:], "gold")), 4)) == shown


@pytest.mark.parametrize(
    "text", ["今天晚上我们打完这一局就休息吧" * 3, "ab今天" * 9, "किताब" * 9, "x" * 50]
)
@pytest.mark.parametrize("room", [7, 12, 23])
def test_a_long_word_in_any_script_is_broken_with_nothing_lost(text, room):
    rows = wrapped(line(Span("Ann: ", bold=True), text), room, indent=2)
    assert "".join(unstyled(row).strip() for row in rows) == f"Ann:{text}"
    assert max(cell_count(unstyled(row).rstrip()) for row in rows) <= room
