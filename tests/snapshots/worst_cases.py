"""Tours of the most crowded screens that a game can come to, for the sweep of sizes."""

from contextlib import asynccontextmanager

from parlour.core.hub import messages as say
from parlour.core.play.players import NAME_WIDTH
from tests.core.hub.test_hub import Visitor
from tests.snapshots.coaching import crowded_coach
from tests.snapshots.guests import dealing
from tests.snapshots.hiji_hands import crowded_hiji_hand
from tests.snapshots.stage import ASCII, game, hub_and_clock
from tests.support import legal, play, position
from tests.tui.guest.test_guest_screens import visit
from tests.tui.sitting import sit

# As long as a name may be, in narrow letters and in wide ones.
NAMES = [
    letter * (NAME_WIDTH // cells) for letter, cells in zip("W李M明B王", (1, 2) * 3, strict=True)
]
FACES = *"1234567", "skip", "rev", "+2"
FORTY_CARDS = " ".join(colour + face for colour in "RYGB" for face in FACES)
SIX_HANDS = [FORTY_CARDS, "R8 R9", "Y8 Y9", "G8 G9", "B8 B9", "R0 Y0"]
FOUR_SETS = "1z [1111m] [2222p] [3333s] [7777z]"
OTHER_HANDS = ["258m369p147s2345z", "369m147p258s2346z", "479m158p269s3456z"]
MANY_FAN = "(1111z) [5555z] (9999m) [2222m] 3m"
LOSERS = ["147m258p369s2346z", "58m1489p258s2346z", "46m1369p367s2346z"]
FLOWERS = "12345678f"


@asynccontextmanager
async def _sit_and_look(table, **options):
    """Only people have long names, so there is a curtain to lift."""
    async with sit(table, **options) as you:
        await you.press("enter")
        await you.wait(1)
        yield you


def _six_at_hiji(hands, **rules):
    rules = {"target": 5000, "cheat": True, "tips": True, **rules}
    return position("hiji", hands, players=NAMES, top="Y5", rules=rules)


def _end_of_the_wall(hands, seat, **rules):
    """One player has all the flowers, and everybody has thrown tiles until four are left."""
    players = NAMES[: len(hands)]
    rules = {"ruleset": "mcr", "rounds": 4, "tips": True, **rules}
    table = position("mahjong", hands, players=players, wall=FLOWERS, rules=rules)
    while moves := legal(table):
        mover = min(moves)
        if "pass" in moves[mover]:
            play(table, f"{mover} pass")
        elif mover == seat and table.state()["wall"] <= 4:
            break
        else:
            play(table, f"{mover} {min(move for move in moves[mover] if 'discard' in move)}")
    return table


async def six_at_hiji(look):
    async with sit(_six_at_hiji(SIX_HANDS, open_hands=True, seven_zero=True)) as you:
        await look(you, "forty-cards")
        await you.press("enter", "v")
        await look(you, "all-hands")
    hands = ["Y7 Y1 Y2", *SIX_HANDS[1:5], FORTY_CARDS]
    async with _sit_and_look(_six_at_hiji(hands, seven_zero=True), abilities=ASCII) as you:
        await you.press("end", "enter")
        await look(you, "swap-in-ascii")


async def call_among_six(look):
    hands = ["Y1 Y2", *SIX_HANDS[1:5], FORTY_CARDS]
    async with sit(_six_at_hiji(hands), pace="normal") as you:
        await look(you, "curtain")
        await you.press("enter")
        await you.wait(1)
        await you.press("enter")
        await you.wait(0.5)
        await look(you, "call")


async def end_of_hiji(look):
    async with _sit_and_look(_six_at_hiji(["Y1", *SIX_HANDS[1:5], FORTY_CARDS], target=100)) as you:
        await you.press("enter")
        await look(you, "hands")
        await you.press("s")
        await look(you, "scores")


async def crowded_mahjong(look):
    async with _sit_and_look(_end_of_the_wall([FOUR_SETS, *OTHER_HANDS], 0)) as you:
        await you.press("e")
        await look(you, "own-sets-and-the-coach")
    async with _sit_and_look(_end_of_the_wall([FOUR_SETS, *OTHER_HANDS], 1)) as you:
        await look(you, "anothers-sets")
        await you.press("v")
        await look(you, "all-discards")


async def coached_claim(look):
    hands = ["147m258p369s2346z", "129m456p23456s55z"]
    rules = {"ruleset": "mcr"}
    players = ["bot", NAMES[0]]
    table = position(
        "mahjong", hands, players=players, wall="4s", moves=["0 discard 4s"], rules=rules
    )
    async with sit(table) as you:
        await you.press("e", "up")
        await look(you, "with-the-log")


async def few_at_mahjong(look):
    table = _end_of_the_wall([FOUR_SETS, OTHER_HANDS[0]], 1, open_hands=True)
    async with sit(table, abilities=ASCII) as you:
        await look(you, "two-with-open-hands-in-ascii")
    table = game("mahjong", 50, " ".join(NAMES[:3]), ruleset="hongkong", flowers=True)
    async with _sit_and_look(table) as you:
        await look(you, "three")


async def end_of_mahjong(look):
    rules = {"ruleset": "mcr", "rounds": 1}
    hands = [MANY_FAN, *LOSERS]
    table = position(
        "mahjong", hands, players=NAMES[:4], wall=f"{FLOWERS} 3m", moves=["0 hu"], rules=rules
    )
    async with sit(table) as you:
        await look(you, "many-fan")
        await you.press("s")
        await look(you, "scores")


async def crowded_hub(look):
    async with hub_and_clock() as (hub, clock), visit(hub, clock, NAMES[5]) as you:
        opener, *friends = guests = [Visitor(hub, name, f"key of {name}") for name in NAMES[:5]]
        opener.opens(*[None] * 6, target=5000, seven_zero=True, must_play=True)
        for friend in friends:
            friend.enters()
        opener.says(say.Chat("李明 " * 40))
        await you.settle()
        await you.press("enter")
        await look(you, "waiting-room")
        with dealing(SIX_HANDS, top="Y5"):
            for guest in guests:
                guest.is_ready()
            await you.press("r")
        opener.drops()
        await you.settle()
        await look(you, "dropped-out")


WORST_CASES = [
    six_at_hiji,
    crowded_hiji_hand,
    call_among_six,
    end_of_hiji,
    crowded_mahjong,
    crowded_coach,
    coached_claim,
    few_at_mahjong,
    end_of_mahjong,
    crowded_hub,
]
