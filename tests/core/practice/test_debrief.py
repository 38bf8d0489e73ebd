"""The debrief of a hand: who was ready, what a deal-in comes to, and what a seat may look at."""

from types import SimpleNamespace
from unittest import mock

import pytest

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.ai.danger import Danger
from parlour.core.mahjong.coach import deal_in
from parlour.core.mahjong.coach.deal_in import Verdict, judge_deal_in
from parlour.core.mahjong.coach.signs import Sign
from parlour.core.mahjong.moves import Discard, Gang, Hu, Pass
from parlour.core.mahjong.options import Options
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.debrief import Debrief
from parlour.core.practice.debrief_timeline import DebriefTimeline
from parlour.tui.text.phrases import worded
from tests.snapshots.debriefs import DRAGONS, MCR, SCATTERED, dealt_in, drawn, feeding_the_dragons
from tests.support import NAMES, position


def told(table, seat):
    view = Viewpoint(table.header.board(seat), table.header.players, own_seats=[seat])
    for step in table.told(seat, 0):
        view.add(step)
    return view


def debrief_of(table, seat=0, view=None):
    debrief = Debrief(table.header.game, view or told(table, seat), 0)
    list(debrief.work)
    return debrief


@pytest.mark.parametrize("ended", [dealt_in, drawn])
def test_the_waits_are_true_under_the_minimum_and_the_others_have_a_distance(ended):
    debrief = debrief_of(ended())
    wins = {tile: wait.on_discard.wins for tile, wait in debrief.waits[2].items()}
    assert wins == {"1m": True, "4m": False}
    assert (
        debrief.waits[2]["1m"].unseen == 3
    )  # one is declared, and one in a hand that it never saw
    assert set(debrief.away) == {0, 3}
    assert all(away > 2 for away in debrief.away.values())


def test_a_hand_whose_waits_are_all_too_small_was_not_ready():
    hands = [SCATTERED, DRAGONS, "[456m] 23m234p678s88s"]
    table = position("mahjong", hands, wall="7z", moves=["0 discard 7z", "1 hu"], rules=MCR)
    debrief = debrief_of(table)
    assert (list(debrief.waits[2]), debrief.was_ready(2)) == (["1m", "4m"], False)
    assert debrief.away[2] > 1


def test_feeding_the_third_dragon_was_avoidable_by_the_two_pengs():
    debrief = debrief_of(dealt_in())
    judged = debrief.deal_in
    assert (judged.verdict, judged.made.sign.kind) == (Verdict.AVOIDABLE, Sign.SHOWS_HONOUR_PENGS)
    assert judged.safer.move == debrief.costliest[0].best.move
    assert "Red" in worded(debrief.costliest[0].best.reason)  # it is set against the move made
    assert debrief.would_have_lost("1m")
    assert not debrief.would_have_lost("4m")


def test_the_first_discard_into_a_concealed_hand_is_bad_luck():
    hands = [SCATTERED, "123456789m55p44z"]
    table = position("mahjong", hands, wall="4z", moves=["0 discard 4z", "1 hu"], rules=MCR)
    assert debrief_of(table).deal_in.verdict is Verdict.SMALL_RISK


def test_a_deal_in_with_a_complete_hand_gave_up_a_win():
    hands = ["123456789p234s7z", DRAGONS]
    table = position("mahjong", hands, wall="7z", moves=["0 discard 7z", "1 hu"], rules=MCR)
    assert debrief_of(table).deal_in.verdict is Verdict.GAVE_UP_A_WIN


def test_a_robbed_gang_is_judged_too():
    hands = ["[333m] 258p369s1234z", "12456789m555s99p"]
    table = position("mahjong", hands, wall="3m", moves=["0 gang 3m", "1 hu"], rules=MCR)
    assert debrief_of(table).deal_in.made.move == Gang("3m")


