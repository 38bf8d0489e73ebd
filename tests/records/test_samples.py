"""Files that an earlier Parlour wrote must open for ever."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from parlour.core.records import record
from parlour.core.store.home import Home
from parlour.core.store.store import Store

SAMPLES = Path(__file__).with_name("format-1")


@pytest.fixture
def store(tmp_path):
    folder = shutil.copytree(SAMPLES, tmp_path / "home")
    with closing(Store(Home(folder, folder))) as store:
        yield store
    assert store.warnings == []


@pytest.mark.parametrize(
    ("number", "name", "winner", "sizes"),
    [
        (1, "hiji-finished", 1, [7, 0]),
        (2, "hiji-unfinished", None, [4, 4, 5]),
        (3, "mahjong-finished", 0, [11, 13]),
        (4, "mahjong-unfinished", None, [10, 13, 13]),
    ],
)
def test_a_record_and_its_save_open(store, number, name, winner, sizes):
    state = record.load((SAMPLES / f"{name}.jsonl").read_bytes()).state()
    assert (state["winner"], state["sizes"], state["practice"]) == (winner, sizes, winner is None)
    assert store.saves.get(number).read().state() == state


def test_the_list_and_the_statistics_open(store):
    assert [entry.id for entry in store.saves.entries(unfinished=True)] == [4, 2]
    results = [(s.player, s.game, s.tally.recent) for s in store.saves.player_totals()]
    assert results == [("Ann", "hiji", "L"), ("Ann", "mahjong", "W")]


@pytest.mark.parametrize("version", [3, 4, 5])
def test_a_later_database_opens_with_its_hands_accuracy_and_mistakes(tmp_path, version):
    shutil.copy(SAMPLES.with_name(f"format-{version}") / "games.sqlite", tmp_path)
    with closing(Store(Home(tmp_path, tmp_path))) as store:
        games = [store.saves.get(number).read() for number in (1, 2, 3, 4)]
        assert [game.over for game in games] == [True, False, True, False]
        assert store.mistakes.next_unsolved("hiji") == (1, 2)
        _, mahjong = store.saves.player_totals()
    assert (mahjong.tally.hands.won, mahjong.tally.hands.fan, mahjong.accuracy) == (1, 2, (0.875,))


def test_the_settings_open(store):
    values = store.settings.values
    assert (values.name, values.pace, values.players) == ("Zoë", "fast", ("Zoë", "bot:random"))
    assert values.rules["hiji"]["call_seconds"] == 5
