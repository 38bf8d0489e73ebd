"""Tours of MahJong's coach: a tip, the panel, a claim and the replay, and its longest aims."""

from tests.snapshots.stage import ASCII, LARGE, MIDDLING, PHONE, careless_win
from tests.tui.mahjong.test_coach import TWO_CHIS, TWO_OFF, offered, on_turn
from tests.tui.sitting import sit

GANGS = "2455m [2222p] [3333s] [7777z]"
ORPHANS = "19m19p19s12345z58m"
PAIRS = "1133m5577p299s16z"


async def coach(look):
    async with sit(on_turn(TWO_OFF), pace="slow") as you:
        await you.press("t", "t")
        await look(you, "second-aim", (PHONE, MIDDLING, (120, 35)))
        await you.press("e", "enter")
        await look(you, "between-turns", (MIDDLING, LARGE))
    async with sit(offered(TWO_CHIS, "8s")) as you:
        await you.press("t")
        await look(you, "claim")
    async with sit(opening=lambda app: app.replay(careless_win())) as you:
        await you.press("e")
        await look(you, "replay")


async def crowded_coach(look):
    async with sit(on_turn(GANGS)) as you:
        await you.press("t")
        await look(you, "gangs")
    async with sit(on_turn(ORPHANS, ruleset="hongkong"), abilities=ASCII) as you:
        await you.press("e")
        await look(you, "orphans-in-ascii")
    async with sit(on_turn(PAIRS)) as you:
        await you.press("e", "i", "i", "i")
        await look(you, "another-move")
