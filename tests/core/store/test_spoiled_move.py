"""A game with a spoiled move opens just before it, and keeps the moves after it."""

import pytest

from parlour.core.game.errors import StoreError
from parlour.core.records import record
from parlour.core.store.autosave import Autosave
from tests.core.store.saving import begin, is_saved, move, tamper, warnings_of
from tests.records.make import played
from tests.support import refused

SPOILED = [
    "'?'",
    """replace(line, '"move":"', '"move":"' || CAST(x'9b' AS TEXT))""",
    "substr(line, 1, length(line) - 1)",
    "replace(line, 'seat', 'se' || char(10) || 'at')",
    """'{"seat": 9, "move": "draw"}'""",
]


@pytest.mark.parametrize("name", ["hiji", "mahjong"])
@pytest.mark.parametrize("line", SPOILED)
def test_it_is_played_on_as_a_new_game(store, home, name, line):
    whole = record.write(begin(store, played(name, 9)).table)
    tamper(home, f"UPDATE steps SET line = {line} WHERE step = 5")
    saved = store.saves.get(1)
    game = Autosave(store.database, saved.read_sound_part(store.warn), saved)
    assert record.write(game.table).splitlines() == whole.splitlines()[:5]
    assert "Game 1 is damaged at line 6, and opens" in warnings_of(store)[0]
    store.save_retry.save(game)
    assert store.saves.count() == 1
    move(store, game)
    assert (game.id, is_saved(store, game), store.saves.get(1)) == (2, True, saved)


def test_a_sound_game_goes_on_in_its_own_save(store):
    begin(store, played("hiji", 3))
    saved = store.saves.get(1)
    move(store, game := Autosave(store.database, saved.read_sound_part(store.warn), saved))
    assert (game.id, warnings_of(store)) == (1, [])


def test_a_spoiled_deal_leaves_nothing_to_open(store, home):
    begin(store, played("hiji", 3))
    tamper(home, "UPDATE steps SET line = '?' WHERE step = 0")
    with refused(StoreError, "Game 1 is damaged at line 1:"):
        store.saves.get(1).read_sound_part(store.warn)
