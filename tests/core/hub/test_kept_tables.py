"""No table is lost: whose it is, how it rests and wakes, and the only ways in which it goes."""

import gc
import sqlite3
import weakref
from contextlib import closing

import pytest
from msgspec.structs import replace

from parlour.core.game.errors import StoreError
from parlour.core.hub import kept_tables, limits
from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from parlour.core.store.database import Database
from parlour.core.store.phrases import Storage
from parlour.core.store.save_retry import RETRY
from parlour.tui.text.phrases import worded
from tests.core.hub.test_hub import Visitor, hub, seated, table_of
from tests.core.hub.test_party import keyed, log, play_until, refusal, won

__all__ = ["hub", "won"]


def rest(clock):
    clock.advance(limits.AWAKE_SECONDS + limits.TIDY_SECONDS)


def restarted(hub, store, clock):
    """As `serve` stops: the guests go only after they have been told."""
    hub.stop()
    for guest in hub.guests[:]:
        hub.depart(guest)
    return Hub(store, clock)


def listed(visitor):
    return visitor.last(say.Lobby).tables


def kept(store):
    return sorted(table.id for table in store.database.read(kept_tables.every))


def parting(visitor):
    return " ".join(map(worded, visitor.guest.parting))


def leaves_a_game(visitor):
    visitor.opens(None, "normal")
    visitor.leaves()


def change(store, statement):
    with closing(sqlite3.connect(store.database.path)) as db, db:
        db.execute(statement)


def failing(patch, method):
    def fail(*_):
        raise StoreError(Storage.CANNOT_READ(path="tables.sqlite", cause="I/O error"))

    patch.setattr(Database, method, fail)


# Whose a table is


@pytest.mark.parametrize("resting", [False, True])
def test_names_on_one_key_share_neither_seats_nor_a_limit(hub, store, clock, monkeypatch, resting):
    monkeypatch.setattr(limits, "TABLES_A_GUEST", 1)
    names = "Ann", "Bo", "Cy", "Di"
    for name in names:
        visitor = Visitor(hub, name, "the family's key")
        assert listed(visitor) == []
        visitor.says(say.Enter(1))
        assert not visitor.all(say.Seated)
        visitor.opens(None, "normal")
        visitor.drops()
        if resting:
            rest(clock)
    tables = [Visitor(hub, name, "the family's key").last(say.Seated).table for name in names]
    assert tables == kept(store) == [1, 2, 3, 4]


def test_another_name_on_the_key_only_watches_an_absent_guests_seat(hub):
    ann, _ = seated(hub, 2)
    ann.drops()
    sister = Visitor(hub, "Cy", "key of Ann")
    sister.enters()
    assert sister.last(say.Seated).seat is None


# Limits


@pytest.mark.parametrize("key", ["a key", None])
def test_at_a_guests_limit_a_new_table_is_refused_until_one_is_abandoned(hub, store, clock, key):
    ann = Visitor(hub, "Ann", key)
    for _ in range(limits.TABLES_A_GUEST):
        leaves_a_game(ann)
        clock.advance(10)
    ann.opens(None, "normal")
    assert refusal(ann) == "You have 10 tables already. Finish or abandon one first."
    assert [table.id for table in listed(ann)] == kept(store)[::-1] == [*range(10, 0, -1)]
    for number in 1, 10:  # one that rests, and one that is awake
        ann.says(say.Abandon(number))
    ann.opens(None, "normal")
    assert kept(store) == [*range(2, 10), 11]
    assert store.saves.count() == 9


