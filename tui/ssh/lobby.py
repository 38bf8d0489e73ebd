"""A guest's lobby: who is here, and the tables."""

from collections.abc import Callable, Hashable
from functools import partial

from textual import events
from textual.app import ComposeResult

from parlour.core.games import GAMES
from parlour.core.hub import messages as say
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import Line, Span, clipped, counted, emphatic, line
from parlour.tui.terminal.keys import WRONG_LAYOUT, is_other_layout, narrowed
from parlour.tui.text.words import listed
from parlour.tui.widgets.controls import Ask, Control, up_and_down
from parlour.tui.widgets.page import Page
from parlour.tui.widgets.painted import Painted
from parlour.tui.widgets.sheet import Column, Lines, Sheet, Window
from parlour.tui.widgets.stroke import DOUBLED

COLUMNS = Column("Game", 7), Column("Players"), Column("Rules", 16), Column("Now", 16)
SIGN_ROWS = 6


class Sign(Painted[say.Hall]):
    def paint(self, canvas: Canvas, value: say.Hall) -> None:
        sign = lettering("PARLOUR", ascii_only=canvas.ascii)
        canvas.stamp((canvas.width - len(sign[0])) // 2, 1, sign, "gold")
        others = [name for name in value.here if name != value.you]
        company = f"Also here: {listed(others, 'and')}." if others else "Nobody else is here yet."
        welcome = line(Span(f"Welcome, {value.you}. ", bold=True), company, ink="soft")
        canvas.centre(SIGN_ROWS - 1, clipped(welcome, canvas.width - 2))


class HallScreen(Page):
    def __init__(
        self,
        hall: Callable[[], say.Hall],
        send: Callable[[say.FromGuest], object],
        set_up: Callable[[bool], object],
    ) -> None:
        super().__init__()
        self._hall, self._send, self._set_up = hall, send, set_up
        self._window = Window()
        self._chosen: int | None = None  # the table under the cursor, wherever it moves in the list
        self._code: str | None = None  # while it is being typed
        self._sign, self._sheet = Sign(), Sheet(id="body")

    @property
    def typing(self) -> bool:
        return self._code is not None

    def parts(self) -> ComposeResult:
        self._sign.styles.height = SIGN_ROWS
        yield from (self._sign, self._sheet, self.prompt_bar, self.key_line)

    def show_cursor(self) -> None:
        hall, window = self._hall(), self._window
        numbers = [table.id for table in hall.tables]
        if self._chosen in numbers:
            window.cursor = numbers.index(self._chosen)
        room = window.fit(len(numbers), self.app.size.height - SIGN_ROWS - 3)
        self._chosen = numbers[window.cursor] if numbers else None
        rows = [_cells(table) for table in hall.tables[window.first :][:room]]
        self._sign.show(hall)
        self._sheet.show(Lines(COLUMNS, rows, window.first, window.cursor, "No table is open yet."))

    def ask(self) -> Ask:
        if self._code is not None:
            return self._ask_code(self._code)
        tables = self._hall().tables
        if waiting := next((t for t in tables if t.yours and not t.begun), None):
            leave = partial(self._send, say.Leave(waiting.id))
            buttons = [
                Control("b", "Begin with bots", self._begin),
                Control("l", "Leave", leave),
            ]
            text = emphatic(f"Waiting for {counted(waiting.empty, 'more player')}.")
            return Ask(
                text,
                buttons,
                [Control("escape", "leave", leave), *self.help_and_quit()],
                choosing=True,
            )
        buttons = [
            Control("n", "Open a table", partial(self._set_up, True)),
            Control("b", "Play the bots", partial(self._set_up, False)),
            Control("r", "Rejoin", partial(self._type, "")),
        ]
        keys = [Control("enter", "open a table", buttons[0].action)]
        if table := next((t for t in tables if t.id == self._chosen), None):
            verb = "Sit down" if table.yours else "Watch" if table.begun else "Join"
            buttons.insert(0, Control("enter", verb, partial(self._send, say.Enter(table.id))))
            keys = [*up_and_down("choose", self._move), buttons[0]._replace(label=verb.lower())]
        keys += Control("o", "settings", self.app.show_preferences), *self.help_and_quit()
        return Ask((), buttons, keys, lit=0)

    def _begin(self) -> None:
        if self.stroke.gap > DOUBLED:  # not the Enter that opened or joined the table, doubled
            self._send(say.Begin())

    def _ask_code(self, code: str) -> Ask:
        def submit() -> None:
            self._type(None)
            self._send(say.Rejoin(code))

        field = Span(f" {code.ljust(say.CODE_LENGTH, '_')} ", "ink", True, "ivory")
        buttons = [
            Control("enter", "Rejoin", submit),
            Control("escape", "Cancel", partial(self._type, None)),
        ]
        keys = [
            Control("backspace", "rub out", partial(self._type, code[:-1])),
            buttons[1]._replace(label="cancel"),
        ]
        return Ask(line("Your rejoin code: ", field, bold=True), buttons, keys, lit=0)

    def on_key(self, event: events.Key) -> None:
        if self._code is not None and event.is_printable:
            event.prevent_default()
            self._add(event.character or "")

    def on_paste(self, event: events.Paste) -> None:
        self._add(event.text)

    def click(self, spot: Hashable) -> None:
        if isinstance(spot, int) and self._code is None:
            if spot == self._window.cursor:
                self.press("enter")
            self._move(spot - self._window.cursor)

    def _add(self, text: str) -> None:
        if self._code is not None:
            self.notice = WRONG_LAYOUT if is_other_layout(text) else ""
            letters = (char for char in narrowed(text).upper() if char.isascii() and char.isalnum())
            self._type((self._code + "".join(letters))[: say.CODE_LENGTH])
            self.redraw()

    def _type(self, code: str | None) -> None:
        self._code = code

    def _move(self, step: int) -> None:
        self._chosen = None
        self._window.move(step)


def _cells(table: say.Listing) -> list[Line]:
    if not table.begun:
        now = line(f"{counted(table.empty, 'seat')} free", ink="gold")
    else:
        now = line("your seat waits", ink="gold") if table.yours else line("playing", ink="soft")
    title = line(GAMES[table.game].title, bold=True)
    return [
        title,
        line(", ".join(table.names)),
        line(", ".join(table.rules) or "usual", ink="soft"),
        now,
    ]
