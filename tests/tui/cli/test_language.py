"""The commands follow the language, except in what a person types or a program reads."""

import io
import re
import shlex
import shutil
import signal
import sys

import click
import pytest

from parlour.core.game.options import declared
from parlour.core.games import GAMES
from parlour.core.play.pace import PACES
from parlour.core.records import record
from parlour.tui.cli.group import parlour, run_command
from parlour.tui.terminal.cells import cell_count
from tests.language.catalog import made_up_catalog, speaking
from tests.snapshots.stage import careless_win, fixed_world, game, save_some_games
from tests.snapshots.test_commands import SAMPLES, SESSIONS

NAMES = "parlour Ann Bo Cy Dee Di Zoë Mei Kofi Lena Ravi Suki Omar"
NOTATION = "bot easy normal hard random jsonl play draw pass discard hu peng gang green peek win"
HOW_WON = "seat round self drawn last of four"  # in a hand as `parlour score` reads it
TYPED_IN_PLAIN = "look hand tip undo help quit plain on off no allow calls"
SYSTEMS_REASON = "No such file or directory"
MORE_LINES = [
    "resume --plain < look",
    "hijj",
    "--plan",
    "show",
    "arena",
    "arena poker",
    "arena hiji --games 0",
    "resume last",
    "hiji --seed",
    "games --json=yes",
    "games more",
]
WHOLE_GAMES = [
    "hiji --plain --seed 1 --players Ann,Bo,bot:easy --rule challenge=on < " + "look,1," * 300,
    "mahjong --plain --seed 1 --players Ann,bot:easy < no calls,allow calls," + "1,look," * 100,
]


@pytest.fixture
def run(parlour_home, tmp_path, monkeypatch, capsys):
    """Runs a line of `SESSIONS` in this process, among some records, saves and tables."""
    ready = careless_win()
    ready.undo()
    tables = {"hiji": game("hiji", 8), "mahjong": game("mahjong", 8), "won": careless_win()}
    for stem, table in (tables | {"ready": ready}).items():
        (tmp_path / f"{stem}.jsonl").write_bytes(record.write(table).encode())
    with fixed_world():
        save_some_games()
    shutil.copy(SAMPLES / "format-5/tables.sqlite", parlour_home)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda number, handler: None)

    def run(line):
        arguments, _, typed = line.partition(" < ")
        keyboard = io.BufferedReader(io.BytesIO(typed.replace(",", "\n").encode()))
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(keyboard))
        status = run_command(shlex.split(arguments))
        return status, "".join(capsys.readouterr())

    return run


def words_of(text):
    """Without flags, a usage's PLACES, and the codes of cards and tiles."""
    words = re.findall(r"(?<![-\w])[A-Za-z][a-zë_]+(?![A-Za-z])", text, re.ASCII)
    return {word for word in words if not re.fullmatch("[RYGB](rev|skip)", word)}


def english_in(text, may_stay):
    rules = [rule for each in GAMES.values() for rule in declared(each.options).values()]
    typed = [*parlour.commands, *PACES, *(rule.name for rule in rules), "simple mcr hongkong"]
    text = re.sub(r"(?<!\w)--[-a-z]+", "", text.replace(SYSTEMS_REASON, ""))
    return words_of(text) - words_of(" ".join([NAMES, may_stay, *typed]))


@pytest.mark.parametrize("name", ["", *parlour.commands])
def test_help_has_no_english_and_fits_its_width(name, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    arguments = [*name.split(), "--help"]
    run_command(arguments)
    assert english_in(capsys.readouterr().out, "") >= {"Usage", "Options"}
    with speaking(made_up_catalog()):
        run_command(arguments)
    page = capsys.readouterr().out
    terms = " ".join(parlour.commands["score"].terms)
    assert english_in(page, f"{terms} on off bot hard") == set()
    assert max(map(cell_count, page.splitlines())) <= 60


def test_a_shell_is_told_of_the_options_in_the_language():
    with speaking(made_up_catalog()):
        offers = parlour.shell_complete(click.Context(parlour), "--")
    assert [offer.value for offer in offers if offer.help.isascii()] == []
    assert len(offers) > 3


@pytest.mark.parametrize(
    "lines",
    [*SESSIONS.values(), MORE_LINES, *([line] for line in WHOLE_GAMES)],
    ids=[*SESSIONS, "more", *GAMES],
)
def test_no_english_is_printed(run, lines):
    for line in lines:
        if line != "export 3" and (line in MORE_LINES or "--json" not in line):  # for programs
            with speaking(made_up_catalog()):
                _, text = run(line)
            may_stay = f"{line} {TYPED_IN_PLAIN if '--plain' in line else ''} {NOTATION}"
            may_stay += f" {HOW_WON}" if line.startswith("advise") else ""
            assert english_in(text, may_stay) == set(), text
            assert not text.isascii()


@pytest.mark.parametrize(
    "line",
    [
        "analyse --json 123m456p23s789s11z7z",
        "score --json 123m456p789s23s11z +4s",
        "show --json hiji.jsonl mahjong.jsonl",
        "advise --json hiji.jsonl mahjong.jsonl",
        "games --json",
        "stats --json",
        "tables --json",
        "arena hiji --json --games 2",
        "export 3",
    ],
)
def test_what_a_program_reads_is_the_same_in_any_language(run, line):
    in_english = run(line)
    with speaking(made_up_catalog()):
        assert run(line) == in_english
    assert in_english[0] == 0


def test_an_error_is_in_english_for_a_program_and_in_the_language_for_a_person(run):
    with speaking(made_up_catalog()):
        status, text = run("show --json missing.jsonl")
    for_program, for_person = text.splitlines()
    assert (status, "Cannot read it" in for_program) == (1, True)
    assert english_in(for_person, "missing.jsonl") == set()


@pytest.mark.parametrize("line", ["games", "tables"])
def test_a_tables_last_column_lines_up_in_wide_characters(run, line):
    with speaking(made_up_catalog()):
        _, text = run(line)
    starts = {cell_count(row.rpartition("  ")[0]) for row in text.splitlines()}
    assert (len(starts), len(text.splitlines()) > 2) == (1, True)
