"""What is saved soon reaches the file itself, and its log never takes the disk."""

import shutil
import sqlite3
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from parlour.core.store import connections, flusher
from parlour.core.store.home import Home
from tests.core.store.saving import begin, is_saved, move, warnings_of
from tests.records.make import played


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr(flusher, "DELAY", 0)


@pytest.fixture
def never(monkeypatch):
    monkeypatch.setattr(flusher, "DELAY", 3600)


@pytest.fixture
def copied(start, home, tmp_path_factory):
    """Gives a store on a plain copy of the file, without its log."""

    def copied():
        folder = tmp_path_factory.mktemp("copy")
        shutil.copy(home.database, folder)
        return start(Home(folder, folder))

    return copied


def flush(store):
    """Wait until the thread has ended of its own accord."""
    if thread := store.database._flusher._thread:
        thread.join(30)
        assert not thread.is_alive()


def log_size(home):
    return home.database.with_name("games.sqlite-wal").stat().st_size


def test_a_copy_of_the_file_has_every_move_and_then_nothing_runs(store, copied):
    game = begin(store, played("hiji", 0))
    move(store, game, 3)
    flush(store)
    assert is_saved(copied(), game)
    assert flusher.DELAY <= 1


def test_a_reader_puts_the_flush_off_only_while_it_reads(store, home, copied, monkeypatch):
    monkeypatch.setattr(flusher, "DELAY", 0.01)
    game = begin(store, played("hiji", 0))
    with closing(sqlite3.connect(home.database)) as other:
        other.executescript("BEGIN; SELECT * FROM games")
        move(store, game)
        time.sleep(0.1)
    flush(store)
    assert is_saved(copied(), game)


def test_leaving_flushes_though_another_parlour_has_the_file_open(store, start, copied, never):
    game = begin(store, played("hiji", 0))
    assert start().saves.count() == 1
    move(store, game)
    store.close()
    assert is_saved(copied(), game)


def test_moves_are_saved_while_a_flush_waits_for_the_disk(store, copied, at_once, monkeypatch):
    game = begin(store, played("hiji", 0))
    flush(store)
    waiting, done = threading.Event(), threading.Event()
    existing = connections.existing

    def slow(path):
        db = existing(path)
        db.set_trace_callback(lambda sql: "checkpoint(" in sql and (waiting.set(), done.wait(30)))
        return db

    monkeypatch.setattr(connections, "existing", slow)
    move(store, game)
    assert waiting.wait(30)
    move(store, game)
    assert (is_saved(store, game), store.unsaved_games) == (True, [])
    done.set()
    flush(store)
    assert is_saved(copied(), game)


def test_it_is_never_a_move_that_begins_the_log_afresh(store, home, never, monkeypatch):
    def salt():
        """It changes when the log begins afresh, which waits for the disk."""
        return home.database.with_name("games.sqlite-wal").read_bytes()[16:24]

    monkeypatch.setattr(flusher, "LONG_LOG", 100_000)
    game, salts = begin(store, played("hiji", 0, rules={"target": 500})), set()
    for _ in range(20):
        assert store.database._flusher._flush()
        assert log_size(home) < 110_000
        salts.add(before := salt())
        move(store, game)
        assert salt() == before
    assert len(salts) > 1


@pytest.mark.parametrize("room", [400_000, 3_000_000])
def test_the_log_leaves_room_on_a_small_disk(store, home, never, monkeypatch, room):
    def free():
        return room - sum(path.stat().st_size for path in home.data.iterdir())

    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free()))
    game = begin(store, played("hiji", 0, rules={"target": 5000}))
    for _ in range(200):
        move(store, game)
        assert free() > 0
    assert (is_saved(store, game), warnings_of(store)) == (True, [])


def test_macos_is_asked_to_write_through_to_the_disk(store):
    assert store.database.write(lambda db: db.execute("PRAGMA fullfsync").fetchone()) == (1,)
