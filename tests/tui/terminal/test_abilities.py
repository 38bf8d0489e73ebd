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
    ],
)
def test_what_the_environment_tells(variables, depth, ascii_only):
    environment = {"LANG": "C.UTF-8"} | dict(pair.split("=") for pair in variables.split())
    assert abilities_of(environment) == (depth, ascii_only)


def test_a_terminal_with_no_name_is_dumb():
    assert [is_dumb(term) for term in (None, "", "dumb", "vt100")] == [True, True, True, False]