def test_at_the_servers_limit_a_new_table_is_refused(hub, store, clock, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    for name in "Ann", "Bo":
        leaves_a_game(Visitor(hub, name))
    rest(clock)
    cy = keyed(hub, "Cy")
    cy.opens(None, "normal")
    assert "keeps 2 tables already" in refusal(cy)
    assert kept(store) == [1, 2]


# Resting


def test_a_deserted_table_leaves_the_memory_and_is_resumed_from_the_lobby(hub, clock):
    (ann,) = seated(hub, 1, bots=1)
    ann.plays("draw")
    events, table = ann.events, weakref.ref(table_of(hub))
    ann.leaves()
    (awake,) = listed(ann)
    rest(clock)
    clock.after(1, lambda: None)  # at which this clock forgets its cancelled timers
    gc.collect()
    assert (table(), list(hub.parties)) == (None, [])
    assert [(t.id, t.yours, t.deserted, t.own_moves) for t in listed(ann)] == [(1, True, True, 1)]
    assert listed(ann) == [replace(awake, last_used=pytest.approx(awake.last_used, abs=60))]
    ann.heard.clear()
    ann.says(say.Enter(1))
    assert ann.events == events


def test_with_many_awake_the_deserted_rest_at_once(hub, clock, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_AWAKE", 2)
    ann = keyed(hub, "Ann")
    for _ in range(3):
        ann.opens(None, "normal")
    clock.advance(limits.TIDY_SECONDS)
    assert list(hub.hosted_tables) == [3]


def test_a_start_opens_no_table_and_an_arrival_only_the_latest(hub, store, clock):
    ann = keyed(hub, "Ann")
    for _ in range(3):
        leaves_a_game(ann)
    hub = restarted(hub, store, clock)
    assert not hub.hosted_tables
    keyed(hub, "Ann")
    assert list(hub.hosted_tables) == [3]


def test_the_latest_table_is_the_one_last_sat_at_with_or_without_a_move(hub, store, clock):
    ann = keyed(hub, "Ann")
    for _ in range(2):
        leaves_a_game(ann)
    ann.says(say.Enter(1))
    assert keyed(restarted(hub, store, clock), "Ann").last(say.Seated).table == 1


def test_a_guest_with_no_key_comes_back_to_each_resting_table_by_its_code(hub, clock):
    ann = Visitor(hub, "Ann")
    codes = []
    for _ in range(2):
        leaves_a_game(ann)
        codes.append(ann.code)
    ann.drops()
    rest(clock)
    back = Visitor(hub, "Ann")
    back.says(say.Rejoin(codes[0].lower()))
    back.leaves()
    assert [table.id for table in listed(back)] == [1], "a code gets one seat, and no other"
    back.says(say.Rejoin(codes[1]))
    assert (back.last(say.Seated).table, back.wrong) == (2, [])


def test_a_table_stays_in_memory_until_it_is_saved(hub, store, clock):
    (ann,) = seated(hub, 1, bots=1)
    with pytest.MonkeyPatch.context() as patch:
        failing(patch, "write")
        ann.plays("draw")
        ann.drops()
        rest(clock)
        assert hub.hosted_tables
    clock.advance(RETRY + limits.TIDY_SECONDS)
    assert not hub.hosted_tables
    assert keyed(hub, "Ann").events == ann.events


def test_tables_that_could_not_be_read_are_listed_once_they_can(hub, store, clock):
    leaves_a_game(keyed(hub, "Ann"))
    rest(clock)
    with pytest.MonkeyPatch.context() as patch:
        failing(patch, "read")
        ann = keyed(hub, "Ann")
        ann.says(say.Rejoin("AAAAAAAA"))
        assert ("Try again later" in refusal(ann), ann.wrong, listed(ann)) == (True, [], [])
    clock.advance(limits.TIDY_SECONDS)
    assert [table.id for table in listed(ann)] == [1]


def test_a_damaged_game_is_kept_and_can_be_abandoned(hub, store, clock):
    leaves_a_game(keyed(hub, "Ann"))
    rest(clock)
    change(store, "UPDATE steps SET line = 'x'")
    ann = keyed(hub, "Ann")
    assert "cannot be opened again" in refusal(ann)
    assert (kept(store), len(store.warnings)) == ([1], 1)
    ann.says(say.Abandon(1))
    assert (kept(store), listed(ann)) == ([], [])


def test_a_game_in_play_replaces_a_save_that_has_changed_under_it(hub, store, clock):
    ann, _ = seated(hub, 2)
    change(store, "UPDATE games SET revision = revision + 7")
    ann.plays("draw")
    assert (ann.all(say.Refused), store.saves.count()) == ([], 1)
    assert len(ann.events) > len(ann.all(say.Progress)[0].steps[0].events)
    assert keyed(restarted(hub, store, clock), "Ann").events == ann.events


def test_a_lost_index_is_made_again(hub, store, clock):
    seated(hub, 2)
    hub.close()
    change(store, "DELETE FROM seats WHERE name = 'Ann'")
    assert keyed(Hub(store, clock), "Ann").all(say.Seated)


# Abandoning a seat among others


@pytest.mark.parametrize("resting", [False, True])
def test_a_shared_game_goes_only_when_all_have_given_it_up(hub, store, clock, resting):
    ann, bo = seated(hub, 2)
    for visitor in ann, bo:
        visitor.leaves()
    if resting:
        rest(clock)
    keyed(hub, "Cy").says(say.Abandon(1))
    ann.says(say.Abandon(1))
    ann.says(say.Rejoin(ann.code))
    assert (listed(ann), ann.wrong, kept(store)) == ([], [True], [1])
    bo.enters()
    assert bo.news.status.played_by_bots == [0]
    bo.leaves()
    bo.says(say.Abandon(1))
    assert (kept(store), store.saves.count()) == ([], 0)


def test_giving_up_a_seat_escapes_no_result(hub, clock):
    ann, bo = seated(hub, 2)
    ann.leaves()
    ann.says(say.Abandon(1))
    assert log(bo)[-1] == "Ann gives up the seat, and a bot plays it to the end."
    ann.heard.clear()
    play_until(hub, clock, [bo], lambda: table_of(hub).over)
    assert len(hub.book.standings(bo.guest.identity).tonight["hiji"]) == 2
    bo.is_ready()
    assert bo.room.table.free_seats == 1


# Between games


@pytest.mark.parametrize("how", ["a stop", "a kill", "everybody drops"])
@pytest.mark.parametrize("waiting", [False, True])
def test_a_table_between_games_is_kept_with_its_score(hub, store, clock, won, how, waiting):
    if waiting:
        for visitor in won:
            visitor.says(say.Ready(False))
    if how == "a stop":
        hub = restarted(hub, store, clock)
        assert "is kept" in worded(won[0].last(say.Farewell).reason)
    elif how == "a kill":
        hub.close()
        hub = Hub(store, clock)
    else:
        for visitor in won:
            visitor.drops()
    clock.advance(1000)
    bo = keyed(hub, "Bo")
    clock.advance(limits.REGATHERING_SECONDS - 1)
    ann = Visitor(hub, "Ann")
    ann.says(say.Rejoin(won[0].code))
    assert (bo.room.opener, bo.room.table.games) == ("Ann", 1)
    assert [seat.score.wins for seat in bo.room.table.seats] == [1, 0, 0]
    for visitor in ann, bo:
        visitor.is_ready()
    ann.plays("hu")
    assert (bo.news.status.sitting.scores[0].wins, store.saves.count()) == (2, 1)


def test_with_fewer_seats_one_who_is_away_gives_way_to_those_who_are_there(hub, store, clock, won):
    bo = keyed(restarted(hub, store, clock), "Bo")
    bo.says(say.Change(say.Plan("hiji", [None, "easy"], {}, "normal")))
    assert [seat.player.name for seat in bo.room.table.seats][:1] == [bo.room.opener] == ["Bo"]


def test_a_table_that_all_have_left_between_games_leaves_nothing(hub, store, won):
    for visitor in won:
        visitor.leaves()
    assert (kept(store), store.saves.count()) == ([], 0)


# The host


def test_a_table_that_the_host_removes_closes_and_is_never_saved_again(hub, store, clock):
    cy = keyed(hub, "Cy")
    leaves_a_game(cy)
    rest(clock)
    ann, bo = seated(hub, 2)
    for number in 1, 2:
        store.database.write(lambda db, number=number: kept_tables.remove(db, number))
    ann.plays("draw")  # before the server has noticed
    assert (kept(store), store.saves.count()) == ([], 0)
    clock.advance(limits.TIDY_SECONDS)
    assert refusal(ann) == refusal(bo) == "The host has removed your table."
    assert isinstance(ann.heard[-2], say.Lobby)
    assert listed(ann) == listed(cy) == []
    leaves_a_game(keyed(restarted(hub, store, clock), "Ann"))
    assert kept(store) == [3]


# Parting


@pytest.mark.parametrize("how", ["drop", "quit", "stop", "same key", "code"])
def test_every_way_of_parting_gives_the_code(hub, store, clock, how):
    ann, bo = seated(hub, 2)
    if how == "quit":
        ann.leaves()
    elif how == "stop":
        hub.stop()
    elif how == "same key":
        keyed(hub, "Ann")
    elif how == "code":
        keyed(hub, "Cy").says(say.Rejoin(ann.code))
    ann.drops()
    assert f"your seat at HIJI is {ann.code}." in parting(ann)
    assert bo.code not in parting(ann)


def test_a_guest_with_no_key_parts_with_every_code_and_one_with_no_seat_with_none(hub, clock):
    ann, bo = Visitor(hub, "Ann"), Visitor(hub, "Bo")
    codes = []
    for _ in range(3):
        leaves_a_game(ann)
        codes.append(ann.code)
        clock.advance(40)
    ann.says(say.Abandon(2))
    for visitor in ann, bo:
        visitor.drops()
    assert [code in parting(ann) for code in codes] == [True, False, True]
    assert parting(bo) == ""
