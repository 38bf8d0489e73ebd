"""The rules follow whatever a rule set answers, shown with rule sets that are made up here."""

import pytest

from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rulesets.simple import Simple
from parlour.core.mahjong.tiles import WALL, is_honour
from tests.support import legal, play, position

LOOSE = "159m159p19s23467z"
# 9s makes a Pure Straight, and 6s only a small hand.
READY = "12345678s234p55z"


@pytest.fixture
def use(monkeypatch):
    return lambda ruleset: monkeypatch.setattr(Options, "make_ruleset", lambda options: ruleset)


@pytest.mark.parametrize(("tile", "wins"), [("9s", True), ("6s", False)])
def test_hu_is_offered_only_to_a_hand_that_the_scorer_lets_win(use, tile, wins):
    def offers():
        claim = position("mahjong", [LOOSE, READY], wall=f"{tile} 1z", moves=[f"0 discard {tile}"])
        return [
            "hu" in legal(claim)[1],
            "hu" in legal(position("mahjong", [READY, LOOSE], wall=tile))[0],
        ]

    assert offers() == [True, True]
    use(Simple(minimum=8))
    assert offers() == [wins, wins]


def test_a_tile_may_reach_the_minimum_only_when_self_drawn(use):
    use(Simple(minimum=4))
    table = position("mahjong", [LOOSE, "234m567p23478s55z"], wall="9s 9s", moves=["0 discard 9s"])
    assert legal(table)[1] == {"chi 789s", "pass"}
    play(table, "1 pass")
    assert "hu" in legal(table)[1]


def test_the_rule_set_gives_the_tiles_and_the_payments(use):
    class Flat(Simple):
        tiles = tuple(tile for tile in WALL if not is_honour(tile))

        def payments(self, fan, seats, winner, source):
            return [1 if seat == winner else -1 for seat in range(seats)]

    use(Flat())
    assert position("mahjong", None).state()["wall"] == 108 - 27
    table = position("mahjong", ["12345678s23455p", "159m159p199s2346m"], wall="9s")
    assert play(table, "0 hu")["scores"] == [1, -1]


def test_a_dealer_who_stays_makes_the_match_longer(use):
    class Twice(Simple):
        def dealer_stays(self, dealer, winner, repeats):
            return repeats < 1

    use(Twice())
    table = position("mahjong", None, players=["bot:random"] * 2, rules={"rounds": 2})
    dealers = {}
    while table.prompts:
        state = table.state()
        dealers[table.whole_board.deals] = f"{state['round']} {state['dealer']}"
        seat = next(iter(table.prompts))
        table.play(seat, table.bot_move(seat))
    hands = ["East 0", "East 1", "South 0", "South 1"]
    assert list(dealers.values()) == [hand for hand in hands for _ in range(2)]
