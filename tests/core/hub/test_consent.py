"""Nothing is done to a guest unasked, and nothing is told of a guest's claims."""

import pytest

from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from parlour.tui.text.table import watching
from tests.core.hub.test_hub import hub, seated, table_of
from tests.core.hub.test_party import gathered, keyed, log, play_until, players, refusal, won

__all__ = ["hub", "won"]

CHANGED = say.Plan("mahjong", [None, None, "normal"], {"open_hands": True}, "normal")


# A solo game


def test_a_solo_game_is_private_until_its_player_opens_it_and_can_be_closed_again(hub):
    ann, bo = keyed(hub, "Ann"), keyed(hub, "Bo")
    ann.opens(None, "hard")
    bo.says(say.Enter(1))
    assert (bo.last(say.Lobby).tables, bo.all(say.Seated)) == ([], [])
    ann.lets_others_watch()
    bo.enters()
    bo.says(say.Private(True))
    assert ann.news.status.party.watchers == ["Bo"]
    ann.says(say.Private(True))
    assert (bo.last(say.Lobby).tables, ann.news.status.party.watchers) == ([], [])
    assert refusal(bo) == "Its player has made the table private."


@pytest.mark.parametrize("private", [False, True])
def test_the_choice_outlives_a_restart(hub, store, clock, private):
    (ann,) = seated(hub, 1, bots=1)
    ann.says(say.Private(private))
    hub.close()
    assert keyed(Hub(store, clock), "Ann").news.status.party.private is private


def test_a_shared_table_cannot_be_hidden(hub):
    ann, _ = seated(hub, 2)
    ann.says(say.Private(True))
    assert keyed(hub, "Cy").last(say.Lobby).tables


# A bot's seat


@pytest.mark.parametrize("answer", [None, False])
def test_without_the_openers_yes_a_watcher_gets_no_bots_seat_in_a_match(hub, clock, answer):
    (ann,) = seated(hub, 1, bots=1, target=500)
    bo = keyed(hub, "Bo")
    bo.enters()
    bo.says(say.WantSeat(True))
    bo.says(say.Answer("Bo", True))
    assert (ann.news.status.party.asking, bo.news.status.party.asking) == (["Bo"], [])
    if answer is not None:
        ann.says(say.Answer("Bo", answer))
        bo.leaves()
        bo.enters()
        bo.says(say.WantSeat(True))
        assert (ann.news.status.party.asking, "keeps its bots" in refusal(bo)) == ([], True)
    play_until(hub, clock, [ann], lambda: table_of(hub).whole_board.deals == 2)
    assert (players(bo), ann.news.status.can_undo) == (["Ann", "bot:normal"], True)


def test_between_games_only_the_opener_gives_a_bots_seat(hub, won):
    ann, bo = won
    cy = keyed(hub, "Cy")
    cy.enters()
    cy.says(say.WantSeat(True))
    for visitor in won:
        visitor.says(say.Ready(False))
    bo.says(say.Answer("Cy", True))
    assert (ann.room.asking, bo.room.asking) == (["Cy"], [])
    ann.says(say.Begin())
    assert players(cy) == ["Ann", "Bo", "bot:normal"]


def test_a_yes_is_for_one_asking(hub):
    (ann,) = seated(hub, 1, bots=1, target=500)
    bo = keyed(hub, "Bo")
    bo.enters()
    bo.says(say.WantSeat(True))
    ann.says(say.Answer("Bo", True))
    assert "will play from the next deal" in watching(bo.news.status)
    for wanted in False, True:
        bo.says(say.WantSeat(wanted))
    assert "have asked" in watching(bo.news.status)
    assert ann.news.status.party.asking == ["Bo"]


# Changed rules


