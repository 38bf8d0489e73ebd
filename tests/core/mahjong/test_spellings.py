import random
import unicodedata
from contextlib import suppress

import pytest

from parlour.core.game.errors import NotationError, ParlourError
from parlour.core.mahjong.analysis.query import analyse
from parlour.core.mahjong.moves import parse_move
from parlour.core.mahjong.notation import parse_hand, parse_tiles
from parlour.core.mahjong.rulesets.query import parse_win, score_text
from parlour.core.mahjong.spellings import USUAL
from parlour.core.mahjong.tiles import FLOWERS, spell
from parlour.tui.text.mahjong.tiles import tile_name
from tests.support import position, refused

CODED = "W2 W3 W4 B6 B7 T3 T4 T5 F2 F2 J3 J3 J3"


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("ESWNPFC", "1234567z"),
        ("e s w n p f c", "1234567z"),
        ("34sSS5PP", "34s22z5p5z"),
        ("NCC234m", "477z234m"),
        ("E0m", "1z5m"),
        ("F26f", "6z26f"),
        ("东南西北白发中 東發", "123456716z"),
        ("东风、紅中、发财、白板", "1765z"),
        ("2万3萬4筒5饼6餅7条8條9索", "23m456p789s"),
        ("一二三四五伍六七八九萬", "1234556789m"),
        ("梅兰菊竹春夏秋冬", "12345678f"),
        ("W9 B8 T7 F1 F2 F3 F4 J1 J2 J3", "9m8p7s1234765z"),
        ("w9b8t7f1f1", "9m8p7s11z"),
        ("Ｗ９，Ｂ８ 37f", "9m8p37f"),
        ("a1 c1s0 EE 4f", "1m1p211z4f"),
        ("b3 b4 2f", "34s2f"),
        ("B3 B4 C", "34s7z"),
        ("B3 B4", "34s"),
        ("C234m", "2p34m"),
        ("C 234m", "7z234m"),
    ],
)
def test_each_spelling_gives_its_tiles(text, tiles):
    assert spell(parse_tiles(text)) == tiles


def test_every_unicode_flower_is_read_as_what_unicode_calls_it():
    names = (tile_name(flower).removesuffix(" flower") for flower in FLOWERS)
    pictures = "".join(unicodedata.lookup(f"MAHJONG TILE {name}") for name in names)
    assert parse_tiles(pictures) == list(FLOWERS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("W1 W2 345p", "'W1' is not a tile here. Botzone's"),
        ("W1 W2 J4 [T1 T2 T3]", "'j4' is not a tile"),
        ("[W1 W2 W3] T1 H1", "'h1' is not a tile"),
        ("W1 W2 e0", "'W1' is not a tile here. Botzone's"),
        ("F5", "'f5' is not a tile"),
        ("a1 c15f", "'c15f' can be read in two ways"),
        ("a1 CC234m", "'c234m' can be read in two ways"),
        ("234E", "'234e' needs a suit"),
        ("三四", "'三四' needs a suit"),
        ("万", "'万' is not a tile"),
        ("2m west", "'west' is not a tile"),
        ("9f", "flowers are 1f to 8f"),
        ("0f", "flowers are 1f to 8f"),
        ("3f 菊", "only one of each flower"),
        ("[123f]", "is no set"),
        ("[111f]", "only one of each flower"),
    ],
)
def test_a_doubtful_or_wrong_spelling_is_refused_with_the_cause(text, cause):
    with refused(NotationError, cause):
        parse_hand(text)


def test_a_flower_is_no_tile_to_move_with():
    with refused(NotationError, "is a flower"):
        parse_move("discard 1f")


@pytest.mark.parametrize(
    "text",
    [
        "234m67p345sSS [PPP] +8p",
        "234m67p345s南南【白白白】＋八筒",
        "W2 W3 W4 B6 B7 T3 T4 T5 F2 F2 [J3 J3 J3] +B8",
        "[555z]234m67p345s22z8p",
        "234m67p345s22z8p [555z]",
    ],
)
def test_a_win_is_the_same_in_any_spelling(text):
    words = "seat=W self-drawn"
    assert parse_win(f"{text} {words}") == parse_win(f"234m67p345s22z [555z] +8p {words}")


def test_a_row_of_honour_letters_is_no_word():
    assert score_text("EEESSSWW 234m55p +W")["hand"] == "234m55p11122233z"


