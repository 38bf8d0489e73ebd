"""Names in any script, from where they are typed to where they are kept."""

import json
from contextlib import closing

import pytest
from rich.cells import cell_len

from parlour.core.game.errors import SetupError
from parlour.core.play.players import columns, read_name
from parlour.core.records import record
from parlour.core.store.autosave import Autosave
from parlour.core.store.settings import SettingsFile
from parlour.core.store.store import Store
from parlour.tui.screens.table_form import TableForm
from parlour.tui.terminal.cells import cell_count, unpadded
from tests.support import position
from tests.tui.sitting import sit

# The first release accepted these: blank, led by a mark, and wider now than it counted them.
OLD = ["\u3164", "Ann\u2800", "\u0301Al", "☰" * 16]
NEW = ["山田\u3000太郎", "علی\u200cرضا", "ශ්\u200dරී", "राहुल"]
HEADER = {"format": 1, "game": "hiji", "seed": 1}


@pytest.mark.parametrize("name", OLD)
def test_a_name_that_may_not_be_typed_now_still_opens_from_the_settings(name, tmp_path):
    with pytest.raises(SetupError):
        read_name(name)
    path, spelled = tmp_path / "settings.toml", json.dumps(name)
    path.write_text(f'name = {spelled}\nplayers = [{spelled}, "bot"]\n')
    form = TableForm()
    form.recall(SettingsFile(path, pytest.fail).values)
    assert form.players[0].name == name


@pytest.mark.parametrize("name", OLD + NEW)
def test_a_name_comes_back_whole_from_a_save_and_the_statistics(name):
    table = record.load(json.dumps(HEADER | {"players": [name, "bot"]}).encode())
    while table.prompts:
        seat = min(table.prompts)
        table.play(seat, table.bot_move(seat))
    with closing(Store()) as store:
        Autosave(store.database, table).sync()
        saved = record.load(store.saves.latest().text.encode())
        assert saved.header.players[0].name == name
        assert name in [totals.player for totals in store.saves.player_totals()]


@pytest.mark.parametrize("name", NEW)
async def test_a_name_is_typed_and_then_shown_whole_on_its_plate_and_in_the_log(name):
    async with sit() as person:
        await person.press("enter", "down", "space", *["backspace"] * 3, *name, "enter")
        assert person.app.table_form.players[0].name == name
    table = position("hiji", ["R1 R2 R4", "G9 G8"], top="R3", players=[name, "Bo"])
    async with sit(table) as person:
        await person.press("enter")
        await person.wait(1)
        await person.press("enter")
        log = person.app.screen.query_one("GameLog").canvas
        assert any(f"{name} throws" in unpadded("".join(row)) for row in log.chars)


def test_a_sinhala_name_is_measured_at_every_letter_as_it_is_typed():
    """A field hands Rich the text as it stands, which may end in a joiner."""
    name = "ශ්\u200dරී"
    assert [cell_len(name[:typed]) for typed in (1, 2, 3)] == [1, 1, 1]
    assert (cell_count(name), columns(name)) == (2, 2)


@pytest.mark.parametrize(("name", "width"), [("राहुल", 4), ("किशोर", 5), ("लक्ष्मी", 3)])
def test_a_devanagari_name_is_measured_with_its_vowel_signs(name, width):
    assert columns(name) == width
