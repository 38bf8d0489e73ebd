"""The help's longest page, and its page of a screen's own keys."""

from unittest import mock

from parlour.tui.language import lazy
from parlour.tui.screens import help as help_screen
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import ButtonBar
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


class Gong(BaseScreen):
    struck = 0

    def compose(self):
        yield from (ButtonBar(), self.key_line)

    @action(
        "z",
        label=lazy("strike"),
        button=lazy("Strike"),
        help=lazy("Strike it, twice at most."),
        when=lambda self: self.struck < 2,
    )
    def strike(self):
        self.struck += 1


async def test_one_declaration_gives_a_key_its_button_its_label_and_its_help():
    async with sit(opening=lambda app: app.push_screen(Gong())) as you:
        gong = you.app.screen
        assert "z strike" in you.screen.rows[-1]
        await you.click("Strike")
        await you.press("z", "z")
        assert gong.struck == 2
        assert "trike" not in you.screen
        await you.press("?")
        assert "z Strike it, twice at most." in " ".join(you.screen.text.split())
