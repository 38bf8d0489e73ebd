"""The settings that a person can change on the spot."""

from textual.app import ComposeResult

from parlour.core.play.pace import PACES
from parlour.core.store.preferences import THEME_NAMES
from parlour.tui.language import lazy_pgettext
from parlour.tui.screens.emblems import emblems
from parlour.tui.text.screens import SETTING_HELP
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.form import Form, Panel, Row

SWITCH = {False: "off", True: "on"}
# For each setting, its label and the words for its values.
SETTINGS: dict[str, tuple[str, dict[str, str] | dict[bool, str]]] = {
    "theme": ("Theme", {name: name for name in THEME_NAMES}),
    "ascii": ("Characters", {False: "any", True: "ASCII"}),
    "numerals": ("MahJong tiles", {False: "faces", True: "numerals"}),
    "pace": ("Pace", {name: name for name in PACES}),
    "panel": ("Coach's panel", SWITCH),
    "bell": ("Bell", SWITCH),
    "plain": ("Lines of text", SWITCH),
}


def setting_row(app: BaseApp, name: str) -> Row:
    label, spelled = SETTINGS[name]
    values = list(spelled)
    return Row(
        label,
        list(spelled.values()),
        values.index(getattr(app.preferences, name)),
        lambda place: app.prefer(**{name: values[place]}),
        SETTING_HELP[name],
    )


class PreferencesScreen(BaseScreen[None]):
    STYLESHEETS = "screens", "forms"

    def __init__(self, *, with_bell: bool) -> None:
        super().__init__()
        names = [name for name in SETTINGS if with_bell or name != "bell"]
        # A guest of a server has no setting for how Parlour starts.
        names = [name for name in names if hasattr(self.app.preferences, name)]
        panel = Panel("Settings", lambda: [setting_row(self.app, name) for name in names])
        self._hint_bar = HintBar()
        self._form: Form = Form([panel], lambda: self._hint_bar.show(self._form.row.help))

    def compose(self) -> ComposeResult:
        yield TopLine(Heading("Settings"))
        yield from (self._form, emblems(), self._hint_bar, self.key_line)

    @action("enter", button=lazy_pgettext("button", "Done"))
    def finish(self) -> None:
        self.back()
