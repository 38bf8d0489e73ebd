import pytest

from parlour.tui.paint.text import Span, clipped, line, shortened, unstyled, wrapped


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
