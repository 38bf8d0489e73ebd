"""The commands' input and output."""

import io
import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import Any

import click

from parlour.core.game.errors import ParlourError
from parlour.core.game.options import declared
from parlour.core.games import GAMES
from parlour.core.play.players import columns
from parlour.core.records.jsonl import MAX_BYTES
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import printable

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON, one line an answer.")
# For a shell to complete. Whether it can be read is told later, in Parlour's own words.
ANY_FILE = click.Path(readable=False, allow_dash=True)


def _complete_rule(context: click.Context, _: click.Parameter, begun: str) -> list[str]:
    game = GAMES.get(context.params.get("game") or context.command.name or "")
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


def complain(message: str) -> None:
    with suppress(OSError):  # with the terminal gone there is nobody to tell
        print(f"parlour: {message}", file=sys.stderr)


def keep_to_ascii() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii", errors="replace")


def print_json(value: Any) -> None:
    print(json.dumps(value, default=worded), flush=True)


def source_name(path: str) -> str:
    return "standard input" if path == "-" else printable(path)


def read_file(path: str) -> bytes:
    """A record's bytes, or just enough of them to see that there are too many."""
    try:
        if path == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ParlourError(f"Cannot read it: {error.strerror}.") from None


def located(path: str, error: ParlourError) -> str:
    """The error, after the file and the line that it is about."""
    line = getattr(error, "line", None)
    return f"{source_name(path)}{f', line {line}' if line else ''}: {error}"


def print_table(
    heads: Sequence[str], rows: Sequence[Sequence[str]], empty: str = "", notes: Sequence[str] = ()
) -> None:
    if not rows:
        print(empty)
        return
    widths = [max(map(columns, column)) for column in zip(heads, *rows, strict=True)]
    for row, note in zip_longest([heads, *rows], ["", *notes], fillvalue=""):
        cells = (
            cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)
        )
        print("  ".join(cells).rstrip() + (f"\n  {note}" if note else ""))
