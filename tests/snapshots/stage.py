"""What the tours share: the sizes of window, a world that never changes, and games to look at."""

import random
import secrets
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import datetime
from functools import cache
from unittest import mock
from zoneinfo import ZoneInfo

import time_machine

from parlour.core.hub.hub import Hub
from parlour.core.records import record
from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store
from parlour.tui.terminal.abilities import Abilities
from tests.records.make import played
from tests.support import FakeClock, position

PHONE, MIDDLING, LARGE = USUAL = (40, 24), (80, 24), (140, 40)
WITH_TALL_PHONE = (40, 43), *USUAL
EVERY_LAYOUT = (80, 20), *WITH_TALL_PHONE, (200, 55)

ASCII = Abilities("16", ascii=True)
EVENING = datetime(2030, 5, 17, 19, 30, tzinfo=ZoneInfo("UTC"))


@contextmanager
def fixed_world():
    """One date, time zone and login name, and the same deals and codes on every run."""
    with (
        time_machine.travel(EVENING, tick=False),
        mock.patch.dict("os.environ", LOGNAME="ann"),
        mock.patch.object(secrets, "randbits", return_value=1),
        mock.patch.object(secrets, "choice", random.Random(1).choice),
    ):
        yield


@asynccontextmanager
async def hub_and_clock():
    clock = FakeClock()
    with closing(Store(clock=clock)) as store:
        yield Hub(store, clock), clock


def game(name, moves=10_000, players="Ann bot:easy", seed=1, **rules):
    """A table after so many of the bots' moves, or at its end."""
    return record.load(_record(name, moves, players, seed, tuple(rules.items())))


@cache
def _record(name, moves, players, seed, rules):
    table = played(name, moves, players=players.split(), seed=seed, rules=dict(rules))
    return record.write(table).encode()


def careless_win():
    """Ann gives up a Mixed Straight, lets a win go by, and then takes one."""
    moves = ["0 discard 8s", "1 discard 9p", "0 discard 6s", "1 discard 9p", "0 hu"]
    hands = ["123789m456p55z78s", "28m28p238s123457z"]
    return position("mahjong", hands, players=["Ann", "bot"], wall="5s 9p 6s 9p 6s", moves=moves)


def save_some_games():
    """Saves 1 and 2 are over, and 3 and 4 are not."""
    with closing(Store()) as store:
        for table in game("hiji"), game("mahjong", rounds=1), game("hiji", 8), game("mahjong", 8):
            Autosave(store.database, table).sync()
        store.saves.keep_accuracy(2, "Ann", 0.85)
