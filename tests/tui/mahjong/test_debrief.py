"""The debrief on the screen: at a table of one's own, at one keyboard, and at a hub."""

from contextlib import asynccontextmanager, nullcontext
from functools import partial
from unittest import mock

import pytest
from textual.geometry import Size

from parlour.core.hub import limits, seating
from parlour.core.hub import messages as say
from parlour.core.play.history import Header
from parlour.core.practice.debrief import Debrief
from parlour.tui.mahjong.debrief.layout import Reading, pages
from tests.core.hub.test_hub import Visitor, table_of
from tests.core.practice.test_debrief import told
from tests.language.catalog import made_up_catalog, speaking
from tests.snapshots.debriefs import ONE_PAGE, dealt_in, drawn, feeding_the_dragons
from tests.snapshots.stage import hub_and_clock
from tests.snapshots.worst_cases import FLOWERS, MANY_FAN, NAMES
from tests.support import play, position
from tests.tui.guest.test_guest_screens import visit
from tests.tui.mahjong.test_coach import MCR, STRAIGHT, words
from tests.tui.mahjong.test_end_of_hand import painted
from tests.tui.plain.test_table import heard
from tests.tui.sitting import sit

PUBLIC = "not ready", "tiles from a win", "too small", "3 left", "Each loser pays 8."
OWN = "Your deal-in", "Avoidable", "Your costliest decisions", "Discard Red", "Coach", "Study 1"


def has(text, phrases):
    return all(each in text for each in phrases)


async def test_a_large_window_has_it_all_on_one_page():
    async with sit(dealt_in(), size=ONE_PAGE) as you:
        assert has(you.screen, PUBLIC + OWN), you.screen
        assert "Big Three Dragons" in you.screen


@pytest.mark.parametrize("size", [(80, 24), (40, 24)])
async def test_a_small_window_has_it_all_on_pages_that_a_click_turns(size):
    async with sit(dealt_in(), size=size) as you:
        seen = [you.screen.text]
        while "▼" in you.screen:
            await you.click("▼")
            seen.append(you.screen.text)
        assert has("".join(seen), PUBLIC + OWN), "\n".join(seen)
        await you.press("up")
        assert you.screen.text == seen[-2]
        await you.press("b", "b")
        assert you.screen.text == seen[0]


async def test_a_drawn_hand_says_who_was_ready_and_that_nobody_pays():
    async with sit(drawn(), size=ONE_PAGE) as you:
        assert has(you.screen, ["too small", "3 left", "Nobody pays"]), you.screen
        assert "deal-in" not in you.screen


async def test_a_decision_is_a_key_from_its_position_in_the_middle_of_a_match():
    table = dealt_in(rounds=1)
    async with sit(table, size=ONE_PAGE) as you:
        debrief, steps = you.screen.text, len(table.steps)
        for go in partial(you.press, "1"), partial(you.click, "Study"):
            await go()
            assert has(you.screen, ["replay", "hand 1/4"]), you.screen
            assert you.screen.hand()[-1] == "7z"
            await you.press("end", "right", "]", "s", "v", "p")
            assert "hand 1/4" in you.screen
            await you.press("escape")
            assert you.screen.text == debrief
        assert len(table.steps) == steps


def contested():
    """Ann could Chi the discard, and the next player could Peng it. Two tiles are left."""
    hands = ["178m258p369s1234z", STRAIGHT, "44m147p258s12567z"]
    players, moves = ["bot", "Ann", "bot"], ["0 discard 4m"]
    return position(
        "mahjong", hands, players=players, wall="4m 1m 1m", left=3, moves=moves, rules=MCR
    )


async def test_a_decisions_replay_does_not_call_a_beaten_claim_a_pass():
    table = contested()
    play(table, "1 chi 456m", "2 peng 4m", "2 discard 7z", "0 discard 1z", "1 discard 5m")
    async with sit(table, size=ONE_PAGE) as you:
        await you.press("1", "home", "right")
        assert "Pass" in words(you)
        assert "played" not in words(you)


async def test_a_decisions_replay_has_the_coach_at_a_move_that_was_taken_back():
    table = contested()
    play(table, "2 pass")
    table.mark_undos(1)
    play(table, "1 pass", "1 discard 5m", "2 discard 7z")
    async with sit(table, size=ONE_PAGE) as you:
        await you.press("1", "home", "right", "right")
        assert "played Pass" in words(you)


async def test_the_last_debrief_comes_back_during_the_next_hand():
    async with sit(dealt_in(rounds=1), size=ONE_PAGE) as you:
        await you.press("n")
        playing = you.screen.text
        await you.press("b")
        assert has(you.screen, [*PUBLIC, *OWN, "the last hand"]), you.screen
        await you.press("1", "escape", "escape")
        assert you.screen.text == playing


async def test_the_judging_stops_when_the_person_moves_on():
    async with sit(feeding_the_dragons(rounds=1), size=ONE_PAGE) as you:
        slices = []
        with mock.patch.object(you.clock, "aside", lambda *job: slices.append(job)):
            await you.press("enter")
            assert has(you.screen, ["too small", "The coach is going over"]), you.screen
            await you.press("n")
            work, done = slices.pop()
            done(work())
            await you.wait(1)
            assert not [job for job, _ in slices if "Debrief" in repr(job)]


