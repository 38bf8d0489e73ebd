"""The lessons, the drills and the daily deal leave no English in the made-up language."""

import json
import re
import sqlite3
from contextlib import closing
from shutil import copytree

import pytest

from parlour.core.game.chance import Chance
from parlour.core.game.errors import IllegalMove
from parlour.core.games import GAMES
from parlour.core.practice.drill_hands import DRILLED_RULESETS
from parlour.core.practice.drills import LEVELS
from parlour.core.practice.lesson import LessonTable
from parlour.tui.exercises import ChosenRuleset, daily_deals, drills, lessons, teach
from parlour.tui.mahjong.drills.fan_questions import CountTheFan, KeepTheMinimum
from parlour.tui.mahjong.drills.questions import ButtonQuestion, WhichDiscard, WhichWaits
from parlour.tui.mahjong.drills.screen import Drill
from parlour.tui.mahjong.drills.table_questions import ClaimOrPass, SafestTile
from parlour.tui.paint.text import unstyled
from parlour.tui.text.courses import COURSES, FIRST_LESSONS, LESSONS
from parlour.tui.text.phrases import worded
from tests.language.catalog import ROOT, made_up, made_up_catalog, speaking
from tests.tui.sitting import BRIEFS, sit

QUESTIONS = WhichDiscard, WhichWaits, CountTheFan, KeepTheMinimum, ClaimOrPass, SafestTile
KEYS = {"enter", "esc", "space"}


@pytest.fixture(autouse=True)
def _made_up_language():
    with speaking(made_up_catalog()):
        yield


def english(*texts):
    """A tile's code, such as `5m`, has only one letter."""
    return {word for text in texts for word in re.findall("[A-Za-z]{2,}", text)}


def refusals(table):
    """What the learner is told for each move that is not the lesson's."""
    prompt = table.prompts[0]
    for move in set(prompt.moves) - {table.scripted}:
        with pytest.raises(IllegalMove) as caught:
            table.submit(0, prompt.id, move, 0)
        yield worded(caught.value)


def test_no_two_lessons_share_a_name():
    for course in *FIRST_LESSONS.values(), *COURSES.values():
        assert all(LESSONS[lesson.name] is lesson for lesson in course)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_every_step_of_a_lesson_and_every_refusal_is_translated(lesson):
    table = LessonTable(GAMES["hiji" if lesson.name == "hiji" else "mahjong"], lesson.script)
    for step in lesson.steps:
        said = worded(table.guidance)
        assert not step.words or said == made_up(step.words.message)
        assert not english(said, *(refusals(table) if step.seat == 0 else ()))
        table.play(step.seat, table.scripted)
    assert worded(table.guidance) == made_up(lesson.farewell.message)


@pytest.mark.parametrize("game", GAMES)
async def test_a_lesson_shows_its_first_step_translated(game):
    async with sit(opening=lambda app: teach(app, GAMES[game])) as ann:
        words = made_up(LESSONS[game].steps[0].words.message)
        assert "".join(words.split()) in "".join(ann.text_of("GameLog").split())


def test_the_rows_of_the_practice_screen_are_translated():
    chosen = ChosenRuleset()
    rows = [*lessons(None), *drills(None), *drills(None, chosen), *daily_deals(None, "", chosen)]
    for row in rows:
        hints = [row.help] if isinstance(row.help, str) else row.help
        assert not english(row.name, *row.kinds, *hints)


@pytest.mark.parametrize("kind", QUESTIONS)
@pytest.mark.parametrize("ruleset", DRILLED_RULESETS)
def test_a_drills_question_and_its_answer_to_every_choice_are_translated(kind, ruleset):
    for level in LEVELS:
        chance = Chance(1, ruleset, level)
        for question in (kind(level, chance, ruleset) for _ in range(3)):
            asked = question.panel()
            buttons = question.choices if isinstance(question, ButtonQuestion) else ()
            assert not english(asked.question, *asked.hints, *(each.label for each in buttons))
            for place, choice in enumerate(question.choices):
                question.cursor = place
                if kind is WhichWaits:
                    question.marked = frozenset([choice])
                answer = question.judge()
                captions = (row.caption for row in answer.picture)
                said = answer.detail, str(answer.note), *map(unstyled, answer.lines), *captions
                assert not english(*said)


@pytest.mark.parametrize("kind", QUESTIONS)
@pytest.mark.parametrize("size", [(40, 24), (80, 20), (140, 40)], ids=str)
async def test_a_drills_screen_has_no_english_and_keeps_its_streak_by_the_same_name(kind, size):
    async with sit(opening=lambda app: app.push_screen(Drill(kind, "hard", 1)), size=size) as ann:
        screens = [ann.screen.text]
        await ann.press(*["space"] * (kind is WhichWaits), "enter")
        for _ in range(ann.app.screen.query_one("DrillPanel").pages):
            screens.append(ann.screen.text)
            await ann.press("space")
        # The smallest honours are drawn as two letters, which a row of them runs together.
        left = english(
            *(re.sub("|".join([*BRIEFS, "Wh", "Gr", "Rd"]), " ", text) for text in screens)
        )
        assert left <= KEYS, screens
        (name,) = ann.app.preferences.streaks
        assert name == (f"{kind.NAME} mcr hard" if kind.BY_RULESET else f"{kind.NAME} hard")


async def test_a_daily_deal_that_a_release_saved_is_titled_in_the_readers_language(parlour_home):
    copytree(ROOT / "tests/records/format-4", parlour_home, dirs_exist_ok=True)
    with closing(sqlite3.connect(parlour_home / "games.sqlite")) as db, db:
        (number,) = db.execute("SELECT id FROM games WHERE NOT over").fetchone()
        notes = json.dumps({"title": "daily deal, 2025-03-01"})
        db.execute("UPDATE games SET notes = ? WHERE id = ?", (notes, number))
    async with sit(opening=lambda app: app.services.resume(number)) as ann:
        assert made_up("daily deal, {day}").format(day="2025-03-01") in ann.screen
