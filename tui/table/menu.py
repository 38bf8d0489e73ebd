"""A short list of choices over the table."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region

from parlour.core.play.link import Link
from parlour.core.play.pace import PACES
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span
from parlour.tui.widgets.controls import Ask, Control, stepped, up_and_down
from parlour.tui.widgets.page import Page
from parlour.tui.widgets.painted import Painted

WIDTH = 40


class Dialog(Page):
    """Numbered choices that leave the table in view around them. A click confirms one."""

    _cursor = 0

    def point(self, spot: Hashable) -> None:
        if isinstance(spot, int):
            self._cursor = spot

    def click(self, spot: Hashable) -> None:
        self.point(spot)
        self.press("enter")


def paint_box(canvas: Canvas, title: str) -> None:
    canvas.frame(canvas.region, "gold")
    canvas.centre(0, [Span(f" {title} ", "gold", bold=True)])


class Choices(NamedTuple):
    title: str
    choices: Sequence[Control]
    cursor: int


class MenuBox(Painted[Choices]):
    PAPER = "panel"

    def paint(self, canvas: Canvas, value: Choices) -> None:
        paint_box(canvas, value.title)
        for index, choice in enumerate(value.choices):
            row, lit = Region(3, 2 + 2 * index, canvas.width - 6, 1), index == value.cursor
            canvas.fill(row, "gold" if lit else "raised")
            label = f"{'▶' if lit else ' '} {choice.label}"
            canvas.put(row.x + 1, row.y, label, "on-gold" if lit else "text", bold=True)
            canvas.put(
                row.right - 1 - len(choice.cap), row.y, choice.cap, "on-gold" if lit else "gold"
            )
            canvas.spot(row, index)


class Menu(Dialog):
    def __init__(self, title: str, choices: Callable[[], Sequence[Control]], topic: str) -> None:
        super().__init__()
        self._title, self._choices, self._topic = title, choices, topic

        self._box = MenuBox()

    def parts(self) -> ComposeResult:
        self._box.styles.width, self._box.styles.height = WIDTH, 2 * len(self._choices()) + 3
        yield self._box
        yield self.key_line

    def show_cursor(self) -> None:
        self._box.show(Choices(self._title, self._choices(), self._cursor))

    def ask(self) -> Ask:
        choices = self._choices()
        keys = [
            *up_and_down(
                "choose", lambda step: self.point(stepped(self._cursor, step, len(choices)))
            ),
            Control("enter", "confirm", choices[self._cursor].action),
            Control("escape", "back", self.app.pop_screen),
            *self.help_and_quit(self._topic),
        ]
        return Ask(buttons=choices, keys=keys)


class TableMenu(Menu):
    def __init__(self, link: Link) -> None:
        super().__init__("Menu", self._offer, link.game.name)
        self._link, self._think_seconds = link, self.app.think_seconds

    def _offer(self) -> list[Control]:
        return [
            Control("b", "Back to the game", self.app.pop_screen),
            Control("p", f"Pace: {self.app.preferences.pace}", self._next_pace),
            Control("o", "Settings", self.app.show_preferences),
            Control("l", "Leave for the lobby", self.app.to_lobby),
        ]

    def _next_pace(self) -> None:
        paces = list(PACES)
        self.app.prefer(pace=paces[stepped(paces.index(self.app.preferences.pace), 1, len(paces))])

    def show_cursor(self) -> None:
        super().show_cursor()
        if self.app.think_seconds != self._think_seconds:
            self._think_seconds = self.app.think_seconds
            self._link.set_pace(self.app.think_seconds)
