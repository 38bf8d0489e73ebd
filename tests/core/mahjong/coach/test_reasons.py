"""A reason is the real difference between two moves, and none of its facts is false."""

import re
from collections import Counter

import pytest

from parlour.core.mahjong.analysis.efficiency import shanten
from parlour.core.mahjong.coach.advice import KINDS, Tip, advice_on, advise
from parlour.core.mahjong.coach.aim_remarks import Aiming
from parlour.core.mahjong.coach.difference import OF_SAFETY, Edge, hand_after
from parlour.core.mahjong.coach.evaluation import evaluate
from parlour.core.mahjong.coach.risk_levels import LOW_RISK
from parlour.core.mahjong.moves import Discard, Gang, Hu, Pass, SetCall
from parlour.core.mahjong.options import RULESETS
from parlour.tui.text.mahjong import coach as words
from parlour.tui.text.mahjong.differences import differs_from
from parlour.tui.text.phrases import tip, worded
from tests.support import position

OTHER = "28m28p238s123457z"
LOOSE = "159m159p19s23467z"


def judged(table, seat=0):
    advice = advise(table.board(seat), table.prompts[seat].moves)
    return {str(each.move): each for each in advice}


def on_turn(hand, picked, ruleset="simple"):
    rules = {"ruleset": ruleset, "flowers": False}
    return judged(position("mahjong", [hand, OTHER], wall=picked, rules=rules))


def offered(hand, tile, ruleset):
    rules = {"ruleset": ruleset, "flowers": False}
    moves = [f"0 discard {tile}"]
    return judged(position("mahjong", [LOOSE, hand], wall=tile, moves=moves, rules=rules), 1)


def said(advice):
    return tip(advice, in_codes=True)


def test_breaking_a_ready_hand_is_a_tile_further_and_a_fault_of_efficiency():
    broken = on_turn("234678m234p55z78s", "1z")["discard 3m"]
    assert "1 tile further than discarding East" in said(broken)
    assert broken.kind == "efficiency"


def test_a_narrow_wait_is_told_by_its_count_of_winning_tiles():
    advice = on_turn("234678m234p55z78s", "5s")
    assert "more winning tiles than discarding 8s (8, not 4)" in said(advice["discard 5s"])
    narrow = advice["discard 8s"]
    assert "fewer winning tiles than discarding 5s (4, not 8)" in said(narrow)
    assert ("a close call" in said(narrow)) == (narrow.loss == 0)


def test_a_wait_that_is_short_of_the_minimum_is_a_fault_of_pattern():
    short = on_turn("123m456p79s55z [111m]", "6s", "mcr")["discard 9s"]
    assert "unlike discarding 6s, it waits on a hand short of 8 fan" in said(short)
    assert short.kind == "pattern"


def test_a_pass_says_what_the_claim_would_cost():
    advice = offered("1133m5577p2299s1z", "3m", "mcr")
    assert "the Peng rules out Seven Pairs" in said(advice["pass"])
    assert advice["peng 3m"].kind == "claims"


def test_a_claim_rules_out_the_pairs_and_not_the_flush_that_counts_more():
    advice = offered("1122m4455m7788m9m", "4m", "hongkong")
    assert "the Peng rules out Seven Pairs" in said(advice["pass"])


def test_the_heart_of_a_reason_is_its_difference():
    reason = on_turn("234678m234p55z78s", "1z")["discard 3m"].reason
    assert words.difference(reason) == "1 tile further than discarding East"


def test_only_is_not_said_of_a_condition_that_another_finish_does_without():
    hand = {"count": 2, "nearest": 2, "fan": 8, "small": ["All Chows"], "pattern": None}
    conditions = {"needs": ["concealed"], "last": ["3m"], "claims": [], "avoidable": ["last"]}
    remark = worded(Aiming.LEAVES_AIM(unit="fan", **hand, **conditions), in_codes=True)
    assert remark == "2 tiles from All Chows (8 fan), with 3m last, only without claiming"


@pytest.mark.parametrize(
    ("risks", "figures"),
    [
        ((0.011, 0.06), "1% risk, not 6%"),
        ((0.021, 0.024), "2.1% risk, not 2.4%"),
        ((0.0001, 0.02), "<0.1% risk, not 2.0%"),
    ],
)
def test_two_figures_are_told_apart_and_neither_is_called_nothing(risks, figures):
    assert figures in differs_from(Edge.SAFER_TILE, True, False, "passing", *risks, "fan")


def copies(move):
    return sum(move.useful.values())


def patterns(aim):
    return [fan.name for fan in aim.score.fan]


def conditions(aim):
    return {name for name, holds in aim.conditions._asdict().items() if holds is True}


def check_aim(remark, move):
    facts = remark.facts
    assert (remark.kind == Aiming.LEAVES_NO_WIN) == (move.away is None)
    assert (remark.kind == Aiming.LEAVES_READY) == (move.away == 1)
    if remark.kind == Aiming.LEAVES_TILES_AWAY:
        assert facts["count"] == move.away
    elif remark.kind == Aiming.LEAVES_AIM:
        aim = move.aims[0]
        assert (facts["nearest"], facts["count"]) == (move.away, len(aim.missing))
        assert {facts["pattern"], *facts["small"]} - {None} <= set(patterns(aim))
        assert (facts["fan"], set(facts["needs"])) == (aim.toward_minimum, conditions(aim))
        assert set(facts["avoidable"]) == aim.avoidable
    elif remark.kind == Aiming.LEAVES_READY:
        told = {tile: wait.facts for wait in facts["waits"] for tile in wait.facts["tiles"]}
        assert set(told) <= set(move.useful)
        assert (len(told) + facts["others"], facts["copies"]) == (len(move.useful), copies(move))
        for tile, wait in told.items():
            aim = next(aim for aim in move.aims if aim.missing == (tile,))
            assert wait["pattern"] in (None, *patterns(aim))
            assert set(wait["needs"]) == conditions(aim)


