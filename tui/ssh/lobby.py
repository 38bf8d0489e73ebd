"""A guest's lobby: who is here, and the tables."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.widgets import Static

from parlour.core.games import GAMES
from parlour.core.hub import messages as say
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, line
from parlour.tui.screens.emblems import Sign
from parlour.tui.terminal.keys import is_other_layout, narrowed
from parlour.tui.text import guests as words
from parlour.tui.text.screens import WRONG_LAYOUT
from parlour.tui.widgets.base_screen import (
    BaseScreen,
    Bindings,
    Dialog,
    help_and_quit,
    left_and_right,
)
from parlour.tui.widgets.buttons import Prompt
from parlour.tui.widgets.controls import stepped
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.listing import Column, Listing
from parlour.tui.widgets.stroke import DOUBLED

COLUMNS: Sequence[Column[say.TableSummary]] = (
    Column("Game", lambda table: line(GAMES[table.game].title, bold=True), 7),
    Column("Players", lambda table: line(", ".join(table.names))),
    Column("Rules", words.table_rules, 16),
    Column("Now", words.table_state, 16),
)
GAME, PLAYERS, RULES, NOW = (column.cell for column in COLUMNS)
PHONE_LINES: Sequence[Callable[[say.TableSummary], Line]] = (
    lambda table: line(GAME(table), "  ", NOW(table)),
    lambda table: line("  ", PLAYERS(table)),
    lambda table: line("  ", RULES(table)),
)
BUTTONS = ("n", "Open a table"), ("b", "Play the bots"), ("r", "Rejoin")
PHONE_BUTTONS = ("n", "New table"), ("b", "Bots"), ("r", "Rejoin")
WAITING_BUTTONS = ("b", "Begin with bots"), ("l", "Leave")
_WHILE_WAITING = "choose", "confirm", "begin", "leave"


class RejoinDialog(Dialog[str]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "rejoin", "rejoin", priority=True),
        ("escape", "dismiss", "cancel"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._field = Field(say.CODE_LENGTH, "_" * say.CODE_LENGTH)
        self._prompt = Prompt()

    def compose(self) -> ComposeResult:
        box = Container(self._field)
        box.border_title = words.YOUR_CODE
        yield from (box, self._prompt, self.key_line)
        self.take_text("", pasted=False)

    def is_typing(self) -> bool:
        return True

    def take_text(self, text: str, *, pasted: bool) -> bool:
        hint = WRONG_LAYOUT if is_other_layout(text) else ""
        self._prompt.show(hint, [("enter", "Rejoin"), ("escape", "Cancel")], asks=True)
        letters = [char for char in narrowed(text).upper() if char.isascii() and char.isalnum()]
        for letter in letters[: say.CODE_LENGTH - len(self._field.value)]:
            self._field.insert_text_at_cursor(letter)
        return pasted or text.isprintable()

    def action_rejoin(self) -> None:
        self.dismiss(self._field.value)


class GuestLobby(BaseScreen):
    BINDINGS: ClassVar[Bindings] = [
        *left_and_right("choose", "choose"),
        ("enter", "confirm", "confirm"),
        ("b", "begin"),
        ("l", "leave"),
        ("escape", "leave", "leave"),
        ("enter", "enter", "open a table"),
        ("n", "set_up(True)"),
        ("b", "set_up(False)"),
        ("r", "rejoin"),
        ("o", "settings", "settings"),
        *help_and_quit("app.help"),
    ]

    def __init__(
        self,
        lobby: Callable[[], say.Lobby],
        send: Callable[[say.FromGuest], object],
        set_up: Callable[[bool], object],
    ) -> None:
        """`set_up` is told whether the table is for friends, or for bots."""
        super().__init__()
        self._lobby = lobby
        self._send = send
        self._set_up = set_up
        self._lit = 0  # the button that Enter presses, while the guest waits at a table
        self._welcome = Static(id="welcome")
        self._prompt = Prompt()
        self._list = Listing(
            COLUMNS,
            lambda first, count: lobby().tables[first : first + count],
            self._moved,
            words.NO_TABLES,
            phone_lines=PHONE_LINES,
        )

    def compose(self) -> ComposeResult:
        yield from (Sign(), self._welcome, self._list, self._prompt, self.key_line)

    def on_screen_resume(self) -> None:
        self.show_news()

    def show_news(self) -> None:
        """The cursor stays on its table, wherever that has moved in the list."""
        lobby = self._lobby()
        chosen = self._list.item
        places = (n for n, table in enumerate(lobby.tables) if chosen and table.id == chosen.id)
        self._welcome.update(styled(words.welcome(lobby.you, lobby.here)), layout=False)
        self._list.show(len(lobby.tables), next(places, None))
        self._list.can_focus = not self._waiting_at
        self.set_focus(None if self._waiting_at else self._list)

    @property
    def _waiting_at(self) -> say.TableSummary | None:
        return next((t for t in self._lobby().tables if t.yours and not t.begun), None)

    def _moved(self) -> None:
        buttons = [*(PHONE_BUTTONS if self.app.on_a_phone else BUTTONS)]
        if table := self._waiting_at:
            self._prompt.show(
                words.waiting(table.free_seats), WAITING_BUTTONS, self._lit, asks=True
            )
            self.key_line.relabel("enter", "confirm")
            return
        if table := self._list.item:
            buttons.insert(
                0, ("enter", "Sit down" if table.yours else "Watch" if table.begun else "Join")
            )
        self._lit = 0
        self._prompt.show("", buttons)
        self.key_line.relabel("enter", buttons[0][1].lower())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (action in _WHILE_WAITING) == bool(self._waiting_at)

    def on_listing_chosen(self) -> None:
        if not self._waiting_at:
            self.action_enter()

    def action_enter(self) -> None:
        if table := self._list.item:
            self._send(say.Enter(table.id))
        else:
            self._set_up(True)

    def action_set_up(self, with_friends: bool) -> None:
        self._set_up(with_friends)

    async def action_settings(self) -> None:
        await self.run_action("app.settings")

    def action_rejoin(self) -> None:
        self.app.push_screen(RejoinDialog(), self._rejoin)

    def _rejoin(self, code: str | None) -> None:
        if code is not None:
            self._send(say.Rejoin(code))

    def action_choose(self, step: int) -> None:
        self._lit = stepped(self._lit, step, len(WAITING_BUTTONS))
        self._moved()

    async def action_confirm(self) -> None:
        await self.app.run_binding(WAITING_BUTTONS[self._lit][0])

    def action_begin(self) -> None:
        if self.app.stroke.gap > DOUBLED:  # not the Enter that opened or joined the table, doubled
            self._send(say.Begin())

    def action_leave(self) -> None:
        if table := self._waiting_at:
            self._send(say.Leave(table.id))
