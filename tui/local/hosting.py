"""Hosting from the lobby: the server runs in this process, and the host is one of its guests."""

import asyncio
import getpass
import os
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing, suppress
from importlib import import_module
from pathlib import Path

from parlour.core.game.errors import SetupError
from parlour.core.game.phrases import Phrase
from parlour.core.play.players import YOU, read_name
from parlour.core.store.store import Store
from parlour.tui.app import Parlour
from parlour.tui.screens.host_form import HostForm, HostPlan, WayIn
from parlour.tui.screens.open_house import OpenHouse
from parlour.tui.text.phrases import worded

THIS_MACHINE = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


def host(app: Parlour, store: Store) -> None:
    """Show the form for hosting, which opens a server."""

    async def open_server(plan: HostPlan) -> None:
        server = LocalServer(app, store, plan)
        app.go_to(await server.open())
        store.settings.change(host_name=plan.name, host_port=plan.port, host_keys=plan.keys)

    kept = store.settings.values
    name = kept.host_name or (_login_name() if kept.name == YOU else kept.name)
    app.push_screen(HostForm(HostPlan(name, kept.host_port, kept.host_keys), open_server))


def _login_name() -> str:
    with suppress(KeyError, OSError, SetupError):
        return read_name(getpass.getuser().capitalize())
    return ""


class LocalServer:
    """The server of a host who is in the lobby. It is the `OwnServer` of their screen."""

    def __init__(self, app: Parlour, store: Store, plan: HostPlan) -> None:
        self.way: WayIn = plan.way
        self._app = app
        self._home = store.home
        self._plan = plan
        self._stack = AsyncExitStack()

    async def open(self) -> OpenHouse:
        """Start it, and return its screen. Raises a `ParlourError` that says why it cannot."""
        # asyncssh is slow to load, so a thread does it.
        await asyncio.to_thread(import_module, "parlour.tui.ssh.server")
        from parlour.core.hub.kept_tables import DATABASE
        from parlour.tui.ssh.auth import Auth
        from parlour.tui.ssh.home_lock import home_lock
        from parlour.tui.ssh.server import invitation, running

        plan = self._plan
        screen = OpenHouse(self)

        def tell(news: Phrase) -> None:
            screen.tell(worded(news))

        def warn(warning: Phrase) -> None:
            tell(warning)
            self._app.alert(worded(warning))

        keys = Path(os.path.expanduser(plan.keys)) if plan.way == "keys" else None  # noqa: PTH111
        auth = Auth(self._app.clock, keys, plan.password if plan.way == "password" else None, tell)
        address = THIS_MACHINE if plan.way == "machine" else EVERY_ADDRESS
        async with AsyncExitStack() as stack:
            stack.enter_context(home_lock(self._home))
            store = Store(self._home, database=DATABASE, on_warning=warn)
            stack.enter_context(closing(store))
            serving = running(store, auth, address, plan.port, tell, warn)
            server = await stack.enter_async_context(serving)
            self._stack = stack.pop_all()
        self._state = server.state
        self.invitation = invitation(address, server.port)
        self.fingerprint = server.fingerprint
        self._app.services.may_suspend = False  # Ctrl+Z would stop every friend's game
        return screen

    @property
    def friends(self) -> Sequence[str]:
        return [guest.name for guest in self._state.hub.guests]

    async def seat_host(self) -> str:
        from parlour.tui.ssh.host_terminal import HostTerminal

        app = self._app
        abilities = app.abilities._replace(depth=app.look.depth, ascii=app.ascii_only)
        terminal = HostTerminal(self._state, self._plan.name, abilities, self.invitation)
        # The batch keeps this app from painting while the terminal is not its own.
        with app.batch_update(), app.suspend():
            await asyncio.shield(terminal.start())
        app.repaint_all()
        return worded(terminal.farewell) if terminal.farewell else ""

    async def close(self) -> None:
        await self._stack.aclose()
        self._app.services.may_suspend = True
