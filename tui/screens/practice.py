"""The way in to the lessons, the drills and the daily deal."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult

from parlour.tui.paint.text import line
from parlour.tui.screens.form import FormPage
from parlour.tui.screens.sample import Sample
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.controls import Ask, Control
from parlour.tui.widgets.form import Form, Panel, Pick, Row


class Exercise(NamedTuple):
    name: str
    kinds: Sequence[str]
    help: str
    start: Callable[[int], object]  # given the kind's place


class Practice(FormPage):
    def __init__(self, exercises: Sequence[Exercise]) -> None:
        super().__init__(Form(id="body"))
        self._exercises = exercises
        self._kinds = [0] * len(exercises)

    def parts(self) -> ComposeResult:
        top_line = TopLine(Heading("Practice", "nothing here counts in the statistics"))

        yield from (top_line, self._form, Sample(), self.prompt_bar, self.key_line)

    def panels(self) -> list[Panel]:
        rows = [
            Row(exercise.name, exercise.kinds, kind, self._choose, exercise.help)
            for exercise, kind in zip(self._exercises, self._kinds, strict=True)
        ]
        return [Panel("Practice", rows)]

    def ask(self) -> Ask:
        exercise, kind = self._exercises[self._cursor], self._kinds[self._cursor]
        start = Control("enter", "Start", lambda: exercise.start(kind))
        keys = [
            *self.form_keys(self.rows()),
            start._replace(label="start"),
            *self.ways_out(),
        ]
        return Ask(line(exercise.help, ink="soft"), [start], keys, lit=0, stacked=True)

    def picked(self, row: Row, spot: Pick) -> None:
        if spot.value is not None:
            row.choose(spot.value)
            self.press("enter")

    def _choose(self, kind: int) -> None:
        self._kinds[self._cursor] = kind
