"""A top or bottom line that is too full."""

import pytest

from parlour.tui.paint.text import line
from parlour.tui.widgets.actions import Action, ActionsChanged
from parlour.tui.widgets.bars import Heading, KeyLine, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from tests.tui.sitting import sit


def keys(label):
    labels = {"enter": "confirm", "a": label, "b": "second choice", "escape": "back", "q": "quit"}
    return [Action(key, lambda: None, text) for key, text in labels.items()]


class Bare(BaseScreen):
    def compose(self):
        yield self.key_line

    def actions(self):
        return keys("first choice")


def phone():
    return sit(opening=lambda app: app.push_screen(Bare()), size=(40, 24))


async def test_the_way_back_comes_first_and_what_is_easily_guessed_last():
    async with phone() as you:
        for page in "esc back a first choice", "b second choice enter confirm":
            assert " ".join(you.text_of(KeyLine).split()) == f"{page} … q quit"
            await you.click("…")


async def test_the_page_stays_until_the_keys_change():
    async with phone() as you:
        await you.click("…")
        for label, first_page in ("first choice", False), ("other choice", True):
            you.app.screen.query_one(KeyLine).post_message(ActionsChanged(keys(label), [], 0))
            await you.settle()
            assert ("esc back" in you.screen) == first_page


@pytest.mark.parametrize(
    ("right", "shown"),
    [("", "a bot moves in 50 s"), ("wall 51", "a bot moves i…"), ("Ann: well played", "")],
)
async def test_a_remark_that_would_be_cut_to_a_stub_is_left_out(right, shown):
    async with phone() as you:
        await you.app.screen.mount(
            TopLine(Heading("code ABCDEFGH", ["a bot moves in 50 s"], line(right)))
        )
        await you.settle()
        assert (
            you.text_of("TopLine").replace("code ABCDEFGH", "").replace(right, "").strip() == shown
        )
