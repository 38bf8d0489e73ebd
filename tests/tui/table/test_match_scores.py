"""The standings, the score sheet and the chart, between hands and at the end of a match."""

import json
import re
from functools import cache

import pytest

from parlour.core.game.chance import Chance
from parlour.core.mahjong.table_points import table_points
from parlour.core.play.score_sheet import ScoreSheet
from parlour.core.practice.timeline import Timeline
from parlour.core.records import record
from parlour.tui.terminal.abilities import Abilities
from tests.support import play, position
from tests.tui.sitting import sit
from tests.tui.table.test_matches import LOSERS, READY, hiji, mahjong

EVERY_SIZE = [(40, 24), (80, 20), (80, 24), (140, 40), (200, 55)]


@cache
def _record(game):
    """A long match. Its person plays the first move that is offered on every fifth step."""
    bots = ["bot:easy"] * (5 if game == "hiji" else 3)
    rules = {"target": 2000} if game == "hiji" else {"ruleset": "mcr", "rounds": 2, "minimum": 0}
    players = ["Bartholomew Long", *bots]
    header = {"format": 1, "game": game, "players": players, "seed": 3, "rules": rules}
    table = record.load(json.dumps(header).encode())
    chance = Chance(game)
    while not table.over:
        seat = next(iter(table.prompts))
        moves = table.prompts[seat].moves
        careless = seat == 0 and len(table.steps) % 5 == 0
        bot = table.header.game.bots["easy"]
        table.play(seat, moves[0] if careless else bot(table.board(seat), moves, chance))
    return record.write(table).encode()


def long_match(game):
    return record.load(_record(game))


@pytest.mark.parametrize("game", ["hiji", "mahjong"])
def test_the_sheet_adds_up_to_the_scores(game):
    table = long_match(game)
    board = table.whole_board
    sheet = ScoreSheet(board.seats, list(Timeline(table).viewpoint.hand_ends.values()))
    assert (sheet.totals, len(sheet.hands)) == (board.scores, board.deals)
    assert sheet.standings[0] == board.winner


async def test_the_last_hand_is_seen_first_and_the_standings_come_next():
    async with sit(hiji(target=29)) as ann:
        await ann.press("enter")
        assert "You score 29 points" in ann.screen
        await ann.press("enter")
        assert re.search(r"1 +red 1 +\+29 +-", ann.screen.text)
        assert "★ 1st" in ann.screen
        await ann.click("Last round")
        assert "You score 29 points" in ann.screen
        await ann.press("s", "v")
        assert "You win the match!" in ann.screen.log
        assert "red in play" in ann.screen
        await ann.press("s", "a")
        assert "Score sheet" not in ann.screen
        assert "Another game" not in ann.screen


async def test_between_hands_the_sheet_is_one_key_away_and_marks_who_gave_the_tile():
    moves = ["0 discard 4s", "1 hu"]
    table = position("mahjong", [LOSERS[0], READY], wall="4s", moves=moves, rules={"rounds": 1})
    won = table.whole_board.scores[1]
    async with sit(table) as people:
        await people.press("s")
        assert re.search(rf"E1 .* •-{won} +\+{won}", people.screen.text)
        await people.press("n")
        assert "Pass to Bo" in people.screen
        assert "Total" not in people.screen


async def test_a_hand_that_is_taken_back_leaves_the_sheet():
    async with sit(mahjong()) as ann:
        await ann.press("h", "s", "u")
        assert "Total" not in ann.screen
        await ann.press("h", "s")
        assert "1 hand won" in ann.screen


@pytest.mark.parametrize("size", EVERY_SIZE)
@pytest.mark.parametrize("game", ["hiji", "mahjong"])
async def test_every_total_and_the_first_and_last_hands_can_be_read(game, size):
    table = long_match(game)
    board = table.whole_board
    async with sit(table, size=size) as ann:
        await ann.press("s")
        totals = [f"{score:+}" if game == "mahjong" else str(score) for score in board.scores]
        assert re.search(" +".join(map(re.escape, totals)), ann.screen.text)
        assert ("│ S4 " if game == "mahjong" else f"│ {board.deals} ") in ann.screen
        while re.search(r"▲ \d+ more", ann.screen.text):
            await ann.click("▲ ")
        assert re.search(r"^│ E?1 ", ann.screen.text, re.MULTILINE)
        if game == "mahjong":
            points = " +".join(f"{each:g}" for each in table_points(board))
            assert "4 table points" in ann.screen or re.search(points, ann.screen.text)


async def test_without_colours_each_line_has_a_mark_of_its_own():
    async with sit(long_match("mahjong"), size=(140, 40), abilities=Abilities("none", True)) as ann:
        await ann.press("s")
        assert ann.screen.text.count("#") > 40
        assert "# Barth" in ann.screen


async def test_the_sheet_counts_in_the_rule_sets_own_word():
    rules = {"ruleset": "hongkong", "rounds": 1, "minimum": 0}
    table = position("mahjong", [LOSERS[0], READY], wall="4s", rules=rules)
    play(table, "0 discard 4s", "1 hu")
    async with sit(table) as ann:
        await ann.press("s")
        assert re.search("won with +faan", ann.screen.text)
