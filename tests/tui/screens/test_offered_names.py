"""The names that set-up offers go into records, so they are the same in every language."""

from parlour.tui.screens.table_form import TableForm
from tests.language.catalog import made_up_catalog, speaking


def test_people_who_type_no_name_are_stored_alike_in_any_language():
    table = TableForm()
    table.set_level(1, None)
    with speaking(made_up_catalog()):
        names = [player.name for player in table.players[:2]]
    assert names == ["Player 1", "Player 2"]
