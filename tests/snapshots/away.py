"""Tours of the screens away from a table."""

from unittest import mock

from parlour.core.games import GAMES
from parlour.core.hub.phrases import HostNews
from parlour.core.mahjong.options import Options
from parlour.core.practice.own_mistakes import OwnMistakeLink
from parlour.tui.local import hosting
from parlour.tui.screens.help import HelpPage
from parlour.tui.screens.open_house import OpenHouse
from parlour.tui.text.phrases import worded
from tests.snapshots.stage import (
    ASCII,
    EVERY_LAYOUT,
    MIDDLING,
    PHONE,
    WITH_TALL_PHONE,
    careless_win,
    game,
    save_some_games,
)
from tests.tui.sitting import sit

LONG_WINDOW = 140, 70  # in which the help is read to its end
# Rows of the practice screen's second panel.
DRILLS = {"discard": 0, "waits": 1, "fan": 3, "minimum": 4, "claim": 5, "safest": 6}
OWN_MISTAKES_ROW = 7
DAILY_DEAL_ROW = 8


async def lobby(look):
    async with sit() as you:
        await look(you, "first-visit", EVERY_LAYOUT)
        await look(you, "too-small", [(30, 10), (39, 40), (79, 23)])
        await you.press("g")
        await look(you, "no-games")
        await you.press("escape", "s")
        await look(you, "no-statistics")
        await you.press("escape", "o")
        await look(you, "settings", WITH_TALL_PHONE)
        await you.press("u")
        await look(you, "refused-key")
    async with sit(abilities=ASCII) as you:
        await look(you, "ascii")


async def set_up(look):
    async with sit() as you:
        await you.press("enter")
        await look(you, "hiji", EVERY_LAYOUT)
        await you.press("down", "space", "Z", "o")
        await look(you, "typing-a-name")
        await you.press("escape", ">")
        await look(you, "hiji-rules", EVERY_LAYOUT)
        await you.press("escape", "end", "up", "right", "right")
        await look(you, "six-at-a-party", EVERY_LAYOUT)
        await you.press("escape", "right", "enter")
        await look(you, "mahjong", WITH_TALL_PHONE)
        await you.press(">", "right")
        await look(you, "mahjong-rules")


async def help_pages(look):
    async with sit() as you:
        await you.press("?")
        for size in PHONE, LONG_WINDOW, MIDDLING:  # a page turns sooner than a window is resized
            await you.resize(size)
            for number, page in enumerate(you.app.screen.query(HelpPage), 1):
                await look(you, f"page-{number}", [size])
                part = 1
                while size == LONG_WINDOW and page.scroll_y < page.max_scroll_y:
                    part += 1
                    await you.press("space")
                    await look(you, f"page-{number}-part-{part}", [size])
                await you.press("right")
            you.app.back()
            await you.settle()
            await you.press("?")
        you.app.show_table_help("mahjong", Options(ruleset="mcr", minimum=8, rounds=1))
        await you.settle()
        await look(you, "at-a-table")


async def saved_games(look):
    save_some_games()
    async with sit() as you:
        await look(you, "lobby")
        await you.press("g")
        await look(you, "list", WITH_TALL_PHONE)
        await you.press("d")
        await look(you, "delete")
        await you.press("escape", "escape", "s")
        await look(you, "statistics", EVERY_LAYOUT)
        for page in "23":
            await you.press("right")
            await look(you, f"statistics-page-{page}", [PHONE, MIDDLING])
        await you.press("down")
        await look(you, "statistics-next-row")


async def practice(look):
    async with sit() as you:
        await you.press("p")
        await look(you, "menu", WITH_TALL_PHONE)
        await you.press(">")
        await look(you, "drills", [PHONE, MIDDLING])
        await you.press(*["down"] * DAILY_DEAL_ROW, "enter")
        await look(you, "daily-deal", [MIDDLING])


async def lessons(look):
    async with sit() as you:
        for row, name in enumerate(["hiji", "mahjong", "mcr", "hongkong"]):
            await you.press("p", *["down"] * row, "enter")
            await look(you, name)
            if row < 2:
                await you.press("enter")
                await look(you, f"{name}-second-step")
            await you.press("escape", "l")


async def drills(look):
    async with sit() as you:
        await you.press("p", ">")
        row = 0
        for name, wanted in DRILLS.items():
            await you.press(*["down"] * (wanted - row), "enter")
            row = wanted
            await look(you, name)
            await you.press(*["space"] * (name == "waits"), "enter")
            await look(you, f"{name}-answer")
            await you.press("escape")


async def replay(look):
    for name in GAMES:
        table = game(name)
        async with sit(opening=lambda app, table=table: app.replay(table)) as you:
            await you.press("home", ">", "right")
            await look(you, name, WITH_TALL_PHONE)
            await you.press("end")
            await look(you, f"{name}-end")
            await you.press("c")
            await look(you, f"{name}-review")


async def review(look):
    async with sit(careless_win()) as you:
        await you.press("c")
        await look(you, "mistakes", EVERY_LAYOUT)
        await you.press("enter")
        await look(you, "mistake-in-the-replay")
        await you.press("escape", "p")
        await look(you, "second-try")
    async with sit() as you:
        await you.press("p", ">", *["down"] * OWN_MISTAKES_ROW, "enter")
        await look(you, "no-own-mistake")
        await you.press("right", "enter")
        assert isinstance(you.app.screen.session.link, OwnMistakeLink), "The row has moved."
        await look(you, "own-mistake")
        await you.press("h")
        await look(you, "own-mistake-answered")


class _Server:
    """A host's server that opens no port."""

    way = "password"
    invitation = "ssh -p 2222 NAME@parlour.example"
    fingerprint = "SHA256:" + "0123456789abcdefghijklmnopqrstuvwxyzABCDEFG"
    friends = ()

    async def open(self):
        return OpenHouse(self)

    async def close(self):
        pass


async def host(look):
    server = _Server()
    async with sit() as you:
        with mock.patch.object(hosting, "LocalServer", return_value=server):
            await you.press("f")
            await look(you, "form", WITH_TALL_PHONE)
            await you.press("right", "right", "enter")
            await look(you, "form-refused")
            await you.press("x", "enter")
        await look(you, "open-house", WITH_TALL_PHONE)
        server.friends = ["Bo", "Cy"]
        for name in server.friends:
            you.app.screen.tell(worded(HostNews.GUEST_ARRIVED(name=name)))
        await you.press("s")
        await look(you, "stop-with-friends-here")
