"""The commands' input and output."""

import json
import sys
from pathlib import Path
from typing import Any

import click

from parlour.core.errors import ParlourError, printable
from parlour.core.jsonl import MAX_BYTES

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON, one line an answer.")


def complain(message: str) -> None:
    click.echo(f"parlour: {message}", err=True)


def print_json(value: Any) -> None:
    click.echo(json.dumps(value))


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
