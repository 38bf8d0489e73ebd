import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Barrier

import pytest

from parlour.core.game.errors import Conflict, StoreError
from parlour.core.store.autosave import Autosave
from parlour.core.store.home import Home
from parlour.core.store.save_retry import RETRY
from parlour.core.store.store import Store
from tests.core.store.saving import (
    CAUGHT_UP,
    begin,
    is_saved,
    move,
    read_only,
    resume,
    tamper,
    warnings_of,
)
from tests.records.make import played
from tests.support import position, refused


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("name", ["hiji", "mahjong"])
def test_every_move_and_undo_is_on_disk_at_once(store, start, name):
    game, other = begin(store, played(name, 0)), start()
    for turn in range(1, 16):
        if turn % 7 == 0:
            game.table.undo()
        move(store, game, int(turn % 7 > 0))
        assert is_saved(other, game)
    assert resume(other).table.state() == game.table.state()
    (entry,) = other.saves.entries()
    assert (entry.moves, entry.practice) == (len(game.table.steps) - 1, True)


def test_notes_are_kept_and_are_no_move(store, start):
    game, other = begin(store, played("hiji", 2)), start()
    twin = resume(other)
    game.notes["order"] = ["R5"]
    game.sync()
    assert store.saves.get(1).notes == {"order": ["R5"]}
    move(other, twin)
    assert is_saved(store, twin)


@pytest.mark.parametrize("back", [0, 3600, 10**9])
def test_the_game_played_last_is_first_after_the_clock_goes_back(store, start, monkeypatch, back):
    def listed():
        return [(entry.id, entry.played) for entry in start().saves.entries(unfinished=True)]

    before = now = 1_800_000_000
    monkeypatch.setattr(time, "time", lambda: now)
    first, second = (begin(store, played("hiji", 1)) for _ in range(2))
    now -= back
    begin(store, played("hiji", 1))
    move(store, first)
    first.notes["order"] = ["R5"]
    store.save_retry.save(first)
    assert listed() == [(1, now), (3, now), (2, before)]
    assert store.saves.latest().id == first.id
    now = before + 60
    move(store, second)
    now += 60
    move(store, resume(store, 3))
    assert listed() == [(3, now), (2, now - 60), (1, before - back)]


@pytest.mark.parametrize("spoilt", ["'x'", "1e99"])
def test_a_bad_time_does_not_spread(store, home, spoilt):
    begin(store, played("hiji", 1))
    tamper(home, f"UPDATE games SET played = {spoilt}")
    begin(store, played("hiji", 1))
    assert {entry.id: bool(entry.game) for entry in store.saves.entries()} == {1: False, 2: True}


def test_looking_makes_no_file(store, home):
    assert (store.saves.entries(), store.saves.player_totals(), store.saves.count()) == ([], [], 0)
    assert list(home.data.iterdir()) == []


def test_two_parlours_play_side_by_side(store, start):
    other = start()
    one, two = begin(store, played("hiji", 0)), begin(other, played("mahjong", 0))
    for _ in range(3):
        move(store, one)
        move(other, two)
    assert is_saved(other, one)
    assert is_saved(store, two)


def test_parlours_may_start_at_the_same_moment_on_a_new_home(tmp_path):
    barrier = Barrier(3, timeout=30)

    def run(folder):
        game = played("hiji", 0)
        with closing(Store(Home(folder, folder))) as store:
            barrier.wait()
            save = Autosave(store.database, game)
            save.sync(patience=30)
            return save.id

    with ThreadPoolExecutor(3) as pool:
        for attempt in "abc":
            assert sorted(pool.map(run, [tmp_path / attempt] * 3)) == [1, 2, 3]


def test_the_second_to_move_in_one_game_is_told_and_the_save_stays_whole(store, start):
    first, other = begin(store, played("hiji", 2)), start()
    second = resume(other)
    move(store, first)
    with refused(Conflict, "another Parlour"):
        move(other, second, 3)
    assert is_saved(other, first)


def test_a_game_deleted_elsewhere_is_saved_whole_by_its_next_move(store, start):
    game = begin(store, played("hiji", 4))
    start().saves.delete(game.id)
    move(store, game)
    assert (game.id, is_saved(store, game)) == (2, True)


@pytest.mark.parametrize("trouble", [full_disk, read_only])
@pytest.mark.parametrize("earlier_games", [0, 1])
def test_a_failing_disk_is_told_once_and_caught_up(start, clock, trouble, earlier_games):
    with closing(start()) as before:
        for _ in range(earlier_games):
            begin(before, played("hiji", 1))
    store = start()
    with trouble():
        listed = store.saves.count()
        game = begin(store, played("hiji", 0))
        for _ in range(3):
            move(store, game)
            clock.advance(RETRY)
    assert listed == earlier_games
    (warning,) = warnings_of(store)
    assert "not being saved" in warning
    clock.advance(RETRY)
    assert (warnings_of(store)[1:], clock.pending) == ([CAUGHT_UP], 0)
    assert is_saved(start(), game)


def test_a_disk_that_fills_in_play_is_caught_up_on_leaving(store, start, clock):
    game = begin(store, played("hiji", 2))
    with full_disk():
        move(store, game)
    assert start().saves.entries()[0].moves == 2
    store.close()
    assert (is_saved(start(), game), clock.pending) == (True, 0)


