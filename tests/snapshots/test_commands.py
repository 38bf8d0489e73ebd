"""Each command, and `--plain`, prints what it printed before."""

import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from parlour.core.records import record
from parlour.tui.cli.group import parlour as commands
from tests.snapshots.stage import careless_win, fixed_world, game, save_some_games
from tests.tui.cli.conftest import parlour

__all__ = ["parlour"]

SAMPLES = Path(__file__).parent.parent / "records"
# Each is some command lines. What follows a `<` is typed in, with a comma for each new line.
SESSIONS = {
    "hands": [
        "analyse 123m456p23s789s11z7z",
        "analyse --rule ruleset=mcr 123m456p789s23s11z seen=4s",
        "score '123m456p1z [789s] [555z] +1z' self-drawn",
        "score --rule ruleset=hongkong '12367s44z [333z] [789s] +5s'",
        "score 123m456p789s23s19z +5s",
    ],
    "records": [
        "show hiji.jsonl mahjong.jsonl won.jsonl",
        "show --steps --seat 0 won.jsonl",
        "advise hiji.jsonl mahjong.jsonl",
        "review won.jsonl hiji.jsonl",
        "review --json --seat 0 won.jsonl",
        "show missing.jsonl",
    ],
    "saves": ["games", "stats", "export 3", "export 9"],
    "tables": ["tables", "tables --remove 1", "tables 9"],
    "arena": ["arena hiji --players bot:easy,bot:random --games 4"],
    "refusals": [
        "hiji",
        "hiji --rule target=x",
        "mahjong --players Ann",
        "serve --open --password",
    ],
    "plain-lobby": ["--plain < quit"],
    "plain-hiji": ["hiji --plain --seed 3 --players Ann,bot < help,tip,nonsense," + "2,1," * 12],
    "plain-mahjong": ["mahjong --plain --seed 3 --rule ruleset=mcr < help,tip,1,1,1,undo,quit"],
    "plain-records": ["open --plain ready.jsonl < hu", "replay --plain won.jsonl"],
}


@pytest.mark.parametrize("name", ["parlour", *commands.commands])
def test_help(name, snapshot):
    arguments = [name, "--help"] if name in commands.commands else ["--help"]
    assert CliRunner().invoke(commands, arguments, terminal_width=80).output == snapshot


@pytest.mark.parametrize("name", SESSIONS)
def test_session(name, parlour, parlour_home, tmp_path, snapshot):
    ready = careless_win()
    ready.undo()
    tables = {"hiji": game("hiji", 8), "mahjong": game("mahjong", 8), "won": careless_win()}
    for stem, table in (tables | {"ready": ready}).items():
        (tmp_path / f"{stem}.jsonl").write_bytes(record.write(table).encode())
    if name == "saves":
        with fixed_world():
            save_some_games()
    if name == "tables":
        shutil.copy(SAMPLES / "format-5/tables.sqlite", parlour_home)
    transcript = ""
    for line in SESSIONS[name]:
        arguments, _, typed = line.partition(" < ")
        done = parlour(
            *shlex.split(arguments),
            stdin=typed.replace(",", "\n"),
            PARLOUR_HOME=str(parlour_home),
            TZ="UTC",
            LC_ALL="C.UTF-8",
            TERM="xterm",
            COLUMNS="80",
        )
        transcript += f"$ parlour {line}\n{done.stdout}{done.stderr}[status {done.returncode}]\n\n"
    assert transcript.replace(str(parlour_home), "HOME") == snapshot
