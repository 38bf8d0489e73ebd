"""Tours of the debrief after a MahJong hand, and the hands that they and its tests look at."""

from tests.snapshots.stage import ASCII, MIDDLING, PHONE
from tests.support import position
from tests.tui.sitting import sit

ONE_PAGE = (120, 35)
MCR = {"ruleset": "mcr"}
SCATTERED = "159m159p379s1113z"
# Two Pengs of dragons are in view, and the third dragon wins.
DRAGONS = "[555z] [666z] [123m] 77z99p"
READY = "[456m] 23789m234p88s"  # on a 1 for a Pure Straight, and too small on a 4
FAR = "258m147p247s2344z"


def feeding_the_dragons(players=("Ann", "bot", "bot", "bot"), moves=(), **rules):
    """Late in the hand, Ann has picked up the Red dragon, and is nowhere near a win."""
    hands = [SCATTERED, DRAGONS, READY, FAR][: len(players)]
    return position(
        "mahjong", hands, players=players, wall="7z", left=30, moves=moves, rules=MCR | rules
    )


def dealt_in(**details):
    return feeding_the_dragons(moves=["0 discard 7z", "1 hu"], **details)


def drawn():
    players = ["Ann", "bot", "bot", "bot"]
    hands = [SCATTERED, DRAGONS, READY, FAR]
    return position(
        "mahjong", hands, players=players, wall="1z", left=1, moves=["0 discard 1z"], rules=MCR
    )


async def debrief(look):
    async with sit(dealt_in(rounds=1)) as you:
        await look(you, "deal-in", [MIDDLING, ONE_PAGE, (200, 55)])
        for name in "hands", "coach":
            await you.press("b")
            await look(you, name, [PHONE, MIDDLING])
        await you.press("1")
        await look(you, "decision", [MIDDLING, ONE_PAGE])
        await you.press("escape", "n", "b")
        await look(you, "looking-back", [PHONE, ONE_PAGE])
    async with sit(drawn(), size=ONE_PAGE) as you:
        await look(you, "drawn", [ONE_PAGE])
    async with sit(dealt_in(), size=ONE_PAGE, abilities=ASCII) as you:
        await look(you, "in-ascii", [ONE_PAGE])
