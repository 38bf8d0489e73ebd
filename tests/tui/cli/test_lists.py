"""Lists of hands and records, as files and pipes really bring them."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from subprocess import PIPE

import pytest

from tests.tui.cli.conftest import COMMAND, as_text

HANDS = {
    "analyse": ["79m33p", "🀍🀏🀛🀛🀀", "1m"],
    "score": ["123m456p789s1122z +2z", "123m456p789s1122z +1z self-drawn"],
}
TOO_LONG = "A line is at most 20,000 characters."


def run(command, data):
    result = subprocess.run(
        [COMMAND, command, "--json", "-"], input=data, capture_output=True, timeout=60, check=False
    )
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    return result.returncode, answers, as_text(result.stderr)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path))


@pytest.mark.parametrize("command", HANDS)
def test_a_list_gives_the_same_answers_however_it_is_saved(command):
    hands = HANDS[command]
    clean = status, answers, _ = run(command, "\n".join(hands).encode())
    assert (status, len(answers)) == (0, len(hands))
    for encoding, ending in [
        ("utf-8", "\r"),
        ("utf-8-sig", "\r\n\ufeff"),
        ("utf-16", "\r\n"),
        ("utf-16-be", "\r"),
        ("utf-32", "\n"),
    ]:
        assert run(command, ending.join(hands).encode(encoding)) == clean


@pytest.mark.parametrize(
    ("encoding", "bad"), [("UTF-8", b"\xe9"), ("UTF-16-LE", b"\0\xd8"), ("UTF-32-BE", b"\1\2\3\4")]
)
def test_undecodable_bytes_cost_only_their_line(encoding, bad):
    status, answers, errors = run(
        "analyse", "1m\n".encode(encoding) + bad + "\n2m".encode(encoding)
    )
    assert (status, [answer.get("hand") for answer in answers]) == (1, ["1m", None, "2m"])
    assert errors == f"parlour: line 2: This is not valid {encoding} text. Save it as UTF-8.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_each_line_is_answered_as_it_arrives_and_a_long_one_before_it_ends(encoding):
    arguments = [COMMAND, "analyse", "--json", "-"]
    with (
        ThreadPoolExecutor(1) as reader,
        subprocess.Popen(arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process,
    ):

        def ask(text):
            process.stdin.write(text.encode(encoding))
            process.stdin.flush()
            answer = reader.submit(process.stdout.readline)
            if not wait([answer], 60).done:
                process.kill()
            return json.loads(answer.result())

        assert ask("1m\n")["hand"] == "1m"
        assert ask("1" * 20_001) == {"error": TOO_LONG}
        assert ask("1" * 50_000 + "m\r\n2m\r\n")["hand"] == "2m"
        assert "no tile 9z" in ask("9z\n")["error"]
        errors = process.communicate()[1].decode().splitlines()
    assert [error.split(": ")[1] for error in errors] == ["line 2", "line 4"]


@pytest.mark.parametrize("command", ["show", "analyse", "score"])
def test_a_huge_line_is_refused_once(command):
    status, answers, errors = run(command, b"1" * 18_000_000 + b"m\n")
    assert (status, [answer["error"] for answer in answers]) == (1, [TOO_LONG])
    assert errors.endswith(f"line 1: {TOO_LONG}\n")
