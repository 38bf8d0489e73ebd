"""The way in to the lessons, the drills and the daily deal."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult

from parlour.tui.screens.emblems import emblems
from parlour.tui.text.screens import PRACTICE_DETAIL
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BaseScreen, Bindings, help_and_quit
from parlour.tui.widgets.buttons import Prompt
from parlour.tui.widgets.form import Form, Panel, Row


class Exercise(NamedTuple):
    name: str
    kinds: Sequence[str]
    help: str
    start: Callable[[int], object]  # given the kind's place


class PracticeScreen(BaseScreen):
    BINDINGS: ClassVar[Bindings] = [("enter", "start", "start"), BACK, *help_and_quit()]

    def __init__(self, exercises: Sequence[Exercise]) -> None:
        super().__init__()
        self._exercises = exercises
        self._kinds = [0] * len(exercises)
        self._prompt = Prompt()
        self._form = Form([Panel("Practice", self._rows)], self._shown, clicked=self.action_start)

    def compose(self) -> ComposeResult:
        yield TopLine(Heading("Practice", PRACTICE_DETAIL))
        yield from (self._form, emblems(), self._prompt, self.key_line)

    def action_start(self) -> None:
        self._exercises[self._form.cursor].start(self._kinds[self._form.cursor])

    def _rows(self) -> list[Row]:
        return [
            Row(exercise.name, exercise.kinds, kind, self._choose, exercise.help)
            for exercise, kind in zip(self._exercises, self._kinds, strict=True)
        ]

    def _choose(self, kind: int) -> None:
        self._kinds[self._form.cursor] = kind

    def _shown(self) -> None:
        self._prompt.show(self._form.row.help, [("enter", "Start")])
