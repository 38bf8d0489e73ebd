"""Every target that the coach shows is scored, as a program would read it, and none is false."""

from collections import Counter
from itertools import islice

import pytest

from parlour.core.mahjong.analysis.packed import pack
from parlour.core.mahjong.coach.aim import Conditions, aim_at
from parlour.core.mahjong.coach.evaluation import evaluate
from parlour.core.mahjong.coach.finishes import Goal
from parlour.core.mahjong.coach.prospects import prospects_of
from parlour.core.mahjong.coach.report import move_facts
from parlour.core.mahjong.moves import Gang, Hu
from parlour.core.mahjong.notation import parse_tiles
from parlour.core.mahjong.rulesets.query import parse_win, score_text
from parlour.core.mahjong.rulesets.quick import SETS
from parlour.core.mahjong.tiles import FLOWERS, spell
from parlour.tui.text.mahjong.aims import aim_line
from tests.core.mahjong.coach.played import finishes, hand_after, positions, unseen_by
from tests.support import position

MCR = {"ruleset": "mcr", "flowers": False}
LOOSE = "2468m2468p2468s6z"
POSITIONS = 200  # under each rule set


def meets(win, needs, declared):
    claimed = Counter(meld.tiles for meld in win.hand.melds[declared:])
    drawn = win.circumstances.self_drawn
    return (
        not (needs.on_discard if drawn else needs.self_drawn)
        and not (needs.concealed and claimed)
        and Counter(needs.claims) <= claimed
        and win.tile in (needs.last or [win.tile])
    )


def check_conditions(board, hand, aim):
    """Under its conditions every finish makes the total, and without any one some finish loses."""
    ruleset, needs, declared = board.ruleset, aim.conditions, len(hand.melds)
    groups = [part.tiles for part in aim.parts if not part.declared]
    sets = [group for group in groups if group in SETS]
    wins = list(finishes(board, sum(groups, ()), hand.melds, [*aim.missing], sets))
    allowed = [win for win in wins if meets(win, needs, declared)]
    assert any(str(win.hand.concealed) == str(aim.win.hand.concealed) for win in allowed)
    assert all(map(ruleset.may_win, allowed))
    common = [win for win in allowed if not win.circumstances.last_of_four] or allowed
    assert aim.score.total <= min(ruleset.score(win).total for win in common)
    for name in "self_drawn", "on_discard", "concealed", "last", "claims":
        if getattr(needs, name):
            looser = needs._replace(**{name: getattr(Conditions(), name)})
            assert not all(ruleset.may_win(w) for w in wins if meets(w, looser, declared)), name
            alone = Conditions(**{name: getattr(needs, name)})
            avoidable = any(ruleset.may_win(w) for w in wins if not meets(w, alone, declared))
            assert avoidable == (name in aim.avoidable), name

    def loses(**change):
        won = aim.win.circumstances._replace(**change)
        return not ruleset.may_win(aim.win._replace(circumstances=won))

    assert needs.last_of_four == loses(last_of_four=False)
    to_come = set(FLOWERS if ruleset.flowers else ()).difference(*board.flowers)
    held = aim.win.circumstances.flowers
    assert needs.no_flowers == any(loses(flowers=(*held, flower)) for flower in to_come)


def check_move(board, judged):
    facts, unseen = move_facts(judged), unseen_by(board)
    hand = hand_after(board, judged)
    assert all(0 < copies == unseen[tile] for tile, copies in facts["useful"].items())
    assert len({target["hand"] for target in facts["targets"]}) == len(judged.aims) <= 3
    assert min((aim.away for aim in judged.aims), default=None) == judged.away
    for target, aim in zip(facts["targets"], judged.aims, strict=True):
        scored = score_text(target["hand"], board.ruleset)
        assert (scored["total"], scored["fan"], scored["wins"]) == (
            target["total"],
            target["fan"],
            True,
        )
        win = parse_win(target["hand"], board.ruleset)
        won = win.circumstances
        assert (won.seat_wind, won.round_wind) == (board.wind_of(board.viewer), board.round)
        assert set(won.flowers) == set(board.flowers[board.viewer])
        whole = Counter([*win.hand.tiles, win.tile])
        assert whole == Counter(tile for part in aim.parts for tile in part.tiles)
        if judged.move != Hu():
            assert Counter(target["missing"]) == whole - Counter(hand.tiles) <= unseen
            assert Counter(aim.kept) <= Counter(hand.concealed)
            assert win.hand.melds[: len(hand.melds)] == hand.melds


