"""The help's longest page."""

from unittest import mock

from parlour.tui.screens import help as help_screen
from tests.support import position
from tests.tui.sitting import sit


async def test_a_long_page_draws_only_what_is_in_view_and_scrolls_to_its_end():
    table = position("mahjong", ["234678m234p55z78s", "159m159p19s23467z"], players=["Ann", "bot"])
    async with sit(table) as ann:
        await ann.press("?")
        with mock.patch.object(help_screen, "styled", wraps=help_screen.styled) as drawn:
            await ann.click("Fan")
        assert "Self-Drawn" in ann.screen
        assert drawn.call_count < 5 * len(ann.screen.rows)
        await ann.press("end")
        assert "Big Four Winds" in ann.screen
