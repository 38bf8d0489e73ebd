"""A table before a game or between two: who sits there, who is ready, the score and the rules."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import CenterMiddle, Container, Vertical
from textual.widgets import Static

from parlour.core.hub import messages as say
from parlour.tui.guest.chat import OPENS_CHAT, ChatBox, ChatPanel
from parlour.tui.guest.questions import ask_to_let_in
from parlour.tui.guest.rules_panel import RulesPanel
from parlour.tui.guest.seats_panel import Seats, seats_height
from parlour.tui.guest.visit import GuestServices
from parlour.tui.language import Lazy, _, lazy_pgettext, ngettext, pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import emphatic, line
from parlour.tui.screens.emblems import Emblem
from parlour.tui.text import guests as words
from parlour.tui.text.games import game_title
from parlour.tui.widgets.actions import CHOOSE, SIDEWAYS, Action, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.sizes import PHONE_BELOW
from parlour.tui.widgets.stroke import Stake

MOST_ROWS = 28  # for the seats and the rules together, as in the stylesheet
ROWS_OF_BARS = 4


class Wording(NamedTuple):
    """What a button is called, and what the bottom line says of Enter while that button is lit."""

    button: Lazy
    label: Lazy


READY = Wording(lazy_pgettext("button", "Ready"), lazy_pgettext("key", "ready"))
NOT_READY = Wording(lazy_pgettext("button", "Not ready"), lazy_pgettext("key", "not ready"))
UNREADY = Wording(lazy_pgettext("button", "Unready"), lazy_pgettext("key", "unready"))
ONLY_WATCH = Wording(lazy_pgettext("button", "Only watch"), lazy_pgettext("key", "only watch"))
TAKE_A_SEAT = Wording(lazy_pgettext("button", "Take a seat"), lazy_pgettext("key", "take a seat"))
BEGIN = Wording(lazy_pgettext("button", "Begin"), lazy_pgettext("key", "begin"))
BEGIN_WITH_BOTS = Wording(
    lazy_pgettext("button", "Begin with bots"), lazy_pgettext("key", "begin with bots")
)
BEGIN_NOW = Wording(lazy_pgettext("button", "Begin now"), lazy_pgettext("key", "begin now"))
CHANGE = Wording(lazy_pgettext("button", "Change"), lazy_pgettext("key", "change"))
ANSWER = Wording(lazy_pgettext("button", "Answer"), lazy_pgettext("key", "answer"))
CHAT = Wording(lazy_pgettext("button", "Chat"), lazy_pgettext("key", "chat"))
LEAVE = Wording(lazy_pgettext("button", "Leave"), lazy_pgettext("key", "leave"))


def _seats_title(games: int) -> str:
    if games:
        return ngettext("After {count} game", "After {count} games", games).format(count=games)
    return pgettext("title", "Seats")


class WaitingRoom(BaseScreen[None]):
    """The screen on which a table's people get ready for its next game."""

    AUTO_FOCUS = ""

    def __init__(self, room: say.Waiting, services: GuestServices) -> None:
        super().__init__()
        self._room = room
        self._services = services
        self._chosen: int | None = None  # the button that the arrows have gone to
        self._top_line = TopLine()
        self._emblem = Emblem()
        self._seats = Seats()
        self._seats_panel = Container(self._seats, id="seats", classes="panel")
        self._rules = RulesPanel(in_lines=True)
        self._chat = ChatPanel(services.visit.conversation)
        self._box = ChatBox(services.visit.conversation)
        self._hint_bar = HintBar()

    def compose(self) -> ComposeResult:
        table = Vertical(self._seats_panel, self._rules, id="tables")
        chat = Vertical(self._emblem, self._chat, id="chat-side")
        yield self._top_line
        if invitation := self._services.visit.invitation:
            yield Static(styled(emphatic(invitation)), id="invitation")
        yield CenterMiddle(Container(table, chat, id="tables-and-chat"))
        yield from (self._hint_bar, self.key_line, self._box)

    def on_mount(self) -> None:
        self.show_news(self._room)

    def on_resize(self) -> None:
        self._fit_seats()

    def show_news(self, room: say.Waiting) -> None:
        table = room.table
        before = self._room.table.plan
        self._room = room
        is_changed = (table.plan.game, table.plan.rules) != (before.game, before.rules)
        if is_changed and room.opener and room.opener != room.you:
            self.app.alert(_("{name} has changed the game or its rules.").format(name=room.opener))
        game = table.plan.game
        in_lobby = ngettext("{count} in the lobby", "{count} in the lobby", room.in_lobby)
        others = line(in_lobby.format(count=room.in_lobby) if room.in_lobby else "", ink="soft")
        self._top_line.show(Heading(game_title(game), [words.whose_table(room)], others))
        self._emblem.show(game)
        self._seats_panel.border_title = _seats_title(table.games)
        code = _("Rejoin code {code}").format(code=room.rejoin_code)
        self._seats_panel.border_subtitle = code if table.games and room.rejoin_code else ""
        self._seats.show(room)
        self._rules.show_plan(table.plan)
        self._fit_seats()
        self._hint_bar.show(words.waiting(room), asks=True)
        self.show_actions()

    def is_typing(self) -> bool:
        return self._box.is_open

    def take_text(self, text: str, *, pasted: bool) -> bool:
        return self._box.take_text(text, pasted=pasted)

    def buttons(self) -> list[Action]:
        """The buttons. A phone has no room for the chat's beside one that answers a watcher."""
        is_crowded = self._room.asking and self.app.on_a_phone
        return [each for each in super().buttons() if not (is_crowded and each.key == OPENS_CHAT)]

    def lit_button(self) -> int | None:
        """The button that Enter presses. After a yes there is none, lest Enter take it back."""
        if self._chosen is not None:
            return min(self._chosen, len(self.buttons()) - 1)
        said_yes = self._own_seat.ready if self._own_seat else self._room.wants_seat
        return None if said_yes else 0

    def actions_in_reach(self) -> list[Action]:
        """The usual actions, and Enter for the lit button."""
        actions = super().actions_in_reach()
        if not self.is_typing() and (lit := self.lit_button()) is not None:
            button = self.buttons()[lit]
            label = str(self._wording(button.key).label)
            actions.insert(len(SIDEWAYS), Action("enter", button.do, label))
        return actions

    @action(SIDEWAYS, label=CHOOSE)
    def choose(self, step: int) -> None:
        self._chosen = stepped(self._chosen or 0, step, len(self.buttons()))

    @action("r", button=lambda self: self._button("r"), when=lambda self: self._own_seat)
    def switch_ready(self) -> None:
        # The Enter that opened or joined the table may arrive twice, and must not answer too.
        if (seat := self._own_seat) and self.app.stroke.is_meant(Stake.ONWARD):
            self._services.send(say.Ready(not seat.ready))

    @action("j", button=lambda self: self._button("j"), when=lambda self: not self._own_seat)
    def switch_wanting_a_seat(self) -> None:
        if self.app.stroke.is_meant(Stake.ONWARD):
            self._services.send(say.WantSeat(not self._room.wants_seat))

    @action("b", button=lambda self: self._button("b"), when=lambda self: self._is_opener)
    def begin(self) -> None:
        self._services.send(say.Begin())

    @action("c", button=CHANGE.button, when=lambda self: self._is_opener)
    def change_table(self) -> None:
        self._services.change_table()

    @action("j", button=ANSWER.button, when=lambda self: self._room.asking)
    def answer_watcher(self) -> None:
        alone = self._room.table.plan.levels.count(None) == 1
        ask_to_let_in(self.app, self._services.send, self._room.asking[0], alone=alone)

    @action(OPENS_CHAT, button=CHAT.button)
    def open_chat(self) -> None:
        self._box.open()

    @action("i", label=lazy_pgettext("key", "rules"))
    def show_rules(self) -> None:
        self._services.show_rules(self._room.table.plan)

    @action("o")
    def show_settings(self) -> None:
        self.app.show_preferences()

    @action("l", button=LEAVE.button)
    def leave(self) -> None:
        self.app.to_lobby()

    @action("escape", label=LEAVE.label)
    def back(self) -> None:
        self.leave()

    @property
    def _is_opener(self) -> bool:
        return self._room.opener == self._room.you

    @property
    def _own_seat(self) -> say.SeatSummary | None:
        own = (seat for seat in self._room.table.seats if seat.player.name == self._room.you)
        return next((seat for seat in own if not seat.player.is_bot), None)

    def _fit_seats(self) -> None:
        """The seats have large faces if that leaves room for the rules beneath them."""
        table = self._room.table
        invitation = 2 if self._services.visit.invitation else 0
        room = min(self.app.size.height - ROWS_OF_BARS - invitation, MOST_ROWS)
        needed = seats_height(table, large=True) + 2 + self._rules.least_height(PHONE_BELOW // 2)
        large = needed <= room and not self.app.on_a_phone
        self._seats_panel.styles.height = seats_height(table, large=large) + 2  # and the border

    def _wording(self, key: str) -> Wording:
        """What the button with this key is called now."""
        on_a_phone = self.app.on_a_phone
        match key:
            case "r" if self._own_seat and self._own_seat.ready:
                return UNREADY if on_a_phone else NOT_READY
            case "j" if not self._own_seat:
                return ONLY_WATCH if self._room.wants_seat else TAKE_A_SEAT
            case "b" if not on_a_phone:
                return BEGIN_WITH_BOTS if self._room.table.free_seats else BEGIN_NOW
        return {"r": READY, "j": ANSWER, "b": BEGIN, "c": CHANGE, OPENS_CHAT: CHAT, "l": LEAVE}[key]

    def _button(self, key: str) -> str:
        return str(self._wording(key).button)
