"""The settings that a person can change on the spot."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from textual.app import ComposeResult

from parlour.core.play.pace import PACES
from parlour.core.store.preferences import THEME_NAMES
from parlour.tui.language import Lazy, lazy, lazy_pgettext, pgettext
from parlour.tui.text.labels import pace_label
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.form import Form, Panel, Row, row_of


class Setting(NamedTuple):
    """One of the settings in words."""

    label: Lazy
    values: Sequence[Any]
    spell: Callable[[Any], object]  # gives a value's label
    help: Lazy


def _labelled(label: Lazy, values: Mapping[Any, Lazy], hint: Lazy) -> Setting:
    return Setting(label, list(values), values.get, hint)


_SWITCH = {False: lazy_pgettext("switch", "off"), True: lazy_pgettext("switch", "on")}
_THEMES = {
    "felt": lazy_pgettext("theme", "felt"),
    "night": lazy_pgettext("theme", "night"),
    "paper": lazy_pgettext("theme", "paper"),
    "clear": lazy_pgettext("theme", "clear"),
}
SETTINGS = {
    "theme": Setting(
        lazy_pgettext("setting", "Theme"),
        THEME_NAMES,
        _THEMES.__getitem__,
        lazy("Clear suits colour-blind eyes. The others need 256 colours or more."),
    ),
    "colours": _labelled(
        lazy_pgettext("setting", "Colours"),
        {
            "auto": lazy_pgettext("colours", "auto"),
            "full": lazy_pgettext("colours", "full"),
            "256": lazy_pgettext("colours", "256"),
            "16": lazy_pgettext("colours", "16"),
            "none": lazy_pgettext("colours", "none"),
        },
        lazy("Auto asks the terminal. If the colours look wrong, choose fewer."),
    ),
    "ascii": _labelled(
        lazy_pgettext("setting", "Characters"),
        {False: lazy_pgettext("characters", "any"), True: lazy_pgettext("characters", "ASCII")},
        lazy("Choose ASCII if the tiles or the lines look broken."),
    ),
    "numerals": _labelled(
        lazy_pgettext("setting", "MahJong tiles"),
        {False: lazy_pgettext("tiles", "faces"), True: lazy_pgettext("tiles", "numerals")},
        lazy("Real faces, with pips and sticks, or a numeral over the suit."),
    ),
    "pace": Setting(
        lazy_pgettext("setting", "Pace"),
        list(PACES),
        pace_label,
        lazy("How quickly the bots move."),
    ),
    "panel": _labelled(
        lazy_pgettext("setting", "Coach's panel"),
        _SWITCH,
        lazy("In MahJong, show the best moves even in a small window."),
    ),
    "bell": _labelled(
        lazy_pgettext("setting", "Bell"),
        _SWITCH,
        lazy("Ring when it is your turn, and when you must call HIJI."),
    ),
    "plain": _labelled(
        lazy_pgettext("setting", "Lines of text"),
        _SWITCH,
        lazy("For a screen reader, from the next start. To come back, type plain off."),
    ),
}


def setting_row(app: BaseApp, name: str) -> Row:
    """The row of a form that changes this setting."""
    setting = SETTINGS[name]
    return row_of(
        str(setting.label),
        setting.values,
        getattr(app.preferences, name),
        lambda value: app.prefer(**{name: value}),
        str(setting.help),
        lambda value: str(setting.spell(value)),
    )


class PreferencesScreen(BaseScreen[None]):
    """A form of the settings. A change takes effect at once."""

    STYLESHEETS = "screens", "forms"

    def __init__(self) -> None:
        super().__init__()
        # A guest of a server has no setting for how Parlour starts.
        names = [name for name in SETTINGS if hasattr(self.app.preferences, name)]
        panel = Panel(
            pgettext("title", "Settings"), lambda: [setting_row(self.app, name) for name in names]
        )
        self._hint_bar = HintBar()
        self._form: Form = Form([panel], lambda: self._hint_bar.show(self._form.row.help))

    def compose(self) -> ComposeResult:
        yield TopLine(Heading(pgettext("title", "Settings")))
        yield from (self._form, self._hint_bar, self.key_line)

    @action("enter", button=lazy_pgettext("button", "Done"))
    def finish(self) -> None:
        self.back()
