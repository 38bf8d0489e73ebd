"""Seeded random evenings at a hub: whatever is said and whenever, its books stay straight."""

import random

import msgspec
import pytest

from parlour.core.hub import kept_tables, seating
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.hub import Hub
from parlour.core.play.history import Header
from parlour.core.records import record

PEOPLE = [("Ann", "a"), ("Bo", "b"), ("Cy", "b"), ("Ann", "c"), ("Mei", "m"), ("Di", None)]
WIRE = msgspec.json.Decoder(say.FromHub)


class Client:
    """Keeps what a guest's process would be showing."""

    def __init__(self, name, key):
        self.guest = Guest(name, key, self.hear, lambda: None)
        self.place = self.progress = None
        self.dismissed = False

    def hear(self, message):
        message = WIRE.decode(message.line())
        if isinstance(message, say.Lobby | say.Waiting | say.Seated):
            self.place, self.progress = message, None
        elif isinstance(message, say.Progress):
            assert isinstance(self.place, say.Seated), "news of a game that is not shown"
            self.progress = message
        self.dismissed |= isinstance(message, say.Farewell)


def any_plan(dice):
    others = [dice.choice([None, "normal", "random"]) for _ in range(3)]
    if dice.random() < 0.1:
        return say.Plan("mahjong", [None, *others], {}, "normal")
    levels = [None, *others[: dice.randint(1, 3)]]
    dice.shuffle(levels)
    return say.Plan("hiji", levels, {"target": dice.choice([0, 0, 100])}, "normal")


def any_message(dice, hub, client):
    """Mostly what this guest's screen offers, and now and then what a late key could send."""
    ids = [party.id for party in hub.parties] + hub.parties.tables_of(client.guest) or [1]
    codes = [s.reservation.code for h in hub.hosted_tables.values() for s in h.seats.values()]
    own = hub.parties.of(client.guest)
    lobby = [say.Open(any_plan(dice)), say.Rejoin(dice.choice(codes or ["X"]))]
    lobby += [say.Enter(dice.choice(ids))] * 6 + [say.Abandon(dice.choice(ids))]
    anywhere = [say.Leave(own.id if own else 0), say.Chat("hi"), say.WantSeat(False)]
    anywhere += [say.WantSeat(True)] * 3 + [say.Private(dice.random() < 0.2)] * 2
    anywhere += [say.Answer(name, dice.random() < 0.8) for name in own.roster.asking] if own else []
    room = [say.Begin(), say.Change(any_plan(dice)), say.Ready(False), *[say.Ready(True)] * 4]
    game = [say.Hold(True), say.Hold(False), say.Awake(), say.Note(1), *[say.Undo()] * 4]
    game += [say.Ready(True), say.Ready(False)]
    if dice.random() < 0.05:
        return dice.choice(lobby + anywhere + room + game)
    offered = {say.Lobby: lobby, say.Waiting: room + anywhere, say.Seated: game + anywhere}
    return dice.choice(offered[type(client.place)])


def play_on(hub, clients, clock, moves):
    for _ in range(moves):
        for client in clients:
            if client.progress and (prompt := client.progress.prompt) and not client.dismissed:
                table = hub.parties.of(client.guest).hosted.table
                hub.hear(
                    client.guest, say.Submit(prompt.id, str(table.bot_move(client.place.seat)))
                )
        clock.advance(2)


def check(hub, clients):
    for client in clients:
        parties = [party for party in hub.parties if client.guest in party.attendees]
        assert len(parties) <= 1, "at two tables"
        where = say.Lobby
        if parties:
            where = say.Waiting if parties[0].is_waiting(client.guest) else say.Seated
        assert isinstance(client.place, where), "shown the wrong screen"
        if where is say.Seated:
            hosted = parties[0].hosted
            seat = hosted.guests[client.guest]
            code = "" if seat is None else hosted.seats[seat].reservation.code
            assert client.place.seat == seat, "shown another seat"
            assert client.progress.status.rejoin_code == code, "shown another's code"
            assert bool(client.progress.record) == hosted.table.over, "a record before the end"
    for party in hub.parties:
        attendees, members = party.attendees.values(), party.seating.members
        assert party.attendees or party.notes().owners, "an empty table stays"
        assert not party.private or len(party.attendees) <= 1, "a private table is watched"
        assert set(party.attendees) <= set(hub.guests), "a guest who has gone stays"
        assert len({each.name for each in attendees}) == len(attendees), "one name twice"
        assert party.seating.free_seats >= 0, "more members than seats"
        assert all(each.reservation in members for each in attendees if each.reservation), (
            "no member"
        )
        if hosted := party.in_play:
            assert sorted(hosted.seats) == list(hosted.table.header.people), "a seat unreserved"
            for number, seat in hosted.seats.items():
                assert seat.present == (number in hosted.guests.values()), "presence is wrong"
                assert seat.reservation in members, "a player is no member"
        else:
            absent = [member for member in members if not party.roster.holder(member)]
            assert all(member in party._kept for member in absent), "a seat kept for nobody"


def restart(hub, store, clock):
    """As after a kill: nobody is told, and every table must open as it was."""

    def state(party):
        hosted = party.in_play
        notes = party.notes()
        game = hosted and (record.write(hosted.table), notes.game)
        return notes.plan, notes.members, notes.score, notes.private, game

    before = {party.id: state(party) for party in hub.parties if party.notes().owners}
    hub.close()
    hub = Hub(store, clock)
    kept = {table.id: hub.parties.get(table.id) for table in store.database.read(kept_tables.every)}
    assert {number: state(kept[number]) for number in before} == before, "a table changed"
    assert store.saves.count() <= len(kept), "a game has no table"
    return hub


@pytest.mark.parametrize("seed", range(6))
def test_a_random_evening(store, clock, monkeypatch, seed):
    dice = random.Random(seed)
    monkeypatch.setattr(
        seating, "new_game", lambda g, p, o: Header(g, tuple(p), o, seed=dice.randrange(10**6))
    )
    hub, clients = Hub(store, clock), []
    for _ in range(200):
        roll = dice.random()
        if not clients or roll < 0.1:
            if len(clients) < 6:
                clients.append(Client(*dice.choice(PEOPLE)))
                hub.arrive(clients[-1].guest)
        elif roll < 0.13:
            dice.choice(clients).dismissed = True
        elif roll < 0.135:
            hub, clients = restart(hub, store, clock), []
        elif roll < 0.16:
            clock.advance(dice.choice([1, 16, 61]))
        elif roll < 0.3:
            play_on(hub, clients, clock, dice.choice([1, 10, 25]))
        else:
            client = dice.choice(clients)
            hub.hear(client.guest, any_message(dice, hub, client))
        for client in [each for each in clients if each.dismissed]:
            clients.remove(client)
            hub.depart(client.guest)
        check(hub, clients)
    hub.close()
