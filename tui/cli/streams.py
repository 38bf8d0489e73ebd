"""The commands' input and output."""

import io
import json
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from parlour.core.game.errors import ParlourError, RecordError
from parlour.core.game.options import declared
from parlour.core.game.phrases import Phrase
from parlour.core.games import GAMES
from parlour.core.records.record import MAX_BYTES
from parlour.tui.text.commands import Failure
from parlour.tui.text.phrases import worded

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON, one line an answer.")
# This type lets a shell complete the name. `read_file` finds out whether the file can be read.
ANY_FILE = click.Path(readable=False, allow_dash=True)


def _complete_rule(context: click.Context, _: click.Parameter, begun: str) -> list[str]:
    name = context.params.get("game") or context.command.name or ""
    game = GAMES.get("mahjong" if name in ("analyse", "score") else name)
    rules = declared(game.options).values() if game else ()
    settings = (f"{r.name}={r.spell(not r.default) if r.is_switch else ''}" for r in rules)
    return [setting for setting in settings if setting.startswith(begun)]


rule_option = click.option(
    "--rule",
    multiple=True,
    metavar="NAME=VALUE",
    shell_complete=_complete_rule,
    help="Set a rule. Repeatable.",
)


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    """Keep an option for `launch`. Click shares `meta` between a command and its parent."""
    if value:
        context.meta[str(option.name)] = value


launch_option = partial(click.option, callback=_remember, expose_value=False)
ascii_option = launch_option("--ascii", is_flag=True, help="Draw with ASCII alone.")
plain_option = launch_option(
    "--plain",
    is_flag=True,
    help="Play in lines of text, for a screen reader or a pipe.",
)


def complaint(message: Phrase | ParlourError) -> str:
    return f"parlour: {worded(message)}"


def complain(message: Phrase | ParlourError) -> None:
    with suppress(OSError):  # with the terminal gone there is nobody to tell
        print(complaint(message), file=sys.stderr)


def keep_to_ascii() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii", errors="replace")


def print_json(value: object) -> None:
    print(json.dumps(value, default=worded), flush=True)


def read_file(path: str) -> bytes:
    """A record's bytes, or just enough of them to see that there are too many."""
    try:
        if path == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ParlourError(Failure.FILE_UNREADABLE(cause=error.strerror)) from None


def line_of(error: ParlourError) -> int | None:
    return error.line if isinstance(error, RecordError) else None


def in_file(path: str, error: ParlourError) -> Phrase:
    return Failure.IN_FILE(path=path, line=line_of(error), why=error.phrase)
