"""The bots at a table with a minimum."""

import pytest

from parlour.core.mahjong.game import MahJong
from parlour.core.mahjong.options import RULESETS
from tests.support import position

LOOSE = "159m159p19s23467z"
LEVELS = [level for level in MahJong.bots if level != "random"]


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_wins_most_hands_against_one_that_plays_at_random(level, ruleset):
    players = [f"bot:{level}", "bot:random"]
    winners = []
    for seed in range(6):
        table = position("mahjong", None, players=players, rules={"ruleset": ruleset}, seed=seed)
        while table.prompts:
            seat = next(iter(table.prompts))
            table.play(seat, table.bot_move(seat))
        winners.append(table.whole_board.winner)
    assert winners.count(0) >= 4


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("ruleset", "answer"), [("simple", "peng 3z"), ("mcr", "pass")])
def test_a_bot_claims_only_toward_a_hand_that_can_win(level, ruleset, answer):
    # The Peng would leave no room for the Mixed Straight, and nothing else is near.
    hands = [LOOSE, "122m45p789s33z [999m]"]
    setup = {"players": ["Ann", f"bot:{level}"], "rules": {"ruleset": ruleset}, "wall": "3z"}
    table = position("mahjong", hands, moves=["0 discard 3z"], **setup)
    assert str(table.bot_move(1)) == answer
