"""Playing and saving games in a store, and meddling with its file."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from parlour.core.records import record
from parlour.core.store import connections
from parlour.core.store.autosave import Autosave
from parlour.tui.text.phrases import worded
from tests.records.make import go_on

CAUGHT_UP = "Saving works again, and nothing was lost."


def begin(store, table):
    game = Autosave(store.database, table)
    store.save_retry.save(game)
    return game


def resume(store, number=1):
    saved = store.saves.get(number)
    return Autosave(store.database, saved.read(), saved)


def move(store, game, moves=1):
    go_on(game.table, moves)
    store.save_retry.save(game)


def is_saved(store, game):
    return store.saves.get(game.id).text == record.write(game.table)


def warnings_of(store):
    return [worded(warning) for warning in store.warnings]


def tamper(home, script):
    with closing(sqlite3.connect(home.database)) as db:
        db.executescript(script)


@contextmanager
def read_only():
    """Open files as SQLite does when it may not write. Permissions would not stop root."""
    connect = connections._connect
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            connections,
            "_connect",
            lambda uri: connect(f"{uri}?mode=ro" if uri.endswith(".sqlite") else uri),
        )
        yield


@contextmanager
def locked(path):
    """Hold the write lock, as another program would."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield db
