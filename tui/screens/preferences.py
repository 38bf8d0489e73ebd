"""The settings that a person can change on the spot."""

from collections.abc import Hashable

from textual.app import ComposeResult

from parlour.core.display import THEME_NAMES
from parlour.core.pace import PACES
from parlour.tui.controls import Ask, Control, arrows, stepped, up_and_down
from parlour.tui.games import PRESENTATIONS
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import line
from parlour.tui.screens.page import Page
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.form import Form, Panel, Pick, Row
from parlour.tui.widgets.painted import Painted


class Sample(Painted[bool]):
    """Cards and tiles, to judge a theme by."""

    def paint(self, canvas: Canvas, value: bool) -> None:
        halves = canvas.region.split_vertical(canvas.width // 2)
        for presentation, half in zip(PRESENTATIONS.values(), halves, strict=True):
            presentation.emblem(canvas, half)


class Preferences(Page):
    def __init__(self) -> None:
        super().__init__()
        self._cursor = 0
        self._form, self._sample = Form(id="body"), Sample()

    def parts(self) -> ComposeResult:
        top_line = TopLine()
        top_line.show(Heading("Settings"))
        self._sample.show(True)
        yield from (top_line, self._form, self._sample, self.prompt_bar, self.key_line)

    def show_cursor(self) -> None:
        self._form.show(([Panel("Settings", self._rows())], self._cursor))

    def _rows(self) -> list[Row]:
        app, paces = self.app, list(PACES)
        now = app.preferences
        return [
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
        ][: None if app.REMOTE else -1]

    def ask(self) -> Ask:
        rows = self._rows()
        row = rows[self._cursor]
        keys = [
            *up_and_down(
                "row", lambda step: self.point(Pick(stepped(self._cursor, step, len(rows))))
            ),
            *arrows("change", lambda step: row.choose(stepped(row.chosen, step, len(row.values)))),
            Control("enter", None, self.app.back),
            Control("escape", "back", self.app.back),
            *self.help_and_quit(),
        ]
        return Ask(line(row.help, ink="soft"), keys=keys)

    def point(self, spot: Hashable) -> None:
        if isinstance(spot, Pick):
            self._cursor = spot.row

    def click(self, spot: Hashable) -> None:
        self.point(spot)
        if isinstance(spot, Pick) and spot.value is not None:
            self._rows()[spot.row].choose(spot.value)
