"""Tours of HIJI's felt, with each kind of stamp on it."""

from tests.snapshots.stage import ASCII
from tests.support import position
from tests.tui.sitting import sit


def _table(hands, moves, **rules):
    players = ["Ann", *["bot"] * (len(hands) - 1)]
    return position("hiji", hands, players=players, top="R5", moves=moves, rules=rules)


async def hiji_stamps(look):
    hands = ["R1 R7 Y7 G0", "R2 B2 B3 B4 B5 G1 G2 G3 G4 Y1 Y2", "R3 Y3 Y4 B6", "W+4 B7 B8 B9"]
    moves = ["0 play R1", "1 play R2", "2 play R3", "3 play W+4 blue"]
    async with sit(_table(hands, moves), pace="slow") as you:
        await look(you, "hit-for-four")
    hands = ["Rskip R7 Y+2 G0 W", "R2 B2 B3", "R+2 Y3 Y4", "G+2 B7"]
    moves = ["0 play Rskip", "2 play R+2", "3 play G+2", "3 hiji"]
    async with sit(_table(hands, moves), pace="slow") as you:
        await look(you, "a-skip-a-debt-and-a-last-card")
    hands = ["R1 R7 W", "Rskip B2 B3", "R2 Y3 Y4", "R3 B7", "R4 G1 G2", "Rrev Y1 Y2"]
    moves = ["0 play R1", "1 play Rskip", "3 play R3", "3 hiji", "4 play R4", "5 play Rrev"]
    async with sit(_table(hands, moves, target=500), pace="slow", abilities=ASCII) as you:
        await look(you, "a-reverse-among-six-in-ascii")
