"""How a guest's process starts and ends. A server may have a hundred, so each is kept small."""

import gc
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from parlour.core.store.crash_report import report
from parlour.tui.terminal.abilities import Abilities, Depth

if TYPE_CHECKING:
    from parlour.tui.app import Parlour

SECONDS_TO_CLOSE = 0.5  # for a screen that has been left


def main(descriptor: str, depth: str, characters: str, folder: str) -> int:
    # asyncio would load OpenSSL, though all that is encrypted is in the server's process.
    sys.modules["ssl"] = None  # type: ignore[assignment]
    gc.disable()
    from parlour.tui.guest.services import GuestPlay
    from parlour.tui.text.guests import CRASHED

    gc.freeze()  # what has been loaded stays, and looking through it would hold up a key
    gc.enable()
    known: dict[str, Depth] = {name: name for name in get_args(Depth)}
    abilities = Abilities(known[depth], characters == "ascii")
    app = GuestPlay(socket.socket(fileno=int(descriptor)), abilities).app
    app.call_later(_keep_tidy, app)
    app.run()
    print("\x1b]2;\x07", end="")
    if app.crash:
        report(app.crash, Path(folder), "guest-crash.txt")
        print(CRASHED)
    return app.return_code or 0


def _keep_tidy(app: "Parlour") -> None:
    """Closed screens and old rows are full of cycles, which Python would leave for minutes."""
    gc.set_threshold(700, 3, 3)
    app.screen_change_signal.subscribe(app, lambda _: app.clock.after(SECONDS_TO_CLOSE, gc.collect))


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except OSError:  # the terminal has gone
        sys.exit(1)
