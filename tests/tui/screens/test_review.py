import re
from collections import Counter

import pytest

from parlour.core.mahjong.notation import parse_tiles
from parlour.core.practice import timeline
from parlour.core.records import record
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.text.phrases import tip
from tests.core.practice.test_review import MOVES, game, reviewed
from tests.records.make import played
from tests.support import position
from tests.tui.mahjong.test_table import LOOSE
from tests.tui.screens.test_replay import finished, watch
from tests.tui.sitting import sit
from tests.tui.table.test_match_scores import EVERY_SIZE, long_match


def short_match():
    """Of HIJI, whose coach is quick enough to review every seat."""
    return played("hiji", 10_000, players=["Ann", "bot", "bot"], seed=1, rules={"target": 300})


def accuracy(table):
    return f"Accuracy {reviewed(table).accuracy:.0%} over 3 decisions"


async def test_the_end_screen_opens_the_review_and_a_mistake_is_drawn_and_can_be_seen():
    worst = reviewed(game()).mistakes[0]
    async with sit(game()) as ann:
        await ann.click("Review")
        assert accuracy(game()) in ann.screen
        assert "× Ann    Discard 6 bamboos: it gives up a win" in ann.screen
        assert "★ Coach  Hu: your hand is complete" in ann.screen
        _, y = ann.screen.find("▶move 2")
        assert f"-{worst.made.loss:.1f} " in ann.screen.rows[y]
        drawn = {x: tile for (x, row), tile in ann.screen.tiles().items() if row == y + 1}
        assert sorted(drawn.values()) == sorted(parse_tiles("123789m456p55z567s"))
        assert drawn[ann.screen.find("★ ", row="×★")[0]] == "6s"
        await ann.press("enter")
        assert "× played  Discard 6 bamboos" in ann.screen
        assert ann.screen.hand().count("6s") == 1
        await ann.press("escape")
        assert "Your worst mistakes" in ann.screen
        await ann.press("escape")
        assert "Another game" in ann.screen


async def test_a_mistake_can_be_tried_again_as_practice():
    async with watch(game()) as ann:
        await ann.press("c", "down", "p")
        assert "practice" in ann.screen
        assert "Discard 5 bamboos" in ann.screen
        await ann.press("enter")
        assert "Good. Discard 5 bamboos: ready" in ann.screen
        await ann.press("escape")
        assert "Your worst mistakes" in ann.screen
        assert ann.app.services.store.saves.count() == 0


async def test_another_seat_gets_its_own_review():
    async with watch(game(players=["Ann", "Bo"])) as ann:
        await ann.press("s", "c")
        assert "Bo's decisions" in ann.screen
        assert "over 2 decisions" in ann.screen


async def test_a_game_can_be_taken_up_where_a_hard_bot_has_a_claim_to_answer():
    hands, players = [LOOSE, "234678m28p155z78s"], ["Ann", "bot:hard"]
    table = position("mahjong", hands, players=players, wall="5z", moves=["0 discard 5z"])
    async with sit(table, pace="slow") as ann:
        assert "You discard White dragon." in ann.screen


async def test_the_coach_judges_one_decision_between_keys_and_a_bar_shows_the_progress(monkeypatch):
    async with watch(finished()) as ann:
        after = ann.clock.after
        monkeypatch.setattr(ann.clock, "after", lambda _, action: after(1, action))
        await ann.press("s", "c")
        review = ann.app.screen_stack[-2].timeline.review
        assert "looking at the game: 0%" in ann.screen
        while review.done < 0.5:
            judged = len(review.decisions)
            await ann.wait(1)
            assert len(review.decisions) - judged <= 1
        _, y = ann.screen.find("looking at the game")
        assert ann.screen.rows[y + 1].count("━") == round(40 * review.done)
        await ann.wait(len(finished().steps))
        assert "Accuracy" in ann.screen


