"""Records that are named on the command line."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NoReturn

import click

from parlour.core.game.errors import ParlourError, RecordError
from parlour.core.game.phrases import Phrase
from parlour.core.play.history import History
from parlour.core.records.record import MAX_BYTES
from parlour.tui.cli.streams import complain, print_json
from parlour.tui.text.commands import Failure


def answer_each(paths: Iterable[str], answer: Callable[[str], object], as_json: bool) -> NoReturn:
    """Answer each file. A bad one fails the command, but only after the rest are answered."""
    failed = False
    for path in paths:
        try:
            answer(path)
        except ParlourError as error:
            failed = True
            complain(in_file(path, error))
            if as_json:
                print_json({"error": error, "line": _line_of(error)})
    raise click.exceptions.Exit(failed)


def check_seat(history: History, seat: int | None) -> None:
    seats = len(history.header.players)
    if seat is not None and seat >= seats:
        raise ParlourError(Failure.NO_SEAT_TO_SHOW(seat=seat, last=seats - 1))


def names_a_save(source: str) -> bool:
    """Whether an argument that may be a saved game's number or a file's name is the number."""
    return source.isdecimal() and len(source) < 19


def read_file(path: str) -> bytes:
    """A record's bytes, or just enough of them to see that there are too many."""
    try:
        if path == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ParlourError(Failure.FILE_UNREADABLE(cause=error.strerror)) from None


def _line_of(error: ParlourError) -> int | None:
    return error.line if isinstance(error, RecordError) else None


def in_file(path: str, error: ParlourError) -> Phrase:
    """The error with its file, and its line if it has one."""
    return Failure.IN_FILE(path=path, line=_line_of(error), why=error.phrase)
