"""The screens away from a table hold a translation that is wider than the English, as it is."""

from gettext import NullTranslations

import pytest
from rich.cells import cell_len

from parlour.tui.screens.preferences import SETTINGS
from parlour.tui.widgets.form import Panel
from tests.language.catalog import speaking
from tests.snapshots.stage import game, save_some_games
from tests.tui.sitting import sit

PHONE = 40, 24
WIDE = "啊波次的鹅佛歌喝衣机科勒摸呢哦坡七日思特乌鱼西呀资"


class Translating(NullTranslations):
    """Translates these messages, whatever their context."""

    def __init__(self, translations):
        super().__init__()
        self._translations = translations

    def gettext(self, message):
        return self._translations.get(message, message)

    def pgettext(self, context, message):
        return self.gettext(message)


def saying(translations):
    return speaking(Translating(translations))


@pytest.mark.parametrize(("key", "title"), [("enter", "Table"), ("?", "HIJI keys")])
async def test_a_title_is_not_read_as_markup(key, title):
    with saying({title: "[b]x[/i]"}):
        async with sit() as you:
            await you.press(key)
            assert "[b]x[/i]" in you.screen


async def test_a_row_of_a_form_keeps_its_arrows_in_view():
    with saying({"Theme": WIDE, "felt": WIDE}):
        async with sit(opening=lambda app: app.show_preferences(), size=PHONE) as you:
            panel = you.app.screen.query_one(Panel)
            rows = [row for each in panel.options for row in each.prompt.plain.splitlines()]
            assert max(map(cell_len, rows)) <= panel.size.width
            await you.click(" ▶ ", row="啊波")
            assert you.app.preferences.theme == "night"


async def test_a_hint_with_no_spaces_goes_on_to_its_second_row():
    with saying({SETTINGS["theme"].help.message: WIDE}):
        async with sit(opening=lambda app: app.show_preferences(), size=PHONE) as you:
            assert WIDE in "".join(you.screen.text.split())


async def test_a_wide_term_of_the_help_stands_above_its_meaning():
    with saying({"arrows": WIDE[:9]}):
        async with sit(opening=lambda app: app.show_help()) as you:
            x, y = you.screen.find(WIDE[:9])
            assert you.screen.find("Choose. The mouse") == (x + 16, y + 1)


async def test_a_column_grows_to_hold_a_games_title():
    save_some_games()
    with saying({"MahJong": WIDE[:6]}):
        async with sit() as you:
            await you.press("g")
            assert WIDE[:6] in you.text_of("Listing")


async def test_long_buttons_are_shortened_so_that_the_last_can_be_pressed():
    with saying({"Play": WIDE, "Seat": WIDE}):
        async with sit(opening=lambda app: app.replay(game("hiji"))) as you:
            assert "Review c" in you.text_of("ButtonBar")
