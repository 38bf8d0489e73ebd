"""The points lost by kind, the bots' figures, and praise that is given only for skill."""

import pytest

from parlour.core.game.options import read_options
from parlour.core.games import GAMES
from parlour.core.mahjong.options import RULESETS
from parlour.core.play.history import Header
from parlour.core.play.players import read_players
from parlour.core.practice import arena
from parlour.core.practice.levels import levels_for
from parlour.core.practice.standing import LEAST_CHOICES, Verdict, standing_of
from tests.core.practice.test_review import game, reviewed
from tests.support import position

HIJI, MAHJONG = GAMES["hiji"], GAMES["mahjong"]


def standing(table, seat=0):
    return standing_of(table.header.game, reviewed(table, seat).decisions, 1)


def of_losses(*choices, hands=1):
    """The standing after decisions, each given as its loss, its kind and all its moves' losses."""
    decision = reviewed(game()).decisions[0]
    decisions = [
        decision._replace(made=decision.made._replace(loss=loss, kind=kind, losses=losses))
        for loss, kind, losses in choices
    ]
    return standing_of(MAHJONG, decisions, hands)


def test_losses_are_summed_by_kind_and_shared_among_the_hands():
    choices = (3, "defence", (0, 3)), (1, "claims", (0, 1)), (4, "defence", (0, 4))
    found = of_losses(*choices, hands=2)
    assert found.lost == {"pattern": 0, "efficiency": 0, "claims": 1, "defence": 7}
    assert found.lost_a_hand["defence"] == 3.5
    assert (found.verdict, found.weakest) == (Verdict.MISTAKES, "defence")


@pytest.mark.parametrize(
    ("choices", "luck", "verdict"),
    [
        ([], 1, Verdict.TOO_FEW_CHOICES),
        ([(0, "claims", (0, 0))] * 20, 1, Verdict.TOO_FEW_CHOICES),
        ([(0, "claims", (0, 5, 5, 5))] * 3, 1 / 64, Verdict.TOO_FEW_CHOICES),
        ([(0, "claims", (0, 5))] * 4, 1 / 16, Verdict.MAY_BE_LUCK),
        ([(0, "claims", (0, 5))] * 5, 1 / 32, Verdict.WELL_PLAYED),
        ([(1, "claims", (0, 1))] * 9, 1, Verdict.MAY_BE_LUCK),
    ],
)
def test_play_with_no_mistake_is_praised_only_if_chance_would_seldom_match_it(
    choices, luck, verdict
):
    found = of_losses(*choices)
    assert (found.luck, found.verdict, found.weakest) == (pytest.approx(luck), verdict, None)


def test_a_mahjong_hand_that_is_won_at_once_tells_nothing():
    table = position("mahjong", ["123789m456p55z78s", "28m28p238s123457z"], wall="6s")
    table.play(0, MAHJONG.parse_move("hu"))
    assert standing(table).verdict is Verdict.TOO_FEW_CHOICES


def test_a_random_hiji_player_is_hardly_ever_praised_and_a_hard_one_usually():
    entries = ["bot:random", "bot:hard", "bot:random", "bot:random"]
    contest = arena.Contest("hiji", entries, HIJI.options(), seed=1)
    random, hard = [], []
    for number in range(40):
        table, _ = arena.play(contest, number, {})
        for seat, player in enumerate(table.header.players):
            (hard if player.level == "hard" else random).append(standing(table, seat))
    clean = [each.verdict for each in random if each.verdict is not Verdict.MISTAKES]
    assert len(clean) > len(random) / 8, "many a random player makes no mistake"
    assert clean.count(Verdict.WELL_PLAYED) <= len(random) / 40
    told = [each.verdict for each in hard if each.choices >= LEAST_CHOICES]
    assert told.count(Verdict.WELL_PLAYED) >= 0.7 * len(told) > 10


@pytest.mark.parametrize(
    ("hand", "move", "kind"),
    [("G1 G1", "play G1", "tempo"), ("G1 G2 G3 R4 Y5 B7 W", "play W red", "saving")],
)
def test_a_hiji_loss_has_the_kind_of_its_reason(hand, move, kind):
    table = position("hiji", [hand, "B4 B5 B6 Y1 Y2 Y3 R1"], top="G6", moves=[f"0 {move}"])
    assert standing(table).weakest == kind


def header(game, seats=4, **rules):
    return Header(game, read_players(game, ["bot"] * seats), read_options(game.options, rules))


@pytest.mark.parametrize(
    "table", [header(HIJI), *(header(MAHJONG, ruleset=name) for name in RULESETS)]
)
def test_every_usual_table_has_figures_for_each_level_and_the_better_lose_less(table):
    levels = levels_for(table)
    assert levels.comparable
    assert list(levels.lost) == list(table.game.bots)
    assert all(list(lost) == list(table.game.coach.KINDS) for lost in levels.lost.values())
    totals = [sum(lost.values()) for lost in levels.lost.values()]
    assert totals == sorted(set(totals), reverse=True)


@pytest.mark.parametrize(
    ("table", "comparable"),
    [
        (header(MAHJONG, ruleset="mcr", rounds=2, tips=True), True),
        (header(HIJI, target=500), True),
        (header(MAHJONG, ruleset="mcr", minimum=0), False),
        (header(MAHJONG, seats=3), False),
        (header(HIJI, seven_zero=True), False),
        (game().header, False),
    ],
)
def test_the_figures_are_comparable_only_at_a_table_like_the_one_measured(table, comparable):
    assert levels_for(table).comparable == comparable
