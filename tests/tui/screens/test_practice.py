from datetime import date

import pytest

from parlour.core.games import GAMES
from parlour.core.mahjong.analysis.efficiency import outlook
from parlour.core.play.table import Table
from parlour.core.practice import drills
from parlour.tui.exercises import daily_deal, teach
from parlour.tui.mahjong.drills.questions import WhichDiscard, WhichWaits
from parlour.tui.mahjong.drills.screen import Drill
from parlour.tui.text.courses import LESSONS
from parlour.tui.text.mahjong.inline import each_in_signs
from parlour.tui.text.mahjong.tiles import tile_name
from tests.tui.sitting import sit

# What the learner does at each of their steps.
KEYS = {
    "hiji": [
        "enter",
        "enter",
        "d",
        "2",
        "end enter y",
        "home right enter",
        "end enter",
        "h",
        "enter",
    ],
    "mahjong": ["enter", "y", "enter", "enter", "y", "enter", "enter"],
}
CLICKS = {
    "hiji": [
        *(["red"], ["green"], ["pile"], ["blue", "Play both"], ["Wild", "Yellow"]),
        *(["Skip"], ["Draw Two"], ["HIJI!"], ["yellow"]),
    ],
    "mahjong": [["3z"], ["Yes"], ["4z"], ["2z"], ["Yes"], ["9p"], ["Hu"]],
}


def lesson(game, **how):
    return sit(opening=lambda app: teach(app, GAMES[game]), **how)


def in_view(ann, words):
    """Whether they are all on the screen, in order, however they are wrapped."""
    area, screen = ann.app.screen.query_one("GameLog").region, ann.screen
    rows = (screen.at(area.x, y, area.width) for y in range(area.y, area.bottom))
    return words in " ".join(" ".join(rows).split())


async def click(ann, target):
    if target == "pile":
        felt = ann.app.screen.query_one("Felt")
        pile = next(area for area, key in felt.canvas.spots if key == "d")
        target = tuple(felt.region.offset + pile.offset + (2, 2))
    elif target[0].isdigit():
        target = max(
            (cell for cell, tile in ann.screen.tiles().items() if tile == target),
            key=lambda cell: cell[1],
        )
    await ann.point_and_click(target)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("size", "mouse"), [((80, 24), False), ((140, 40), True)])
async def test_a_lesson_leads_to_a_win_with_all_its_words_in_view(game, size, mouse):
    doings = iter((CLICKS if mouse else KEYS)[game])
    async with lesson(game, size=size, pace="slow") as ann:
        table = ann.app.screen.session.link.table
        for place, step in enumerate(LESSONS[game].steps, 1):
            if len(table.steps) > place and step.move == "pass":
                continue
            assert len(table.steps) == place, ann.screen
            assert in_view(ann, str(step.words or "")), ann.screen
            if step.seat:
                await ann.wait(ann.app.think_seconds)
            elif mouse:
                for target in next(doings):
                    await click(ann, target)
            else:
                await ann.press(*next(doings).split())
        await ann.wait(ann.app.think_seconds)
        assert table.whole_board.winner == 0
        assert str(LESSONS[game].farewell) in ann.screen
        await ann.press("a")
        assert [str(player) for player in ann.app.screen.session.link.players if player.is_bot] == [
            "bot:easy"
        ]


async def test_the_learner_is_kept_to_the_lesson_and_is_never_late():
    async with lesson("hiji") as ann:
        await ann.press("d")
        assert "for now follow the lesson" in ann.screen
        await ann.press(*" ".join(KEYS["hiji"][:7]).split())
        await ann.wait(60)
        await ann.press("h", "enter")
        assert str(LESSONS["hiji"].farewell) in ann.screen


async def test_no_calls_cannot_strand_the_learner():
    async with lesson("mahjong") as ann:
        await ann.press("x", "enter", "x")
        assert "Yes: Peng" in ann.screen