def test_a_home_that_cannot_be_made_is_caught_up_once_it_can(start, tmp_path):
    (obstacle := tmp_path / "file").touch()
    store = start(Home(obstacle / "home", obstacle / "home"))
    game = begin(store, played("hiji", 0))
    assert store.save_retry.behind == [game]
    obstacle.unlink()
    move(store, game)
    assert is_saved(store, game)


def test_a_killed_parlours_moves_can_be_read_on_a_full_disk(store, start, home, tmp_path_factory):
    game = begin(store, played("hiji", 5))
    left = shutil.copytree(home.data, tmp_path_factory.mktemp("killed") / "home")
    with full_disk():
        found = is_saved(start(Home(left, left)), game)
    assert found


def test_unsaved_moves_become_a_copy_if_another_parlour_has_gone_on(store, start, clock):
    mine, other = begin(store, played("hiji", 2)), start()
    theirs = resume(other)
    with full_disk():
        move(store, mine, 3)
    move(other, theirs)
    clock.advance(RETRY)
    assert (theirs.id, is_saved(store, theirs)) == (1, True)
    assert (mine.id, is_saved(store, mine)) == (2, True)
    assert "another Parlour" in warnings_of(store)[1]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096].ljust(len(data), b"\xff"),
    ],
    ids=["text", "cut short", "pages"],
)
def test_a_ruined_database_is_kept_as_it_is_and_the_game_in_play_goes_on(store, home, spoil):
    game = begin(store, played("hiji", 2))
    store.database.close()
    home.database.write_bytes(damaged := spoil(home.database.read_bytes()))
    (older := home.data / "games-damaged-1.sqlite").write_bytes(b"older")
    assert store.saves.entries() == []
    move(store, game)
    assert is_saved(store, game)
    assert (home.data / "games-damaged-2.sqlite").read_bytes() == damaged
    assert older.read_bytes() == b"older"
    (warning,) = warnings_of(store)
    assert "Games may be missing" in warning
    assert "games-damaged-2.sqlite" in warning


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("ALTER TABLE games RENAME TO mine", "no such table: games"),
        ("ALTER TABLE games RENAME COLUMN played TO seen", "no such column: played"),
        ("PRAGMA application_id = 7", "another program's database"),
        ("PRAGMA application_id = 7; PRAGMA user_version = 9", "another program's database"),
    ],
)
def test_a_sound_database_that_cannot_be_used_is_told_and_untouched(store, home, script, cause):
    game = begin(store, played("hiji", 2))
    store.database.close()
    tamper(home, script)
    before = home.database.read_bytes()
    with refused(StoreError, cause):
        store.saves.entries()
    move(store, game)
    store.close()
    (warning,) = warnings_of(store)
    assert cause in warning
    assert {path: path.read_bytes() for path in home.data.iterdir()} == {home.database: before}


@pytest.mark.parametrize(
    "work",
    [lambda db: db.execute("SELEKT"), lambda db: b"\xff".decode()],
    ids=["statement", "decoding"],
)
def test_a_mistake_of_our_own_is_no_damage(store, work):
    game = begin(store, played("hiji", 2))
    with refused(StoreError, "Cannot write"):
        store.database.write(work)
    assert (is_saved(store, game), warnings_of(store)) == (True, [])


def test_a_move_and_an_undo_cost_the_same_late_in_a_game_as_early(store):
    def cost(game):
        """How many instructions SQLite runs for a move and its undoing."""
        ticks = []
        while 0 not in game.table.prompts or game.table.prompts[0].seconds:
            move(store, game)
        store.database.read(lambda db: db.set_progress_handler(lambda: ticks.append(1), 1))
        move(store, game)
        game.table.undo()
        store.save_retry.save(game)
        return len(ticks)

    game = begin(store, position("hiji", None, players=["Ann", "bot"], rules={"target": 5000}))
    cost(game)  # statements are prepared on first use
    early = cost(game)
    move(store, game, 300)
    assert 0 < cost(game) <= early
    assert is_saved(store, game)


def test_a_newer_database_is_refused_and_untouched(store, home):
    game = begin(store, played("hiji", 2))
    store.database.close()
    tamper(home, "PRAGMA user_version = 99")
    before = home.database.read_bytes()
    with refused(StoreError, "newer Parlour"):
        store.saves.entries()
    move(store, game)
    store.close()
    assert "not being saved" in warnings_of(store)[0]
    assert {path: path.read_bytes() for path in home.data.iterdir()} == {home.database: before}


@pytest.mark.parametrize(
    "change", ["players = x'22ff22'", "game = 'go'", "winner = 9", "played = 'x'", "started = 1e99"]
)
def test_a_bad_entry_hides_no_other(store, home, change):
    for _ in range(3):
        begin(store, played("hiji", 1))
    tamper(home, f"UPDATE games SET {change} WHERE id = 2")
    assert {e.id: bool(e.game) for e in store.saves.entries()} == {1: True, 2: False, 3: True}


def test_a_bad_move_spoils_only_its_own_game(store, home):
    bad, good = begin(store, played("hiji", 3)), begin(store, played("hiji", 3))
    tamper(home, "UPDATE steps SET line = '{' WHERE game = 1 AND step = 2")
    with refused(StoreError, "Game 1 is damaged at line 3"):
        resume(store, bad.id)
    store.saves.delete(bad.id)
    assert (store.saves.count(), is_saved(store, good), warnings_of(store)) == (1, True, [])


def test_bad_bookkeeping_does_not_cost_the_game(store, home):
    begin(store, played("hiji", 3))
    tamper(home, "UPDATE games SET revision = 'x', notes = '['")
    move(store, game := resume(store))
    assert is_saved(store, game)
