"""A person's home, for the length of one command."""

from collections.abc import Iterator
from contextlib import contextmanager

from parlour.core.play.clock import Clock
from parlour.core.store.store import Store
from parlour.tui.cli.streams import complain


@contextmanager
def opened_store(clock: Clock | None = None) -> Iterator[Store]:
    """The person's store, whose warnings are printed once it has closed."""
    store = Store(clock=clock)
    try:
        yield store
    finally:
        store.close()
        for warning in store.warnings:
            complain(warning)