async def test_the_lobby_offers_the_lessons_until_a_game_has_been_played():
    async with sit() as ann:
        assert "Learn HIJI" in ann.screen
        await ann.click("Learn MahJong")
        assert "MahJong  lesson" in ann.screen
        ann.app.services.play(Table(daily_deal(GAMES["mahjong"], "Ann", date(2025, 1, 1))))
        await ann.settle()
        await ann.press("enter")
    async with sit() as ann:
        assert "Learn" not in ann.screen


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_daily_deal_depends_on_the_date_and_not_on_the_name(game):
    def dealt(name, day):
        table = Table(daily_deal(game, name, date(2025, 3, day)))
        return table.header.people, table.state()["hands"]

    assert dealt("Ann", 1) == dealt("Mei", 1) != dealt("Ann", 2)


@pytest.mark.parametrize(
    ("chosen", "row", "rules"),
    [
        ("MCR", "Daily deal", ("mcr", 8, True)),
        ("Hong Kong", "Daily deal", ("hongkong", 3, True)),
        ("Hong Kong", "Daily, simple", ("simple", 0, False)),
    ],
)
async def test_the_daily_deal_is_practice_by_the_chosen_rule_set(chosen, row, rules):
    async with sit(pace="slow") as ann:
        await ann.press("p")
        await ann.click(chosen, row="Rule set")
        await ann.click("MahJong", row=row)
        assert "daily deal, " in ann.screen
        header = ann.app.services.last_save.table.header
    assert header.practice
    assert (header.options.ruleset, header.options.minimum, header.options.flowers) == rules


@pytest.fixture
def seeded(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 1)


@pytest.mark.usefixtures("seeded")
async def test_the_discard_drill_explains_and_keeps_a_streak_for_each_level():
    async with sit() as ann:
        await ann.press("p")
        for level in drills.LEVELS:
            await ann.click(level, row="Which discard?")
            assert f"discard, {level}" in ann.screen
            assert "streak 0  best 0" in ann.screen
            best = drills.best_discards(ann.screen.hand())[0]
            await ann.point_and_click(ann.screen.tile(best))
            assert "Right!" in ann.screen
            assert f"▶ {tile_name(best)}: " in ann.screen
            await ann.press("escape")
    async with sit(opening=lambda app: app.push_screen(Drill(WhichDiscard, "hard", 2))) as ann:
        assert "streak 1  best 1" in ann.screen
        hand = ann.screen.hand()
        wrong = next(n for n, tile in enumerate(hand) if tile not in drills.best_discards(hand))
        await ann.press(*["right"] * wrong, "enter")
        assert "Not quite" in ann.screen
        assert "streak 0  best 1" in ann.screen
        await ann.press("enter")
        assert "Which discard?" in ann.screen
        assert ann.screen.hand() != hand


@pytest.mark.usefixtures("seeded")
async def test_the_waits_drill_wants_every_wait_and_keeps_a_streak_for_each_level():
    async with sit() as ann:
        await ann.press("p")
        for level in drills.LEVELS:
            await ann.click(level, row="Which waits?")
            waits = list(outlook(ann.app.screen.question.hand).useful)
            for tile in waits:
                cells = (cell for cell, shown in ann.screen.tiles().items() if shown == tile)
                await ann.click(min(cells, key=lambda cell: cell[1]))
            await ann.press("enter")
            assert f"It waits for {each_in_signs(waits)}." in ann.screen
            assert "streak 1  best 1" in ann.screen
            await ann.press("escape")
    async with sit(opening=lambda app: app.push_screen(Drill(WhichWaits, "hard", 324))) as ann:
        await ann.press("enter")
        assert "First mark at least one tile" in ann.screen
        await ann.press("space", "right", "space", "enter")
        assert "8▮ 9▮, not 1▮." in ann.screen
        assert (ann.screen.text.count("found"), ann.screen.text.count("missed")) == (1, 7)
        assert "streak 0  best 1" in ann.screen
