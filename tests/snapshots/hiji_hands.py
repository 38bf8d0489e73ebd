"""Tours of a HIJI hand: new cards, the colour picker, and a throw that is too wide."""

from tests.support import position
from tests.tui.sitting import sit


def _hit_by_a_four(hand):
    hands = ["W+4 B9 B8 R8 R0", hand]
    moves = ["0 play W+4 blue", "0 play B9"]
    pile = "R9 Y9 G8 B8"
    return position("hiji", hands, players=["bot", "Ann"], top="Y0", pile=pile, moves=moves)


async def hiji_hand(look):
    async with sit(_hit_by_a_four("Gskip Yrev B7 W"), pace="slow") as you:
        await look(you, "new-cards")
        await you.press("a")
        await look(you, "too-wide")
        await you.press("end", "enter")
        await look(you, "swatches")


async def crowded_hiji_hand(look):
    hand = " ".join(colour + face for colour in "RYGB" for face in [*"1234567", "skip", "rev"])
    async with sit(_hit_by_a_four(f"{hand} W"), pace="slow") as you:
        await look(you, "new-among-forty")
        await you.press("end", "enter")
        await look(you, "swatches-over-forty")
