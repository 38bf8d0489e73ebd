"""The `parlour` command."""

import io
import os
import sys

import click
from click.shell_completion import shell_complete

from parlour.core.game.errors import ParlourError
from parlour.tui.cli import analyse, arena, play, saves, score, serve, show
from parlour.tui.cli.streams import complain, keep_to_ascii
from parlour.tui.terminal.abilities import is_utf8, own_environment
from parlour.tui.text.words import printable

COMPLETE = "_PARLOUR_COMPLETE"  # set by a shell that wants its completions


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="parlour", message="%(prog)s %(version)s")
@play.ascii_option
@click.pass_context
def parlour(context: click.Context, ascii_only: bool) -> None:
    """HIJI and MahJong in the terminal. With no command, opens the lobby."""
    if context.invoked_subcommand is None:
        play.lobby(ascii_only)


for command in (
    *play.COMMANDS,
    *saves.COMMANDS,
    show.show,
    analyse.analyse,
    arena.arena,
    score.score,
    serve.serve,
):
    parlour.add_command(command)


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if not is_utf8(own_environment()):
        keep_to_ascii()
    try:
        status = _run()
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more as it exits, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0 if isinstance(error, BrokenPipeError) else 1
        if status:
            complain(f"Cannot write the output: {error.strerror}.")
    sys.exit(status)


def _run() -> int:
    """Run the command without click's own `main`, which has other ideas of errors and pipes."""
    if instruction := os.environ.get(COMPLETE):
        return shell_complete(parlour, {}, "parlour", COMPLETE, instruction)
    try:
        with parlour.make_context("parlour", sys.argv[1:]) as context:
            parlour.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        complain(printable(error.format_message()))
        click.echo(f"Try '{error.ctx.command_path if error.ctx else 'parlour'} --help'.", err=True)
        return 2
    except ParlourError as error:
        complain(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError:
        raise
    except Exception as error:
        from parlour.core.store.home import Home
        from parlour.tui.terminal.crash import report

        complain(report(error, Home.find().data))
        return 1
    return 0
