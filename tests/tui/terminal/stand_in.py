"""Parlour for a test that sends it random keys through a pty: `local`, or as a `guest`.

Its Host opens no port. A guest's hub is in the same process, with Bo at a table, and Cy.
F12 goes to the lobby, and makes the window's title a count and the screens opened since the last.
"""

import asyncio
import socket
import sys
from itertools import count

import msgspec

from parlour.core.game.errors import ParlourError
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.hub import Hub
from parlour.core.play.clock import RealClock
from parlour.core.store.store import Store
from parlour.tui.guest.services import GuestPlay
from parlour.tui.local.hosting import LocalServer
from parlour.tui.local.services import LocalPlay
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.text.hosting import CannotServe
from parlour.tui.widgets.actions import action


async def refuse(server):
    raise ParlourError(CannotServe.CANNOT_LISTEN(host="here", port=0, cause=None))


async def local():
    LocalServer.open = refuse
    return await run(LocalPlay(Store(), LocalPlay.to_lobby, Abilities()).app)


async def guest():
    hub = Hub(Store(), RealClock())
    ours, theirs = socket.socketpair()
    reader, writer = await asyncio.open_connection(sock=ours)
    bo, cy = (Guest(name, name, lambda said: None, lambda: None) for name in ("Bo", "Cy"))
    zoe = Guest("Zoe", "key of Zoe", lambda said: writer.write(said.line()), lambda: None)
    hub.arrive(bo)
    hub.hear(bo, say.Open(say.Plan("hiji", [None, None, None], {}, "normal")))
    hub.arrive(cy)
    hub.arrive(zoe)

    async def listen():
        async for line in reader:
            hub.hear(zoe, msgspec.json.decode(line, type=say.FromGuest))
            for other in bo, cy:  # so that news keeps coming
                hub.hear(other, say.Chat("Hello"))

    listening = asyncio.create_task(listen())
    crash = await run(GuestPlay(theirs, Abilities()).app)
    listening.cancel()
    return crash


async def run(app):
    opened, rounds = [], count(1)

    @action("f12")
    def report(app):
        app.set_terminal_title(f"round {next(rounds)}: {' '.join(opened)}")
        opened.clear()
        app.to_lobby()

    def watch():
        app.screen_change_signal.subscribe(
            app, lambda screen: opened.append(type(screen).__name__), immediate=True
        )

    type(app).report = report
    app.call_later(watch)
    await app.run_async()
    return app.crash


if __name__ == "__main__":
    if crash := asyncio.run({"local": local, "guest": guest}[sys.argv[1]]()):
        raise crash
