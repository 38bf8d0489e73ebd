"""The tables that an earlier server kept must open for ever, and be played on."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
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
    claims = {seat: {**claim, "visit": None} for seat, claim in table["claims"].items()}
    record = [{**header, "rules": rules}, *moves]
    return {**table, "claims": claims, "record": record, "state": state}


def by_key(hub, claim):
    return Visitor(hub, claim["login"], claim["key"])


def by_code(hub, claim):
    visitor = Visitor(hub, "Stranger")
    assert not visitor.all(say.Seated)
    visitor.says(say.Rejoin(claim["code"]))
    return visitor


def test_the_unfinished_tables_open_whole(store, clock):
    tables = Hub(store, clock).hosted_tables.values()
    assert [as_released(summary(hosted)) for hosted in tables] == list(map(as_released, TABLES))
    assert [len(hosted.table.steps) for hosted in tables] == [90, 15, 13]
    assert store.saves.count() == 4


@pytest.mark.parametrize("way", [by_key, by_code])
@pytest.mark.parametrize("number", [1, 2, 3], ids=["match", "hiji", "mahjong"])
def test_guests_get_their_seats_back_and_play_on(store, clock, number, way):
    hub, kept, visitors = Hub(store, clock), TABLES[number - 1], []
    for seat, claim in kept["claims"].items():
        visitor = (way if claim["key"] else by_code)(hub, claim)
        seated = visitor.last(say.Seated)
        assert (seated.table, seated.seat, seated.note) == (number, int(seat), claim["note"])
        assert seated.players[seated.seat].name == claim["name"]
        assert visitor.code == claim["code"]
        visitors.append(visitor)
    play_on(hub.hosted_tables[number], visitors, clock, 5)
    hub.close()

    played = summary(hub.hosted_tables[number])
    assert len(played["record"]) >= len(kept["record"]) + 5
    assert as_released(played)["record"][: len(kept["record"])] == as_released(kept)["record"]
    assert played in map(summary, Hub(store, clock).hosted_tables.values())


def test_a_rack_is_as_its_player_left_it(store, clock):
    zoe = by_key(Hub(store, clock), TABLES[2]["claims"]["0"])
    rack = Rack.restored(zoe.last(say.Seated).note)
    assert " ".join(map(str, rack.tiles)) == "7m 1p 3p 6p 7p 3m 9p 1s 3s 7s 8s 2z 4z 1z"
    assert (rack.cursor, rack.sorted, rack.no_calls) == (5, False, True)
