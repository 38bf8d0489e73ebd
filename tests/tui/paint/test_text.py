import pytest

from parlour.tui.paint.text import Span, aligned, clipped, line, shortened, unstyled
from parlour.tui.paint.wrapping import wrapped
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
    assert "".join(map(unstyled, rows)).replace(" ", "") == f"Ann:{text}"
    assert max(cell_count(unstyled(row).rstrip()) for row in rows) <= room


def test_chinese_wraps_across_its_colours_and_fills_each_row():
    sentence = line("你打出了", Span("红色的五", "gold"), "然后轮到", Span("下一位玩家", bold=True))
    assert rows(sentence, 12) == ["你打出了红色", "的五然后轮到", "下一位玩家"]


def test_no_row_of_chinese_begins_with_a_full_stop_or_ends_with_a_bracket():
    assert rows(line("今天晚上我们。打完这（一局）就休息"), 12) == [
        "今天晚上我",
        "们。打完这",
        "（一局）就休",
        "息",
    ]


def test_a_tile_in_a_sentence_of_chinese_stays_whole():
    tile = Span("５萬", "ink", paper="bone")
    assert rows(line("他刚刚打出", tile, "之后就听牌了"), 12) == [
        "他刚刚打出",
        "５萬之后就听",
        "牌了",
    ]


def test_a_name_in_chinese_is_not_broken():
    assert rows(line("Pass to 欧阳明月 now"), 12) == ["Pass to", "欧阳明月 now"]


@pytest.mark.parametrize("text", ["ab", "abc"])
@pytest.mark.parametrize("room", [1, 6, 7])
def test_text_is_aligned_as_python_would_where_a_character_is_a_cell(text, room):
    assert aligned(text, room) == text.ljust(room)
    assert aligned(text, room, "centre") == text.center(room)
    assert aligned(text, room, "right") == text.rjust(room)


def test_wide_text_is_aligned_by_its_cells():
    assert aligned("碰", 6, "centre") == "  碰  "
