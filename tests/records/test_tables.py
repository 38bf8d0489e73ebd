"""The tables that an earlier server kept must open for ever, and be played on."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from parlour.core.hub import kept_tables
from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from parlour.core.hub.results import Identity
from parlour.core.play.sitting import Score
from parlour.core.store.home import Home
from parlour.core.store.store import Store
from parlour.tui.mahjong.rack import Rack
from tests.core.hub.test_hub import Visitor
from tests.records.make_tables import play_on, summary
from tests.support import FakeClock

SAMPLES = Path(__file__).with_name("format-1")
TABLES = json.loads((SAMPLES / "tables.json").read_bytes())
LATER_RULES = {"ruleset": "simple", "minimum": 0, "flowers": False, "limit": 0}
NO_FLOWERS = ("flowers", [[]] * 4)


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def store(tmp_path, clock):
    shutil.copy(SAMPLES / "tables.sqlite", tmp_path)
    with closing(Store(Home(tmp_path, tmp_path), clock, "tables.sqlite")) as store:
        yield store
    assert store.warnings == []


def as_released(table):
    """With its record as values, and without the defaults of what has been added since."""
    header, *moves = map(json.loads, table["record"])
    rules = dict(header["rules"].items() - LATER_RULES.items())
    state = {key: value for key, value in table["state"].items() if (key, value) != NO_FLOWERS}
    return {"record": [{**header, "rules": rules}, *moves], "state": state}


def by_key(hub, claim):
    return Visitor(hub, claim["login"], claim["key"])


def by_code(hub, claim):
    visitor = Visitor(hub, "Stranger")
    assert not visitor.all(say.Seated)
    visitor.says(say.Rejoin(claim["code"]))
    return visitor


def test_the_unfinished_tables_open_whole(store, clock):
    hub = Hub(store, clock)
    for number, kept in enumerate(TABLES, 2):
        opened = summary(hub.parties.get(number))
        assert as_released(opened) == as_released(kept)
        notes = opened["notes"]
        members = {member["code"]: member for member in notes["members"]}
        assert notes["plan"] == kept["plan"]
        assert list(notes["game"]["codes"]) == list(kept["claims"])
        for seat, claim in kept["claims"].items():
            assert members[notes["game"]["codes"][seat]].items() >= claim.items()
            assert notes["game"]["people"][seat]["name"] == claim["login"]
    assert [party.private for party in hub.parties] == [True, False, False]
    assert store.saves.count() == 4


def test_a_table_whose_game_had_ended_is_between_games(store, clock):
    (dee,) = store.database.read(lambda db: kept_tables.get(db, 1)).notes.members
    assert Visitor(Hub(store, clock), "Dee", dee.key).room.table.id == 1


@pytest.mark.parametrize("way", [by_key, by_code])
@pytest.mark.parametrize("number", [2, 3, 4], ids=["match", "hiji", "mahjong"])
def test_guests_get_their_seats_back_and_play_on(store, clock, number, way):
    hub, kept, visitors = Hub(store, clock), TABLES[number - 2], []
    for seat, claim in kept["claims"].items():
        visitor = (way if claim["key"] else by_code)(hub, claim)
        seated = visitor.last(say.Seated)
        assert (seated.table, seated.seat, seated.note) == (number, int(seat), claim["note"])
        assert seated.players[seated.seat].name == claim["name"]
        assert visitor.code == claim["code"]
        visitors.append(visitor)
    play_on(hub.hosted_tables[number], visitors, clock, 5)
    hub.close()

    played = summary(hub.parties.get(number))
    assert len(played["record"]) >= len(kept["record"]) + 5
    assert as_released(played)["record"][: len(kept["record"])] == as_released(kept)["record"]
    assert played == summary(Hub(store, clock).parties.get(number))


def test_a_rack_is_as_its_player_left_it(store, clock):
    zoe = by_key(Hub(store, clock), TABLES[2]["claims"]["0"])
    rack = Rack.restored(zoe.last(say.Seated).note)
    assert " ".join(map(str, rack.tiles)) == "7m 1p 3p 6p 7p 3m 9p 1s 3s 7s 8s 2z 4z 1z"
    assert (rack.cursor, rack.sorted, rack.no_calls) == (5, False, True)


def rewritten(folder, number, change):
    """A store on the first format's sample, in which one game's notes have been changed."""
    with closing(sqlite3.connect(shutil.copy(SAMPLES / "tables.sqlite", folder))) as db, db:
        (text,) = db.execute("SELECT notes FROM games WHERE id = ?", (number,)).fetchone()
        notes = json.loads(text)
        change(notes["table"])
        db.execute("UPDATE games SET notes = ? WHERE id = ?", (json.dumps(notes), number))
    return closing(Store(Home(folder, folder), FakeClock(), "tables.sqlite"))


def test_a_plan_without_its_bots_and_a_seat_without_its_login_are_filled_in(tmp_path):
    def change(table):
        table["plan"]["levels"] = [None, None]
        del table["claims"]["0"]["login"]

    with rewritten(tmp_path, 2, change) as store:
        notes = store.database.read(lambda db: kept_tables.get(db, 2)).notes
    assert (notes.plan.levels, notes.members[0].login) == ([None, "normal"], "Ann")


@pytest.mark.parametrize("damage", [{"claims": 7}, {"plan": None}, {"score": []}])
def test_damaged_notes_cost_only_their_own_table(tmp_path, damage):
    with rewritten(tmp_path, 2, lambda table: table.update(damage)) as store:
        tables = store.database.read(kept_tables.every)
        assert store.saves.get(2).read().steps
    assert sorted(table.id for table in tables if table.notes) == [1, 3, 4]
    assert len(tables) == 4


def opened(folder, sample, name="tables.sqlite"):
    shutil.copy(SAMPLES.with_name(sample) / name, folder / "tables.sqlite")
    return closing(Store(Home(folder, folder), FakeClock(), "tables.sqlite"))


def test_the_fourth_formats_scores_takeovers_and_keyless_guests_are_kept(tmp_path, clock):
    with opened(tmp_path, "format-4", "tables-in-play.sqlite") as store:
        hub = Hub(store, clock)
        ann = Visitor(hub, "Ann", "SHA256:ann")
        party = hub.parties.of(ann.guest)
        notes = party.notes()
        assert [member.name for member in notes.members] == ["Ann", "Bo", "Cy"]
        assert party.score.games == {"hiji": 1}
        assert sum(score.wins for score in party.score.scores["hiji"].values()) == 1
        assert party.scores()["Bo"] == Score(1, 175)
        (seat,) = notes.game.taken_over
        assert notes.game.people[seat] == Identity("SHA256:cy", "Cy")
        bo = Visitor(hub, "Bo")
        bo.says(say.Rejoin(notes.members[1].code))
        assert bo.guest.identity in notes.game.people.values()
        assert store.warnings == []


def test_the_fifth_formats_tables_open_whole(tmp_path, clock):
    kept = json.loads((SAMPLES.with_name("format-5") / "tables.json").read_bytes())
    with opened(tmp_path, "format-5") as store:
        hub = Hub(store, clock)
        between_games = hub.parties.get(1)
        assert (between_games.hosted, between_games.score.games) == (None, {"hiji": 1})
        for number in "234":
            kept[number]["notes"]["game"].setdefault("taken_back", False)
            assert summary(hub.parties.get(int(number))) == kept[number]
        assert store.warnings == []
