import pytest

from parlour.core.games import GAMES
from parlour.core.practice.arena import Contest, Result, performance, play


@pytest.mark.parametrize("game", GAMES)
def test_every_deal_is_played_from_every_seat_and_credited_to_the_entry(game):
    entries = ["bot:random", "bot:easy", "bot:normal"]
    contest = Contest(game, entries, GAMES[game].options(), 5)
    played = [play(contest, number, {}) for number in range(4)]
    seatings = [[str(player) for player in table.header.players] for table, _ in played]
    assert all(sorted(seat) == sorted(entries) for seat in zip(*seatings[:3], strict=True))
    deals = [table.steps[0].events for table, _ in played]
    assert deals[0] == deals[1] == deals[2] != deals[3]
    for (table, result), seating in zip(played, seatings, strict=True):
        board = table.whole_board
        assert entries[result.winner] == seating[board.winner]
        assert result.points == [board.scores[seating.index(entry)] for entry in entries]


def test_the_share_has_a_wilson_interval_that_stays_between_none_and_all():
    won, lost = Result(0, [0, 0], 1), Result(1, [0, 0], 1)
    shown = performance([won] * 70 + [lost] * 30, 0)
    assert (shown.wins, shown.share) == (70, 0.7)
    assert shown.share_interval == pytest.approx((0.6042, 0.7811), abs=1e-4)
    assert performance([won] * 10, 0).share_interval == pytest.approx((0.7225, 1), abs=1e-4)
    assert performance([won] * 10, 1).share_interval == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_points_interval_is_taken_over_deals_so_that_their_luck_cancels():
    results = [Result(None, [points, -points], 1) for points in (50, -48, 90, -84)]
    shown = performance(results, 0)
    assert shown.points == 2
    assert shown.points_interval == pytest.approx((0.04, 3.96), abs=1e-3)
    assert performance(results[:2], 0).points_interval is None