@pytest.mark.parametrize(
    ("risks", "loss", "verdict", "safer"),
    [
        ({"1z": 0.0, "7z": 0.2}, 3, Verdict.AVOIDABLE, "1z"),
        ({"7z": 0.2, "1z": 0.0}, 0, Verdict.WORTH_THE_RISK, "1z"),  # the coach's own move
        ({"1z": 0.0, "7z": 0.2}, 0, Verdict.WORTH_THE_RISK, "1z"),  # or one that it rates alike
        ({"3z": 0.18, "7z": 0.2, "1z": 0.0}, 3, Verdict.WORTH_THE_RISK, "1z"),
        ({"3z": 0.15, "7z": 0.2}, 3, Verdict.NOTHING_SAFER, None),
        ({"1z": 0.0, "7z": 0.005}, 3, Verdict.SMALL_RISK, None),
        ({"1z": 0.0, "7z": 0.02}, 3, Verdict.SMALL_RISK, None),  # the loss was not the danger's
        ({"1z": 0.0, "7z": 0.02}, 0.6, Verdict.AVOIDABLE, "1z"),
    ],
)
def test_only_what_the_coach_would_not_play_is_avoidable(risks, loss, verdict, safer):
    ranked = [
        SimpleNamespace(move=Discard(t), risk=risk, risked=20 * risk, danger=Danger(risk, 20))
        for t, risk in risks.items()
    ]
    with (
        mock.patch.object(deal_in, "evaluate", return_value=ranked),
        mock.patch.object(deal_in, "loss_of", return_value=loss),
    ):
        judged = judge_deal_in(feeding_the_dragons().board(0), [], Discard("7z"), 1)
    assert (judged.verdict, judged.safer and judged.safer.tile) == (verdict, safer)


def test_an_onlooker_gets_only_what_is_public():
    debrief = debrief_of(dealt_in(), seat=None)
    assert (debrief.seat, debrief.deal_in, debrief.decisions) == (None, None, [])
    assert debrief.waits[2]


def test_a_move_that_a_bot_made_for_a_person_is_not_held_against_them():
    table = feeding_the_dragons(players=["Ann", "Bo"])
    table.play_for(0, Discard("7z"))
    table.play(1, Hu())
    debrief = debrief_of(table)
    assert (debrief.dealt_in, debrief.decisions) == (False, [])
    assert [each.made.move for each in debrief_of(table, seat=1).decisions] == [Hu()]


def test_a_sealed_pass_by_a_bot_is_marked_on_the_step_that_settles_the_claims():
    hands = ["159m159p19s23467z", "13m2468p2468s135z", "22m3579p3579s246z"]
    table = position("mahjong", hands, players=NAMES[:3], wall="2m", moves=["0 discard 2m"])
    table.play_for(2, Pass())
    table.play(1, Pass())
    table.play(1, table.prompts[1].moves[0])
    assert [told(table, seat).played_by_a_bot for seat in range(3)] == [set(), set(), {2}]


def test_its_replay_holds_nothing_of_the_hand_in_play_and_leaves_that_alone():
    table = dealt_in(rounds=1)
    view = told(table, 0)
    before = view.board.state(), view.shown, list(view.entries)
    debrief = debrief_of(table, view=view)
    timeline = DebriefTimeline(debrief)
    events = [event for stop in timeline.stops for event in stop.seen.events]
    assert view.board.deals == 2
    assert sum(isinstance(event, ev.Dealt) for event in events) == 1
    assert timeline.viewpoint.board.hands[1:] == [None] * 3
    assert timeline.decision.made.move == Discard("7z")
    assert (view.board.state(), view.shown, view.entries) == before


@pytest.mark.parametrize(
    ("name", "fan", "seats", "source", "sums", "rule"),
    [
        ("mcr", 12, 4, 2, ["8", "8 + 12 fan", "8"], "Whoever gave the tile pays the fan"),
        ("simple", 3, 3, None, ["8 + 3 fan"] * 2, "Self-drawn: each loser pays 8, and the fan"),
        ("mcr", 9, 2, 1, ["8 + 9 fan"], "The loser pays 8, and the fan"),
        ("hongkong", 3, 4, 1, ["base 8 ×2", "base 8", "base 8"], "3 faan is 8. Whoever gave"),
        ("hongkong", 5, 3, None, ["base 24 ×2"] * 2, "is 24. Self-drawn, each loser pays it"),
        ("hongkong", 4, 2, None, ["base 16 ×2"], "is 16. The loser pays it twice"),
    ],
)
def test_each_payment_has_its_sum_and_its_rule(name, fan, seats, source, sums, rule):
    ruleset = Options(ruleset=name).make_ruleset()
    assert [worded(debt.made_up) for debt in ruleset.debts(fan, seats, 0, source).values()] == sums
    assert rule in worded(ruleset.rule_of_payment(fan, seats, self_drawn=source is None))
