from contextlib import closing

import pytest
from msgspec.structs import replace

from parlour.core.hub import seating
from parlour.core.play.history import Header
from parlour.core.store.store import Store
from tests.support import FakeClock, position


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def store(clock):
    with closing(Store(clock=clock)) as store:
        yield store


@pytest.fixture(autouse=True)
def deal(monkeypatch):
    """Guests sit in the order that they came, to the same deal, or to the hands given to this."""
    wanted = {}

    def new_game(game, players, options):
        header = Header(game, tuple(players), options, seed=1)
        if not wanted:
            return header
        prepared = position(game.name, players=map(str, players), **wanted)
        return replace(header, setup=prepared.header.setup)

    monkeypatch.setattr(seating, "new_game", new_game)
    return lambda hands, **setup: wanted.update(hands=hands, **setup)
