"""A table before a game or between two: who sits there, who is ready, the score and the rules."""

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.widgets import Static

from parlour.core.games import GAMES
from parlour.core.hub import messages as say
from parlour.tui.guest.chat import CHAT, OPENS_CHAT, ChatBox, ChatPanel
from parlour.tui.guest.questions import ask_to_let_in
from parlour.tui.guest.rules_panel import RulesPanel
from parlour.tui.guest.visit import GuestServices
from parlour.tui.language import lazy_pgettext, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, clipped, emphatic, line
from parlour.tui.screens.emblems import Emblem
from parlour.tui.text import guests as words
from parlour.tui.text.table import own_code
from parlour.tui.widgets.actions import CHOOSE, SIDEWAYS, Action, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.painted import Painted
from parlour.tui.widgets.stroke import Stake


class Seats(Painted[say.Waiting]):
    PAPER = "panel"

    def paint(self, canvas: Canvas, value: say.Waiting) -> None:
        table = value.table
        rows = [words.SCORE_TITLES] if table.games else []
        rows += (words.seat_row(seat, value) for seat in table.seats)
        rows += [words.FREE_SEAT_ROW] * table.free_seats
        for y, (name, state, *figures) in enumerate(rows):
            self._paint_row(canvas, y, name, state, figures if table.games else [])
        if table.watchers:
            canvas.write(1, len(rows), clipped(words.watching(table.watchers), canvas.width - 2))

    def _paint_row(
        self, canvas: Canvas, y: int, name: Line, state: Line, figures: list[Line]
    ) -> None:
        state_x = min(canvas.width - (23 if self.value and self.value.table.games else 12), 25)
        canvas.write(1, y, clipped(name, state_x - 2))
        canvas.write(state_x, y, state)
        for right, figure in zip((canvas.width - 8, canvas.width - 1), figures, strict=False):
            canvas.write_to(right, y, figure)