@pytest.mark.parametrize("where", ["the last game", "the waiting room", "away for a moment"])
def test_begin_deals_nobody_into_rules_that_they_have_not_agreed_to(hub, won, where):
    ann, bo = won
    ann.says(say.Ready(False))
    if where == "the waiting room":
        bo.is_ready()
        ann.says(say.Ready(False))
    elif where == "away for a moment":
        bo.drops()
    ann.says(say.Change(CHANGED))
    if where == "away for a moment":
        bo = keyed(hub, "Bo")
    ann.says(say.Begin())
    assert refusal(ann) == "These rules still need a Ready from Bo."
    assert not hub.parties.get(1).in_play
    bo.says(say.Ready(False))
    bo.is_ready()
    ann.says(say.Begin())
    assert table_of(hub).header.options.open_hands


def test_a_change_of_seats_or_pace_holds_nobody_up(hub):
    ann, bo = gathered(hub, None, None, None)
    ann.says(say.Change(say.Plan("hiji", [None, None, None, "easy"], {}, "fast")))
    ann.says(say.Begin())
    assert players(bo)[:2] == ["Ann", "Bo"]


# Claims

CANNOT, PENG, HU = "258m258p28s12345z", "258m258p66s12345z", "123456789m99p45s"


def others_are_sent(store, clock, deal, hand, act):
    """All that Ann and a watcher get, and when, if Cy has this hand as Ann discards."""
    deal(["147m147p19s12345z", "369m369p28s12367z", hand], wall="6s 7z 7z")
    hub, began = Hub(store, clock), clock.now()
    ann, _, cy = seated(hub, 3, game="mahjong")
    di = keyed(hub, "Di")
    di.enters()
    sent = []
    for visitor in ann, di:
        visitor.guest.send = lambda message: sent.append((clock.now() - began, message))
    act(ann, cy)
    clock.advance(limits.IDLE_SECONDS - 1)
    hub.close()
    store.database.write(lambda db: db.execute("DELETE FROM tables"))
    return [(at, said(message)) for at, message in sent]


def said(message):
    """Without what differs from table to table, and whichever steps the events came in."""
    if isinstance(message, say.Progress):
        status = message.status
        events = [event for step in message.steps for event in step.events]
        return events, status.time_left, status.gone, status.played_by_bots
    return message


@pytest.mark.parametrize("going", ["drops", "leaves"])
def test_an_absent_guests_claim_changes_nothing_that_the_others_get(store, clock, deal, going):
    def act(ann, cy):
        getattr(cy, going)()
        ann.plays("discard 6s")

    could, could_not = (others_are_sent(store, clock, deal, hand, act) for hand in (PENG, CANNOT))
    assert could == could_not


@pytest.fixture
def three(hub, deal):
    def sit(hand):
        deal(["147m147p19s12345z", "369m369p28s12367z", hand], wall="6s 7z 7z")
        return seated(hub, 3, game="mahjong")

    return sit


def test_an_absent_guest_loses_no_win(hub, three):
    ann, _, cy = three(HU)
    cy.drops()
    ann.plays("discard 6s")
    assert table_of(hub).state()["winner"] == 2


@pytest.mark.parametrize("drops", [False, True])
def test_a_claim_that_is_open_runs_its_whole_time_and_ends_in_silence(hub, clock, three, drops):
    ann, bo, cy = three(PENG)
    ann.plays("discard 6s")
    clock.advance(5)
    if drops:
        cy.drops()
    clock.advance(limits.IDLE_SECONDS - 6)
    assert not bo.news.prompt
    clock.advance(1)
    assert bo.news.prompt
    assert (log(ann), ann.news.status.played_by_bots) == (["Cy has dropped out."] * drops, [])
    assert log(cy) == ["Your time to claim that tile ran out."] * (not drops)


def test_at_a_deserted_table_a_claim_waits_only_if_its_player_is_back_first(
    hub, store, clock, three
):
    ann, *_ = three(PENG)
    ann.plays("discard 6s")
    hub.close()
    hub = Hub(store, clock)
    cy = keyed(hub, "Cy")
    assert "peng 6s" in cy.news.prompt.moves
    cy.drops()
    assert keyed(hub, "Bo").all(say.Progress)[0].prompt, "he is shown no wait for her"
