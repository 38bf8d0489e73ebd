import subprocess
import sys

import pytest

from parlour.tui.terminal.abilities import abilities_of, is_dumb


@pytest.mark.parametrize(
    ("variables", "depth", "ascii_only"),
    [
        ("TERM=xterm", "16", False),
        ("TERM=tmux-256color", "256", False),
        ("TERM=xterm-kitty", "truecolor", False),
        ("TERM=xterm COLORTERM=24bit", "truecolor", False),
        ("TERM=xterm COLORTERM=truecolor NO_COLOR=1", "none", False),
        ("TERM=xterm NO_COLOR=", "16", False),
        ("TERM=xterm-mono", "none", False),
        ("TERM=linux COLORTERM=truecolor", "16", True),
        ("TERM=linux-16color", "16", True),
        ("TERM=vt100", "none", True),
        ("TERM=vte-256color", "256", False),
        ("TERM=xterm LANG=", "16", True),
        ("TERM=xterm LC_ALL=C", "16", True),
        ("TERM=xterm LANG=de_DE.ISO-8859-1", "16", True),
        ("TERM=xterm LANG=C LC_CTYPE=en_GB.utf8", "16", False),
        ("TERM=screen COLORTERM=truecolor STY=1.pts", "256", False),
        ("TERM=xterm-256color COLORTERM=truecolor STY=1.pts", "256", False),
        ("TERM=screen COLORTERM=truecolor STY=1.pts TMUX=/tmp/t", "256", False),
        ("TERM=screen.xterm-kitty", "256", False),
        ("TERM=screen-256color COLORTERM=truecolor", "256", False),
        ("TERM=screen", "16", False),
        ("TERM=screen COLORTERM=truecolor TMUX=/tmp/t", "truecolor", False),
        ("TERM=tmux-256color COLORTERM=truecolor", "truecolor", False),
    ],
)
def test_what_the_environment_tells(variables, depth, ascii_only):
    environment = {"LANG": "C.UTF-8"} | dict(pair.split("=") for pair in variables.split())
    assert abilities_of(environment) == (depth, ascii_only)


def test_a_terminal_with_no_name_is_dumb():
    assert [is_dumb(term) for term in (None, "", "dumb", "vt100")] == [True, True, True, False]


@pytest.mark.parametrize(
    ("names", "ascii_only"),
    [
        ("en_IN hi_IN ks_IN@devanagari vi_VN fa_IR en_NG sr_RS@latin rif_MA UTF-8", False),
        ("C POSIX en_US de_DE de_DE@euro en_IN.ISO-8859-1 ja_JP.eucJP zh_CN nonsense", True),
    ],
)
def test_a_locale_that_is_not_installed_is_known_by_its_name(names, ascii_only):
    wrong = [name for name in names.split() if abilities_of({"LANG": name}).ascii != ascii_only]
    assert wrong == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other locales")
@pytest.mark.parametrize("utf8_mode", [[], ["-X", "utf8"]], ids=["before 3.15", "from 3.15"])
@pytest.mark.parametrize(
    ("variables", "utf8"),
    [
        ("", False),
        ("LANG=C", False),
        ("LC_ALL=POSIX LANG=C.UTF-8", False),
        ("LC_CTYPE=C LANG=C.UTF-8", False),
        ("LANG=de_DE.ISO-8859-1", False),
        ("LANG=en_IN", True),
        ("LC_CTYPE=UTF-8", True),
        ("LC_CTYPE=C.UTF-8 LANG=C", True),
    ],
)
def test_the_locale_is_the_persons_and_not_the_one_that_python_sets(variables, utf8, utf8_mode):
    script = "from parlour.tui.terminal.abilities import *; print(is_utf8(own_environment()))"
    environment = dict(pair.split("=") for pair in variables.split())
    said = subprocess.check_output([sys.executable, *utf8_mode, "-c", script], env=environment)
    assert said.decode().strip() == str(utf8)
