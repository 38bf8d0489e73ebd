"""The way in to the lessons, the drills and the daily deal."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult

from parlour.tui.controls import Ask, Control, arrows, stepped, up_and_down
from parlour.tui.paint.text import line
from parlour.tui.screens.page import Page
from parlour.tui.screens.preferences import Sample
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.form import Form, Panel, Pick, Row


class Exercise(NamedTuple):
    name: str
    kinds: Sequence[str]
    help: str
    start: Callable[[int], object]  # given the kind's place


class Practice(Page):
    def __init__(self, exercises: Sequence[Exercise]) -> None:
        super().__init__()
        self._exercises = exercises
        self._cursor = 0
        self._kinds = [0] * len(exercises)
        self._form, self._sample = Form(id="body"), Sample()

    def parts(self) -> ComposeResult:
        top_line = TopLine()
        top_line.show(Heading("Practice", "nothing here counts in the statistics"))
        self._sample.show(True)
        yield from (top_line, self._form, self._sample, self.prompt_bar, self.key_line)

    def show_cursor(self) -> None:
        rows = [
            Row(exercise.name, exercise.kinds, kind, self._choose, exercise.help)
            for exercise, kind in zip(self._exercises, self._kinds, strict=True)
        ]
        self._form.show(([Panel("Practice", rows)], self._cursor))

    def ask(self) -> Ask:
        exercise, kind = self._exercises[self._cursor], self._kinds[self._cursor]
        start = Control("enter", "Start", lambda: exercise.start(kind))
        keys = [
            *up_and_down(
                "row", lambda step: self.point(Pick(stepped(self._cursor, step, len(self._kinds))))
            ),
            *arrows("change", lambda step: self._choose(stepped(kind, step, len(exercise.kinds)))),
            start._replace(label="start"),
            Control("escape", "back", self.app.back),
            *self.help_and_quit(),
        ]
        return Ask(line(exercise.help, ink="soft"), [start], keys, lit=0, stacked=True)

    def point(self, spot: Hashable) -> None:
        if isinstance(spot, Pick):
            self._cursor = spot.row

    def click(self, spot: Hashable) -> None:
        self.point(spot)
        if isinstance(spot, Pick) and spot.value is not None:
            self._choose(spot.value)
            self.press("enter")

    def _choose(self, kind: int) -> None:
        self._kinds[self._cursor] = kind
