"""Tours of both games' tables."""

from parlour.tui.terminal.abilities import Abilities
from tests.snapshots.stage import ASCII, EVERY_LAYOUT, LARGE, MIDDLING, WITH_TALL_PHONE, game
from tests.support import position
from tests.tui.sitting import sit

FOUR = ["Ann", "bot", "bot", "bot"]
CARDS = ["R1 R1 R7 Y5 Gskip B+2 W W+4", "Y1 Y2 Y3 Y4", "G1 G2 G3", "B1 B2 B3 B4 B6"]
TILES = ["123m456p789s23s99p", "147m258p369s2346z", "58m1489p258s2346z", "46m1369p367s2346z"]


def _hiji(hands=CARDS, players=FOUR, **more):
    return position("hiji", hands, players=players[: len(hands)], top="R5", **more)


def _mahjong(hands=TILES, players=FOUR, **more):
    return position("mahjong", hands, players=players[: len(hands)], **more)


def _late_mahjong():
    """Ann's turn, with sets, flowers and discards on the table."""
    return game("mahjong", 70, "Ann bot:easy bot:easy bot:easy", ruleset="mcr", rounds=1)


async def hiji(look):
    async with sit(_hiji(rules={"cheat": True, "target": 500})) as you:
        await look(you, "turn", EVERY_LAYOUT)
        await you.press("t")
        await look(you, "tip")
        await you.press("end", "left", "left", "enter")
        await look(you, "refusal")
        await you.press("right", "enter")
        await look(you, "naming-a-colour")
        await you.press("escape", "escape")
        await look(you, "menu")
        await you.press("escape", "c")
        await look(you, "cheat")
        await you.press("d")
        await look(you, "cheat-picking-a-card")
    async with sit(game("hiji", 24, "Ann bot:easy bot:easy")) as you:
        await you.press("up")
        await look(you, "log")
    async with sit(
        _hiji(rules={"open_hands": True, "seven_zero": True, "free_throw": True})
    ) as you:
        await you.press("a")
        await look(you, "gathering-a-throw")
        await you.press("escape", "v")
        await look(you, "open-hands")
        await you.press("v", "right", "right", "enter")
        await look(you, "swapping-hands")


async def hiji_call(look):
    async with sit(_hiji(["R1 R2", "R3 R4"]), pace="normal") as you:
        await you.press("enter")
        await you.wait(0.5)
        await look(you, "due", WITH_TALL_PHONE)
    async with sit(_hiji(["R1 R2", "R3 R4"]), pace="normal") as you:
        await you.press("enter", "h")  # with no wait, or the time taken would depend on the machine
        await you.wait(0.3)
        await look(you, "made")
        await you.wait(1.2)
        await look(you, "anothers")


async def hiji_end(look):
    async with sit(_hiji(["R1", *CARDS[1:]], rules={"target": 500})) as you:
        await you.press("enter")
        await look(you, "round", EVERY_LAYOUT)
    async with sit(game("hiji", players="Ann bot:easy bot:easy", target=200)) as you:
        await look(you, "match")
        await you.press("s")
        await look(you, "scores", WITH_TALL_PHONE)


async def mahjong(look):
    async with sit(_late_mahjong()) as you:
        await look(you, "turn", EVERY_LAYOUT)
        await you.press("t")
        await look(you, "tip")
        await you.press("v")
        await look(you, "all-discards", WITH_TALL_PHONE)
        await you.press("v", "e")
        await look(you, "coach", EVERY_LAYOUT)
        await you.press("up")
        await look(you, "log")
        await you.press("escape")
        await look(you, "menu")


async def mahjong_claim(look):
    hands = ["147m258p369s2346z", "123m456p23456s99p"]
    table = _mahjong(hands, ["Bo", "Ann"], wall="4s", moves=["0 discard 4s"])
    async with sit(table) as you:
        await look(you, "curtain", WITH_TALL_PHONE)
        await you.press("enter")
        await you.wait(1)
        await look(you, "offer", WITH_TALL_PHONE)
        await you.press("y")
        await look(you, "won")


async def mahjong_end(look):
    async with sit(_mahjong(wall="1s", rules={"ruleset": "mcr", "rounds": 1, "minimum": 0})) as you:
        await look(you, "complete-hand")
        await you.press("h")
        await look(you, "hand", EVERY_LAYOUT)
    async with sit(_mahjong(TILES[:3], wall="7z", left=1, rules={"ruleset": "hongkong"})) as you:
        await you.press("enter")
        await look(you, "drawn")
    async with sit(game("mahjong", rounds=1)) as you:
        await you.press("s")
        await look(you, "scores", WITH_TALL_PHONE)


async def watching(look):
    for name in "hiji", "mahjong":
        async with sit(game(name, 20, "bot:easy bot:easy bot:easy"), pace="normal") as you:
            await look(you, name)


async def curtain(look):
    async with sit(_hiji(["G1 G2", "Y1 Y2"], ["Ann", "Bo"], pile="B9")) as you:
        await look(you, "hiji")
        await you.press("enter")
        await you.wait(1)
        await you.press("d")
        await look(you, "last-look")


async def ascii_only(look):
    async with sit(_hiji(["R1 W", *CARDS[1:]]), abilities=ASCII) as you:
        await look(you, "hiji", WITH_TALL_PHONE)
        await you.press("enter")
        await look(you, "hiji-call")
    async with sit(_late_mahjong(), abilities=ASCII) as you:
        await look(you, "mahjong", EVERY_LAYOUT)
    async with sit(_mahjong(wall="1s", moves=["0 hu"]), abilities=ASCII) as you:
        await look(you, "mahjong-end")


async def colours(look):
    for depth in "256", "none":
        for name, table in ("hiji", _hiji()), ("mahjong", _late_mahjong()):
            async with sit(table, abilities=Abilities(depth)) as you:
                await look(you, f"{name}-{depth}", [MIDDLING])
    async with sit(_late_mahjong()) as you:
        you.app.prefer(theme="night", numerals=True)
        await you.settle()
        await look(you, "night-with-numerals", [LARGE])
