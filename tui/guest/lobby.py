"""A guest's lobby: who is here, and the tables."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import Static

from parlour.core.games import GAMES
from parlour.core.hub import messages as say
from parlour.tui.guest.chat import ChatBox, ChatPanel
from parlour.tui.guest.questions import ask_to_abandon
from parlour.tui.guest.rules_panel import RulesPanel
from parlour.tui.guest.standings import leaders
from parlour.tui.guest.ways import GuestWays
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, emphatic, line, unstyled
from parlour.tui.screens.emblems import Sign
from parlour.tui.terminal.keys import is_other_layout, narrowed
from parlour.tui.text import guests as words
from parlour.tui.text.hosting import CodeRefusal
from parlour.tui.text.phrases import worded
from parlour.tui.text.screens import WRONG_LAYOUT
from parlour.tui.widgets.base_screen import BaseScreen, Dialog
from parlour.tui.widgets.bindings import Bindings, help_and_quit
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.listing import Column, Listing
from parlour.tui.widgets.menu import Menu

COLUMNS: Sequence[Column[say.TableSummary]] = (
    Column("Game", lambda table: line(GAMES[table.plan.game].title, bold=True), 7),
    Column("Players", words.players),
    Column("Now", words.table_state, 16),
)
GAME, PLAYERS, NOW = (column.cell for column in COLUMNS)
PHONE_LINES: Sequence[Callable[[say.TableSummary], Line]] = (
    lambda table: line(GAME(table), "  ", NOW(table)),
    lambda table: line("  ", PLAYERS(table)),
)
BUTTONS = ("n", "Open a table"), ("b", "Play the bots"), ("r", "Rejoin"), ("/", "Chat")
BUTTONS_AT_OWN_TABLE = ("a", "Abandon"), ("n", "New table"), ("b", "Bots"), *BUTTONS[2:]
PHONE_BUTTONS = ("n", "New"), ("b", "Bots"), ("/", "Chat"), ("m", "More")
MORE = (
    ("s", "Standings"),
    ("g", "My games"),
    ("p", "Practice"),
    ("r", "Rejoin by a code"),
    ("o", "Settings"),
)
ABANDON = "a", "Abandon this table"


class MoreMenu(Dialog[str]):
    """What a phone has no room for among the buttons. It gives the key that was chosen."""

    BINDINGS: ClassVar[Bindings] = [(key, f"dismiss('{key}')") for key, _ in (ABANDON, *MORE)]

    def __init__(self, *, at_own_table: bool) -> None:
        super().__init__()
        self._choices = (*MORE, ABANDON) if at_own_table else MORE

    def compose(self) -> ComposeResult:
        yield from (Menu("More", self._choices), self.key_line)


class RejoinDialog(Dialog[str]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "rejoin", "rejoin", priority=True),
        ("escape", "dismiss", "cancel"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._field = Field(say.CODE_LENGTH, "_" * say.CODE_LENGTH, label=words.YOUR_CODE)
        self._hint_bar = HintBar()

    def compose(self) -> ComposeResult:
        box = Container(self._field)
        box.border_title = words.YOUR_CODE
        yield from (box, self._hint_bar, self.key_line)
        self.take_text("", pasted=False)

    def is_typing(self) -> bool:
        return True

    def take_text(self, text: str, *, pasted: bool) -> bool:
        self._show_hint(WRONG_LAYOUT if is_other_layout(text) else "")
        letters = [char for char in narrowed(text).upper() if char.isascii() and char.isalnum()]
        for letter in letters[: say.CODE_LENGTH - len(self._field.value)]:
            self._field.insert_text_at_cursor(letter)
        return pasted or text.isprintable()

    def action_rejoin(self) -> None:
        """A short code stays to be completed, or its last letters would be keys in the lobby."""
        if len(self._field.value) < say.CODE_LENGTH:
            self._show_hint(worded(CodeRefusal.NOT_A_WHOLE_CODE(length=say.CODE_LENGTH)))
        else:
            self.dismiss(self._field.value)

    def _show_hint(self, hint: str) -> None:
        self._hint_bar.show(hint, [("enter", "Rejoin"), ("escape", "Cancel")], asks=True)


class GuestLobby(BaseScreen):
    AUTO_FOCUS = "Listing"
    BINDINGS: ClassVar[Bindings] = [
        ("enter", "enter"),
        ("n", "set_up(True)"),
        ("b", "set_up(False)"),
        ("r", "rejoin"),
        ("a,delete", "abandon"),
        ("solidus", "chat"),
        ("m", "more"),
        ("i", "rules", "rules"),
        ("s", "standings", "standings"),
        ("g", "games", "games"),
        ("p", "practice", "practice"),
        ("o", "app.settings", "settings"),
        *help_and_quit(),
    ]

    def __init__(self, ways: GuestWays, just_left: int | None) -> None:
        super().__init__()
        self._just_left = just_left  # the table that the cursor goes to, once it is listed
        self._ways = ways
        self._welcome = Static(id="welcome")
        self._rules = RulesPanel()
        self._box = ChatBox(ways.visit.conversation)
        self._hint_bar = HintBar()
        self._list = Listing(
            COLUMNS,
            lambda first, count: ways.visit.lobby.tables[first : first + count],
            self._moved,
            words.NO_TABLES,
            phone_lines=PHONE_LINES,
        )
        self.action_set_up = ways.set_up
        self.action_standings = ways.show_standings
        self.action_games = ways.show_games
        self.action_practice = ways.show_practice
        self.action_chat = self._box.open

    def compose(self) -> ComposeResult:
        yield from (Sign(), self._welcome)
        if self._ways.visit.invitation:
            yield Static(styled(emphatic(self._ways.visit.invitation)), id="invitation")
        tables = Vertical(self._list, self._rules, id="tables")
        company = Vertical(ChatPanel(self._ways.visit.conversation), id="company")
        yield Container(tables, company, id="tables-and-chat")
        yield from (self._hint_bar, self.key_line, self._box)

    def on_screen_resume(self) -> None:
        self.show_news()

    def show_news(self) -> None:
        """The cursor stays on its table, wherever that has moved in the list."""
        lobby = self._ways.visit.lobby
        chosen = self._list.item
        if left := next((table for table in lobby.tables if table.id == self._just_left), None):
            chosen, self._just_left = left, None
        places = (n for n, table in enumerate(lobby.tables) if chosen and table.id == chosen.id)
        welcome = styled(words.welcome(lobby.you, lobby.here))
        if welcome != self._welcome.content:  # on a phone it may need a second row
            self._welcome.update(welcome, layout=self.app.on_a_phone)
        self.set_class(bool(lobby.tables), "-with-tables")
        self._list.show(len(lobby.tables), next(places, None))

    @property
    def _own_table(self) -> say.TableSummary | None:
        """The one under the cursor, if a seat there is the guest's."""
        table = self._list.item
        return table if table and table.yours else None

    def _moved(self) -> None:
        buttons = [*(PHONE_BUTTONS if self.app.on_a_phone else BUTTONS)]
        table = self._list.item
        if table:
            buttons.insert(0, ("enter", words.way_in(table)))
        if self._own_table and not self.app.on_a_phone:
            buttons = [buttons[0], *BUTTONS_AT_OWN_TABLE]
        self._rules.show_plan(table.plan if table else None)
        self._hint_bar.show(
            unstyled(leaders(self._ways.visit.results.standings)), buttons, asks=True
        )
        self.key_line.repaint()

    def is_typing(self) -> bool:
        return self._box.is_open

    def take_text(self, text: str, *, pasted: bool) -> bool:
        return self._box.take_text(text, pasted=pasted)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rules" or self._list.item is not None

    def on_listing_chosen(self) -> None:
        self.action_enter()

    def action_enter(self) -> None:
        if table := self._list.item:
            self._ways.send(say.Enter(table.id))
        else:
            self._ways.set_up(True)

    def action_abandon(self) -> None:
        if table := self._own_table:
            ask_to_abandon(self.app, self._ways.send, table)

    def action_rules(self) -> None:
        if table := self._list.item:
            self._ways.show_rules(table.plan)

    def action_more(self) -> None:
        self.app.push_screen(MoreMenu(at_own_table=bool(self._own_table)), self._go_to_more)

    async def _go_to_more(self, key: str | None) -> None:
        if key:
            await self.app.run_binding(key)

    def action_rejoin(self) -> None:
        self.app.push_screen(RejoinDialog(), self._rejoin)

    def _rejoin(self, code: str | None) -> None:
        if code is not None:
            self._ways.send(say.Rejoin(code))
