"""A guest's lobby: who is here, and the tables."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import CenterMiddle, Container, Vertical
from textual.widgets import Static

from parlour.core.games import GAMES
from parlour.core.hub import messages as say
from parlour.tui.guest.chat import CHAT, OPENS_CHAT, ChatBox, ChatPanel
from parlour.tui.guest.questions import ask_to_abandon
from parlour.tui.guest.rules_panel import RulesPanel
from parlour.tui.guest.standings import leaders
from parlour.tui.guest.visit import GuestServices
from parlour.tui.language import _, lazy_pgettext, pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, emphatic, line, unstyled
from parlour.tui.screens.emblems import Sign
from parlour.tui.terminal.cells import cell_count
from parlour.tui.terminal.keys import is_other_layout, narrowed
from parlour.tui.text import guests as words
from parlour.tui.text.games import game_title
from parlour.tui.text.hosting import CodeRefusal
from parlour.tui.text.phrases import worded
from parlour.tui.widgets.actions import Action, action, offer
from parlour.tui.widgets.base_screen import HELP_AND_QUIT, WRONG_LAYOUT, BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.listing import Column, Listing
from parlour.tui.widgets.menu import Menu

PHONE_BUTTONS = "enter", "n", "b", OPENS_CHAT, "m"  # the others are under "More"
PHONE_LINES: Sequence[Callable[[say.TableSummary], Line]] = (
    lambda table: line(_game(table), "  ", words.table_state(table)),
    lambda table: line("  ", words.players(table)),
)


def _game(table: say.TableSummary) -> Line:
    return line(game_title(table.plan.game), bold=True)


def _columns() -> list[Column[say.TableSummary]]:
    widest_title = max(cell_count(game_title(game)) for game in GAMES)
    return [
        Column(pgettext("column", "Game"), _game, widest_title),
        Column(pgettext("column", "Players"), words.players),
        Column(pgettext("column", "Now"), words.table_state, 16),
    ]


class MoreMenu(BaseScreen[Action | None]):
    """The menu of what a phone has no buttons for. It gives the action that was chosen."""

    IS_DIALOG = True
    WITHOUT = HELP_AND_QUIT

    def __init__(self, choices: Sequence[Action]) -> None:
        super().__init__()
        self._choices = choices

    def compose(self) -> ComposeResult:
        yield from (Menu(self, pgettext("title", "More")), self.key_line)

    def actions(self) -> list[Action]:
        choices = (
            each._replace(do=partial(self.dismiss, each), label="") for each in self._choices
        )
        return [*choices, *super().actions()]


class RejoinDialog(BaseScreen[str | None]):
    """The dialog that asks for a rejoin code, and gives it."""

    IS_DIALOG = True
    WITHOUT = HELP_AND_QUIT

    def __init__(self) -> None:
        super().__init__()
        label = pgettext("title", "Your rejoin code")
        self._field = Field(say.CODE_LENGTH, "_" * say.CODE_LENGTH, label=label)
        self._hint_bar = HintBar()

    def compose(self) -> ComposeResult:
        box = Container(self._field)
        box.border_title = self._field.label
        yield from (box, self._hint_bar, self.key_line)
        self._hint_bar.show("", asks=True)

    def is_typing(self) -> bool:
        return True

    def take_text(self, text: str, *, pasted: bool) -> bool:
        hint = str(WRONG_LAYOUT) if is_other_layout(text) else ""
        self._hint_bar.show(hint, asks=True)
        letters = say.read_code(narrowed(text))
        for letter in letters[: say.CODE_LENGTH - len(self._field.value)]:
            self._field.insert_text_at_cursor(letter)
        return pasted or text.isprintable()

    @action("enter", label=lazy_pgettext("key", "rejoin"), button=lazy_pgettext("button", "Rejoin"))
    def rejoin(self) -> None:
        """Give the code. A short one stays, or its last letters would be keys in the lobby."""
        if len(self._field.value) < say.CODE_LENGTH:
            refusal = CodeRefusal.NOT_A_WHOLE_CODE(count=say.CODE_LENGTH)
            self._hint_bar.show(worded(refusal), asks=True)
        else:
            self.dismiss(self._field.value)

    @action(
        "escape", label=lazy_pgettext("key", "cancel"), button=lazy_pgettext("button", "Cancel")
    )
    def back(self) -> None:
        self.dismiss()


class GuestLobby(BaseScreen[None]):
    """A guest's first screen: who is here, the tables and the chat."""

    AUTO_FOCUS = "Listing"
    WITHOUT = ("escape",)

    def __init__(self, services: GuestServices, just_left: int | None) -> None:
        super().__init__()
        self._just_left = just_left  # the table that the cursor goes to, once it is listed
        self._services = services
        self._welcome = Static(id="welcome")
        self._rules = RulesPanel()
        self._box = ChatBox(services.visit.conversation)
        self._hint_bar = HintBar()
        self._list = Listing(
            _columns(),
            lambda first, count: services.visit.lobby.tables[first : first + count],
            self._moved,
            _("No table is open yet."),
            phone_lines=PHONE_LINES,
        )

    def compose(self) -> ComposeResult:
        yield from (Sign(), self._welcome)
        if self._services.visit.invitation:
            yield Static(styled(emphatic(self._services.visit.invitation)), id="invitation")
        tables = Vertical(self._list, self._rules, id="tables")
        chat = Vertical(ChatPanel(self._services.visit.conversation), id="chat-side")
        yield CenterMiddle(Container(tables, chat, id="tables-and-chat"))
        yield from (self._hint_bar, self.key_line, self._box)

    def on_screen_resume(self) -> None:
        self.show_news()

    def show_news(self) -> None:
        """Show the lobby as it is now. The cursor stays on its table, wherever that has moved."""
        lobby = self._services.visit.lobby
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
        table = self._list.item
        self._rules.show_plan(table.plan if table else None)
        self._hint_bar.show(unstyled(leaders(self._services.visit.results.standings)), asks=True)
        self.show_actions()

    def is_typing(self) -> bool:
        return self._box.is_open

    def take_text(self, text: str, *, pasted: bool) -> bool:
        return self._box.take_text(text, pasted=pasted)

    def on_listing_chosen(self) -> None:
        self.enter()

    def buttons(self) -> list[Action]:
        if self.app.on_a_phone:
            return [each for each in super().buttons() if each.key in PHONE_BUTTONS]
        return [each for each in super().buttons() if each.key != "m"]

    @property
    def _is_crowded(self) -> bool:
        """Whether the buttons need their shorter labels."""
        return self.app.on_a_phone or self._own_table is not None

    @action("enter", button=lambda self: self._enter_button)
    def enter(self) -> None:
        if table := self._list.item:
            self._services.send(say.Enter(table.id))
        else:
            self.open_table()

    @action(
        "a",
        also="delete",
        button=lazy_pgettext("button", "Abandon"),
        when=lambda self: self._own_table,
    )
    def abandon(self) -> None:
        if table := self._own_table:
            ask_to_abandon(self.app, self._services.send, table)

    @action("n", button=lambda self: self._new_table_button)
    def open_table(self) -> None:
        self._services.set_up(with_friends=True)

    @action(
        "b",
        button=lambda self: (
            pgettext("button", "Bots") if self._is_crowded else pgettext("button", "Play the bots")
        ),
    )
    def play_the_bots(self) -> None:
        self._services.set_up(with_friends=False)

    @action("r", button=lazy_pgettext("button", "Rejoin"))
    def ask_for_code(self) -> None:
        self.app.push_screen(RejoinDialog(), self._rejoin)

    @action(OPENS_CHAT, button=CHAT)
    def open_chat(self) -> None:
        self._box.open()

    @action("m", button=lazy_pgettext("button", "More"))
    def show_more(self) -> None:
        choices = [
            offer(self.show_standings, button=pgettext("button", "Standings")),
            offer(self.show_games, button=pgettext("button", "My games")),
            offer(self.show_practice, button=pgettext("button", "Practice")),
            offer(self.ask_for_code, button=pgettext("button", "Rejoin by a code")),
            offer(self.show_settings, button=pgettext("button", "Settings")),
        ]
        if self._own_table:
            choices.append(offer(self.abandon, button=pgettext("button", "Abandon this table")))
        self.app.push_screen(MoreMenu(choices), self._do_choice)

    @action("i", label=lazy_pgettext("key", "rules"), when=lambda self: self._list.item)
    def show_rules(self) -> None:
        if table := self._list.item:
            self._services.show_rules(table.plan)

    @action("s", label=lazy_pgettext("key", "standings"))
    def show_standings(self) -> None:
        self._services.show_standings()

    @action("g", label=lazy_pgettext("key", "games"))
    def show_games(self) -> None:
        self._services.show_games()

    @action("p", label=lazy_pgettext("key", "practice"))
    def show_practice(self) -> None:
        self._services.show_practice()

    @action("o", label=lazy_pgettext("key", "settings"))
    def show_settings(self) -> None:
        self.app.show_preferences()

    @property
    def _enter_button(self) -> str:
        if not (table := self._list.item):
            return ""
        if not table.yours:
            return pgettext("button", "Join") if table.free_seats else pgettext("button", "Watch")
        return pgettext("button", "Resume") if table.deserted else pgettext("button", "Sit down")

    @property
    def _new_table_button(self) -> str:
        if self.app.on_a_phone:
            return pgettext("button", "New")
        return (
            pgettext("button", "New table")
            if self._own_table
            else pgettext("button", "Open a table")
        )

    def _do_choice(self, choice: Action | None) -> None:
        if choice:
            choice.do()

    def _rejoin(self, code: str | None) -> None:
        if code is not None:
            self._services.send(say.Rejoin(code))
