"""A progress bar for a command that prints an answer after each of its jobs."""

import sys
from collections.abc import Iterable
from time import monotonic
from typing import Self

import click

PATIENCE = 1.0  # the seconds after which a command is long enough for a bar
PARTS = 1000  # of each job


class Progress:
    """A bar on standard error, if that is a terminal and the command takes long."""

    def __init__(self, jobs: int) -> None:
        self._bar = click.progressbar(
            length=jobs * PARTS, file=sys.stderr, hidden=True, show_eta=False
        )
        self._shown_from = monotonic() + PATIENCE

    def __enter__(self) -> Self:
        self._bar.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.render_finish()

    def follow(self, steps: Iterable[object], count: int) -> None:
        """Go through a job of about so many steps, and leave the row free for its answer."""
        bar = self._bar
        start = bar.pos
        on_terminal = bool(sys.stderr and sys.stderr.isatty())
        for done, _ in enumerate(steps, 1):
            bar.hidden = not on_terminal or monotonic() < self._shown_from
            bar.update(start + PARTS * done // count - bar.pos)
        if not bar.hidden:
            click.echo("\r\x1b[K", file=sys.stderr, nl=False)
