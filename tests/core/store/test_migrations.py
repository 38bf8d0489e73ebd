"""Migrations, on copies of the released databases."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from parlour.core.game.errors import StoreError
from parlour.core.store import schema
from tests.core.store.saving import (
    begin,
    is_saved,
    locked,
    move,
    read_only,
    resume,
    tamper,
    warnings_of,
)
from tests.records.make import played
from tests.support import refused

SAMPLES = Path(__file__).parents[2] / "records" / "format-1"
CURRENT = len(schema.MIGRATIONS)
ADD_STARS = (
    "CREATE TABLE stars (game INTEGER, why TEXT)",
    "INSERT INTO stars SELECT id, 'old; but good' FROM games",
)
FAIL_HALF_WAY = ("DELETE FROM steps", "DROP TABLE totals", "INSERT INTO nowhere VALUES (1)")


@pytest.fixture(params=["games.sqlite", "tables.sqlite"])
def released(request, home):
    return Path(shutil.copy(SAMPLES / request.param, home.database))


@pytest.fixture
def current(released, start):
    """A released file that has been brought up to today's format."""
    store = start()
    store.saves.count()
    store.close()
    return released


@pytest.fixture
def add(monkeypatch):
    """Adds migrations, as a later Parlour would."""
    return lambda *more: monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *more])


def rows(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def version(path):
    return rows(path, "PRAGMA user_version")[0][0]


def contents(path, tables=("games", "steps", "results", "totals")):
    return [rows(path, f"SELECT * FROM {table}") for table in tables]


def layout(path):
    found = rows(path, "SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name")
    return [sql.split() for (sql,) in found]


def test_a_new_file_is_laid_out_as_a_released_one_that_has_been_opened(store, released):
    assert store.saves.count() > 0
    store.close()
    migrated = layout(released), version(released)
    released.unlink()
    begin(store, played("hiji", 0))
    assert (layout(released), version(released)) == migrated


def test_a_released_file_keeps_its_games_and_figures(store, released):
    def kept():
        key = "player, kind, level"
        tallies = [
            (table, *named, json.loads(tally) | {"hands": None, "rulesets": None})
            for table in ("results", "totals")
            for *named, tally in rows(released, f"SELECT {key}, tally FROM {table} ORDER BY {key}")
        ]
        games, steps = contents(released, ("games", "steps"))
        return [game[:-1] for game in games], steps, tallies  # a table's notes have moved since

    before = kept()
    games = [store.saves.get(entry.id).read() for entry in store.saves.entries()]
    assert {bool(game.objection) for game in games} == {False}
    store.close()
    assert (kept(), version(released)) == (before, CURRENT)


def test_a_seats_note_and_a_daily_deal_get_todays_names(store, home):
    shutil.copy(SAMPLES.with_name("format-4") / "games.sqlite", home.database)
    notes = json.dumps({"rack 0": {"cursor": 5}, "title": "daily deal, 2026-12-30"})
    tamper(home, f"UPDATE games SET notes = iif(id = 4, '{notes}', '[spoiled')")
    assert store.saves.get(4).notes == {"seat 0": {"cursor": 5}, "daily_deal": "2026-12-30"}
    assert (store.saves.get(3).notes, warnings_of(store)) == ({}, [])


def test_a_released_file_is_changed_only_once(store, current):
    before = current.read_bytes()
    assert store.saves.player_totals()
    store.close()
    assert current.read_bytes() == before


def test_further_migrations_run_in_order_and_once(store, start, current, add):
    before = contents(current)
    add(ADD_STARS, ["UPDATE stars SET why = why || '!'"])
    entries = store.saves.entries()
    assert start().saves.entries() == entries
    stars = rows(current, "SELECT * FROM stars ORDER BY game")
    assert stars == sorted((entry.id, "old; but good!") for entry in entries)
    assert (contents(current), version(current)) == (before, CURRENT + 2)
    move(store, game := resume(store, store.saves.latest(unfinished=True).id))
    assert (resume(store, game.id).table.state(), warnings_of(store)) == (game.table.state(), [])


def test_a_new_file_is_made_by_running_them_all(store, home, add):
    add(ADD_STARS)
    assert store.saves.entries() == []
    begin(store, played("hiji", 0))
    assert (rows(home.database, "SELECT * FROM stars"), version(home.database)) == ([], CURRENT + 1)


def test_a_migration_that_fails_half_way_leaves_the_file_as_it_was(store, home, current, add):
    before = current.read_bytes()
    add(FAIL_HALF_WAY)
    with refused(StoreError, "no such table: nowhere"):
        store.saves.entries()
    begin(store, played("hiji", 0))
    store.close()
    (warning,) = warnings_of(store)
    assert "not being saved" in warning
    assert {path: path.read_bytes() for path in home.data.iterdir()} == {current: before}


def test_the_migrations_before_a_failing_one_are_kept(store, current, add):
    before = contents(current)
    add(ADD_STARS, FAIL_HALF_WAY)
    with refused(StoreError, "nowhere"):
        store.saves.count()
    assert (contents(current), version(current)) == (before, CURRENT + 1)


def test_an_older_file_that_cannot_be_written_is_read_as_if_migrated(store, released, add):
    before, games = released.read_bytes(), rows(released, "SELECT count(*) FROM games")
    add(ADD_STARS)
    with read_only():
        stars = store.database.read(lambda db: db.execute("SELECT count(*) FROM stars").fetchall())
    assert (stars, released.read_bytes()) == (games, before)


def test_a_migration_is_put_off_while_the_file_is_locked(store, current, add):
    add(ADD_STARS)
    with locked(current):
        game = begin(store, played("hiji", 0))
    assert (store.save_retry.behind, version(current)) == ([game], CURRENT)
    move(store, game)
    assert (is_saved(store, game), version(current)) == (True, CURRENT + 1)


def test_a_running_parlour_stops_writing_once_a_newer_one_has_migrated(
    store, start, home, add, monkeypatch
):
    game = begin(store, played("hiji", 2))
    add(ADD_STARS)
    start().saves.count()
    before = contents(home.database)
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:-1])
    move(store, game)
    assert "newer Parlour" in warnings_of(store)[0]
    assert contents(home.database) == before
