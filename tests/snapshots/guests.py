"""Tours of a guest's screens, at a hub in this process. The other guests only send messages."""

from unittest import mock

from parlour.core.hub import messages as say
from parlour.core.hub import seating
from parlour.core.play.history import Header
from tests.core.hub.test_hub import Visitor
from tests.snapshots.stage import EVERY_LAYOUT, WITH_TALL_PHONE, hub_and_clock
from tests.support import position
from tests.tui.guest.test_guest_screens import visit

FIRST_WINS_AT_ONCE = ["123456789m99p45s", "258m258p28s12345z"]


def dealing(hands, **setup):
    """Guests sit in the order that they came, to these hands."""

    def new_game(game, players, options):
        prepared = position(game.name, hands, **setup).header.setup
        return Header(game, tuple(players), options, seed=1, setup=prepared)

    return mock.patch.object(seating, "new_game", new_game)


async def guest_lobby(look):
    async with hub_and_clock() as (hub, clock), visit(hub, clock) as you:
        await look(you, "empty")
        ann = Visitor(hub, "Ann", "key of Ann")
        ann.opens(None, None, None, "hard", target=500, seven_zero=True)
        Visitor(hub, "Bo", "key of Bo").says(say.Chat("Hallo"))
        await you.settle()
        await look(you, "tables", EVERY_LAYOUT)
        for key, name in ("m", "more"), ("r", "rejoin"), ("n", "set-up"), ("p", "practice"):
            await you.press(key)
            await look(you, name)
            await you.press("escape")
        await you.press("/", "o", "k")
        await look(you, "chat")
        await you.press("escape", "enter")
        await look(you, "waiting-room", EVERY_LAYOUT)


async def guest_game(look):
    async with hub_and_clock() as (hub, clock), visit(hub, clock) as you:
        hub.hear(you.guest, say.Open(say.Plan("mahjong", [None, None], {}, "instant")))
        bo = Visitor(hub, "Bo", "key of Bo")
        bo.enters()
        bo.is_ready()
        await you.settle()
        await look(you, "own-waiting-room")
        with dealing(FIRST_WINS_AT_ONCE, wall="6s"):
            await you.press("enter")
        bo.says(say.Chat("Hallo"))
        await you.settle()
        await look(you, "table", WITH_TALL_PHONE)
        await you.press("/")
        await look(you, "chat", WITH_TALL_PHONE)
        await you.press("tab")
        await look(you, "mute")
        await you.press("escape", "escape", "escape")
        await look(you, "menu")
        await you.press("escape", "h")
        await you.wait(10)
        await look(you, "end")
        await you.press("l", "s")
        await look(you, "standings", EVERY_LAYOUT)
        await you.press("a")
        await look(you, "standings-of-all-time")
        await you.press("escape", "g")
        await look(you, "past-games")


async def guest_watching(look):
    async with hub_and_clock() as (hub, clock), visit(hub, clock) as you:
        ann, bo = (Visitor(hub, name, f"key of {name}") for name in ("Ann", "Bo"))
        ann.opens(None, None, "normal")
        bo.enters()
        with dealing(["R1 R2 R3", "G1 G2 G3", "B1 B2 B3"], top="R5"):
            ann.is_ready()
            bo.is_ready()
        await you.settle()
        await you.press("enter")
        await look(you, "table")
        ann.drops()
        await you.settle()
        await you.wait(10)
        await look(you, "dropped-out")


async def guest_questions(look):
    async with hub_and_clock() as (hub, clock), visit(hub, clock) as you:
        hub.hear(you.guest, say.Open(say.Plan("hiji", [None, None, "easy"], {}, "instant")))
        bo, cy = (Visitor(hub, name, f"key of {name}") for name in ("Bo", "Cy"))
        bo.enters()
        bo.is_ready()
        await you.settle()
        with dealing(["R1 R2 R3", "G1 G2 G3", "B1 B2 B3"], top="R5"):
            await you.press("enter")
        cy.enters()
        cy.says(say.WantSeat(True))
        await you.settle()
        await look(you, "a-watcher-asks")
        await you.press("j")
        await look(you, "let-them-in")
        await you.press("escape", "escape", "l")
        await look(you, "own-table")
        await you.press("a")
        await look(you, "abandon")
