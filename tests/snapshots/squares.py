"""A tour of MahJong's square table, for each number of players and with a call at a seat."""

from tests.snapshots.stage import game
from tests.tui.mahjong.test_square import PENG, four
from tests.tui.sitting import sit

SQUARE = (100, 30), (120, 35)


async def square_table(look):
    async with sit(four(*PENG, "3 discard 1z")) as you:
        await look(you, "peng", ((40, 24), (80, 24), *SQUARE))
        await you.press("e")
        await look(you, "with-the-coach", SQUARE)
    for name, players in ("two", "Ann bot:easy"), ("three", "Ann bot:easy bot:easy"):
        async with sit(game("mahjong", 44, players, seed=3, ruleset="mcr", rounds=1)) as you:
            await look(you, name, SQUARE[:1])
