import json
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from parlour.core.store.store import Store
from parlour.tui import cli
from tests.core.store.saving import move, resume

SAMPLES = Path(__file__).parents[2] / "records" / "format-1"


@pytest.fixture
def run(monkeypatch, capsys):
    """Gives the status, output and errors of a command. In this process, which is quicker."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["parlour", *arguments])
        with pytest.raises(SystemExit) as done:
            cli.main()
        return done.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def database(parlour_home):
    return Path(shutil.copy(SAMPLES / "games.sqlite", parlour_home))


def tamper(database, script):
    with closing(sqlite3.connect(database)) as db:
        db.executescript(script)


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize(("command", "words"), [("games", "No games"), ("stats", "No game has")])
def test_an_empty_home_is_no_error(run, command, words):
    assert run(command)[1].startswith(words)
    assert run(command, "--json") == (0, "", "")


def test_games_are_listed_latest_first_with_a_damaged_one_among_them(run, database):
    tamper(database, "UPDATE games SET players = '' WHERE id = 2")
    games = objects(run("games", "--json")[1])
    assert [game["id"] for game in games] == [4, 3, 2, 1]
    assert games[2] == {"id": 2, "error": "This game is damaged."}
    known = {"game": "mahjong", "players": ["Ann", "bot:normal"], "moves": 21, "winner": 0}
    assert games[1] == games[1] | known | {"over": True, "practice": False}
    assert datetime.fromisoformat(games[1]["played"]).utcoffset() == timedelta(0)
    results = [line.split("  ")[-1] for line in run("games")[1].splitlines()]
    assert results[1:3] == ["9 moves in (practice)", "Ann won"]
    assert results[3].strip() == "damaged"


@pytest.mark.usefixtures("database")
def test_stats(run):
    rows = objects(run("stats", "--json")[1])
    assert [(r["player"], r["game"], r["level"], r["wins"], r["mean_call"]) for r in rows] == [
        ("Ann", "hiji", "normal", 0, None),
        ("Ann", "mahjong", "normal", 1, None),
    ]
    assert "1 (100%)" in run("stats")[1]


@pytest.mark.usefixtures("database")
@pytest.mark.parametrize(("which", "name"), [([], "mahjong-unfinished"), (["1"], "hiji-finished")])
def test_export_prints_the_record(run, which, name):
    assert run("export", *which) == (0, (SAMPLES / f"{name}.jsonl").read_text("utf-8"), "")


@pytest.mark.usefixtures("database")
def test_the_latest_game_is_the_one_played_last_whatever_the_clock_says(run, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 86_400.0)
    with closing(Store()) as store:
        move(store, resume(store, 2))
    first, *others = objects(run("games", "--json")[1])
    assert (first["id"], first["played"]) == (2, "1970-01-02T00:00:00+00:00")
    assert [game["id"] for game in others] == [4, 3, 1]
    assert run("export") == run("export", "2")


@pytest.mark.usefixtures("database")
def test_show_reads_an_export_whatever_the_locale(parlour, parlour_home):
    exported = parlour("export", "2", PARLOUR_HOME=str(parlour_home), PYTHONIOENCODING="ascii")
    state = json.loads(parlour("show", "--json", "-", stdin=exported.stdout).stdout)
    assert (state["players"][0], state["sizes"]) == ("Zoë", [4, 4, 5])


def test_a_damaged_game_is_exported_whole_and_named_with_its_line(run, database):
    tamper(database, "UPDATE steps SET line = '?' WHERE game = 2 AND step = 3")
    status, output, error = run("export", "2")
    assert (status, "Game 2 is damaged at line 4" in error) == (1, True)
    assert len(output.splitlines()) == 9


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_it_opens_before_that_line(parlour, parlour_home, database, command):
    tamper(database, "UPDATE steps SET line = '?' WHERE game = 2 AND step = 3")
    done = parlour(command, "2", "--plain", PARLOUR_HOME=str(parlour_home))
    assert (done.returncode, "line 4, and opens just before" in done.stdout) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["resume"], 1, "no unfinished game"),
        (["replay"], 1, "no saved game"),
        (["export"], 1, "no saved game"),
        (["resume", "7"], 1, "'parlour games' lists them"),
        (["replay", "7"], 1, "no saved game 7"),
        (["export", "9" * 30], 1, "no saved game 999"),
        (["resume", "last"], 2, "not a valid integer"),
        (["replay", "missing.jsonl"], 1, "missing.jsonl: Cannot read it"),
        (["replay", str(SAMPLES / "settings.toml")], 1, "line 1"),
        (["replay", str(SAMPLES / "hiji-finished.jsonl")], 1, "needs a terminal"),
    ],
)
def test_errors_name_their_cause(run, arguments, status, words):
    code, output, error = run(*arguments)
    assert (code, output) == (status, "")
    assert words in error
    assert len(error.splitlines()) <= 2


@pytest.mark.parametrize("command", ["games", "stats", "export", "resume", "replay"])
def test_a_newer_database_is_refused_and_untouched(run, database, command):
    tamper(database, "PRAGMA user_version = 99")
    before = database.read_bytes()
    status, _, error = run(command)
    assert (status, "newer Parlour" in error, database.read_bytes()) == (1, True, before)


def test_a_damaged_database_is_told_on_standard_error(run, database):
    database.write_bytes(b"rubbish" * 99)
    status, output, error = run("games", "--json")
    assert (status, output, "games-damaged-1.sqlite" in error) == (0, "", True)


@pytest.mark.usefixtures("database")
def test_only_mahjongs_stats_nest_the_same_figures_by_rule_set(run):
    hiji, mahjong = objects(run("stats", "--json")[1])
    nested = mahjong.pop("rulesets")
    assert mahjong["hands"].pop("accuracy") == []
    assert mahjong.keys() - hiji.keys() == {"hands"}
    assert {"player": "Ann", "game": "mahjong", "level": "normal", **nested["simple"]} == mahjong
    assert f"  Simple: won 1 of 1 (100%), points {mahjong['points']}\n" in run("stats")[1]


@pytest.mark.usefixtures("database")
def test_mahjongs_stats_give_the_figures_by_hand(run):
    with closing(Store()) as store:
        store.saves.keep_accuracy(3, "Ann", 0.9)
    counts = {"games": 1, "played": 1, "won": 1, "self_drawn": 0, "dealt_in": 0, "fan": 2}
    shares = {"won_share": 1, "self_drawn_share": 0, "dealt_in_share": 0, "mean_fan": 2}
    hands = objects(run("stats", "--json")[1])[1]["hands"]
    assert hands == {**counts, **shares, "placings": [0, 0, 0, 0], "accuracy": [0.9]}
    assert "  Hands won 1 of 1 (100%); Self-drawn 0 (0%); Dealt in 0 (0%);" in run("stats")[1]
    assert "  Latest accuracy 90%\n" in run("stats")[1]
