"""A panel that is added as docs/architecture.md says, in one place, leaves the table whole."""

import pytest

from parlour.tui.paint.blocks import Text
from parlour.tui.paint.text import line
from parlour.tui.table.view import BoardWidget, GameView
from tests.snapshots.stage import USUAL, game
from tests.tui.sitting import sit


class Purses(BoardWidget):
    DEFAULT_CSS = "Purses { split: top; max-height: 1; }"

    def paint(self, canvas, value):
        Text(line(f"purses after {value.log_length}")).paint(canvas, canvas.region)


@pytest.mark.parametrize("size", USUAL[1:])
@pytest.mark.parametrize("name", ["hiji", "mahjong"])
async def test_it_takes_its_row_and_follows_the_board(name, size, monkeypatch):
    usual = GameView.__init__
    monkeypatch.setattr(
        GameView, "__init__", lambda self, table, *rest: usual(self, [*table, Purses()], *rest)
    )
    async with sit(game(name, 0), size=size) as you:
        before = you.screen.rows[1]
        game_view = you.app.screen.game_view
        assert before.startswith("purses after")
        assert game_view.hand.region.bottom == game_view.region.bottom
        await you.press("enter")
        assert you.screen.rows[1] != before