async def test_people_at_one_keyboard_each_have_their_own():
    async with sit(dealt_in(players=["Ann", "Bo"]), size=ONE_PAGE) as you:
        assert has(you.screen, ["Ann's deal-in", "Ann's costliest"]), you.screen
        await you.click("Bo p")
        assert "Bo's costliest" in you.screen
        assert "deal-in" not in you.screen


@asynccontextmanager
async def a_guest_deals_in(rounds=1):
    def new_game(game, players, options):
        setup = feeding_the_dragons(players=["Ann", "Bo"]).header.setup
        return Header(game, tuple(players), options, seed=1, setup=setup)

    async with hub_and_clock() as (hub, clock), visit(hub, clock, size=ONE_PAGE) as you:
        rules = {"ruleset": "mcr", "rounds": rounds}
        hub.hear(you.guest, say.Open(say.Plan("mahjong", [None, None], rules, "instant")))
        bo = Visitor(hub, "Bo", "key of Bo")
        bo.enters()
        bo.is_ready()
        await you.settle()
        with mock.patch.object(seating, "new_game", new_game):
            await you.press("enter")
        await you.press("enter")
        bo.plays("hu")
        await you.settle()
        await you.press("enter")  # past the pause on the last move
        yield you, bo, hub


async def test_a_guest_who_studies_keeps_nobody_waiting_and_is_called_back():
    async with a_guest_deals_in() as (you, bo, hub):
        assert has(you.screen, OWN), you.screen
        await you.press("1")
        steps = len(table_of(hub).steps)
        bo.plays(str(bo.news.prompt.moves[-1]))  # the next hand's first discard
        await you.wait(2)
        await you.wait(1)
        assert len(table_of(hub).steps) > steps
        assert "Your move: a bot plays in" in you.screen
        for _ in range(2):
            await you.wait(limits.IDLE_SECONDS * 0.55)
        await you.wait(1)
        assert "A bot is playing for you." in you.screen
        await you.press("escape")
        assert has(you.screen, OWN), you.screen
        await you.press("enter")  # which takes the seat back
        await you.press("enter")  # on to the hand in which the bot has played
        assert you.app.screen.session.viewpoint.played_by_a_bot


async def test_a_game_that_begins_while_a_guest_studies_leaves_them_the_debrief():
    async with a_guest_deals_in(rounds=0) as (you, bo, hub):
        await you.press("1")
        bo.is_ready()
        hub.hear(you.guest, say.Ready(True))
        await you.settle()
        assert "replay" not in you.screen
        await you.press("b")
        assert has(you.screen, OWN), you.screen.text


async def test_a_watcher_gets_the_public_part():
    async with a_guest_deals_in() as (you, _bo, hub), visit(hub, you.clock, "Cy", ONE_PAGE) as cy:
        await cy.press("enter")
        if "Payments" not in cy.screen:
            await cy.press("b")
        assert has(cy.screen, ["Payments", "tiles from a win"]), cy.screen.text
        assert "costliest" not in cy.screen


def crowded():
    hands = [MANY_FAN, "1112345678999p", "8m [1111s] [2222s] [3333s] [4444s]", "147m258p679s2346z"]
    moves = ["0 hu"]
    rules = {"ruleset": "mcr", "rounds": 1}
    return position(
        "mahjong", hands, players=NAMES[:4], wall=f"{FLOWERS} 3m", moves=moves, rules=rules
    )


@pytest.mark.parametrize("translated", [False, True], ids=["English", "made-up"])
@pytest.mark.parametrize("ended", [dealt_in, drawn, crowded])
def test_every_page_fits_and_nothing_moves_as_it_fills_in(ended, translated, monkeypatch):
    monkeypatch.setattr("parlour.tui.text.mahjong.debrief.thinking", str)  # which alone gives way
    table = ended()
    waiting, judged = (Debrief(table.header.game, told(table, 0), 0) for _ in range(2))
    list(judged.work)
    rooms = (40, 19), (80, 16), (80, 20), (100, 26), (120, 31), (140, 36), (200, 51)
    with speaking(made_up_catalog()) if translated else nullcontext():
        for room in (Size(*each) for each in rooms):
            before, after = (
                [painted(page, room) for page in pages(each.view, Reading(each), room)]
                for each in (waiting, judged)
            )
            assert [fault for canvas in before + after for fault in canvas.faults] == [], room
            # The coach's own pages come last, and the foot counts them.
            for old, new in zip(before[:-1] or before, after, strict=False):
                for was, now in zip(old.chars[:-1], new.chars, strict=False):
                    assert all(a in (" ", b) for a, b in zip(was, now, strict=True)), room


def test_plain_tells_the_same_in_lines():
    told_aloud = heard(feeding_the_dragons(), "Red\n")
    said = ["ready: 1 character wins", "4 characters too small", "not ready: ", "Each loser pays 8"]
    said += ["Your deal-in: Avoidable.", "shows Pengs of", "Move 1 lost", "was played. Better was"]
    assert has(told_aloud, said), told_aloud
