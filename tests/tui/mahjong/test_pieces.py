"""Tiles as a player reads them: with no codes, in sets, in the hand, and in the first lesson."""

import re

import pytest
from textual.geometry import Region

from parlour.core.games import GAMES
from parlour.core.mahjong.tiles import Meld
from parlour.tui.exercises import teach
from parlour.tui.mahjong.art import SMALL, THROWN, Tiles
from parlour.tui.mahjong.drills.fan_questions import CountTheFan, KeepTheMinimum
from parlour.tui.mahjong.drills.questions import WhichDiscard, WhichWaits
from parlour.tui.mahjong.drills.screen import Drill
from parlour.tui.mahjong.drills.table_questions import ClaimOrPass, SafestTile
from parlour.tui.mahjong.hand import TileHand
from parlour.tui.mahjong.sets import DeclaredSet, Feed
from parlour.tui.paint.canvas import Canvas
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.text.mahjong.lessons.first_hand import LESSON
from tests.snapshots.stage import careless_win
from tests.support import position
from tests.tui.screens.test_practice import in_view
from tests.tui.sitting import sit

CODE = re.compile(r"(?<![\w.])[1-9]+[mpsz](?!\w)|\b(Ea|So|We)\b|[筒索]")
SIZES = [(40, 24), (80, 24), (100, 30), (120, 35), (200, 55)]
RUN = "3p", "4p", "5p"


def rows(block):
    canvas = Canvas(block.width, block.height, "felt")
    block.paint(canvas, canvas.region)
    return ["".join(row) for row in canvas.chars]


def table():
    hands = ["3456m45p11199s77z", "19m19p2468s12347z"]
    moves = ["0 discard 3z", "1 discard 7z", "0 peng 7z"]
    rules = {"ruleset": "mcr", "flowers": False}
    return position(
        "mahjong", hands, players=["Ann", "bot"], wall="3z 2z 9m", moves=moves, rules=rules
    )


def test_a_small_tile_has_its_rank_over_a_sign_or_an_index_over_an_honour():
    ranks, signs, _ = rows(Tiles(["5m", "5p", "5s", "1z", "7z"], SMALL))
    assert (ranks, signs) == (" 5▌ 5▌ 5▌ E▌Rd▌", "萬▌ ●▌ ▮▌東▌中▌")


def test_without_colour_a_set_is_told_from_three_discards_and_its_fed_tile_is_found():
    assert rows(Tiles(RUN, SMALL, paper=THROWN))[-1] == "▀▀▘▀▀▘▀▀▘"
    assert rows(DeclaredSet(Meld(RUN), Feed("4p", "Mei", 1)).tiles(SMALL))[-1] == "▀▀▀▀▲▀▀▀▘"


def test_a_missing_tile_is_dark_with_a_lit_foot():
    canvas = Canvas(9, 3, "felt")
    Tiles(RUN, SMALL, missing={1}).paint(canvas, canvas.region)
    assert [canvas.pens[0][x][1] for x in (1, 4, 7)] == ["ivory", "raised", "ivory"]
    assert [canvas.pens[2][x][0] for x in (1, 4, 7)] == ["jade", "gold", "jade"]


@pytest.mark.parametrize("abilities", [None, Abilities("16", ascii=True)], ids=["unicode", "ascii"])
async def test_the_table_its_tip_and_the_coach_show_no_codes(abilities):
    async with sit(table(), abilities=abilities) as ann:
        for key in "t", "e", "left", "v":
            await ann.press(key)
            for size in SIZES:
                await ann.resize(size)
                assert not CODE.search(ann.screen.text), ann.screen


@pytest.mark.parametrize(
    "question", [WhichDiscard, WhichWaits, ClaimOrPass, SafestTile, CountTheFan, KeepTheMinimum]
)
async def test_a_drill_and_its_answer_show_no_codes(question):
    async with sit(opening=lambda app: app.push_screen(Drill(question, "easy", 2))) as ann:
        assert not CODE.search(ann.screen.text), ann.screen
        await ann.press(*["space"] * (question is WhichWaits), "enter")
        assert "Right!" in ann.screen or "Not quite" in ann.screen
        # "Only 1s and 9s" is English, and no code.
        assert not CODE.search(re.sub(r"\b[19]s(,| and| or)", "", ann.screen.text)), ann.screen


async def test_a_review_shows_no_codes():
    async with sit(careless_win()) as ann:
        await ann.press("c")
        assert "Discard 6 bamboos" in ann.screen
        assert not CODE.search(ann.screen.text), ann.screen


async def test_the_selected_tile_has_the_accent_at_every_size():
    async with sit(table()) as ann:
        for size in SIZES:
            await ann.resize(size)
            await ann.press("home")
            canvas = ann.app.screen.query_one(TileHand).canvas
            first = Region(*next(area for area, place in canvas.spots if place == 0))
            pens = [pen for y in first.line_range for pen in canvas.pens[y][first.x : first.right]]
            assert {"accent", "chosen"} & {tone for pen in pens for tone in pen[:2]}, size


async def test_arranging_the_hand_is_offered_on_the_bottom_line_of_a_small_window():
    async with sit(table(), size=(80, 24)) as ann:
        assert re.search("<> move +s sort", ann.screen.rows[-1])


@pytest.mark.parametrize("size", [(40, 24), (80, 24)], ids=str)
async def test_the_first_lesson_begins_with_the_goal_and_explains_its_words(size):
    async with sit(opening=lambda app: teach(app, GAMES["mahjong"]), size=size) as ann:
        assert in_view(ann, "The goal is four sets of three tiles, and a pair.")
        read = ""
        for step in (step for step in LESSON.steps if step.words):
            assert in_view(ann, str(step.words)), ann.screen
            read += str(step.words)
            await ann.press("h" if step.move == "hu" else "enter")
    for word, meaning in {"wall": "face down", "ready": "one tile from", "fan": "points"}.items():
        assert meaning in next(each for each in read.split(".") if word in each)
