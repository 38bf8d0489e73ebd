"""A quit, or a dropped connection, can come at any moment."""

import asyncio

import pytest

from parlour.core.play.local_link import LocalLink
from tests.support import position
from tests.tui.sitting import sit


@pytest.mark.parametrize("turns", range(3))
async def test_a_quit_while_a_table_is_opening_is_no_crash(turns):
    table = position("hiji", ["R1 R2", "G1 G2"], players=["Ann", "bot"], top="R5")
    async with sit() as you:
        you.app.sit_at(LocalLink(table, you.clock, 0))
        for _ in range(turns):
            await asyncio.sleep(0)
        you.app.exit()
    assert (you.app.crash, you.app.return_code) == (None, 0)
