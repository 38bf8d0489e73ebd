"""`parlour tables`, on the home of a hub that goes on running."""

import json
import time

import pytest
from click.testing import CliRunner

from parlour.core.game.errors import ParlourError
from parlour.core.hub import kept_tables, limits
from parlour.core.hub.hub import Hub
from parlour.core.store.store import Store
from parlour.tui.cli.group import parlour as commands
from parlour.tui.cli.tables import DAY
from tests.core.hub.test_hub import seated
from tests.core.hub.test_kept_tables import change, kept, leaves_a_game
from tests.core.hub.test_party import keyed, refusal
from tests.support import refused


@pytest.fixture
def store(clock):
    store = Store(clock=clock, database=kept_tables.DATABASE)
    yield store
    store.close()


@pytest.fixture
def ann(store, clock):
    """She is at table 2 with Bo, and Cy left table 1 a month ago."""
    hub = Hub(store, clock)
    leaves_a_game(keyed(hub, "Cy"))
    for table, column in ("tables", "used"), ("games", "played"):
        change(store, f"UPDATE {table} SET {column} = {time.time() - 31 * DAY}")
    ann, _ = seated(hub, 2)
    ann.plays("draw")
    return ann


def run(*arguments):
    return CliRunner().invoke(commands, ["tables", *arguments], catch_exceptions=False)


def test_the_list_shows_no_code_and_the_latest_first(ann):
    latest, older = map(json.loads, run("--json").stdout.splitlines())
    assert latest | {"used": None} == {
        "id": 2,
        "game": "hiji",
        "players": ["Ann", "Bo"],
        "used": None,
        "moves": 1,
        "games": 0,
        "private": False,
    }
    assert (older["players"], older["private"]) == (["Cy", "bot:normal"], True)
    assert "Ann, Bo" in run("2").stdout
    assert ann.code not in run().stdout


def test_a_table_in_play_is_removed_and_its_guests_are_told(ann, store, clock):
    assert "Removed 1 table." in run("--remove", "2", "2").stdout
    clock.advance(limits.TIDY_SECONDS)
    assert (refusal(ann), kept(store)) == ("The host has removed your table.", [1])


def test_idle_tables_are_listed_and_removed(ann, store):
    assert "no tables" in run("--idle", "32").stdout
    assert json.loads(run("--idle", "30", "--remove", "--json").stdout)["id"] == 1
    assert kept(store) == [2]


def test_a_table_is_not_idle_once_its_player_is_back_though_she_has_not_moved(ann, store):
    keyed(ann.hub, "Cy")
    run("--idle", "30", "--remove")
    assert kept(store) == [1, 2]


@pytest.mark.parametrize("number", [9, 0, 2**70])
def test_nothing_is_removed_without_a_clear_choice(ann, store, number):
    assert run("--remove").exit_code == 2
    with refused(ParlourError, f"There is no table {number}."):
        run("--remove", "1", str(number))
    assert kept(store) == [1, 2]


def test_a_damaged_table_is_listed_and_can_be_removed(ann, store):
    change(store, "UPDATE tables SET notes = '{' WHERE id = 1")
    assert "damaged" in run().stdout
    assert run("--idle", "1", "--remove").stdout == "No table was removed.\n"
    run("--remove", "1")
    assert (kept(store), store.saves.count()) == ([2], 1)


def test_a_home_with_no_server_is_left_as_it_is(parlour_home):
    assert run("--json").stdout == ""
    assert not list(parlour_home.iterdir())
