import pytest

from parlour.core.game.errors import NotationError
from parlour.core.hiji.moves import parse_move
from tests.support import refused

SPELLINGS = ["play G7", "play Y+2 Y+2", "play W+4 W+4 blue", "draw", "pass", "hiji", "late"]


@pytest.mark.parametrize("text", [*SPELLINGS, "cheat win", "cheat peek", "cheat draw Bskip"])
def test_a_move_has_one_spelling_whatever_its_case_and_spacing(text):
    assert str(parse_move(text)) == text
    assert parse_move(f" {text.upper().replace(' ', '   ')} ") == parse_move(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("play", "Name a card"),
        ("play blue", "Name a card"),
        ("play W+4", "A wild needs a colour"),
        ("play W purple", "'purple' is not a card"),
        ("play G7 blue", "Only a wild names a colour"),
        ("draw 2", "not a HIJI move"),
        ("cheat draw", "not a HIJI move"),
        ("", "not a HIJI move"),
    ],
)
def test_a_misspelled_move_is_refused_with_the_reason(text, reason):
    with refused(NotationError, reason):
        parse_move(text)
