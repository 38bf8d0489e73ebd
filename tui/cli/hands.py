"""The loop of the commands that answer one MahJong hand, or a hand a line."""

import io
import sys
from collections.abc import Callable, Iterable
from typing import Any, NoReturn, cast

import click

from parlour.core.game.errors import ParlourError
from parlour.core.records.text import Line, read_lines
from parlour.tui.cli.streams import complain, print_json


def answer_each(
    words: tuple[str, ...],
    as_json: bool,
    answer_to: Callable[[str], dict[str, Any]],
    describe: Callable[[dict[str, Any]], Iterable[str]],
) -> NoReturn:
    """A bad hand fails the command, but only after the rest are answered."""
    failed = False
    for line in _hands(words):
        try:
            answer = answer_to(line.text())
        except ParlourError as error:
            failed = True
            complain(f"line {line.number}: {error}" if line.number else str(error))
            if as_json:
                print_json({"error": str(error)})
        else:
            if as_json:
                print_json(answer)
            else:
                print("\n".join(describe(answer)))
    raise click.exceptions.Exit(failed)


def _hands(words: tuple[str, ...]) -> Iterable[Line]:
    """A hand on the command line has the number 0."""
    if words != ("-",):
        return [Line(0, " ".join(words), sys.getfilesystemencoding())]
    return read_lines(cast(io.BufferedReader, sys.stdin.buffer)) if sys.stdin else []