@pytest.mark.parametrize("ruleset", ["simple", "mcr", "hongkong"])
def test_every_target_shown_is_true(ruleset):
    kinds, stated = Counter(), Counter()
    played = positions({"ruleset": ruleset}, range(100), every=7)
    for count, (board, legal) in enumerate(islice(played, POSITIONS)):
        ranked = evaluate(board, legal, only=legal[0])
        # Any Gang, and by turns the best move or another.
        gangs = [each for each in ranked if isinstance(each.move, Gang)]
        for judged in *gangs, ranked[count // 2 % len(ranked) if count % 2 else 0]:
            check_move(board, judged)
            kinds[type(judged.move).__name__] += 1
        near = [aim for aim in judged.aims if 0 < aim.away <= 4]
        if near and count % 3 == 0:
            aim = near[count // 3 % len(near)]
            check_conditions(board, hand_after(board, judged), aim)
            stated[aim.conditions != Conditions()] += 1
    assert set(kinds) == {"Discard", "Pass", "Chi", "Peng", "Gang", "Hu"}
    assert set(stated) == ({False} if ruleset == "simple" else {False, True})


def told(hand, rules=MCR, other=LOOSE):
    """The aims of a hand that discards the North wind, by their missing tiles."""
    table = position("mahjong", [hand, other], wall="4z", rules=rules)
    board, legal = table.board(0), table.prompts[0].moves
    (judged,) = (each for each in evaluate(board, legal, legal[0]) if each.discard == "4z")
    check_move(board, judged)
    for aim in judged.aims:
        check_conditions(board, hand_after(board, judged), aim)
    return [aim_line(aim, board.ruleset.unit, spell) for aim in judged.aims]


@pytest.mark.parametrize(
    ("hand", "setup", "said"),
    [
        ("[234m] 345p45s11z [999m]", {}, "lacks 6s; only if self-drawn"),
        ("[234m] 67p22z [888s] [345s]", {}, "8 fan: Chicken Hand 8; lacks 5p; only on a discard"),
        (
            "[234m] 56p99s [789m] [345s]",
            {"other": "[777p] 2468m2468s16z", "rules": {**MCR, "minimum": 6}},
            "lacks 7p; only as the Last Tile",
        ),
        (
            "[234m] 56p11z [555z] [789s]",
            {"rules": {"ruleset": "hongkong", "minimum": 2}},
            "lacks 7p; if no flower comes",
        ),
        (
            "[234m] 56p11z [678s] [789s]",
            {"rules": {"ruleset": "hongkong"}},
            "only if self-drawn; only with no flowers",
        ),
        ("234m345p45s11z78m7z", {}, "if kept concealed"),
        ("[234m] [678p] [555z] 78s1s9m", {}, "is claimed"),
    ],
)
def test_a_condition_is_said(hand, setup, said):
    lines = told(hand, **setup)
    assert any(said in line for line in lines), lines


def test_only_is_not_said_of_a_condition_that_a_pick_up_would_do_without():
    table = position("mahjong", ["678m5678p55677s1z", LOOSE], wall="4z", rules=MCR)
    goal = Goal(pack(parse_tiles("678m56788p556677s")), pack(["8p", "6s"]), ())
    aim = aim_at(prospects_of(table.board(0), 0), goal)
    assert aim_line(aim, "fan", spell).endswith("lacks 8p and 6s; if 6s comes last")


def test_a_hand_that_wins_anyhow_has_no_condition_and_counts_its_least():
    first, *_ = told("45m456p56s99s1z [888p]")
    assert first.startswith("9 fan: Mixed Triple Chow 8 + No Honors 1; lacks 6m and 4s")
    assert "only" not in first


def test_a_flower_is_not_passed_off_as_part_of_the_minimum():
    first, *_ = told("456m456p56s99s [888p] 1f", {"ruleset": "mcr"})
    assert first.startswith("10 fan, 9 without flowers: Mixed Triple Chow 8")


def test_a_hand_without_a_faan_has_a_name():
    rules = {"ruleset": "hongkong", "minimum": 0, "flowers": False}
    assert told("[234m] 67p22z [888s] [345s]", rules)[0].startswith("0 faan: Plain hand")
