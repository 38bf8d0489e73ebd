import unicodedata

import pytest

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.notation import parse_hand, parse_tiles
from parlour.core.mahjong.tiles import KINDS, Meld, spell
from parlour.tui.text.mahjong.tiles import tile_name
from tests.support import refused


@pytest.mark.parametrize(
    "text",
    [
        "45m5p9s36z",
        "4M 5M, 5P,9S  3Z 6z",
        "40m0p9s36z",
        "a4, a5, c5, b9, w0, g0",
        "A4A5C5B9W0G0",
        "🀊🀋🀝🀘🀂🀅\ufe0f",
        "４５ｍ，５ｐ９ｓ３６ｚ",
        "4m a5 🀝 9s w0 6z",
    ],
)
def test_every_spelling_gives_the_same_tiles(text):
    assert parse_tiles(text) == ["4m", "5m", "5p", "9s", "3z", "6z"]


def test_the_letter_first_honours_are_the_winds_and_the_dragons():
    assert spell(parse_tiles("e0 s0 w0 n0 d0 g0 r0")) == "1234567z"


def test_every_unicode_tile_is_read_as_what_unicode_calls_it():
    numbers = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    for tile in KINDS:
        name = tile_name(tile)
        if name[0].isdigit():
            name = f"{numbers[int(name[0]) - 1]} of {name[2:].removesuffix('s')}s"
        assert parse_tiles(unicodedata.lookup(f"MAHJONG TILE {name.upper()}")) == [tile]


def test_a_hand_has_open_sets_in_square_brackets_and_concealed_gangs_in_round_ones():
    hand = parse_hand("7z [423p] 9m9m (6666s) 7z [1111z]")
    assert hand.melds == [Meld(("2p", "3p", "4p")), Meld(("6s",) * 4, True), Meld(("1z",) * 4)]
    assert (hand.size, str(hand)) == (13, "99m77z [234p] (6666s) [1111z]")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("23m 45", "'45' needs a suit"),
        ("23x", "'23x' needs a suit"),
        ("8z", "no tile 8z"),
        ("0z", "no tile 0z"),
        ("a0", "'a0' is not a tile"),
        ("e1", "'e1' is not a tile"),
        ("2m dragon", "'dragon' is not a tile"),
        ("🀪", "is not a tile"),
        ("77777s", "only four of each tile, but 7s"),
        ("50p [555p]", "only four of each tile, but 5p"),
        ("[357s]", "is no set"),
        ("[891s]", "is no set"),
        ("[567z]", "is no set"),
        ("[22p]", "is no set"),
        ("[]", "is no set"),
        ("(222p)", "no concealed Gang"),
        ("[234p", "has no partner"),
        ("[234p)", "has no partner"),
    ],
)
def test_a_misspelled_hand_is_refused_with_the_reason(text, reason):
    with refused(NotationError, reason):
        parse_hand(text)
