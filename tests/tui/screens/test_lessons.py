"""The lessons that follow the first, at the table."""

import pytest

from parlour.core.games import GAMES
from parlour.tui.exercises import teach
from parlour.tui.paint.text import line
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.text.courses import COURSES
from parlour.tui.text.mahjong.lessons import mcr
from tests.tui.screens.test_practice import in_view
from tests.tui.sitting import sit

# A lesson puts the cursor on its move, so Enter makes any other.
KEYS = {"gang": "g", "hu": "h"}


def course(lessons, **how):
    return sit(opening=lambda app: teach(app, GAMES["mahjong"], lessons), **how)


async def play_through(ann, lesson):
    table = ann.app.screen.session.link.table
    assert table.script == lesson.script
    for place, step in enumerate(lesson.steps, 1):
        assert len(table.steps) == place, ann.screen
        if step.seat:
            await ann.wait(ann.app.think_seconds)
        else:
            assert in_view(ann, str(step.words)), ann.screen
            await ann.press(KEYS.get(step.move.split()[0], "enter"))
    await ann.wait(ann.app.think_seconds)
    assert table.whole_board.winner == 0
    assert str(lesson.farewell) in ann.screen


def test_no_words_need_more_than_a_phones_four_rows():
    for lesson in (lesson for lessons in COURSES.values() for lesson in lessons):
        for step in lesson.steps:
            words = str(step.words or "")
            assert len(wrapped(line(words), 38)) <= 4, words


@pytest.mark.parametrize("lessons", COURSES.values(), ids=COURSES)
async def test_each_lesson_leads_on_to_the_next_and_the_last_to_a_game_by_its_rules(lessons):
    async with course(lessons, size=(80, 23), pace="slow") as ann:
        for lesson in lessons:
            await play_through(ann, lesson)
            assert ("Next lesson" in ann.screen) == (lesson is not lessons[-1])
            await ann.press("enter")
        link = ann.app.screen.session.link
        assert link.options == lessons[-1].options
        assert str(link.players[1]) == "bot:easy"


async def test_a_chi_that_the_lesson_refuses_is_refused_with_the_reason():
    async with course([mcr.MINIMUM]) as ann:
        await ann.press("enter", "y")
        assert "After a Chi this hand is too small to win on a discard" in ann.screen
        await ann.press("n")
        assert in_view(ann, "You picked it up yourself.")


@pytest.mark.parametrize("size", [(40, 24), (80, 20), (80, 24)], ids=str)
async def test_an_arrow_turns_to_a_lesson_and_its_title_begins_it(size):
    async with sit(size=size) as ann:
        await ann.press("p")
        for row in "First game", "MahJong", "MCR", "Hong Kong":
            assert row in ann.screen
        x, y = ann.screen.find("The minimum", row="MCR")
        await ann.click((ann.screen.cells[y].index("▶", x), y))
        assert "Lesson 2 of 7." in ann.screen
        await ann.click("Shifted Chows")
        assert ann.app.screen.session.link.table.script == mcr.SHIFTED.script


async def test_a_finger_reaches_the_last_drill():
    async with sit(size=(40, 24)) as ann:
        await ann.press("p")
        await ann.click("Drills")
        await ann.click("More")
        await ann.click("HIJI", row="Daily deal")
        assert ann.app.screen.session.status.daily_deal
