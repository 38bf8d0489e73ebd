"""What a review keeps, and the mistakes that come back."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest

from parlour.core.store.mistakes import KEPT
from tests.core.practice.test_review import reviewed
from tests.records.make import go_on, played
from tests.support import position
from tests.tui.screens.test_replay import watch
from tests.tui.sitting import sit


def two_wins_let_go():
    """Ann discards her winning 9s and then her 6s, and takes the third win."""
    moves = ["0 discard 9s", "1 discard 9p", "0 discard 6s", "1 discard 9p", "0 hu"]
    hands = ["234678m234p55z78s", "28m28p238s123467z"]
    return position("mahjong", hands, players=["Ann", "bot"], wall="9s 9p 6s 9p 6s", moves=moves)


async def review_it():
    async with sit(two_wins_let_go()) as ann:
        await ann.press("c")


async def open_the_row(ann):
    await ann.press("p")
    await ann.point("My own mistakes")
    await ann.press("right", "enter")


def rows(store):
    with closing(sqlite3.connect(store.database.path)) as db:
        return db.execute("SELECT step, tries, solved FROM mistakes ORDER BY step").fetchall()


async def test_a_mistake_comes_back_until_it_is_solved_and_a_second_review_does_not_revive_it():
    await review_it()
    async with sit() as ann:
        store = ann.app.services.store
        await open_the_row(ann)
        assert "Find a better move" in ann.screen
        first = store.mistakes.next_unsolved("mahjong")
        await ann.point_and_click(ann.screen.tile("2m"))
        await ann.point_and_click(ann.screen.tile("2m"))  # to give up a win takes two
        assert "it will come back" in ann.screen
        await ann.press("u", "h", "escape")  # with the coach's answer known, which does not count
        assert store.mistakes.next_unsolved("mahjong") not in (first, None)
        await ann.press("enter", "h")
        assert "Solved." in ann.screen
        await ann.press("escape")
        assert store.mistakes.next_unsolved("mahjong") == first
        await ann.press("enter", "h", "escape", "enter")
        assert "No MahJong mistake is waiting" in ann.screen
        ann.app.services.replay_saved(1)
        await ann.settle()
        await ann.press("c")
        assert "Accuracy" in ann.screen
        assert (store.mistakes.next_unsolved("mahjong"), store.saves.count()) == (None, 1)


@pytest.mark.parametrize("size", [(40, 24), (80, 24)], ids=str)
async def test_an_answer_brings_a_button_that_leads_to_the_next_mistake(size):
    await review_it()
    async with sit() as ann:
        await open_the_row(ann)
        await ann.resize(size)
        assert "Next" not in ann.screen
        await ann.press("d", "d")
        for way_on in partial(ann.click, "Next"), partial(ann.press, "tab"):
            await way_on()
            assert "Next" not in ann.screen
            await ann.press("h")
        await ann.click("Next")
        assert "No MahJong mistake" in ann.screen
        assert "Practice" in ann.screen


async def test_the_coach_keeps_its_answer_until_a_move_has_been_made():
    await review_it()
    async with sit(size=(140, 40)) as ann:
        await open_the_row(ann)
        await ann.press("t", "e")
        assert "Coach" not in ann.screen
        await ann.press("t")
        assert "Make your move first" in ann.screen
        await ann.press("d", "d")
        assert "Coach" in ann.screen


async def test_a_review_keeps_the_accuracy_of_a_person_and_nothing_of_a_bot():
    table = played("hiji")
    async with sit(table) as ann:
        await ann.press("c", "tab")
        store = ann.app.services.store
        review = reviewed(table, table.header.people[0])
        (totals,) = store.saves.player_totals()
        assert totals.accuracy == (pytest.approx(review.accuracy, abs=1e-4),)
        worst = sorted(mistake.step for mistake in review.mistakes[:KEPT])
        assert [step for step, _, _ in rows(store)] == worst


async def test_a_record_that_is_no_save_keeps_nothing():
    async with sit(go_on(played("hiji", 0))):
        pass
    async with watch(two_wins_let_go()) as ann:
        await ann.press("c")
        assert rows(ann.app.services.store) == []


async def test_a_mistake_goes_with_its_move_and_with_its_game():
    async with sit(two_wins_let_go()) as ann:
        store = ann.app.services.store
        await ann.press("c", "escape")
        assert rows(store) == [(1, 0, 0), (3, 0, 0)]
        await ann.press("u", "u")
        assert rows(store) == [(1, 0, 0)]
        store.saves.delete(1)
        assert rows(store) == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET line = 'nonsense' WHERE step = 1",
        "UPDATE mistakes SET step = step + 100",
        "UPDATE mistakes SET step = 'x' || step",
        "DELETE FROM mistakes WHERE step = 1; UPDATE mistakes SET step = 5",  # her Hu
    ],
)
async def test_one_that_cannot_be_set_or_is_none_is_passed_over(damage):
    await review_it()
    async with sit() as ann:
        with closing(sqlite3.connect(ann.app.services.store.database.path)) as db:
            db.executescript(damage)
        await open_the_row(ann)
        assert "No MahJong mistake is waiting" in ann.screen
