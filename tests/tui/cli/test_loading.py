"""A run loads only what it needs, which is most of what makes a table start soon."""

import sys

import click
import pytest

from parlour.core.games import GAMES, SEATS
from parlour.tui.cli.group import parlour

PLAY = """
import atexit, pathlib, sys
atexit.register(lambda: pathlib.Path({path!r}).write_text(" ".join(sys.modules)))
from parlour.tui.cli import main
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
@pytest.mark.parametrize(
    ("game", "seed", "other"), [("hiji", 3, "mahjong"), ("mahjong", 1, "hiji")]
)
def test_a_table_opens_without_the_other_game_or_any_bot(tmp_path, game, seed, other):
    from tests.tui.terminal.pty import Terminal

    path = tmp_path / "modules"
    command = [sys.executable, "-c", PLAY.format(path=str(path)), game, "--seed", str(seed)]
    with Terminal(command, env={"PARLOUR_HOME": str(tmp_path)}) as terminal:
        terminal.wait_for("Your turn")
        terminal.press("q")
        assert terminal.wait() == 0
    loaded = set(path.read_text().split())
    assert f"parlour.core.{game}.rules" in loaded
    unwanted = f"core.{other}.board", f"core.{game}.ai.bot", "tui.cli.arena", "tui.cli.serve"
    assert not loaded & {f"parlour.{name}" for name in unwanted}


def test_every_command_is_listed_under_its_own_name():
    context = click.Context(parlour)
    names = parlour.list_commands(context)
    assert [parlour.get_command(context, name).name for name in names] == names
    assert parlour.get_command(context, "poker") is None


def test_the_lobbys_seats_are_each_games_own():
    assert {name: game.seats for name, game in GAMES.items()} == SEATS
