from contextlib import closing

import pytest

from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store
from tests.records.make import played
from tests.tui.sitting import sit

SMALL = [(40, 24), (80, 20), (80, 24)]


@pytest.fixture
def hands():
    """Saves two reviewed matches, and gives their figures by hand."""
    with closing(Store()) as store:
        for seed, accuracy in (1, 0.65), (2, 0.95):
            save = Autosave(store.database, played("mahjong", seed=seed, rules={"rounds": 1}))
            save.sync()
            store.saves.keep_accuracy(save.id, "Ann", accuracy)
        return store.saves.player_totals()[0].tally.hands


def row_with(screen, text):
    return next(row for row in screen.rows if text in row)


@pytest.mark.parametrize("size", SMALL)
async def test_a_small_window_shows_the_hands_first_and_the_rest_by_the_arrows(size, hands):
    async with sit(size=size) as ann:
        await ann.press("s")
        assert f"{hands.won} of {hands.played} (" in row_with(ann.screen, "Hands won")
        assert "Mean fan" in ann.screen
        assert "placings in matches" in ann.screen
        await ann.press("right")
        assert "Discards that gave a win away" in ann.screen
        await ann.press("right")
        assert "95%" in row_with(ann.screen, "Latest accuracy")
        assert "80%" in row_with(ann.screen, "Mean of the last 2 reviews")
        await ann.press("right", "left", "left", "down")
        assert "(Simple)" in ann.screen
        assert "Wins in a row" in ann.screen


@pytest.mark.usefixtures("hands")
async def test_a_large_window_shows_everything_at_once():
    async with sit() as ann:
        await ann.press("s")
        await ann.resize((130, 42))
        for text in "Hands won", "Wins in a row", "Latest accuracy":
            assert text in ann.screen
        assert row_with(ann.screen, "100%  ").count("█") == 0
        assert row_with(ann.screen, " 60%  ").count("█") == 2  # only the higher bar fills a row
        await ann.press("down")
        assert "Latest accuracy" not in ann.screen
