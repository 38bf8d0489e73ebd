from collections import Counter

import pytest

from parlour.core.game.chance import Chance
from parlour.core.mahjong.ai.danger import dangers
from parlour.core.mahjong.coach.evaluation import evaluate
from parlour.core.mahjong.coach.signs import OF_DANGER, Sign, sign_of
from parlour.core.mahjong.legal import claim_moves
from parlour.core.mahjong.moves import Pass
from parlour.core.mahjong.tiles import tiles_in
from parlour.core.practice.drill_hands import DRILLED_RULESETS
from parlour.core.practice.drills import LEVELS
from parlour.core.practice.table_drills import claim_drill, safety_drill, threats

pytestmark = [
    pytest.mark.parametrize("name", DRILLED_RULESETS),
    pytest.mark.parametrize("level", LEVELS),
]


def in_view(board):
    tiles = Counter([*board.hand, *tiles_in(board.melds[0]), *board.seen_by(0)])
    assert max(tiles.values()) <= 4
    assert board.hands[1:] == [None] * 3
    return tiles


def test_a_claim_is_the_only_one_and_is_clearly_right_or_wrong(name, level):
    for chance in Chance("spare"), *map(Chance, range(4)):
        offered = claim_drill(name, level, chance)
        board, claim, passing = offered
        should_claim = offered.should_claim
        in_view(board)
        assert claim_moves(board, 0, board.offer) == [claim.move]
        best, other = evaluate(board, [claim.move, Pass()])
        assert best.value - other.value >= 2
        assert (best.move == claim.move) == should_claim
        assert bool(claim.away and claim.away < passing.away) == should_claim


def test_the_seed_decides_the_position(name, level):
    for drill in claim_drill, safety_drill:
        first, again, other = (drill(name, level, Chance(n)).board.state() for n in (1, 1, 2))
        assert first == again != other


def test_the_safest_tile_is_so_by_a_margin_and_for_a_reason_on_the_table(name, level):
    for chance in Chance("spare"), *map(Chance, range(4)):
        board, (best, *others) = safety_drill(name, level, chance)
        seen, danger = in_view(board), dangers(board)
        assert len(board.hand) == 14
        assert len(threats(board)) == (2 if level == "hard" else 1)
        assert len(others) >= 2
        for other in others:
            assert other.tile in board.hand
            assert danger[other.tile].risk > 3 * danger[best.tile].risk
            assert other.signs == [sign_of(board, other.tile, danger[other.tile])]
            assert other.signs[0].kind in OF_DANGER
            assert other.tile not in board.discards[danger[other.tile].source]
        if level == "easy":
            assert best.tile[1] == "z"
            assert seen[best.tile] >= 3
            continue
        assert [sign.facts["seat"] for sign in best.signs] == threats(board)
        for sign in best.signs:
            seat = sign.facts["seat"]
            if sign.kind == Sign.DISCARDED_BY_PLAYER:
                assert best.tile in board.discards[seat]
            else:
                assert best.tile[1] not in {tile[1] for tile in tiles_in(board.melds[seat])}


def test_either_answer_to_a_claim_may_be_right(name, level):
    answers = (claim_drill(name, level, Chance(seed)).should_claim for seed in range(12))
    first = next(answers)
    assert any(answer != first for answer in answers)