@pytest.mark.parametrize("players", [["Ann", "bot"], ["Ann", "Bo"]])
async def test_an_unfinished_game_is_reviewed_only_for_a_lone_person_and_not_retried(players):
    async with watch(game(MOVES[:4], players=players)) as ann:
        await ann.press("s", "c")
        assert ("your decisions" in ann.screen) == ("bot" in players)
        assert ("Accuracy" in ann.screen) == ("bot" in players)
        assert "Try it again" not in ann.screen


async def test_a_review_that_is_finished_behind_the_help_is_shown_afterwards(monkeypatch):
    monkeypatch.setattr(timeline.Timeline, "start_review", lambda *_, **__: None)
    async with watch(game()) as ann:
        review = ann.app.screen.timeline.review
        await ann.press("c", "?")
        list(review.work)
        await ann.press("escape")
        assert accuracy(game()) in ann.screen


async def test_a_match_is_reviewed_hand_by_hand_and_the_place_is_kept():
    table = short_match()
    async with watch(table, size=(140, 40)) as ann:
        review = ann.app.screen.timeline.review
        # Every seat's review takes longer on a busy machine than a key may take to come to rest.
        ann.app.screen.timeline.start_review(ann.clock, lambda: None, every_seat=True)
        ann.clock.advance(0)
        await ann.press("c")
        assert re.search(rf"accuracy +{review.accuracy:.0%}( +\d+%)+", ann.screen.text)
        hand = review.mistakes[0].hand
        title = f"Round {hand + 1}"
        await ann.press(*["right"] * (hand + 1))
        assert "over 1 round" in ann.screen
        own = sum(each.hand == hand for each in review.decisions)
        assert f"mistakes in {title}" in ann.screen
        assert f"over {own} decision" in ann.screen
        assert set(re.findall(r"Round \d+", ann.screen.text)) == {title}
        await ann.press("r")
        assert f"round {hand + 1}" in ann.screen
        await ann.press("escape")
        assert f"mistakes in {title}" in ann.screen
        await ann.press(*["left"] * (hand + 1), "tab")
        assert f"{table.header.players[1].name}'s worst mistakes" in ann.screen


@pytest.mark.parametrize("name", ["hiji", "mahjong"])
async def test_at_every_size_the_chosen_mistake_has_both_reasons_whole(name):
    def letters(text):
        return re.sub(r"[^A-Za-z0-9]", "", text)

    table = long_match(name)
    del table.steps[300:]
    async with watch(record.load(record.write(table).encode())) as ann:
        await ann.press("c")
        mistakes = ann.app.screen._judged.mistakes
        for size in EVERY_SIZE:
            await ann.resize(size)
            for key, place in ("end", -1), ("home", 0), ("down", 1):
                await ann.press(key)
                rest = letters(ann.screen.text[ann.screen.text.rindex("│▶") :])
                for advice in mistakes[place].made, mistakes[place].best:
                    assert all(letters(word) in rest for word in tip(advice).split()), ann.screen


async def test_a_hand_of_forty_cards_is_drawn_whole_on_a_phone_without_colours():
    cards = [f"{colour}{rank}" for colour in "RYGB" for rank in range(1, 10)]
    hand = " ".join([*cards, "Rskip", "Y+2", "Grev", "W"])
    table = position("hiji", [hand, "R0"], top="R5", players=["Ann", "bot"], moves=["0 play R1"])
    async with watch(table, size=(40, 24), abilities=Abilities("none", True)) as ann:
        await ann.press("c")
        shown = Counter(ann.screen.text.split())
        assert [shown[colour] for colour in ("yel", "grn", "blu")] == [10, 10, 9], ann.screen
        assert all(shown[face] for face in (">|", "+2", "Rev"))
        assert "* Coach" in ann.screen


async def test_a_click_on_the_sheet_chooses_a_hand_and_another_the_whole_match():
    async with watch(short_match(), size=(140, 40)) as ann:
        await ann.press("c")
        for row, title in ("│ 2  ", "mistakes in Round 2"), ("│▶2  ", "worst mistakes"):
            await ann.click("2  ", row=row)
            assert title in ann.screen
