"""Whatever lines of text read out can be typed back."""

import io
import random
import re
from contextlib import closing

import pytest

from parlour.core.hiji.moves import Play
from parlour.core.mahjong.moves import Discard
from parlour.core.records import record
from parlour.core.store.store import Store
from parlour.tui.plain.clock import StillClock
from parlour.tui.plain.console import Console
from parlour.tui.plain.parlour import PlainParlour
from parlour.tui.text.hiji.cards import throw_name
from parlour.tui.text.mahjong import plain as mahjong_words
from parlour.tui.text.mahjong.tiles import tile_name
from tests.core.play.test_asking import CHI, HU_OR_CHI, PENG, offered
from tests.support import position
from tests.tui.plain.test_table import dealt, heard, hiji

PARTY = dict.fromkeys(["seven_zero", "challenge", "mixed_throw", "stack_fours"], 1)
GAMES = [
    ("hiji", "Ann,Bo,Cy", PARTY | {"target": 150, "tips": 1}),
    ("mahjong", "Ann,Bo,Cy,Di", {"tips": 1}),
    ("mahjong", "Ann,bot:easy,bot:easy", {"ruleset": "hongkong", "minimum": 0}),
]
CASES = str.lower, str.upper, str.title, str


@pytest.fixture(autouse=True)
def no_debrief(monkeypatch):
    """It offers nothing to type, and judging each hand would take most of these tests' time."""
    monkeypatch.setattr(mahjong_words.MahJongVoice, "debrief", lambda *_: iter(()))


class Parrot(Console):
    """A person whose every answer is made from what has been read out since their last."""

    def __init__(self, answer):
        super().__init__(io.BufferedReader(io.BytesIO()), io.StringIO())
        self._answer = answer
        self._lines = []

    def say(self, *lines):
        self._lines += filter(None, lines)

    def read(self):
        lines, self._lines = self._lines, []
        assert lines, "The last answer did nothing."
        return self._answer(lines)


def played(game, answer):
    table = dealt(*game[:2], **game[2])
    with closing(Store(clock=StillClock())) as store:
        PlainParlour(store, Parrot(lambda lines: answer(lines, table))).go_on(table)
    return record.write(table)


def choices(lines):
    listed = [line for line in lines if re.match(r"\d+\. ", line)]
    assert listed, lines
    return listed


def picking(way):
    """Picks at random, mostly not the first choice, and types that line in this way."""
    picks, cases = random.Random(1), random.Random(2)

    def answer(lines, table):
        listed = choices(lines)
        line = picks.choice([*listed, *listed[1:] * 3])
        return cases.choice(CASES)(way(line, listed, table))

    return answer


def number(line, listed, table):
    return line.partition(".")[0]


def whole_line(line, listed, table):
    return line


def label(line, listed, table):
    return line.partition(". ")[2]


def first_sentence(line, listed, table):
    return line.split(". ")[1]


def piece_alone(line, listed, table):
    """The name of the card or tile, wherever no other choice has the same."""
    (prompt, *others) = table.prompts.values()
    if others or len(listed) != len(prompt.moves) or "Show" in line:
        return line
    match prompt.moves[listed.index(line)]:
        case Discard(tile) if not any("Gang" in each for each in listed):
            return tile_name(tile)
        case Play(cards, colour):
            return f"{throw_name(cards[0], len(cards))} {colour or ''}"
    return line


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game[0]}-{game[1]}")
def test_a_whole_game_by_words_is_the_game_by_numbers(game):
    by_number = played(game, picking(number))
    for way in whole_line, label, first_sentence, piece_alone:
        assert played(game, picking(way)) == by_number, way.__name__


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game[0]}-{game[1]}")
def test_a_whole_game_by_the_names_in_tips_is_the_game_by_what_they_say_to_type(game):
    def following(part):
        def answer(lines, table):
            tips = (re.fullmatch(r"(.*?): .* To do that, type (.*)", line) for line in lines)
            if tip := next(filter(None, tips), None):
                return tip[part].upper()
            return "show my hand" if choices(lines)[-1] == "1. Show my hand" else "tip"

        return answer

    assert played(game, following(1)) == played(game, following(2))


