"""Playing in lines of text, and the ways in which that ends."""

import io
import signal
import sys
from collections.abc import Callable
from typing import NoReturn, cast

import click

from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store
from parlour.tui.plain.console import Console, Leaving
from parlour.tui.plain.parlour import PlainParlour

ENDING_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP"


class _Signalled(BaseException):
    """A signal has ended play. It holds the exit status that a shell would give."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


def _interrupt(number: int, frame: object) -> NoReturn:
    raise _Signalled(number)


def launch_plain(
    store: Store,
    opening: Callable[[PlainParlour], object],
    finish: Callable[[Store, Autosave | None], object],
) -> NoReturn:
    """Play from `opening`, and call `finish` however that ends."""
    typed = sys.stdin.buffer if sys.stdin else io.BufferedReader(io.BytesIO())
    parlour = PlainParlour(store, Console(cast(io.BufferedReader, typed), sys.stdout))
    status = 0
    try:
        for name in ENDING_SIGNALS:
            number = getattr(signal, name, None)  # Windows has no SIGHUP
            if number and signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, _interrupt)
        parlour.tell_warnings()
        opening(parlour)
    except Leaving:
        pass
    except _Signalled as signalled:
        status = signalled.status
    finally:
        finish(store, parlour.last_save)
    raise click.exceptions.Exit(status)
