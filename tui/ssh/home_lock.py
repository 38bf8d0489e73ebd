"""The lock that keeps a home's tables to one process at a time."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from parlour.core.game.errors import ParlourError
from parlour.core.store.home import Home
from parlour.tui.text.hosting import CannotServe

LOCK_FILE = "server.lock"


class HomeInUse(ParlourError):
    """A server is running on that home."""


@contextmanager
def home_lock(home: Home) -> Iterator[None]:
    """Sole use of a home's tables, or else `HomeInUse` at once.

    The system lets go of the lock when the process ends, however it ends, so the file means
    nothing by itself. It is never removed, or two processes could each lock a file of that name.
    """
    path = home.data / LOCK_FILE
    with ExitStack() as stack:
        try:
            home.data.mkdir(mode=0o700, parents=True, exist_ok=True)
            file = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
            stack.callback(os.close, file)
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise HomeInUse(CannotServe.HOME_IN_USE(path=str(home.data))) from None
        except OSError as error:
            why = CannotServe.CANNOT_LOCK(path=str(path), cause=error.strerror)
            raise ParlourError(why) from None
        yield
