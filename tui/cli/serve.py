"""`parlour serve`: host tables over SSH."""

import os
import queue
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import TextIO

import click

from parlour.core.game.errors import ParlourError
from parlour.core.game.phrases import Phrase
from parlour.core.play.clock import RealClock
from parlour.core.store.home import Home
from parlour.core.store.store import Store
from parlour.tui.cli.declare import Number, command, option
from parlour.tui.cli.streams import complaint
from parlour.tui.language import _, lazy
from parlour.tui.text.hosting import CannotServe


@command(summary=lazy("Host tables that friends join with ssh."))
@option("--host", default="127.0.0.1", show_default=True, help=lazy("The address to listen on."))
@option("--port", default=2222, show_default=True, type=Number(0, 65535), metavar="N")
@option(
    "--authorized-keys",
    "keys",
    type=click.Path(readable=False, path_type=Path),
    metavar="FILE",
    help=lazy("Let in only these public keys."),
)
@option("--password", is_flag=True, help=lazy("Ask for a password, or take $PARLOUR_PASSWORD."))
@option("--open", "is_open", is_flag=True, help=lazy("Let in anyone who can reach the port."))
def serve(host: str, port: int, keys: Path | None, password: bool, is_open: bool) -> None:
    if sys.platform == "win32":
        raise ParlourError(CannotServe.NEEDS_POSIX())
    # These are slow to load, and only a host needs them.
    import asyncio

    from parlour.core.hub.kept_tables import DATABASE
    from parlour.tui.ssh import server
    from parlour.tui.ssh.auth import Auth, is_loopback
    from parlour.tui.ssh.home_lock import home_lock

    ways = sum(map(bool, (keys, password, is_open)))
    if ways > 1:
        raise click.UsageError(_("Choose only one of --authorized-keys, --password and --open."))
    if not ways and not is_loopback(host):
        raise click.UsageError(
            _("To listen beyond this machine, choose --authorized-keys FILE, --password or --open.")
        )
    with (
        home_lock(Home.find()),
        closing(Announcer(sys.stdout)) as out,
        closing(Announcer(sys.stderr)) as errors,
    ):

        def warn(warning: Phrase) -> None:
            errors.say(complaint(warning))

        auth = Auth(RealClock(), keys, _password() if password else None, warn)
        with closing(Store(database=DATABASE, on_warning=warn)) as store:
            asyncio.run(server.serve(store, auth, host, port, out.say, warn))


def _password() -> str:
    """The guests' password: from the environment, which then forgets it, or else typed."""
    password = os.environ.pop("PARLOUR_PASSWORD", "")
    if not password and sys.stdin and sys.stdin.isatty():
        try:
            password = click.prompt(_("Password for guests"), hide_input=True, err=True)
        except click.Abort:
            raise KeyboardInterrupt from None
    if not password:
        raise ParlourError(CannotServe.NEEDS_PASSWORD())
    return password


UNREAD_LINES = 1000  # any more are dropped
SECONDS_TO_FINISH = 1


class Announcer:
    """A stream's writer that never blocks. It drops the lines for which there is no room."""

    def __init__(self, stream: TextIO | None) -> None:
        """The stream is None if it was closed before the program began."""
        self._lines: queue.Queue[str | None] = queue.Queue(UNREAD_LINES)
        self._writer = threading.Thread(target=self._write_to, args=[stream], daemon=True)
        self._writer.start()

    def say(self, line: str) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(line)

    def close(self) -> None:
        with suppress(queue.Full):
            self._lines.put(None, timeout=SECONDS_TO_FINISH)
            self._writer.join(SECONDS_TO_FINISH)

    def _write_to(self, stream: TextIO | None) -> None:
        while stream and (line := self._lines.get()) is not None:
            data = f"{line}\n".encode(stream.encoding, stream.errors or "replace")
            # Python cannot exit while a thread is stuck in the stream's own `write`.
            with suppress(OSError):
                while data:
                    data = data[os.write(stream.fileno(), data) :]
