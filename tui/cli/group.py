"""The list of commands, and how one is run and its errors are told."""

import os
import sys
from collections.abc import Sequence
from functools import partial
from glob import glob
from pkgutil import resolve_name
from typing import cast

import click

from parlour.core.game.errors import ParlourError
from parlour.core.game.on_demand import OnDemand
from parlour.core.games import GAMES
from parlour.core.store.crash_report import report
from parlour.core.store.home import Home
from parlour.tui.cli.declare import Group, Option
from parlour.tui.cli.loading import loading
from parlour.tui.cli.options import ascii_option, plain_option
from parlour.tui.cli.streams import complain, is_closed_pipe, keep_to_ascii, prepare_output
from parlour.tui.language import lazy
from parlour.tui.terminal.abilities import is_utf8, own_environment
from parlour.tui.text.commands import Failure

COMPLETE = "_PARLOUR_COMPLETE"  # set by a shell that wants its completions
# Where each is in this folder, since only the one that is run is loaded. Each game is one too.
COMMANDS = {
    "advise": "advise:advise",
    "analyse": "hands:analyse",
    "arena": "arena:arena",
    "export": "saves:export",
    "games": "saves:games",
    "open": "play:open_record",
    "replay": "play:replay",
    "resume": "play:resume",
    "review": "review:review",
    "score": "hands:score",
    "serve": "serve:serve",
    "show": "show:show",
    "stats": "saves:stats",
    "tables": "tables:tables",
}
SETTINGS = {"help_option_names": ["-h", "--help"]}


def _load(name: str) -> click.Command:
    with loading():
        if name in GAMES:
            from parlour.tui.cli.play import game_command

            return game_command(GAMES[name])
        return cast(click.Command, resolve_name(f"{__package__}.{COMMANDS[name]}"))


@click.command(
    cls=Group,
    summary=lazy("HIJI and MahJong in the terminal. With no command, opens the lobby."),
    commands=OnDemand({name: partial(_load, name) for name in (*GAMES, *COMMANDS)}),
    invoke_without_command=True,
    context_settings=SETTINGS,
)
@click.version_option(
    package_name="parlour",
    message="%(prog)s %(version)s",
    cls=Option,
    help=lazy("Show the version and exit."),
)
@ascii_option
@plain_option
@click.pass_context
def parlour(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        with loading():
            from parlour.tui.cli.play import lobby
        lobby()


def run() -> None:
    """Run the command that was typed, and exit with its status."""
    prepare_output()
    if not is_utf8(own_environment()):
        keep_to_ascii()
    try:
        status = run_command(expanded(sys.argv[1:]))
        if sys.stdout:  # it is None if it was closed from the start
            sys.stdout.flush()
    except OSError as error:
        status = 0 if is_closed_pipe(error) else 1
        # Python flushes once more as it exits, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if status:
            complain(Failure.OUTPUT_UNWRITABLE(cause=error.strerror))
    sys.exit(status)


def run_command(arguments: Sequence[str]) -> int:
    """Run a command, and return its status. Click's `main` has other ideas of errors and pipes."""
    if instruction := os.environ.get(COMPLETE):
        from click.shell_completion import shell_complete

        return shell_complete(parlour, {}, "parlour", COMPLETE, instruction)
    try:
        with parlour.make_context("parlour", list(arguments)) as context:
            parlour.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "parlour"
        complain(Failure.BAD_USAGE(cause=error.format_message(), command=command))
        return 2
    except ParlourError as error:
        complain(error)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError:
        raise
    except Exception as error:
        complain(report(error, Home.find().data))
        return 1
    return 0


def expanded(arguments: Sequence[str], platform: str = sys.platform) -> list[str]:
    """The arguments with `*` and `?` expanded to files, which on Windows no shell has done.

    No name on Windows holds `*` or `?`, whereas brackets belong to names and to MahJong's sets.
    """
    if platform != "win32":
        return list(arguments)
    return [name for argument in arguments for name in _matches(argument) or [argument]]


def _matches(argument: str) -> list[str]:
    if "*" not in argument and "?" not in argument:
        return []
    return sorted(glob(argument.replace("[", "[[]")))  # noqa: PTH207 (it may be absolute)
