"""The loop of the commands that answer one MahJong hand, or a hand a line."""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn

import click

from parlour.core.game.errors import ParlourError
from parlour.tui.cli.streams import complain, print_json


def answer_each(
    words: tuple[str, ...],
    as_json: bool,
    answer_to: Callable[[str], dict[str, Any]],
    describe: Callable[[dict[str, Any]], Iterable[str]],
) -> NoReturn:
    """A bad hand fails the command, but only after the rest are answered."""
    failed = False
    for place, text in _hands(words):
        try:
            answer = answer_to(text)
        except ParlourError as error:
            failed = True
            complain(f"{place}{error}")
            if as_json:
                print_json({"error": str(error)})
        else:
            if as_json:
                print_json(answer)
            else:
                print("\n".join(describe(answer)))
    raise click.exceptions.Exit(failed)


def _hands(words: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each hand, after the words that tell where it stood."""
    if words != ("-",):
        yield "", " ".join(words)
        return
    for number, line in enumerate(sys.stdin.buffer if sys.stdin else (), 1):
        if text := line.decode("utf-8-sig", "replace").strip():
            yield f"line {number}: ", text
