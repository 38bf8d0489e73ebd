import pytest

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.moves import parse_move
from tests.support import refused


@pytest.mark.parametrize("text", ["discard 9s", "hu", "gang 2z", "peng 7p", "chi 678s", "pass"])
def test_a_move_has_one_spelling_whatever_its_case_and_spacing(text):
    assert str(parse_move(text)) == text
    assert parse_move(f" {text.upper().replace(' ', '   ')} ") == parse_move(text)


def test_a_move_takes_its_tiles_in_any_notation_and_order():
    assert str(parse_move("chi b8, b6, b7")) == "chi 678s"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("chi 912p", "is no run"),
        ("chi 89p1s", "is no run"),
        ("chi 567z", "is no run"),
        ("chi 67s", "is no run"),
        ("chi ,", "is no run"),
        ("discard 12m", "Name one tile"),
        ("discard", "not a MahJong move"),
        ("hu 3p", "not a MahJong move"),
        ("", "not a MahJong move"),
    ],
)
def test_a_misspelled_move_is_refused_with_the_reason(text, reason):
    with refused(NotationError, reason):
        parse_move(text)
