import os

import pytest

from tests.support import record_text

RECORD = record_text("hiji", None)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("deal", 2, "No such command"),
        ("show", 2, "Missing argument"),
        ("analyse --jsn 1m", 2, "--jsn"),
        ("hiji --pace brisk", 2, "brisk"),
        ("analyse 123m", 1, "3 concealed tiles"),
        ("hiji --rule call_seconds=0", 1, "1 to 30"),
        ("mahjong --players Ann,bot:genius", 1, "no bot 'bot:genius'"),
        ("open absent.jsonl", 1, "absent.jsonl: Cannot read it"),
        ("hiji", 1, "needs a terminal"),
    ],
)
def test_an_error_is_one_or_two_plain_lines_that_name_the_cause(parlour, arguments, status, cause):
    result = parlour(*arguments.split())
    assert (result.returncode, result.stdout) == (status, "")
    first, *rest = result.stderr.splitlines()
    assert first.startswith("parlour: ")
    assert cause in first
    assert [line.endswith("--help'.") for line in rest] == ([True] if status == 2 else [])


def test_a_closed_pipe_is_no_error(parlour):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        result = parlour("show", "-", stdin=RECORD, stdout=pipe)
    assert (result.returncode, result.stderr) == (0, "")


def test_output_that_cannot_be_written_is_a_plain_failure(parlour, tmp_path):
    path = tmp_path / "read-only"
    path.touch()
    with path.open("rb") as file:
        result = parlour("analyse", "1m", stdout=file)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "Cannot write the output" in result.stderr


@pytest.mark.parametrize("arguments", ["show -", "analyse 1m", "score 123m456p789s1122z +2z"])
def test_commands_that_draw_no_table_never_import_textual(parlour, arguments):
    result = parlour(*arguments.split(), stdin=RECORD, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0
    assert imported & {"click", "rich", "textual", "asyncio"} == {"click"}
