"""The settings that a person can change on the spot."""

from textual.app import ComposeResult

from parlour.core.play.pace import PACES
from parlour.core.store.preferences import THEME_NAMES
from parlour.tui.paint.text import line
from parlour.tui.screens.form import FormPage
from parlour.tui.screens.sample import Sample
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.controls import Ask, Control
from parlour.tui.widgets.form import Form, Panel, Row


class PreferencesScreen(FormPage):
    def __init__(self) -> None:
        super().__init__(Form(id="body"))

    def parts(self) -> ComposeResult:
        top_line = TopLine(Heading("Settings"))

        yield from (top_line, self._form, Sample(), self.prompt_bar, self.key_line)

    def panels(self) -> list[Panel]:
        app, paces = self.app, list(PACES)
        now = app.preferences
        rows = [
            Row(
                "Theme",
                THEME_NAMES,
                THEME_NAMES.index(now.theme),
                lambda index: app.prefer(theme=THEME_NAMES[index]),
                "Clear suits colour-blind eyes. Themes need 256 colours or more.",
            ),
            Row(
                "Characters",
                ("any", "ASCII"),
                now.ascii,
                lambda index: app.prefer(ascii=bool(index)),
                "Choose ASCII if the tiles or the lines look broken.",
            ),
            Row(
                "Pace",
                paces,
                paces.index(now.pace),
                lambda index: app.prefer(pace=paces[index]),
                "How quickly the bots move.",
            ),
            Row(
                "Coach's panel",
                ("off", "on"),
                now.panel,
                lambda index: app.prefer(panel=bool(index)),
                "In MahJong, show the shanten and useful tiles of the selected discard.",
            ),
            Row(
                "Bell",
                ("off", "on"),
                now.bell,
                lambda index: app.prefer(bell=bool(index)),
                "At a table over SSH, ring when it is your turn.",
            ),
        ]
        return [Panel("Settings", rows if app.services.rings_bell else rows[:-1])]

    def ask(self) -> Ask:
        rows = self.rows()
        row = rows[self._cursor]
        keys = [
            *self.form_keys(rows),
            Control("enter", None, self.app.back),
            *self.ways_out(),
        ]
        return Ask(line(row.help, ink="soft"), keys=keys)
