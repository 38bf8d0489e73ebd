"""A hand reviewed from what one seat was told agrees with the review of the whole record."""

import pytest

from parlour.core.games import GAMES
from parlour.core.mahjong.options import Options
from parlour.core.play.history import Header
from parlour.core.play.players import read_players
from parlour.core.play.table import Table
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.hand_review import HandReview
from parlour.core.practice.review import Review


@pytest.mark.parametrize("seat", [0, 2])
def test_each_hand_of_a_match_has_the_decisions_of_the_record(seat):
    game = GAMES["mahjong"]
    header = Header(game, read_players(game, ["bot:easy"] * 3), Options(rounds=1), seed=3)
    table = Table(header)
    while not table.over:
        mover = next(iter(table.prompts))
        table.play(mover, table.bot_move(mover))
    viewpoint = Viewpoint(header.board(seat), header.players, [seat])
    for seen in table.told(seat, 0):
        viewpoint.add(seen)
    whole = Review(table, seat)
    list(whole.work)
    beaten = {place for place, step in enumerate(table.steps) if seat in step.lost}
    found = []
    for hand in range(3):
        review = HandReview(game, viewpoint, hand)
        list(review.work)
        assert review.done == 1
        assert {each.hand for each in review.decisions} == {hand}
        assert set(review.positions) == {each.step for each in review.decisions}
        found += [(each.hand, each.made) for each in review.decisions]
    recorded = [(each.hand, each.made) for each in whole.decisions]
    rest = iter(recorded)
    assert all(each in rest for each in found), "the same decisions, in the same order"
    assert len(found) >= len(recorded) - len(beaten) - 3  # one may be cut short by each Hu
