"""Tours of the review: of a match, and of play that has no mistake."""

from tests.snapshots.stage import EVERY_LAYOUT, WITH_TALL_PHONE, game
from tests.support import position
from tests.tui.sitting import sit


async def review_ladder(look):
    match = game("hiji", players="Ann bot bot bot", target=200)
    async with sit(opening=lambda app: app.replay(match, review=True)) as you:
        await look(you, "match", EVERY_LAYOUT)
        await you.press("right")
        await look(you, "one-round")
    hands, moves = ["G1 G1", "B4 B5"], ["0 play G1 G1"]
    short = position("hiji", hands, players=["Ann", "bot"], top="G6", moves=moves)
    async with sit(opening=lambda app: app.replay(short, review=True)) as you:
        await look(you, "too-few-choices", WITH_TALL_PHONE)
