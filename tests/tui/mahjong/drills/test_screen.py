"""The drills under a minimum, and every drill in the smallest windows."""

import re
from collections import Counter

import pytest

from parlour.core.game.chance import Chance
from parlour.tui.mahjong.drills.fan_questions import CountTheFan, KeepTheMinimum
from parlour.tui.mahjong.drills.questions import WhichDiscard, WhichWaits
from parlour.tui.mahjong.drills.screen import Drill
from parlour.tui.mahjong.drills.table_questions import ClaimOrPass, SafestTile
from parlour.tui.paint.text import unstyled
from parlour.tui.text.mahjong.tiles import tile_name
from tests.tui.sitting import sit
from tests.tui.table.test_fit import missing

NEW = [CountTheFan, KeepTheMinimum, ClaimOrPass, SafestTile]


def drill(kind, level, ruleset, **how):
    return sit(opening=lambda app: app.push_screen(Drill(kind, level, 1, ruleset)), **how)


def right_choice(question):
    position = question.position
    match question:
        case CountTheFan():
            return position.totals.index(position.score.total)
        case KeepTheMinimum():
            return question.hand.index(position.best)
        case ClaimOrPass():
            return 0 if position.claim.value > position.passing.value else 1
    safest = min(position.choices, key=lambda each: each.risk)
    return question.choices.index(question.hand.index(safest.tile))


async def click_choice(ann, choice):
    question = ann.app.screen.question
    if isinstance(question, CountTheFan | ClaimOrPass):
        _, label = question.choices[choice]
        await ann.click(f" {label} ")
        return
    hand = ann.app.screen.query_one("TileHand")
    cells = ((x, y) for y in range(hand.size.height) for x in range(hand.size.width))
    cell = next(cell for cell in cells if hand.canvas.spot_at(*cell) == question.choices[choice])
    await ann.point_and_click(tuple(hand.region.offset + cell))


def panel_words(ann):
    area, screen = ann.app.screen.query_one("DrillPanel").region, ann.screen
    rows = [row for row in screen.rows[area.y : area.bottom] if "Page " not in row]
    return " ".join(" ".join(rows).split())


@pytest.mark.parametrize("kind", NEW)
@pytest.mark.parametrize(("ruleset", "size"), [("mcr", (40, 24)), ("hongkong", (80, 20))], ids=str)
async def test_a_drill_is_answered_by_keys_or_mouse_and_keeps_its_streak(kind, ruleset, size):
    async with drill(kind, "medium", ruleset, size=size) as ann:
        screen = ann.app.screen
        await ann.press(*["right"] * right_choice(screen.question), "enter")
        assert "Right!" in ann.screen
        await ann.click("Next hand")
        await click_choice(ann, right_choice(screen.question))
        assert "streak 2  best 2" in ann.screen
        await ann.press("enter")
        await click_choice(ann, right_choice(screen.question) - 1)
        assert "Not quite" in ann.screen
        assert ann.app.preferences.streaks == {f"{kind.NAME} {ruleset} medium": (0, 2)}


@pytest.mark.parametrize("kind", [WhichDiscard, WhichWaits, *NEW])
@pytest.mark.parametrize("size", [(40, 24), (80, 20)], ids=str)
async def test_the_smallest_windows_show_every_tile_and_every_word(kind, size):
    async with drill(kind, "easy" if kind is WhichWaits else "hard", "mcr", size=size) as ann:
        question = ann.app.screen.question
        asked, held = question.panel(), question.held(answered=False)
        assert " ".join([asked.question, *asked.hints]) in panel_words(ann)
        wanted = [*asked.tiles, *held.tiles, *(tile for meld in held.melds for tile in meld.tiles)]
        wanted += asked.board.seen_by(0) if asked.board else []
        assert not missing(ann.screen, wanted), ann.screen
        await ann.press(*["space"] * (kind is WhichWaits), "enter")
        pages = [panel_words(ann)]
        for _ in range(1, ann.app.screen.query_one("DrillPanel").pages):
            await ann.click("Page ")
            pages.append(panel_words(ann))
        answer = question.judge()
        head = " ".join(answer.detail.split())
        read = " ".join(page.partition(head)[2].strip() for page in pages)
        for text in answer.lines:
            assert " ".join(unstyled(text).split()) in read


def test_the_verdict_on_the_minimum_names_every_other_wait_that_wins():
    counts = set()
    for seed in range(12):
        question = KeepTheMinimum("easy", Chance(seed, "drill"), "hongkong")
        _, ready, best = question.position
        winning = [tile_name(tile) for tile, wait in ready[best].items() if wait.on_discard.wins]
        verdict = unstyled(question.judge().lines[0])
        (likeliest,) = re.findall(r"Then (\w+ \w+) wins", verdict)
        others = re.findall(
            r"\w+ \w+", verdict.partition("You also win on")[2].replace(" or ", ",")
        )
        assert sorted([likeliest, *others]) == sorted(winning)
        counts.add(len(others))
    assert counts >= {0, 1}


async def test_the_table_can_be_seen_again_after_the_answer():
    async with drill(SafestTile, "easy", "mcr") as ann:
        asked = panel_words(ann)
        await ann.press("enter", "v")
        assert panel_words(ann) == asked
        await ann.click("Answer")
        assert "The safest is" in ann.screen


async def test_the_rule_set_is_chosen_on_the_practice_screen_and_released_streaks_stay():
    async with sit() as ann:
        ann.app.prefer(streaks={"discard easy": (3, 5)})
        await ann.press("p")
        await ann.click("Hong Kong", row="Rule set")
        await ann.click("easy", row="Count the fan")
        assert "How many faan" in ann.screen
        await ann.press("escape")
        await ann.click("easy", row="Which discard?")
        assert "streak 3  best 5" in ann.screen
        await ann.press("escape", "down", "down", "enter", "down", "enter")
        assert "count, MCR, easy" in ann.screen


@pytest.mark.parametrize("kind", [WhichDiscard, WhichWaits, *NEW])
async def test_a_large_window_draws_the_answer_in_tiles(kind):
    async with drill(kind, "easy", "mcr", size=(200, 55)) as ann:
        await ann.press(*["space"] * (kind is WhichWaits), "enter")
        answer = ann.app.screen.question.judge()
        wanted = [tile for row in answer.picture for group in row.groups for tile in group]
        wanted += (
            [tile for river in answer.board.discards for tile in river] if answer.board else []
        )
        panel = ann.app.screen.query_one("DrillPanel").region
        drawn = [tile for cell, tile in ann.screen.tiles().items() if panel.contains(*cell)]
        assert wanted
        assert not Counter(wanted) - Counter(drawn), ann.screen
