"""Random keys, clicks and resizes on every screen: no crash, no dead end, no hidden hand."""

import os
import random

import pytest

from parlour.core.game.errors import ParlourError
from parlour.core.game.options import read_options
from parlour.core.games import GAMES
from parlour.core.mahjong.board import Board as TileBoard
from parlour.core.play.history import Header
from parlour.core.play.players import read_players
from parlour.core.play.table import Table
from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store
from parlour.tui.local.hosting import LocalServer
from parlour.tui.screens.lobby import Lobby
from parlour.tui.table.messages import Curtain
from parlour.tui.table.screen import TableScreen
from parlour.tui.text.hosting import CannotServe
from parlour.tui.widgets.painted import Painted
from tests.records.make import played
from tests.tui.sitting import sit

# PARLOUR_MONKEY=20 runs twenty times the seeds.
SEEDS = range(int(os.environ.get("PARLOUR_MONKEY", "1")))
STROKES = 60
KEYS = [
    *"abcdeghlmnoprstuvxy1234?<>",
    "enter",
    "space",
    "escape",
    "home",
    "end",
    "tab",
    "backspace",
]
KEYS += ["left", "right", "up", "down", "pageup", "pagedown"]
SIZES = [(80, 24), (81, 25), (100, 30), (119, 50), (120, 24), (140, 40), (79, 24), (20, 5), (1, 1)]
HOUSE = "mixed_throw free_throw stack_fours challenge seven_zero false_call tips"

TABLES = {
    "hiji": ("hiji", "Ann,bot:easy,bot:hard", {"cheat": True}),
    "hiji by house rules": (
        "hiji",
        "Ann,Bo,bot",
        {"target": 50, **dict.fromkeys(HOUSE.split(), True)},
    ),
    "mahjong": ("mahjong", "Ann,bot,bot:hard,bot:easy", {}),
    "mahjong match": ("mahjong", "Ann,Bo,bot", {"rounds": 1, "tips": True}),
}
# The keys that lead from the lobby to each of the other screens.
WAYS = {
    "lobby": "",
    "set-up": "down enter",
    "settings": "o",
    "games": "g",
    "statistics": "s",
    "host": "f",
    "help": "?",
    "replay": "g down enter",
    "review": "g down down enter c",
    "lesson": "p right enter",
    "discard drill": "p down down down down enter",
    "waits drill": "p down down down down down enter",
    "count drill": "p pagedown up enter",
    "minimum drill": "p pagedown enter",
    "claim drill": "p pagedown down enter",
    "safety drill": "p pagedown down down enter",
}


@pytest.fixture(autouse=True)
def _no_port_is_free(monkeypatch):
    """A monkey must not open a server."""

    async def refuse(server):
        raise ParlourError(CannotServe.CANNOT_LISTEN(host="here", port=0, cause=None))

    monkeypatch.setattr(LocalServer, "open", refuse)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", TABLES)
async def test_at_a_table(name, seed):
    game, players, rules = TABLES[name]
    game = GAMES[game]
    seated = read_players(game, players.split(","))
    table = Table(Header(game, seated, read_options(game.options, rules), seed))
    async with sit(table, pace="fast" if seed % 2 else "instant") as monkey:
        await rampage(monkey, random.Random(f"{name} {seed}"), 2 * STROKES, stay=True)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", WAYS)
async def test_on_another_screen(name, seed):
    store = Store()
    for table in played("hiji"), played("mahjong"), played("mahjong", 9):
        Autosave(store.database, table).sync()
    store.close()
    async with sit() as monkey:
        await monkey.press(*WAYS[name].split())
        assert isinstance(monkey.app.screen, Lobby) == (name == "lobby")
        await rampage(monkey, random.Random(f"{name} {seed}"), STROKES // 2)


async def rampage(monkey, chance, strokes, stay=False):
    looking = None
    for _ in range(strokes):
        await meddle(monkey, chance, stay)
        page = monkey.app.screen
        if monkey.app.too_small:
            await monkey.resize(chance.choice(SIZES[:6]))
        screen = monkey.screen
        assert screen.rows[-1].strip(), f"The bottom line says nothing:{screen}"
        if isinstance(page, TableScreen):
            looking = check_secrets(page, screen, looking)
    await find_the_lobby(monkey)


async def meddle(monkey, chance, stay):
    app, kind = monkey.app, chance.random()
    screen = app.screen
    actions = screen.actions_in_reach()
    if isinstance(screen, TableScreen):  # most of its unseen keys only say why not
        actions = [each for each in actions if each.label or each.button]
    keys = [each.key for each in actions if "ctrl" not in each.key]
    offered = [key for key in keys if key not in ("q", "l")]
    widgets = [
        widget for widget in app.screen.query(Painted) if widget.canvas.spots and widget.display
    ]
    spots = [
        (w.region.offset + area.offset, name) for w in widgets for area, name in w.canvas.spots
    ]
    cells = [tuple(cell) for cell, name in spots if name != "q" and app.size.contains_point(cell)]
    stock = screen.query("KeyButton, GamePanel, OptionList, DataTable, Tab")
    for area in (widget.region for widget in stock if widget.region):
        cells += [(chance.choice(area.column_range), chance.choice(area.line_range))] * 4
    if kind < 0.45:
        await monkey.press(chance.choice([*offered, *["enter"] * (8 if stay else 1)]))
    elif kind < 0.65:
        await monkey.press(chance.choice(KEYS))
    elif kind < 0.83 and cells:
        await chance.choice([monkey.click, monkey.point_and_click])(chance.choice(cells))
    elif kind < 0.88 and cells:
        await monkey.drag(chance.choice(cells), chance.choice(cells))
    elif kind < 0.92:
        await monkey.resize(chance.choice(SIZES))
    else:
        await monkey.wait(chance.choice([0.3, 1, 4]))


def check_secrets(page, screen, looking):
    """Returns the page and the seat whose hand is on it."""
    board, held = page.session.viewpoint.board, page.game_view.hand.value
    if board.ended or board.options.open_hands or getattr(board, "peek", None):
        return None
    assert all(hand is None for seat, hand in enumerate(board.hands) if seat != board.viewer)
    if isinstance(board, TileBoard):
        known = {*board.hand, *board.seen_by(0), *board.seen_by(1)}
        known |= {board.offer.tile} if board.offer else set()
        # The coach draws tiles that nobody has, so what it was given is checked instead.
        coach = page.query_one("CoachPanel")
        shown = {tile for cell, tile in screen.tiles().items() if not coach.region.contains(*cell)}
        assert shown <= known, screen
        if coach.value and (thought := coach.value.thought):
            seen = [seat for seat, hand in enumerate(thought.board.hands) if hand is not None]
            assert seen == [board.viewer]
    if isinstance(held, Curtain):
        return None
    assert held.seat == board.viewer
    if looking and looking[0] is page:
        assert looking[1] == held.seat, f"One hand followed another with no curtain:{screen}"
    return page, held.seat


async def find_the_lobby(monkey):
    for _ in range(8):
        if isinstance(monkey.app.screen, Lobby):
            return
        await monkey.wait(31)  # any countdown runs out
        await monkey.press("l" if "Leave for the lobby" in monkey.screen else "escape")
    pytest.fail(f"Esc does not lead back:{monkey.screen}")
