import json
import shlex
import sys
from contextlib import suppress
from functools import partial
from unittest import mock

import msgspec
import pytest
from click.testing import CliRunner

from parlour.core.game.errors import ParlourError
from parlour.core.game.options import read_options
from parlour.core.games import GAMES
from parlour.core.play.new_game import new_game
from parlour.core.play.players import read_players
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.tui.cli import external_player
from parlour.tui.cli.group import parlour as command
from tests.support import record_text, refused
from tests.tui.sitting import sit

FIRST_THROW = """
for line in sys.stdin:
    print(line, end="", file=log, flush=True)
    legal = json.loads(line)["legal"]
    print(next((move for move in legal if move.startswith("play")), legal[0]), flush=True)
"""


def run(*arguments):
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def arena(players, *more, game="hiji", games=4):
    return run("arena", game, "--players", players, "--games", games, *more)


@pytest.fixture
def program(tmp_path):
    """Makes a `cmd:` entry. Each start of it leaves a log, named for its process."""

    def write(body):
        path = tmp_path / "player.py"
        log = "open(f'{sys.argv[1]}/{os.getpid()}.log', 'w')"
        path.write_text(f"import json, os, sys, time\nlog = {log}\n{body}")
        return "cmd:" + shlex.join([sys.executable, "-S", str(path), str(tmp_path)])

    return write


def test_the_json_keeps_the_order_of_the_players_and_nothing_else_is_printed():
    result = arena("bot:random,bot", "--json", game="mahjong")
    report = json.loads(result.stdout)
    assert report["games"] == 4
    wins = [(player["name"], player["wins"]) for player in report["players"]]
    assert wins == [("bot:random", 0), ("bot", 4)]
    assert result.stderr == ""


def test_the_table_gives_shares_and_points_with_their_intervals():
    title, head, _, second = arena("bot:random,bot", game="mahjong").stdout.splitlines()
    assert title == "MahJong: 4 games"
    assert "Mean points" in head
    assert second.split()[:6] == ["bot", "4", "100.0%", "51.0%", "to", "100.0%"]


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    contest = partial(arena, "bot,bot:random", "--json", games=7)
    assert contest().stdout == contest("--jobs", 3).stdout != contest("--seed", 1).stdout


def test_show_reads_the_records_which_hold_the_rules(tmp_path):
    report = arena("bot,bot:random", "--json", "--records", tmp_path / "a", "--rule", "tips=true")
    paths = sorted((tmp_path / "a").iterdir())
    states = map(json.loads, run("show", "--json", *paths).stdout.splitlines())
    wins = [state["winner"] == number % 2 for number, state in enumerate(states)]
    assert (len(wins), sum(wins)) == (4, json.loads(report.stdout)["players"][0]["wins"])
    assert record.load(paths[0].read_bytes()).header.options.tips


@pytest.mark.parametrize("jobs", [1, 2])
def test_records_that_cannot_be_written_end_the_run(tmp_path, jobs):
    (tmp_path / "file").touch()
    with refused(ParlourError, "Cannot write"):
        arena("bot,bot", "--records", tmp_path / "file", "--jobs", jobs)


@pytest.mark.parametrize(
    ("players", "reason"),
    [("Ann,bot", "'Ann' is a person"), ("bot", "not 1"), ("cmd:,bot", "names no command")],
)
def test_players_that_cannot_play_are_refused(players, reason):
    with refused(ParlourError, reason):
        arena(players)


def test_a_program_is_started_once_for_each_place_and_job_and_sees_only_its_seat(program, tmp_path):
    entry = program(FIRST_THROW)
    report = json.loads(arena(f"{entry},bot,{entry}", "--jobs", 2, "--json").stdout)
    assert [player["name"] for player in report["players"]] == [entry, "bot", entry]
    logs = [path.read_text().splitlines() for path in tmp_path.glob("*.log")]
    assert len(logs) == 4
    assert all(logs)
    for question in (json.loads(line) for log in logs for line in log):
        seat, view = question["seat"], question["view"]
        assert [n for n, hand in enumerate(view["hands"]) if hand is not None] == [seat]
        assert view["legal"] == {str(seat): question["legal"]}
        assert "seed" not in view


@pytest.mark.parametrize(
    ("body", "jobs", "reason"),
    [
        ("", 1, "ended without answering"),
        ("input(); print('resign')", 1, "answered 'resign'"),
        ("input(); print('hiji')", 2, "answered 'hiji': Call HIJI just after"),
        ("input(); os.write(1, b'\\xff\\x1b' * 5000)", 1, r"answered '.\\x1b"),
    ],
)
def test_a_program_that_fails_ends_the_run_and_is_named(program, body, jobs, reason):
    with refused(ParlourError, f"^The player 'cmd:.*{reason}"):
        arena(f"{program(body)},bot", "--jobs", jobs)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_job_that_dies_ends_the_run(program):
    with refused(ParlourError, "jobs ended unexpectedly"):
        arena(f"{program('input(); os.kill(os.getppid(), 9); input()')},bot", "--jobs", 2)


def test_a_missing_program_is_named(tmp_path):
    with refused(ParlourError, r"The player 'cmd:.*cannot be started"):
        arena(f"cmd:{shlex.quote(str(tmp_path / 'missing'))},bot")


def test_a_slow_program_ends_the_run(program, monkeypatch):
    monkeypatch.setattr(external_player, "SECONDS", 0.05)
    with refused(ParlourError, r"The player 'cmd:.*took over 0.05 seconds"):
        arena(f"{program('input(); time.sleep(0.2)')},bot")


def test_a_program_is_ended_even_if_its_job_is_stopped_while_waiting_for_it(program):
    player = external_player.ExternalPlayer(program("time.sleep(5)"))
    process = player._process
    with mock.patch.object(process, "wait", side_effect=[SystemExit, 0]), suppress(SystemExit):
        player.close()
    assert process.wait() != 0


def test_a_record_never_starts_a_program(tmp_path):
    path = tmp_path / "game.jsonl"
    path.write_text(record_text("hiji", None, players=["cmd:true", "bot"]))
    with mock.patch("subprocess.Popen.__init__") as start:
        assert "cmd:true" in run("show", path).stdout
    start.assert_not_called()


async def test_at_a_table_such_an_entry_is_only_a_persons_name():
    game = GAMES["hiji"]
    with mock.patch("subprocess.Popen.__init__") as start:
        table = Table(new_game(game, read_players(game, ["cmd:true", "bot"]), game.options(), 1))
        async with sit(table) as person:
            assert "cmd:true" in person.screen
            assert "Your turn" in person.screen
    start.assert_not_called()


@pytest.mark.parametrize(("game", "rules"), [("hiji", {}), ("mahjong", {"ruleset": "hongkong"})])
def test_a_programs_events_add_up_to_its_view_and_no_more(program, tmp_path, game, rules):
    flags = [f"--rule={name}={value}" for name, value in rules.items()]
    arena(f"{program(FIRST_THROW)},bot", *flags, game=game, games=2)
    (log,) = tmp_path.glob("*.log")
    kind = GAMES[game]
    boards = []
    for question in map(json.loads, log.read_text().splitlines()):
        events = msgspec.convert(question["events"], kind.events)
        if isinstance(events[0], kind.dealt):
            boards.append(kind.board(2, read_options(kind.options, rules), question["seat"]))
        for event in events:
            assert kind.redact(event, question["seat"]) == event
            boards[-1].apply(event)
        assert question["view"] | boards[-1].state() == question["view"]
    assert len(boards) == 2
