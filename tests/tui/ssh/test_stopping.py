"""A server that stops tells each guest the truth about their table."""

from contextlib import contextmanager

import pytest

from parlour.core.game.errors import StoreError
from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from parlour.core.hub.phrases import HubNotice
from parlour.core.store.autosave import Autosave
from parlour.tui.ssh.auth import Auth
from parlour.tui.ssh.server import listening
from parlour.tui.text.phrases import worded
from tests.core.hub.test_hub import Visitor, seated
from tests.core.store.saving import warnings_of
from tests.tui.ssh.ssh import HOST, until

KEPT = "The server is stopping. Your table is kept for when it is back."
LOST = "The server is stopping. Your table is not saved: some or all of it is lost."


@contextmanager
def full_disk():
    def fail(*_):
        raise StoreError("The disk is full.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Autosave, "sync", fail)
        yield


def farewells(*visitors):
    return [worded(visitor.last(say.Farewell).reason) for visitor in visitors]


def test_only_a_table_on_disk_is_said_to_be_kept(store, clock):
    hub = Hub(store, clock)
    ann, bo = seated(hub, 2)
    alone, waiting, idle = (Visitor(hub, name) for name in ("Cy", "Di", "Ed"))
    alone.opens(None, "normal")
    waiting.opens(None, None)
    with full_disk():
        ann.plays("draw")
        bo.says(say.Leave(bo.last(say.Seated).table))
        hub.stop()
    assert farewells(ann, bo, alone) == [LOST, LOST, KEPT]
    assert farewells(waiting, idle) == [KEPT, "The server is stopping."]
    assert warnings_of(store)[-1] == "Stopping with 1 of 3 tables not saved."


def test_a_disk_with_room_again_is_caught_up_before_the_farewell(store, clock):
    hub = Hub(store, clock)
    ann, bo = seated(hub, 2)
    with full_disk():
        ann.plays("draw")
    hub.stop()
    assert farewells(ann, bo) == [KEPT, KEPT]
    assert store.saves.entries()[0].moves == 1


async def test_the_guest_reads_it(parlour, store, clock):
    with full_disk():
        async with listening(store, Auth(clock), HOST, 0, clock) as server:
            ann = await parlour.guest(port=server.port)
            hub = server.state.hub
            hub.hear(hub.guests[0], say.Open(say.Plan("hiji", [None, "normal"], {}, "normal")))
            await ann.sees("rejoin code")
    await until(lambda: ann.closed)
    assert LOST.encode() in ann.output


async def test_the_server_hangs_up_only_once_a_far_guest_has_the_farewell(parlour):
    """OpenSSH shows nothing that arrives together with the end of the connection."""
    await parlour.start()
    ann = await parlour.guest(port=await parlour.slow_port(round_trip=0.2))
    terminal = parlour.terminal("Ann")
    terminal.dismiss(HubNotice.STOPPING())
    await terminal.task  # what a stopping server waits for
    assert ann.closed
    assert ann.output.endswith(b"The server is stopping.\r\n")
