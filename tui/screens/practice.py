"""The way in to the lessons, the drills and the daily deal."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult

from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.tui.language import _, lazy_pgettext, pgettext
from parlour.tui.text.games import game_title
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BACK_BUTTON, BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.form import Form, Panel, Row

LABEL_ROOM = 17  # the most that leaves room for three levels on a phone


class Exercise(NamedTuple):
    """A lesson, a drill or a setting for them: one row of the practice screen."""

    name: str
    kinds: Sequence[str]
    help: str | Sequence[str]  # or one for each kind
    start: Callable[[int], object] | None  # given the kind's place. None if it is only a setting
    choose: Callable[[int], object] = lambda kind: None
    gap: bool = False  # a blank line above


def in_either_game(
    name: str, hint: str | Sequence[str], start: Callable[[AnyGame], object]
) -> Exercise:
    """An exercise whose kinds are the games."""
    games = list(GAMES.values())
    return Exercise(name, list(map(game_title, GAMES)), hint, lambda kind: start(games[kind]))


class PracticeScreen(BaseScreen[None]):
    """A form of exercises, in panels by their titles."""

    STYLESHEETS = "screens", "forms"

    def __init__(self, panels: Mapping[str, Sequence[Exercise]]) -> None:
        super().__init__()
        self._exercises = [exercise for rows in panels.values() for exercise in rows]
        self._kinds = [0] * len(self._exercises)
        self._hint_bar = HintBar()
        self._titles = {
            Panel(title, partial(self._rows, rows), LABEL_ROOM): title
            for title, rows in panels.items()
        }
        self._form = Form(list(self._titles), self._shown, clicked=self.start)

    def compose(self) -> ComposeResult:
        yield TopLine(Heading(pgettext("title", "Practice"), [_("left out of the statistics")]))
        yield from (self._form, self._hint_bar, self.key_line)

    @action(
        "enter",
        label=lazy_pgettext("key", "start"),
        button=lazy_pgettext("button", "Start"),
        when=lambda self: self._can_start,
    )
    def start(self) -> None:
        if start := self._exercises[self._form.cursor].start:
            start(self._kinds[self._form.cursor])

    @action(
        "enter",
        label=lazy_pgettext("key", "change"),
        button=lazy_pgettext("button", "Change"),
        when=lambda self: not self._can_start,
    )
    def change(self) -> None:
        self._form.change_value(1)

    @action(">", button=lambda self: self._panel_out_of_view)
    def next_panel(self) -> None:
        self._form.go_to_next_panel()

    @action("escape", label=BACK, button=lambda self: self._back_button)
    def back(self) -> None:
        self.app.back()

    @property
    def _back_button(self) -> str:
        return str(BACK_BUTTON) if self.app.on_a_phone else ""

    @property
    def _can_start(self) -> bool:
        return self._exercises[self._form.cursor].start is not None

    @property
    def _panel_out_of_view(self) -> str:
        """The title of the other panel on a phone, which shows one at a time."""
        aside = (title for panel, title in self._titles.items() if panel is not self._form.panel)
        return next(aside) if self.app.on_a_phone else ""

    def _rows(self, exercises: Sequence[Exercise]) -> list[Row]:
        return [self._row(exercise) for exercise in exercises]

    def _row(self, exercise: Exercise) -> Row:
        kind = self._kinds[self._exercises.index(exercise)]
        hint = exercise.help if isinstance(exercise.help, str) else exercise.help[kind]
        return Row(exercise.name, exercise.kinds, kind, self._choose, hint, gap=exercise.gap)

    def _choose(self, kind: int) -> None:
        self._kinds[self._form.cursor] = kind
        self._exercises[self._form.cursor].choose(kind)

    def _shown(self) -> None:
        self._hint_bar.show(self._form.row.help)
        self.show_actions()
