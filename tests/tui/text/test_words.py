from parlour.tui.text.words import one_of, quoted, suggestion


def test_quoted_input_cannot_control_the_terminal_or_break_the_line():
    assert quoted("a\x1b[2J\n東") == r"'a\x1b[2J\n東'"


def test_long_input_is_cut_short():
    assert quoted("x" * 500) == f"'{'x' * 37}...'"


def test_words_are_listed_as_in_a_sentence():
    assert [one_of("abc"[:count]) for count in (1, 2, 3)] == ["a", "a or b", "a, b or c"]


def test_a_suggestion_is_the_nearest_word_or_else_all_of_them():
    assert suggestion("WAL", ["wall", "hands"]) == "Did you mean wall?"
    assert suggestion("xyz", ["wall", "hands"]) == "Use wall or hands."
