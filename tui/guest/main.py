"""How a guest's process starts and ends. A server may have a hundred, so each is kept small."""

import gc
import io
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from parlour.core.store.crash_report import report
from parlour.tui.language import _
from parlour.tui.terminal.abilities import Abilities, Depth
from parlour.tui.terminal.inquiry import asking

if TYPE_CHECKING:
    from parlour.tui.app import Parlour

SECONDS_TO_CLOSE = 0.5  # for a screen that has been left
NO_TITLE = "\x1b]2;\x07"  # gives the window its own title back


def main(descriptor: str, depth: str, characters: str, colours: str, folder: str) -> int:
    """Run a guest's screen, joined to the hub by a socket, and return the exit status."""
    gc.disable()
    with asking(colours=colours == "ask", link=True) as inquiry:
        from parlour.core.hub.messages import CRASH_STATUS
        from parlour.tui.guest.services import GuestPlay, last_words

        gc.freeze()  # what has been loaded stays, and looking through it would hold up a key
        gc.enable()
        known: dict[str, Depth] = {name: name for name in get_args(Depth)}
        abilities = Abilities(known[depth], characters == "ascii")
        hub = socket.socket(fileno=int(descriptor))
        app = GuestPlay(hub.dup(), abilities).app
        app.call_later(_keep_tidy, app)
        app.run_after(inquiry)
    if abilities.ascii and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="ascii", errors="replace")
    print(NO_TITLE, end="")
    if app.crash:
        report(app.crash, Path(folder), "guest-crash.txt")
        print(_("Your screen has crashed, but not your table. Connect again to go on."))
    for sentence in last_words(hub):
        print(sentence)
    return CRASH_STATUS if app.return_code else 0


def _keep_tidy(app: "Parlour") -> None:
    """Collect garbage often. Python would leave the cycles of closed screens for minutes."""
    gc.set_threshold(700, 3, 3)
    app.screen_change_signal.subscribe(
        app, lambda screen: app.clock.after(SECONDS_TO_CLOSE, gc.collect)
    )


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except OSError:  # the terminal has gone
        sys.exit(1)
