import asyncio

import pytest

from tests.core.hub.conftest import clock, deal, store
from tests.tui.ssh.ssh import Parlour

__all__ = ["clock", "deal", "store"]


@pytest.fixture
async def parlour(store, parlour_home):
    """Not yet started. Nothing may go wrong unseen, in the server or in a guest's process."""
    errors = []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context))
    async with Parlour(store) as parlour:
        yield parlour
    assert not errors
    assert not [path.read_text() for path in parlour_home.rglob("*crash*")]
