"""What the README and the manual show is what happens."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tui.terminal.pty import PARLOUR, Terminal

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLE = ROOT / "docs/example_bot.py"


def readme_commands():
    blocks = re.findall(r"```sh\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)
    lines = [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]
    return [words[words.index("parlour") + 1 :] for words in lines if "parlour" in words]


@pytest.mark.parametrize("arguments", readme_commands(), ids=" ".join)
def test_each_command_in_the_readme_runs(arguments):
    serves = arguments[:1] == ["serve"]
    with Terminal([*PARLOUR, *arguments, *(["--port", "0"] if serves else [])]) as terminal:
        if serves:
            terminal.wait_for("Ctrl+C stops it")
            terminal.press("ctrl+c")
        elif arguments[:1] in ([], ["hiji"], ["mahjong"]):
            terminal.wait_for("quit")
            terminal.press("q")
        assert terminal.wait() == 0, terminal.text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_is_there(page):
    targets = re.findall(r'\]\((?!http)([^)#]+)|src="([^"]+)"', page.read_text("utf-8"))
    assert [name for pair in targets if not (page.parent / (name := "".join(pair))).exists()] == []


@pytest.mark.parametrize("game", ["hiji", "mahjong"])
def test_the_example_bot_is_in_the_manual_and_plays(game):
    assert EXAMPLE.read_text() in (ROOT / "docs/bots.md").read_text("utf-8")
    players = f"cmd:{shlex.join([sys.executable, str(EXAMPLE)])},bot:random"
    command = [*PARLOUR, "arena", game, "--players", players, "--games", "4", "--json"]
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert sum(player["wins"] for player in result["players"]) + result["drawn"] == 4


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("parlour ma", "mahjong"),
        ("parlour hiji --pace sl", "slow"),
        ("parlour hiji --rule sev", "seven_zero=on"),
    ],
)
def test_a_shell_is_given_completions(words, offered):
    asking = {
        "_PARLOUR_COMPLETE": "bash_complete",
        "COMP_WORDS": words,
        "COMP_CWORD": str(words.count(" ")),
    }
    done = subprocess.run(PARLOUR, env=os.environ | asking, capture_output=True, text=True)
    assert done.stdout == f"plain,{offered}\n"
