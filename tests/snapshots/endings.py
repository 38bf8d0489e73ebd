"""Tours of a win and a loss in each game, with the tally of the sitting."""

from tests.snapshots.stage import ASCII, WITH_TALL_PHONE
from tests.support import position
from tests.tui.sitting import sit

SIZES = *WITH_TALL_PHONE, (100, 30), (120, 35), (200, 55)
CARDS = ["R5", "R2 Y8 Yskip G4 B+2 W", "R9 Grev B6", "B3"]
TILES = ["147m258p369s2346z", "123m456p23789s99p", "58m1489p258s2346z", "46m1369p367s2346z"]


def _players(person):
    return ["Ann" if seat == person else "bot" for seat in range(4)]


def hiji_ended(*, won):
    players = _players(0 if won else 1)
    return position("hiji", CARDS, players=players, top="R1", moves=["0 play R5"])


def mahjong_ended(*, won):
    players = _players(1 if won else 0)
    moves = ["0 discard 1s", "1 hu"]
    return position(
        "mahjong", TILES, players=players, wall="1s", moves=moves, rules={"ruleset": "mcr"}
    )


async def wins_and_losses(look):
    for name, ended in ("hiji", hiji_ended), ("mahjong", mahjong_ended):
        async with sit(ended(won=True)) as you:
            await look(you, f"{name}-win", SIZES)
        async with sit(ended(won=True), abilities=ASCII) as you:
            await look(you, f"{name}-win-in-ascii")
        async with sit(ended(won=False)) as you:
            await look(you, f"{name}-loss")