def is_true(board, edge, figures, better, worse):
    """Whether the evaluations bear out the edge, and the figures that are given with it."""
    likelier, as_near = better.chance > worse.chance, better.away == worse.away
    chances = pytest.approx((better.chance, worse.chance), abs=1e-4)
    safer = better.risk < worse.risk and figures == pytest.approx(
        (better.risk, worse.risk), abs=1e-4
    )
    declines = better.move == Pass() and isinstance(worse.move, SetCall)
    named = [name for aim in better.aims for name in patterns(aim)]
    first, rival = (each.aims[0] if each.aims else None for each in (better, worse))
    checks = {
        Edge.BY_ESTIMATE: lambda: better.value > worse.value,
        Edge.KEEPS_A_WIN: lambda: worse.away is None and better.away,
        Edge.TILES_NEARER: lambda: figures == (better.away, worse.away) < (worse.away,),
        Edge.MORE_USEFUL_TILES: lambda: as_near and figures == (copies(better), copies(worse)),
        Edge.MORE_WINNING_TILES: lambda: (
            better.away == worse.away == 1 and figures == (copies(better), copies(worse))
        ),
        Edge.WAIT_IS_LET_GO: lambda: likelier and better.away == worse.away == 1,
        Edge.KEEPS_LIKELIEST_HAND: lambda: figures == chances and worse.discard in first.kept,
        Edge.LIKELIER_WIN: lambda: likelier and figures == chances,
        Edge.FURTHER_BUT_LIKELIER: lambda: better.away > worse.away and figures == chances,
        Edge.REACHES_MINIMUM: lambda: (
            worse.away != 1 and shanten(*hand_after(board, worse), board.ruleset.shapes) == 0
        ),
        Edge.WINS_ON_DISCARD: lambda: all(
            aim.conditions.self_drawn for aim in worse.aims if aim.away == 1
        ),
        Edge.LIKELIER_PATTERN: lambda: (
            likelier and figures[0] in patterns(first) and figures[1] in patterns(rival)
        ),
        Edge.KEEPS_SECOND_PATTERN: lambda: figures[0] in named,
        Edge.BIGGER_HAND: lambda: (
            better.gain > worse.gain and figures == (first.toward_minimum, rival.toward_minimum)
        ),
        Edge.BIGGER_ON_AVERAGE: lambda: better.gain > worse.gain,
        Edge.STAYS_CONCEALED: lambda: declines and first.conditions.concealed,
        Edge.KEEPS_SPECIAL_HAND: lambda: (
            declines
            and figures[0] in [fan.name for fan in first.score.fan]
            and len(first.parts) != 5
        ),
        Edge.CLAIM_IS_NO_NEARER: lambda: declines and as_near,
        Edge.EXTRA_PICK_UP: lambda: as_near and isinstance(better.move, Gang),
        Edge.SAFER_TILE: lambda: safer,
        Edge.SAFER_AND_AS_NEAR: lambda: safer and as_near,
        Edge.SAFER_FOR_LESS_CHANCE: lambda: safer and better.chance < worse.chance,
        Edge.CHEAPER_IF_IT_LOSES: lambda: better.danger.cost < worse.danger.cost,
    }
    return checks[edge]()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_fact_of_a_reason_agrees_with_the_evaluations(ruleset):
    table = position("mahjong", None, players=["bot"] * 4, rules={"ruleset": ruleset}, seed=7)
    edges = Counter()
    while table.prompts and len(table.steps) < 50:
        seat = next(iter(table.prompts))
        board = table.board(seat)
        legal = table.prompts[seat].moves
        only = legal[len(table.steps) % len(legal)]  # to tell of every move would be slow
        ranked = evaluate(board, legal, only)
        best = ranked[0]
        for each in advice_on(board, ranked, only):
            place = [move.move for move in ranked].index(each.move)
            move = ranked[place]
            assert each.kind in KINDS
            if best.move == Hu():
                continue
            facts = each.reason.facts
            check_aim(facts["aim"], move)
            if (danger := facts["danger"]) and danger.kind == Tip.TILE_DANGER:
                assert danger.facts["risk"] == pytest.approx(move.risk, abs=1e-4)
                assert danger.facts["low"] == (move.risk < LOW_RISK)
            worse, compared = ranked[place or 1], facts["difference"].facts
            edge, figures = compared["edge"], (compared["better"], compared["worse"])
            edges[edge] += 1
            assert compared["ahead"] == (place == 0)
            if isinstance(rival := (best if place else worse).move, Discard):
                assert compared["rival"].facts == {"tile": rival.tile}
            if edge in (Edge.NOTHING_TO_CHOOSE, Edge.LITTLE_TO_CHOOSE):
                assert each.losses[place or 1] == 0
            else:
                assert is_true(board, edge, figures, best, worse), said(each)
            assert each.kind == "defence" or edge not in OF_SAFETY
            assert len(said(each)) <= words.TIP_WIDTH
            assert not re.search(r"None|\{|\((\S+)( risk)?, not \1\)", said(each))
        table.play(seat, best.move)
    assert len(edges) >= 5
