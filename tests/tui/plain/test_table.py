"""Both games in lines of text, played in this process."""

import io
import re
from contextlib import closing, suppress

import pytest

from parlour.core.game.options import read_options
from parlour.core.games import GAMES
from parlour.core.play.history import Header
from parlour.core.play.players import read_players
from parlour.core.play.table import Table
from parlour.core.store.store import Store
from parlour.tui.plain.clock import StillClock
from parlour.tui.plain.console import Console, Leaving
from parlour.tui.plain.parlour import PlainParlour
from tests.support import position


def heard(table, typed, opening=PlainParlour.go_on):
    data = typed if isinstance(typed, bytes) else typed.encode()
    written = io.StringIO()
    console = Console(io.BufferedReader(io.BytesIO(data)), written)
    with closing(Store(clock=StillClock())) as store, suppress(Leaving):
        opening(PlainParlour(store, console), table)
    return written.getvalue()


def dealt(name, players, **rules):
    game = GAMES[name]
    seated = tuple(read_players(game, players.split(",")))
    return Table(Header(game, seated, read_options(game.options, rules), seed=5))


def hiji(hand, players=("Ann", "bot"), **setup):
    return position("hiji", [hand, "Y1 Y2 Y4"], players=list(players), top="R5", **setup)


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("hiji", "Ann,bot,bot", {}),
        ("hiji", "Ann,Bo,bot", {"seven_zero": 1, "challenge": 1, "mixed_throw": 1, "tips": 1}),
        ("hiji", "Ann,bot", {"target": 100}),
        ("hiji", "bot,bot:easy", {}),
        ("mahjong", "Ann,Bo", {"open_hands": 1}),
        ("mahjong", "Ann,bot:easy", {"ruleset": "mcr", "rounds": 1}),
        ("mahjong", "Ann,Bo,bot:easy", {"ruleset": "hongkong"}),
    ],
)
def test_a_whole_game_is_told_in_words(game, players, rules):
    table = dealt(game, players, **rules)
    text = heard(table, "look\nhand\n1\n" * 3000)
    assert table.over
    assert text.isascii()
    code = {"hiji": r"\b[RYGB][\d+]", "mahjong": r"\d[mpsz]\b"}[game]
    assert not re.search(code, re.sub("type: .*", "", text))
    assert ("Final standings: " in text) == table.whole_board.is_match


def test_a_move_is_a_number_or_as_in_a_record():
    by_number = heard(hiji("R1 G2 G3"), "2\n")
    assert "Your 3 cards: red 1, green 2, green 3.\n" in by_number
    assert "1. Draw\n2. Throw red 1\nYou throw red 1.\n" in by_number
    assert heard(hiji("R1 G2 G3"), "\r\n  PLAY r1 \r\n".encode("utf-16")) == by_number


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        (b"3", "The choices are 1 to 2."),
        (b"9" * 5000, "The choices are 1 to 2."),
        (b"x" * 20_001, "20,000"),
        (b"\xff\xfa", "UTF-8"),
        (b"\x1b[2J\xc2\x9b", r"\x1b[2J\x9b"),
        (b"play G2", "green 2"),
        (b"undo", "take back"),
    ],
    ids=lambda value: repr(value[:10]),
)
def test_a_bad_line_is_answered_and_costs_nothing(typed, answer):
    text = heard(hiji("R1 G2 G3"), b"hand\n" + typed + b"\n2\n")
    assert answer in text.partition("2. Throw red 1\n")[2].partition("You throw red 1.")[0]
    assert "You throw red 1." in text
    assert text.replace("\n", "").isprintable()


def test_the_call_is_asked_and_has_no_clock():
    table = hiji("R1 G2")
    text = heard(table, "2\nlook\ndraw\n1\n")
    assert "1. Call HIJI\n" in text
    assert "You call HIJI!" in text
    assert table.steps[2].seconds is None


def test_the_tip_says_what_to_type_for_a_wider_throw():
    text = heard(hiji("R1 G1 B1 Y7 Y8", rules={"mixed_throw": True}), "tip\n")
    assert "type: play R1 G1" in text
    assert re.search(r"To do that, type play R1 \w1", text)


def test_an_undo_is_told_and_the_question_asked_again():
    text = heard(hiji("R1 G2 G3"), "2\nundo\n")
    assert text.partition("You take back a move.\n")[2].endswith("2. Throw red 1\n")


def test_a_hand_is_not_told_until_its_owner_asks():
    before = heard(hiji("G1 G2 G3", ["Ann", "Bo"], pile="B9"), "1\n1\nlook\nhand\n7\n")
    assert "Ann draws blue 9.\nPass to Bo, and look away.\n" in before
    assert "yellow" not in before
    after = heard(hiji("G1 G2 G3", ["Ann", "Bo"], pile="B9"), "1\n1\n1\n").partition("to Bo")[2]
    assert "Ann draws a card." in after
    assert "yellow 1" in after
    assert "blue 9" not in after


def test_a_records_moves_pass_the_curtain():
    table = hiji("R1 G2 G3", ["Ann", "Bo"])
    heard(table, "play R1\nplay Y1\n")
    assert [str(step.move) for step in table.steps[1:]] == ["play R1", "play Y1"]


def test_the_next_person_cannot_ask_for_the_hand_of_one_who_has_just_drawn():
    table = hiji("G2 G3", ["Ann", "Bo"], pile="B7 B8 B9")
    before, after = heard(table, "show\ndraw\nhand\n").split("Show my hand")[1:3]
    assert "Ann draws blue 7." in before
    assert "green 2" not in after


def test_every_space_that_a_name_may_hold_is_written_as_it_is():
    written = io.StringIO()
    Console(io.BufferedReader(io.BytesIO()), written).say("A\u00a0B\u3000C")
    assert written.getvalue() == "A\u00a0B\u3000C\n"


def test_the_waits_and_the_minimum_are_told():
    hands = ["123m567m234p67s99p", "147m258p369s1234z"]
    table = position("mahjong", hands, players=["Ann", "bot"], rules={"ruleset": "mcr"}, wall="7z")
    text = heard(table, "look\n")
    assert "Your hand. Characters: 1, 2, 3, 5, 6, 7. Circles: 2, 3, 4, 9, 9." in text
    assert "Red dragon. No win: 5 bamboos too small at 5 fan; 8 bamboos too small at 4 fan." in text
    assert "A win needs 8 fan." in text


def test_a_replay_tells_the_log_and_no_secret():
    table = hiji("R1 G2 G3")
    heard(table, "2\n")
    text = heard(table, "", PlainParlour.replay)
    assert "You throw red 1.\n" in text
    assert "The game is not over." in text
    assert "yellow 4" not in text


def test_no_calls_passes_the_claims_until_calls_are_allowed():
    assert "Take " in heard(dealt("mahjong", "Ann,bot,bot,bot"), "1\n" * 40)
    before, _, after = heard(
        dealt("mahjong", "Ann,bot,bot,bot"), "no calls\nno calls\n" + "1\n" * 40
    ).partition("passed for you")
    assert "Your turn" in before
    assert not re.search(r"\d\. (Chi|Peng)", after)
    allowed = heard(dealt("mahjong", "Ann,bot,bot,bot"), "no calls\nallow calls\n" + "1\n" * 40)
    assert re.search(r"\d\. (Chi|Peng)", allowed)
