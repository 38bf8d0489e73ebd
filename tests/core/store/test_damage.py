"""Damage to the file costs only what it touches, and the person is told what that was."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest import mock

import pytest

from parlour.core.game.errors import StoreError
from parlour.core.store import damage, mending
from parlour.core.store.home import Home
from parlour.core.store.store import Store
from tests.core.store.saving import begin, is_saved, move, resume, tamper, warnings_of
from tests.records.make import played
from tests.support import FakeClock, refused

SAMPLES = Path(__file__).parents[2] / "records"
PAGE = 4096
UNFINISHED = 4


def contents(store):
    games = {entry.id: store.saves.get(entry.id).text for entry in store.saves.entries()}
    return games, store.saves.player_totals()


class Sound:
    """A file of three finished games and one that is not, from which a fifth was deleted."""

    def __init__(self, folder):
        home = Home(folder, folder)
        with closing(Store(home, FakeClock())) as store:
            for seed, name in enumerate(["hiji", "mahjong", "hiji"]):
                begin(store, played(name, seed=seed, players=("Ann", "bot:random")))
            assert not begin(store, played("hiji", 30, seed=5, rules={"target": 500})).table.over
            store.saves.delete(begin(store, played("hiji", seed=9)).id)
            self.contents = contents(store)
        self.data = home.database.read_bytes()
        with closing(sqlite3.connect(home.database)) as db:
            self.roots = dict(db.execute("SELECT name, (rootpage - 1) * 4096 FROM sqlite_master"))

    def spoiled(self, *places, by=0xFF):
        data = bytearray(self.data)
        for at in places:
            data[at] ^= by
        return bytes(data)

    def without_page(self, at):
        at -= at % PAGE
        return self.data[:at] + bytes(PAGE) + self.data[at + PAGE :]

    def line_at(self, game, step):
        line = self.contents[0][game].splitlines()[step].encode()
        assert self.data.count(line[:200]) == 1
        return self.data.index(line[:200])


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return Sound(tmp_path_factory.mktemp("sound"))


@pytest.fixture
def opened(start, tmp_path_factory):
    """Gives a store on a file of these bytes."""

    def opened(data):
        home = Home(folder := tmp_path_factory.mktemp("damaged"), folder)
        home.database.write_bytes(data)
        return start(home)

    return opened


def assert_nothing_is_lost(store, sound, at):
    assert contents(store) == sound.contents, at
    game = resume(store, UNFINISHED)
    move(store, game)
    assert is_saved(store, game), at
    assert all("No game was lost" in warning for warning in warnings_of(store)), at
    store.close()


def test_a_spoiled_byte_of_the_header_costs_nothing(sound, opened):
    for at in [0, *range(16, 24), *range(27, 72, 4), 60, *range(100, 110)]:
        assert_nothing_is_lost(opened(sound.spoiled(at)), sound, at)


@pytest.mark.parametrize(("at", "by"), [(16, 0x30), (31, 0x20), (63, 0x06), (63, 0x04), (63, 0x80)])
def test_so_does_one_that_leaves_a_likely_number(sound, opened, at, by):
    assert_nothing_is_lost(opened(sound.spoiled(at, by=by)), sound, at)


@pytest.mark.parametrize(
    "words", [b"played REAL", b"INTEGER PRIMARY KEY AUTO", b"TABLE steps", b"T over", b" NOT NULL"]
)
@pytest.mark.parametrize("by", [0x01, 0xFF])
def test_a_spoiled_byte_of_the_schema_costs_nothing(sound, opened, words, by):
    store = opened(sound.spoiled(at := sound.data.index(words), by=by))
    assert_nothing_is_lost(store, sound, at)
    assert len(warnings_of(store)) == 1


def test_a_spoiled_byte_of_a_pages_own_header_costs_nothing(sound, opened):
    chance = random.Random(1)
    places = [sound.roots[name] + at for name in ("games", "steps", "latest") for at in (0, 4, 11)]
    places += [page + chance.randrange(12) for page in range(PAGE, len(sound.data), PAGE)]
    for at in places:
        assert_nothing_is_lost(opened(sound.spoiled(at, by=chance.randrange(1, 256))), sound, at)


@pytest.mark.parametrize("name", ["games", "latest", "steps", "sqlite_autoindex_steps_1"])
def test_rows_that_go_missing_in_silence_are_found_in_a_big_file(sound, opened, monkeypatch, name):
    monkeypatch.setattr(damage, "FEW_ROWS", -1)
    data = bytearray(sound.data)
    data[sound.roots[name] + 4] -= 1  # its number of cells
    assert contents(opened(data)) == sound.contents


def test_a_spoiled_byte_anywhere_costs_at_most_one_game_and_no_statistics(sound, opened):
    chance = random.Random(2)
    games, totals = sound.contents
    for at in chance.sample(range(len(sound.data)), 60):
        found, found_totals = contents(store := opened(sound.spoiled(at)))
        assert sum(found.get(number) != text for number, text in games.items()) <= 1, at
        assert (found_totals, found.keys() - games.keys()) == (totals, set()), at
        store.close()


@pytest.mark.parametrize("name", ["games", "results", "totals", "latest", "steps"])
def test_a_lost_page_that_others_repeat_is_made_again(sound, opened, name):
    store = opened(damaged := sound.without_page(sound.roots[name]))
    assert_nothing_is_lost(store, sound, name)
    assert (store.home.data / "games-damaged-1.sqlite").read_bytes() == damaged


def test_a_lost_first_page_costs_no_game(sound, opened):
    assert contents(opened(sound.without_page(0))) == sound.contents


def test_a_game_that_has_lost_moves_is_named_and_goes_on_from_before_them(sound, opened):
    store = opened(sound.spoiled(0, sound.line_at(UNFINISHED, 20)))
    game = resume(store, UNFINISHED)
    assert len(game.table.steps) == 20
    move(store, game)
    (warning,) = warnings_of(store)
    assert "3 games are whole. Game 4 has lost its later moves." in warning
    assert is_saved(store, game)


def test_a_game_that_has_lost_its_deal_is_named_and_still_counts(sound, opened):
    store = opened(sound.spoiled(0, sound.line_at(2, 0)))
    games, totals = contents(store)
    assert (sorted(games), totals) == ([1, 3, 4], sound.contents[1])
    assert "3 games are whole. Game 2 is lost." in warnings_of(store)[0]
    assert begin(store, played("hiji", 0)).id == 6


def test_a_file_that_is_cut_short_keeps_the_games_before_the_cut(sound, opened):
    store = opened(sound.data[: sound.line_at(3, 0) // PAGE * PAGE])
    games, totals = contents(store)
    assert (games[1], totals) == (sound.contents[0][1], sound.contents[1])
    assert "Games 3 and 4 are lost." in warnings_of(store)[0]


def test_the_game_in_play_gets_back_the_moves_that_its_save_has_lost(sound, opened):
    store = opened(sound.data)
    game = resume(store, UNFINISHED)
    store.database.close()
    store.home.database.write_bytes(sound.spoiled(0, sound.line_at(UNFINISHED, 20)))
    move(store, game)
    assert (game.id, is_saved(store, game)) == (UNFINISHED, True)


def test_moves_that_a_killed_parlour_left_in_the_log_are_kept(sound, opened, start, tmp_path):
    store = opened(sound.data)
    move(store, game := resume(store, UNFINISHED))
    left = shutil.copytree(store.home.data, tmp_path / "k", ignore=shutil.ignore_patterns("*-shm"))
    (left / "games.sqlite").write_bytes(sound.without_page(sound.roots["results"]))
    assert is_saved(there := start(Home(left, left)), game)
    assert "No game was lost" in warnings_of(there)[0]


@pytest.mark.parametrize("spoil", ["'{'", """replace(tally, '"wins"', '"winz"')"""])
def test_a_spoiled_total_is_added_up_again(sound, opened, spoil):
    one, twin = opened(sound.data), opened(sound.data)
    tamper(one.home, f"UPDATE totals SET tally = {spoil}")
    assert contents(one) == sound.contents
    for store in one, twin:
        begin(store, played("hiji", players=("Ann", "bot:random")))
    assert contents(one) == contents(twin)


def test_a_file_that_cannot_be_replaced_is_still_read_and_is_mended_later(sound, opened):
    store = opened(damaged := sound.spoiled(0))
    with mock.patch.object(mending, "_swap", side_effect=OSError(28, "No space left")):
        assert contents(store) == sound.contents
        move(store, game := resume(store, UNFINISHED))
    assert {path.read_bytes() for path in store.home.data.iterdir()} == {damaged}
    assert "No space left" in warnings_of(store)[0]
    move(store, game)
    assert is_saved(store, game)


def test_a_second_parlour_goes_on_in_the_mended_file(sound, opened, start):
    one = opened(sound.spoiled(0))
    two = start(one.home)
    move(one, game := resume(one, UNFINISHED))
    assert (is_saved(two, game), warnings_of(two)) == (True, [])


def test_a_damaged_file_of_a_newer_parlour_is_left_alone(sound, opened):
    store = opened(damaged := sound.spoiled(0, 63, by=0x10))
    with refused(StoreError, "newer Parlour"):
        store.saves.entries()
    assert store.home.database.read_bytes() == damaged


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*/*.sqlite")), ids=lambda p: p.parent.name)
def test_every_row_of_a_released_file_is_salvaged(opened, sample):
    def rows(db):
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: set(db.execute(f"SELECT * FROM {name}")) for (name,) in tables}

    data = sample.read_bytes()
    with mock.patch("secrets.token_hex", return_value="0"):  # a migration makes up some keys
        whole, mended = (opened(each).database.read(rows) for each in (data, b"?" + data[1:]))
    assert mended == whole


def test_a_host_is_told_when_guests_have_lost_something(start, home, clock):
    sample = SAMPLES / "format-4" / "tables.sqlite"
    with closing(sqlite3.connect(f"{sample.as_uri()}?immutable=1", uri=True)) as db:
        (root,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'all_time'"
        ).fetchone()
        (guests,) = db.execute("SELECT count(*) FROM guests").fetchone()
    data = bytearray(sample.read_bytes())
    data[(root - 1) * PAGE : root * PAGE] = bytes(PAGE)
    (home.data / sample.name).write_bytes(data)
    with closing(Store(home, clock, sample.name)) as store:
        kept = store.database.read(lambda db: db.execute("SELECT count(*) FROM guests").fetchone())
    assert kept == (guests,)
    assert "Some guests' tables, results" in warnings_of(store)[0]
