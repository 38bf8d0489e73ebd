"""A disk on which the write-ahead log's shared memory cannot be had."""

import _sqlite3
import ctypes
import shutil
import sqlite3
import sys
from contextlib import contextmanager

import pytest

from parlour.core.game.errors import StoreError
from parlour.core.store import connections
from parlour.core.store.home import Home
from tests.core.store.saving import begin, is_saved, move, resume, tamper, warnings_of
from tests.records.make import played
from tests.support import refused

POINTER = ctypes.c_void_p


class Vfs(ctypes.Structure):
    """`sqlite3_vfs`, as far as the function that replaces a system call."""

    _fields_ = (
        ("numbers", ctypes.c_int * 3),
        ("pointers", POINTER * 16),
        ("set_call", ctypes.CFUNCTYPE(ctypes.c_int, POINTER, ctypes.c_char_p, POINTER)),
    )


@contextmanager
def mapping_fails():
    """SQLite's every `mmap` fails, as on a file system that cannot share a file's pages."""
    try:
        find = ctypes.CDLL(getattr(_sqlite3, "__file__", None)).sqlite3_vfs_find
    except AttributeError:
        pytest.skip("this Python hides SQLite's own functions")
    find.restype = ctypes.POINTER(Vfs)
    vfs = find(None)
    fail = ctypes.CFUNCTYPE(ctypes.c_ssize_t)(lambda: -1)
    assert vfs.contents.set_call(vfs, b"mmap", fail) == sqlite3.SQLITE_OK
    try:
        yield
    finally:
        vfs.contents.set_call(vfs, b"mmap", None)


@contextmanager
def no_shared_memory():
    """SQLite locks with files, as it does on some network disks, and so offers no mapping."""
    if sys.platform == "win32":
        pytest.skip("SQLite cannot lock with files on Windows")
    connect = connections._connect
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            connections,
            "_connect",
            lambda uri: connect(f"{uri}?vfs=unix-dotfile" if uri.endswith(".sqlite") else uri),
        )
        yield


pytestmark = pytest.mark.parametrize("network", [mapping_fails, no_shared_memory])


def pragma(store, name):
    return store.database.read(lambda db: db.execute(f"PRAGMA {name}").fetchone()[0])


def test_two_parlours_save_in_a_new_home(store, start, home, network):
    with network():
        other = start()
        one, two = begin(store, played("hiji", 0)), begin(other, played("mahjong", 0))
        for _ in range(3):
            move(store, one)
            move(other, two)
        assert (is_saved(other, one), is_saved(store, two)) == (True, True)
        assert (pragma(store, "journal_mode"), pragma(store, "synchronous")) == ("delete", 2)
    assert warnings_of(store) == warnings_of(other) == []
    assert home.database.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("killed", [False, True])
def test_a_file_with_a_log_is_played_on(store, start, home, tmp_path_factory, network, killed):
    game = begin(store, played("hiji", 5))
    assert pragma(store, "journal_mode") == "wal"
    if not killed:
        store.close()
    moved = shutil.copytree(home.data, tmp_path_factory.mktemp("network") / "home")
    with network():
        there = start(Home(moved, moved))
        assert is_saved(there, game)
        move(there, game := resume(there))
        assert is_saved(start(Home(moved, moved)), game)
    assert warnings_of(there) == []


def test_a_newer_file_keeps_its_log(store, home, network):
    begin(store, played("hiji", 2))
    store.close()
    tamper(home, "PRAGMA user_version = 99")
    before = home.database.read_bytes()
    with network(), refused(StoreError, "newer Parlour"):
        store.saves.entries()
    assert home.database.read_bytes() == before
