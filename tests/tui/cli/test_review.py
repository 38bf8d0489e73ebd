"""`parlour review`."""

import io
import json
import sys

import pytest

from parlour.core.records import record
from parlour.tui.cli import progress
from parlour.tui.cli.group import run_command
from tests.core.practice.test_review import MOVES, game, reviewed
from tests.support import record_text
from tests.tui.cli.test_advise import answers

WON = record.write(game())
HIJI = record_text("hiji", ["G1 G1", "B4 B5"], top="G6", moves=["0 play G1"])


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command on a record, in this process. Gives the status and both outputs."""
    monkeypatch.chdir(tmp_path)

    def run(text, *flags):
        (tmp_path / "game.jsonl").write_text(text, encoding="utf-8")
        return run_command(["review", *flags, "game.jsonl"]), *capsys.readouterr()

    return run


def test_each_seat_of_each_game_gets_a_line_and_a_bad_file_stops_no_other(parlour, tmp_path):
    (tmp_path / "hiji.jsonl").write_text(HIJI, encoding="utf-16")
    result = parlour("review", "--json", "-", "missing", "hiji.jsonl", stdin=WON)
    assert result.returncode == 1
    assert result.stderr.startswith("parlour: missing: Cannot read it")
    ann, bot, missing, hiji, idle = answers(result)
    assert list(ann) == ["seat", "hands", "decisions", "accuracy", "lost", "mistakes"]
    assert (ann["seat"], ann["hands"], ann["decisions"], bot["seat"]) == (0, 1, 3, 1)
    assert list(ann["lost"]) == ["pattern", "efficiency", "claims", "defence"]
    losses = [each.made.loss for each in reviewed(game()).decisions]
    assert sum(ann["lost"].values()) == pytest.approx(sum(losses), abs=0.02)
    assert {"line": 4, "move": "discard 6s", "best": "hu", "loss": losses[1]} in ann["mistakes"]
    assert list(missing) == ["error", "line"]
    assert hiji["lost"] == {"colours": 0, "saving": 0, "tempo": 50, "defence": 0}
    assert hiji["mistakes"] == [{"line": 2, "move": "play G1", "best": "play G1 G1", "loss": 50}]
    assert (idle["decisions"], idle["mistakes"]) == (0, [])


def test_a_mistake_has_its_line_in_the_file_as_it_was_laid_out(run):
    text = "\n\n".join(json.dumps(json.loads(each), indent=1) for each in WON.splitlines())
    _, out, _ = run(text, "--json", "--seat=0")
    for mistake in json.loads(out)["mistakes"]:
        entry, _ = json.JSONDecoder().raw_decode(text.split("\n", mistake["line"] - 1)[-1])
        assert entry["move"] == mistake["move"]
    assert "discard 6s" in out


def test_a_saved_game_is_named_by_its_number_and_the_latest_needs_none(parlour):
    assert "no saved game" in parlour("review").stderr
    parlour("hiji", "--plain", "--seed=3", stdin="1\n" * 6)
    expected = parlour("review", "--json", "-", stdin=parlour("export").stdout).stdout
    assert len(expected.splitlines()) == 4
    assert parlour("review", "--json").stdout == expected
    assert parlour("review", "1").stdout.startswith("game 1: HIJI, in play\n")


def test_the_review_in_words(run):
    status, out, err = run(WON)
    assert (status, err) == (0, "")
    rows = [" ".join(row.split()) for row in out.splitlines()]
    assert rows[:2] == [
        "game.jsonl: MahJong, over 1 hand",
        "Points lost a hand in all pattern efficiency claims defence",
    ]
    assert "hard bot 0.0 0.0 0.0 0.0 0.0" in rows
    assert "The bots' figures are for the usual table." in out
    assert "Better: Hu: your hand is complete" in rows
    assert any(row.startswith("line 4,") and row.endswith("123789m456p567s55z") for row in rows)


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_one_seats_review_of_a_game_in_play_is_the_same_whatever_is_hidden_from_it(run, flags):
    tables = game(MOVES[:3]), game(MOVES[:3], other="28m28p99991s1234z", rest="6s 6s")
    first, second = (run(record.write(table), "--seat=0", *flags) for table in tables)
    assert first == second
    assert "6s" in first[1]


def test_a_seat_that_is_not_there_and_a_game_for_viewing_only_are_refused(run):
    assert run(WON, "--seat=2") == (
        1,
        "",
        "parlour: game.jsonl: There is no seat 2: they are 0 to 1.\n",
    )
    status, out, err = run(WON.replace('"move":"discard 8s"', '"move":"juggle"'), "--json")
    assert (status, list(json.loads(out))) == (1, ["error", "line"])
    assert err.endswith("It can be watched, but not reviewed.\n")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stream", "patience", "shown"),
    [(Terminal, 0, True), (Terminal, 3600, False), (io.StringIO, 0, False)],
)
def test_there_is_a_bar_only_on_a_terminal_and_when_it_takes_long(
    run, monkeypatch, stream, patience, shown
):
    expected = run(WON)[:2]
    monkeypatch.setattr(progress, "PATIENCE", patience)
    monkeypatch.setattr(sys, "stderr", stream())
    assert run(WON)[:2] == expected
    written = sys.stderr.getvalue()
    assert ("50%" in written and "\x1b[K" in written) if shown else not written