class WaitingRoom(BaseScreen[None]):
    AUTO_FOCUS = ""

    def __init__(self, room: say.Waiting, services: GuestServices) -> None:
        super().__init__()
        self._change_table = services.change_table
        self._room = room
        self._send = services.send
        self._show_rules = services.show_rules
        self._invitation = services.visit.invitation
        self._chosen: int | None = None  # the button that the arrows have gone to
        self._top_line = TopLine()
        self._emblem = Emblem()
        self._seats = Seats()
        self._seats_panel = Container(self._seats, id="seats", classes="panel")
        self._rules = RulesPanel(with_usual=True)
        self._chat = ChatPanel(services.visit.conversation)
        self._box = ChatBox(services.visit.conversation)
        self._hint_bar = HintBar()

    def compose(self) -> ComposeResult:
        table = Vertical(self._seats_panel, self._rules, id="tables")
        company = Vertical(self._emblem, self._chat, id="company")
        yield self._top_line
        if self._invitation:
            yield Static(styled(emphatic(self._invitation)), id="invitation")
        yield Container(table, company, id="tables-and-chat")
        yield from (self._hint_bar, self.key_line, self._box)

    def on_mount(self) -> None:
        self.show_news(self._room)

    def show_news(self, room: say.Waiting) -> None:
        table = room.table
        before = self._room.table.plan
        self._room = room
        is_changed = (table.plan.game, table.plan.rules) != (before.game, before.rules)
        if is_changed and room.opener and room.opener != room.you:
            self.app.alert(words.table_changed(room.opener))
        game = GAMES[table.plan.game]
        company = line(words.in_the_lobby(room.in_lobby), ink="soft")
        self._top_line.show(Heading(game.title, [words.whose_table(room)], company))
        self._emblem.show(game.name)
        rows = bool(table.games) + len(table.plan.levels) + bool(table.watchers)
        self._seats_panel.styles.height = rows + 2  # and the border
        self._seats_panel.border_title = words.seats_title(table.games)
        self._seats_panel.border_subtitle = own_code(room.rejoin_code if table.games else "")
        self._seats.show(room)
        self._rules.show_plan(table.plan)
        self._hint_bar.show(words.waiting(room), asks=True)
        self.show_actions()

    def is_typing(self) -> bool:
        return self._box.is_open

    def take_text(self, text: str, *, pasted: bool) -> bool:
        return self._box.take_text(text, pasted=pasted)

    def buttons(self) -> list[Action]:
        """A phone has no room for the chat's button beside the one that answers a watcher."""
        is_crowded = self._room.asking and self.app.on_a_phone
        return [each for each in super().buttons() if not (is_crowded and each.key == OPENS_CHAT)]

    def lit_button(self) -> int | None:
        """One Enter too many does not take a yes back."""
        if self._chosen is not None:
            return min(self._chosen, len(self.buttons()) - 1)
        said_yes = self._own_seat.ready if self._own_seat else self._room.wants_seat
        return None if said_yes else 0

    def actions_in_reach(self) -> list[Action]:
        """Enter stands for the lit button."""
        actions = super().actions_in_reach()
        if not self.is_typing() and (lit := self.lit_button()) is not None:
            button = self.buttons()[lit]
            actions.insert(len(SIDEWAYS), Action("enter", button.do, button.button.lower()))
        return actions

    @action(SIDEWAYS, label=CHOOSE)
    def choose(self, step: int) -> None:
        self._chosen = stepped(self._chosen or 0, step, len(self.buttons()))

    @action("r", button=lambda self: self._ready_button, when=lambda self: self._own_seat)
    def switch_ready(self) -> None:
        # The Enter that opened or joined the table may arrive twice, and must not answer too.
        if (seat := self._own_seat) and self.app.stroke.is_meant(Stake.ONWARD):
            self._send(say.Ready(not seat.ready))

    @action(
        "j",
        button=lambda self: (
            pgettext("button", "Only watch")
            if self._room.wants_seat
            else pgettext("button", "Take a seat")
        ),
        when=lambda self: not self._own_seat,
    )
    def switch_wanting_a_seat(self) -> None:
        if self.app.stroke.is_meant(Stake.ONWARD):
            self._send(say.WantSeat(not self._room.wants_seat))

    @action("b", button=lambda self: self._begin_button, when=lambda self: self._is_opener)
    def begin(self) -> None:
        self._send(say.Begin())

    @action("c", button=lazy_pgettext("button", "Change"), when=lambda self: self._is_opener)
    def change_table(self) -> None:
        self._change_table()

    @action("j", button=lazy_pgettext("button", "Answer"), when=lambda self: self._room.asking)
    def answer_watcher(self) -> None:
        alone = self._room.table.plan.levels.count(None) == 1
        ask_to_let_in(self.app, self._send, self._room.asking[0], alone=alone)

    @action(OPENS_CHAT, button=CHAT)
    def open_chat(self) -> None:
        self._box.open()

    @action("i", label=lazy_pgettext("key", "rules"))
    def show_rules(self) -> None:
        self._show_rules(self._room.table.plan)

    @action("o")
    def show_settings(self) -> None:
        self.app.show_preferences()

    @action("l", button=lazy_pgettext("button", "Leave"))
    def leave(self) -> None:
        self.app.to_lobby()

    @action("escape", label=lazy_pgettext("key", "leave"))
    def back(self) -> None:
        self.leave()

    @property
    def _is_opener(self) -> bool:
        return self._room.opener == self._room.you

    @property
    def _own_seat(self) -> say.SeatSummary | None:
        own = (seat for seat in self._room.table.seats if seat.player.name == self._room.you)
        return next((seat for seat in own if not seat.player.is_bot), None)

    @property
    def _ready_button(self) -> str:
        if not (self._own_seat and self._own_seat.ready):
            return pgettext("button", "Ready")
        return (
            pgettext("button", "Unready")
            if self.app.on_a_phone
            else pgettext("button", "Not ready")
        )

    @property
    def _begin_button(self) -> str:
        if self.app.on_a_phone:
            return pgettext("button", "Begin")
        if self._room.table.free_seats:
            return pgettext("button", "Begin with bots")
        return pgettext("button", "Begin now")
