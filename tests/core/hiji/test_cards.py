from collections import Counter

import pytest

from parlour.core.game.errors import NotationError
from parlour.core.hiji.cards import DECK, colour_of, in_order, parse_cards
from parlour.tui.text.hiji.cards import card_name
from parlour.tui.text.phrases import worded


def test_the_deck_has_108_cards_in_the_official_numbers():
    expected = {"W": 4, "W+4": 4}
    for letter in "RYGB":
        expected[letter + "0"] = 1
        expected |= {letter + face: 2 for face in (*"123456789", "skip", "rev", "+2")}
    assert Counter(DECK) == expected
    assert len(DECK) == 108


def test_a_wild_has_no_colour_of_its_own():
    assert [colour_of(card) for card in ("W", "W+4", "Y+2")] == [None, None, "yellow"]


def test_cards_are_read_in_any_case_with_spaces_or_commas():
    assert parse_cards(" g7,YSKIP,  bRev w+4 ") == ["G7", "Yskip", "Brev", "W+4"]


@pytest.mark.parametrize("word", ["G10", "P4", "G", "W+2", "G+4", "7G"])
def test_a_word_that_is_no_card_is_named_in_the_refusal(word):
    with pytest.raises(NotationError) as caught:
        parse_cards(f"G1 {word}")
    assert f"'{word}' is not a card" in worded(caught.value)


def test_cards_sort_by_colour_then_face_with_wilds_last():
    assert in_order(["W", "B0", "Rskip", "G2", "R9"]) == ["R9", "Rskip", "G2", "B0", "W"]


def test_cards_have_names_in_words():
    names = [card_name(card) for card in ("G0", "Y+2", "Brev", "W+4")]
    assert names == ["green 0", "yellow Draw Two", "blue Reverse", "Wild Draw Four"]
