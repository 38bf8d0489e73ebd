"""The screen of settings."""

from contextlib import closing

from parlour.core.store.store import Store
from tests.tui.sitting import sit


async def test_lines_of_text_are_turned_on_for_the_next_start():
    async with sit() as person:
        await person.press("o", *["down"] * 7, "right")
        assert "type plain off" in person.screen
    with closing(Store()) as store:
        assert store.settings.values.plain
