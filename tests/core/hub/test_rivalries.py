"""How a guest has fared against each bot, as the server remembers it."""

import msgspec

from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from parlour.core.play.rivalry import Rivalry
from tests.core.hub.test_hub import Visitor
from tests.records.make_tables import play_on


def sits_down(hub, key, **rules):
    ann = Visitor(hub, "Ann", key)
    ann.says(say.Open(say.Plan("hiji", [None, "normal"], rules, "instant")))
    ann.is_ready()
    return ann


def plays_a_game(hub, clock, key, **rules):
    ann = sits_down(hub, key, **rules)
    hosted = hub.parties.of(ann.guest).hosted
    play_on(hosted, [ann], clock, 10_000)
    return ann, hosted.table.whole_board.winner


def test_a_guest_is_told_at_the_end_and_again_on_their_next_visit(store, clock):
    hub = Hub(store, clock)
    ann, winner = plays_a_game(hub, clock, "key")
    expected = {"Mei": Rivalry(1, 1 - winner, winner)}
    assert ann.all(say.Progress)[0].status.rivalries == {}
    assert msgspec.json.decode(ann.news.line(), type=say.FromHub).status.rivalries == expected
    ann.leaves()
    hub.close()
    later = Hub(store, clock)
    assert sits_down(later, "key").news.status.rivalries == expected
    assert later.book.rivalries(Visitor(later, "Ann", "other key").guest.identity, "hiji") == {}


def test_practice_does_not_count(store, clock):
    ann, _ = plays_a_game(Hub(store, clock), clock, "key", open_hands=True)
    assert ann.news.status.rivalries == {}


def test_nothing_is_kept_of_a_guest_with_no_key(store, clock):
    ann, _ = plays_a_game(Hub(store, clock), clock, None)
    assert ann.news.status.rivalries == {}