def mahjong(hand="123m567m24p67s114z", wall="9p"):
    return position("mahjong", [hand, "147m258p369s2356z"], players=["Ann", "bot"], wall=wall)


@pytest.mark.parametrize(
    "typed", ["Discard North wind", "north  WIND.", "discard north", "North", "4z", "ｎｏｒｔｈ"]
)
def test_a_tile_has_several_names(typed):
    assert "You discard North wind." in heard(mahjong(), typed)


def test_the_words_are_matched_in_whatever_language_they_were_offered(monkeypatch):
    monkeypatch.setattr(mahjong_words, "tile_name", lambda tile: {"4z": "北风"}.get(tile, tile))
    for typed in "北风。", "Discard北风":
        table = mahjong()
        heard(table, typed)
        assert table.steps[1].move == Discard("4z")


@pytest.mark.parametrize(
    ("words", "notation"),
    [
        ("Discard Red dragon", "discard 7z"),
        ("9 bamboos", "discard 9s"),
        ("Peng of East wind", "peng 1z"),
        ("chi 1, 2, 3 characters", "chi 123m"),
        ("gang east wind", "gang 1z"),
    ],
)
def test_a_mahjong_move_that_is_not_on_offer_is_refused_by_the_rules(words, notation):
    assert heard(mahjong(), words) == heard(mahjong(), notation) != heard(mahjong(), "")


def test_a_flower_is_no_discard():
    table = mahjong()
    assert "Plum flower" in heard(table, "plum flower").splitlines()[-1]
    assert len(table.steps) == 1


@pytest.mark.parametrize(
    ("words", "notation"),
    [
        ("Throw green 2", "play G2"),
        ("blue Draw Two", "play B+2"),
        ("play red 1 green 1", "play R1 G1"),
        ("play Wild Draw Four blue", "play W+4 blue"),
        ("cheat draw yellow skip", "cheat draw Yskip"),
        ("Call HIJI", "hiji"),
    ],
)
def test_a_cards_name_stands_for_it_in_any_move(words, notation):
    def after(typed):
        return heard(hiji("R1 G1 G2 W+4", rules={"mixed_throw": True, "cheat": True}), typed)

    assert after(words) == after(notation) != after("")


def test_words_that_fit_several_choices_make_no_move():
    table = mahjong("123m567m24p67s111z", wall="1z")
    asked = heard(table, "east wind").partition("more than one")[2]
    assert re.findall(r"\d\. (\w+)", asked) == ["Gang", "Discard"]
    assert len(table.steps) == 1
    assert heard(hiji("W G2 G3"), "wild").partition("more than one")[2].count("Throw Wild") == 4


def test_what_is_no_move_is_quoted_as_it_was_typed():
    for typed in "Eat North wind", "...":
        assert f"'{typed}'" in heard(mahjong(), typed)


def test_the_lobby_takes_its_own_words():
    text = heard(None, "play mahjong against three bots", lambda parlour, _: parlour.to_lobby())
    assert "MahJong. At the table" in text


def test_the_strongest_claim_is_asked_for_first():
    text = heard(offered(CHI, PENG), "show my hand\npass\nshow my hand\nChi of 4, 5, 6 bamboos")
    assert re.findall(r"Pass to (\w+)", text) == ["Cy", "Bo"]
    assert "Bo takes Ann's 6 bamboos with Chi." in text


def test_a_lost_claim_is_told_only_behind_its_makers_curtain():
    table = offered(CHI, PENG)
    table.play(1, table.header.game.parse_move("chi 456s"))
    turns = heard(table, "1\npeng\n" + "1\n" * 8).split("Pass to ")[1:]
    assert [turn[:2] for turn in turns if "Chi loses" in turn] == ["Bo"]


def test_a_claim_that_loses_to_a_bot_is_told():
    table = offered(HU_OR_CHI, PENG, players=["bot", "Ann", "bot"])
    table.play(2, table.header.game.parse_move("peng 6s"))
    assert "Your Chi loses to Kofi's Peng, a stronger claim." in heard(table, "chi")
