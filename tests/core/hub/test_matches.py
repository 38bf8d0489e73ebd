"""A whole match through the hub, and what it leaves in the statistics."""

import pytest

from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from tests.core.hub.test_hub import Visitor, table_of


@pytest.mark.parametrize(
    ("game", "rules"), [("hiji", {"target": 100, "seven_zero": True}), ("mahjong", {"rounds": 1})]
)
def test_two_guests_play_a_match_and_their_points_are_counted(store, clock, game, rules):
    hub = Hub(store, clock)
    guests = [Visitor(hub, name, f"key of {name}") for name in ("Ann", "Bo")]
    guests[0].says(say.Open(say.Plan(game, [None, None], rules, "normal")))
    guests[1].enters()
    for guest in guests:
        guest.is_ready()
    table = table_of(hub)
    for _ in range(1000):
        if not table.over:
            seat = next(iter(table.prompts))
            guests[seat].plays(str(table.bot_move(seat)))
            clock.advance(1)
    assert table.over
    for seat, guest in enumerate(guests):
        events = guest.events
        deals = [event for event in events if isinstance(event, table.header.game.dealt)]
        assert len(deals) > 1
        assert all(deal.hands[seat] and deal.hands[1 - seat] is None for deal in deals)
        assert events[-1] == table.steps[-1].events[-1]
    scores = table.state()["scores"]
    assert any(scores)
    tallies = [totals.tally for totals in store.saves.player_totals()]
    assert [(tally.games, tally.points) for tally in tallies] == [(1, score) for score in scores]
