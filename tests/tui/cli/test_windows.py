"""What a shell or the system does elsewhere, and Parlour must do itself on Windows."""

import os
import sys

import pytest

from parlour.tui.cli.group import expanded
from tests.support import record_text

RECORD = record_text("hiji", None, players=["李明", "Zoë"])


@pytest.fixture
def records(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club [2]").mkdir()
    for name in "b.jsonl", "a.jsonl", "7", "club [2]/c.jsonl":
        (tmp_path / name).write_text(RECORD)


@pytest.mark.usefixtures("records")
def test_wildcards_are_expanded_only_on_windows_and_brackets_never():
    given = ["show", "*.jsonl", "?.txt", "[789s]", "club [2]/?.jsonl"]
    found = [os.path.normpath(argument) for argument in expanded(given, "win32")]
    assert found == ["show", "a.jsonl", "b.jsonl", "?.txt", "[789s]", f"club [2]{os.sep}c.jsonl"]
    assert expanded(given, "linux") == given


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the shell does it")
@pytest.mark.usefixtures("records")
@pytest.mark.parametrize("command", ["show", "advise"])
def test_a_command_reads_every_file_that_matches(parlour, command):
    result = parlour(command, "--json", "*.jsonl")
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 2)


@pytest.mark.usefixtures("records")
def test_piped_output_and_errors_are_utf8(parlour):
    assert "0 李明" in parlour("show", "a.jsonl").stdout
    assert "東.jsonl" in parlour("show", "東.jsonl").stderr
    assert "李明" in parlour("open", "--plain", "a.jsonl", stdin="1\n").stdout
    assert "李明, Zoë" in parlour("games").stdout


@pytest.mark.usefixtures("records")
@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "games",
        "advise a.jsonl",
        "analyse 1m",
        "replay --plain a.jsonl",
        "arena hiji --games 2",
    ],
)
def test_a_closed_pipe_is_no_error_to_any_command(parlour, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        result = parlour(*command.split(), stdout=pipe)
    assert (result.returncode, result.stderr) == (0, "")