def test_flowers_are_never_the_winning_tile():
    assert parse_win("234m67p345s22555z8p 15f").tile == "8p"
    with refused(NotationError, "one winning tile"):
        parse_win("234m67p345s22555z +1f")


def test_flowers_may_follow_the_winning_tile_with_no_space():
    assert parse_win("234m67p345s22555z+8筒梅春") == parse_win("234m67p345s22555z 15f +8p")
    with refused(NotationError, "only one of each flower"):
        parse_win("234m67p345s22555z 1f +8p1f")


def test_the_winds_of_seat_and_round_may_be_in_chinese():
    won = parse_win("234m67p345s22555z +8p seat=北 round=西風").circumstances
    assert (won.seat_wind, won.round_wind) == (3, 2)
    assert position("mahjong", None, round="南").state()["round"] == "South"


def test_sets_and_seen_tiles_are_read_as_the_rest_of_the_hand_is():
    answer = analyse("B6 B7 F2 F2 [B1 B2 B3] seen=B5")
    assert (answer["hand"], answer["useful"]) == ("67p22z [123p]", {"5p": 3, "8p": 4})


def test_a_setup_is_read_as_one_whole():
    state = position(
        "mahjong", [CODED, "B1 B1 B1 B2 B2 B3 B3 B4 B4 B5 B5 B9 B9"], wall="B8"
    ).state()
    assert [spell(hand) for hand in state["hands"]] == ["234m678p345s22555z", "1112233445599p"]


def test_a_move_is_read_as_its_setup_is():
    hands = ["W2 W3 W4 B3 B6 B7 T3 T4 T5 F2 F2 J3 J3", "W1 W1 W1 B1 B2 T1 T1 T1 T9 T9 T9 F1 F1"]
    table = position("mahjong", hands, wall="J1", moves=["0 discard B3", "1 chi B1 B2 B3"])
    assert table.state()["melds"][1] == ["[123p]"]
    table = position("mahjong", ["234m367p345s2255z", "111m12p111999s11z"], moves=["0 discard B3"])
    assert table.state()["discards"][0] == ["3s"]


def test_the_hands_of_a_setup_may_differ_in_spelling_unless_that_leaves_doubt():
    hands = [CODED, "147m147p147sEWNC"]
    assert spell(position("mahjong", hands, wall="八筒").state()["hands"][1]) == "147m147p147s1347z"
    with refused(ParlourError, "'B8' could be bamboos, or Botzone's circles"):
        position("mahjong", hands, wall="B8")


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (parse_win, "B1,B2 [B3 B4 B5] B6B7B8 B9B9B9 B5B5 +B3 self-drawn seat=S"),
        (analyse, "B1 B2 B5 B5 seen=B3"),
        (analyse, "15f B1 B2 B5 B5"),
        (analyse, "B1 B2 B5 B5seat=S"),
        (analyse, "Ｂ１【Ｂ２Ｂ３Ｂ４】ｓｅｅｎ＝Ｂ３"),
    ],
)
def test_a_hand_of_capital_b_codes_is_refused(read, text):
    with refused(NotationError, "could be bamboos, or Botzone's circles"):
        read(text)


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("b1 b2", "12s"),
        ("B1 b2", "12s"),
        ("B1 A3", "3m1s"),
        ("B1 W3", "3m1p"),
        ("B1 EEE", "1s111z"),
        ("B1 B2 seen=A1", "12s"),
    ],
)
def test_any_other_tile_or_a_small_b_settles_what_b_is(text, hand):
    assert analyse(text)["hand"] == hand


def test_an_honour_that_could_begin_a_letter_first_tile_is_refused():
    with refused(NotationError, "'c123m' can be read in two ways"):
        analyse("C123m456p789s1122z")
    assert analyse("C 123m456p789s1122z")["hand"] == "123m456p789s11227z"
    assert analyse("C1 23m456p789s1122z")["hand"] == "23m1456p789s1122z"
    assert analyse("123s05m")["hand"] == "55m123s"


def test_any_jumble_is_read_or_refused_and_the_usual_spelling_comes_first():
    chance = random.Random(4)
    pieces = [*"0125abcefjmpstwzBCE中万三 +[]", "c1", "e0", "s0", "1m", "3p", "2f", "seen="]
    usual = 0
    for _ in range(3000):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 5)))
        for read in (parse_hand, analyse, score_text):
            with suppress(NotationError):
                read(text)
        if USUAL.fits(text) and not set(text) & set("+[]"):
            assert parse_tiles(text) == USUAL.read(text)
            usual += 1
    assert usual > 50
