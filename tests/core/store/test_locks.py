"""Another program holds the write lock."""

from functools import partial

import pytest

from parlour.core.records import record
from parlour.core.store import database
from parlour.core.store.database import READ_PATIENCE, WRITE_PATIENCE, Locked
from parlour.core.store.save_retry import BRIEF_LOCK, CLOSING_PATIENCE, RETRY
from tests.core.store.saving import CAUGHT_UP, begin, is_saved, locked, move, tamper, warnings_of
from tests.records.make import go_on, played
from tests.support import refused


class Waiting:
    """Stands in for the database's clock, and adds up how long it has slept."""

    def __init__(self):
        self.seconds = 0.0
        self.meanwhile = lambda: None

    def monotonic(self):
        return self.seconds

    def sleep(self, seconds):
        self.seconds += seconds
        self.meanwhile()


@pytest.fixture(autouse=True)
def waiting(monkeypatch):
    monkeypatch.setattr(database, "time", waiting := Waiting())
    return waiting


def about(seconds):
    return pytest.approx(seconds, abs=0.01)


def test_sqlite_itself_never_waits(store):
    assert store.database.write(lambda db: db.execute("PRAGMA busy_timeout").fetchone()) == (0,)


def test_many_tables_wait_one_moment_between_them_and_are_caught_up(store, home, clock, waiting):
    games = [begin(store, played("hiji", 2)) for _ in range(5)]
    with locked(home.database):
        games.append(begin(store, played("mahjong", 0)))
        for game in games * 3:
            move(store, game)
            game.notes["turn"] = len(game.table.steps)
            store.save_retry.save(game)
        assert waiting.seconds == about(WRITE_PATIENCE)
        assert set(store.save_retry.behind) == set(games)
        clock.advance(BRIEF_LOCK + RETRY)
        assert waiting.seconds == about(3 * WRITE_PATIENCE)
        (warning,) = warnings_of(store)
        assert "not being saved" in warning
        assert "another program has locked it" in warning
    clock.advance(RETRY)
    assert all(is_saved(store, game) for game in games)
    assert (warnings_of(store)[1:], store.save_retry.behind, clock.pending) == ([CAUGHT_UP], [], 0)


def test_another_parlours_move_is_waited_for(store, home, waiting):
    game = begin(store, played("hiji", 2))
    with locked(home.database) as other:
        waiting.meanwhile = other.rollback
        move(store, game)
    assert (is_saved(store, game), store.save_retry.behind, warnings_of(store)) == (True, [], [])


def test_a_short_lock_is_caught_up_without_a_warning(store, home, clock):
    game, told = begin(store, played("hiji", 2)), []
    with locked(home.database):
        go_on(game.table, 1)
        store.save_retry.save(game, lambda: told.append(clock.now()))
    assert store.save_retry.behind == [game]
    clock.advance(BRIEF_LOCK)
    assert (is_saved(store, game), told, warnings_of(store)) == (True, [BRIEF_LOCK], [])


def test_one_short_lock_after_another_raises_no_warning(store, home, clock):
    game = begin(store, played("hiji", 2))
    for _ in range(3):
        with locked(home.database):
            move(store, game)
            clock.advance(BRIEF_LOCK * 0.6)
        move(store, game)
    assert (is_saved(store, game), warnings_of(store)) == (True, [])


def test_a_catching_up_by_another_game_is_told_too(store, home, clock):
    games, told = [begin(store, played("hiji", 2)) for _ in range(2)], []
    with locked(home.database):
        move(store, games[0])
        go_on(games[1].table, 1)
        store.save_retry.save(games[1], lambda: told.append(clock.now()))
    move(store, games[0])
    assert (is_saved(store, games[1]), told) == (True, [0])


def test_games_and_other_writes_wait_together_and_moves_go_first(store, home, clock, waiting):
    game, written = begin(store, played("hiji", 2)), []
    with locked(home.database):
        for name in "aba":
            store.save_retry.write(name, lambda db: None, partial(written.append, name))
        go_on(game.table, 1)
        store.save_retry.save(game, partial(written.append, "game"))
        assert (waiting.seconds, clock.pending) == (about(WRITE_PATIENCE), 1)
    clock.advance(BRIEF_LOCK)
    assert (written, warnings_of(store)) == (["game", "a", "b"], [])


def test_opening_and_reading_do_not_wait_for_a_writer(store, start, home, waiting):
    game = begin(store, played("hiji", 2))
    store.close()
    with locked(home.database):
        other = start()
        assert (is_saved(other, game), other.saves.player_totals()) == (True, [])
    assert waiting.seconds == 0


def test_a_reader_who_is_kept_out_is_told_soon(store, home, waiting):
    begin(store, played("hiji", 2))
    store.database.close()
    tamper(home, "PRAGMA journal_mode = DELETE")
    with locked(home.database), refused(Locked, "Cannot read"):
        store.saves.entries()
    assert waiting.seconds == about(READ_PATIENCE)
    assert (store.saves.count(), warnings_of(store)) == (1, [])


@pytest.mark.parametrize("later", ["retry", "closing"])
def test_a_discarded_game_goes_once_the_lock_does(store, home, clock, waiting, later):
    kept, *gone = (begin(store, played("hiji", 2)) for _ in range(3))
    with locked(home.database):
        store.save_retry.discard(gone[0])
        move(store, gone[1])
        store.save_retry.discard(gone[1])
        assert waiting.seconds == about(WRITE_PATIENCE)
        clock.advance(RETRY)
    if later == "retry":
        clock.advance(RETRY)
    else:
        store.close()
    assert [entry.id for entry in store.saves.entries()] == [kept.id]
    assert (warnings_of(store), clock.pending) == ([], 0)


def test_closing_waits_out_a_lock_of_a_second(store, home, waiting):
    game = begin(store, played("hiji", 2))
    with locked(home.database) as other:
        waiting.meanwhile = lambda: waiting.seconds > 1 and other.rollback()
        move(store, game)
        store.close()
    assert (is_saved(store, game), warnings_of(store)) == (True, [])


def test_closing_gives_up_in_the_end_and_keeps_the_game_as_a_record(store, home, waiting):
    game = begin(store, played("hiji", 2))
    with locked(home.database):
        move(store, game)
        store.save_retry.close()
        store.close()
    assert waiting.seconds == about(WRITE_PATIENCE + CLOSING_PATIENCE)
    not_saved, kept = warnings_of(store)
    (path,) = home.data.glob("unsaved-*.jsonl")
    assert ("not being saved" in not_saved, path.name in kept) == (True, True)
    assert record.load(path.read_bytes()).state() == game.table.state()
