"""A table before a game or between two: who sits there, who is ready, the score and the rules."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.widgets import Static

from parlour.core.games import GAMES
from parlour.core.hub import messages as say
from parlour.tui.guest.chat import ChatBox, ChatPanel
from parlour.tui.guest.questions import ask_to_let_in
from parlour.tui.guest.rules_panel import RulesPanel
from parlour.tui.guest.ways import GuestWays
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, clipped, emphatic, line
from parlour.tui.screens.emblems import Emblem
from parlour.tui.text import guests as words
from parlour.tui.text.table import own_code
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.bindings import Bindings, help_and_quit, left_and_right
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


class WaitingRoom(BaseScreen):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        *left_and_right("choose", "choose"),
        ("enter", "confirm", "confirm"),
        ("r", "ready"),
        ("j", "want_seat"),
        ("j", "answer"),
        ("b", "begin"),
        ("c", "change"),
        ("solidus", "chat"),
        ("i", "rules", "rules"),
        ("o", "app.settings"),
        ("l", "app.lobby"),
        ("escape", "app.lobby", "leave"),
        *help_and_quit(),
    ]

    def __init__(self, room: say.Waiting, ways: GuestWays) -> None:
        super().__init__()
        self.action_change = ways.change_table
        self._room = room
        self._send = ways.send
        self._show_rules = ways.show_rules
        self._invitation = ways.visit.invitation
        self._chosen: int | None = None  # the button that the arrows have gone to
        self._top_line = TopLine()
        self._emblem = Emblem()
        self._seats = Seats()
        self._seats_panel = Container(self._seats, id="seats", classes="panel")
        self._rules = RulesPanel(with_usual=True)
        self._chat = ChatPanel(ways.visit.conversation)
        self._box = ChatBox(ways.visit.conversation)
        self._hint_bar = HintBar()
        self.action_chat = self._box.open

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

    def on_resize(self) -> None:
        self._show_hint_bar()

    def show_news(self, room: say.Waiting) -> None:
        table = room.table
        before = self._room.table.plan
        self._room = room
        is_changed = (table.plan.game, table.plan.rules) != (before.game, before.rules)
        if is_changed and room.opener and room.opener != room.you:
            self.app.alert(words.table_changed(room.opener))
        game = GAMES[table.plan.game]
        company = line(words.in_the_lobby(room.in_lobby), ink="soft")
        self._top_line.show(Heading(game.title, words.whose_table(room), company))
        self._emblem.show(game.name)
        rows = bool(table.games) + len(table.plan.levels) + bool(table.watchers)
        self._seats_panel.styles.height = rows + 2  # and the border
        self._seats_panel.border_title = words.seats_title(table.games)
        self._seats_panel.border_subtitle = own_code(room.rejoin_code if table.games else "")
        self._seats.show(room)
        self._rules.show_plan(table.plan)
        self._show_hint_bar()

    def is_typing(self) -> bool:
        return self._box.is_open

    def take_text(self, text: str, *, pasted: bool) -> bool:
        return self._box.take_text(text, pasted=pasted)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("begin", "change"):
            return self._room.opener == self._room.you
        if action == "answer":
            return bool(self._room.asking)
        if action == "confirm":
            return self._lit is not None
        if action in ("ready", "want_seat"):
            return (action == "ready") == bool(self._own_seat)
        return True

    def action_choose(self, step: int) -> None:
        self._chosen = stepped(self._chosen or 0, step, len(self._buttons()))
        self._show_hint_bar()

    async def action_confirm(self) -> None:
        if self._lit is not None:
            key, _ = self._buttons()[self._lit]
            await self.app.run_binding(key)

    def action_ready(self) -> None:
        # The Enter that opened or joined the table may arrive twice, and must not answer too.
        if (seat := self._own_seat) and self.app.stroke.is_meant(Stake.ONWARD):
            self._send(say.Ready(not seat.ready))

    def action_want_seat(self) -> None:
        if self.app.stroke.is_meant(Stake.ONWARD):
            self._send(say.WantSeat(not self._room.wants_seat))

    def action_answer(self) -> None:
        alone = self._room.table.plan.levels.count(None) == 1
        ask_to_let_in(self.app, self._send, self._room.asking[0], alone=alone)

    def action_begin(self) -> None:
        self._send(say.Begin())

    def action_rules(self) -> None:
        self._show_rules(self._room.table.plan)

    @property
    def _own_seat(self) -> say.SeatSummary | None:
        own = (seat for seat in self._room.table.seats if seat.player.name == self._room.you)
        return next((seat for seat in own if not seat.player.is_bot), None)

    @property
    def _lit(self) -> int | None:
        """The button that Enter presses. One Enter too many does not take a yes back."""
        if self._chosen is not None:
            return min(self._chosen, len(self._buttons()) - 1)
        said_yes = self._own_seat.ready if self._own_seat else self._room.wants_seat
        return None if said_yes else 0

    def _buttons(self) -> list[tuple[str, str]]:
        room = self._room
        phone = self.app.on_a_phone
        if seat := self._own_seat:
            buttons = [("r", ("Unready" if phone else "Not ready") if seat.ready else "Ready")]
        else:
            buttons = [("j", "Only watch" if room.wants_seat else "Take a seat")]
        if room.opener == room.you:
            begin = "Begin with bots" if room.table.free_seats else "Begin now"
            buttons += [("b", "Begin" if phone else begin), ("c", "Change")]
        if room.asking and phone:  # there is no room for one more
            return [*buttons, ("j", "Answer"), ("l", "Leave")]
        if room.asking:
            buttons.append(("j", "Answer"))
        return [*buttons, ("/", "Chat"), ("l", "Leave")]

    def _show_hint_bar(self) -> None:
        buttons = self._buttons()
        lit = self._lit
        self._hint_bar.show(words.waiting(self._room), buttons, lit, asks=True)
        self.key_line.relabel("enter", buttons[lit or 0][1].lower())
