"""Parlour for a guest: the ordinary screens, with the hub in place of a home."""

import asyncio
import socket
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.phrases import HubNotice
from parlour.core.play.clock import Clock
from parlour.core.play.history import Header
from parlour.core.play.rivalry import Rivalries
from parlour.core.store.preferences import Preferences
from parlour.styles import stylesheet
from parlour.tui.app import Parlour
from parlour.tui.guest.conversation import Conversation
from parlour.tui.guest.router import Router, window_title
from parlour.tui.guest.visit import Visit
from parlour.tui.language import pgettext
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.text import guests as words
from parlour.tui.text.phrases import worded

_FROM_HUB = msgspec.json.Decoder(say.FromHub)


def _plan(header: Header, pace: str) -> say.Plan:
    levels = [player.level for player in header.players]
    return say.Plan(header.game.name, levels, msgspec.to_builtins(header.options), pace)


def last_words(hub: socket.socket) -> list[str]:
    """Hang up, and return what the server then says: why the visit ends, and any rejoin codes."""
    with suppress(OSError, msgspec.DecodeError), hub, hub.makefile("rb") as unread:
        hub.setblocking(True)
        hub.shutdown(socket.SHUT_WR)
        last_line = unread.read().rstrip().rpartition(b"\n")[2]
        return list(map(worded, msgspec.json.decode(last_line, type=say.LastWords).lines))
    return []  # the server has gone


class GuestPlay:
    """The services of a guest's Parlour, which may touch nothing on the machine that it runs on."""

    animates = False  # until the link has proved quick
    may_suspend = False
    practice = None

    def __init__(
        self, hub: socket.socket, abilities: Abilities, clock: Clock | None = None
    ) -> None:
        self.app = Parlour(self, abilities, Preferences(), clock)
        self.app.css_path += stylesheet("screens"), stylesheet("guests")
        self.visit = Visit(Conversation(self.app, self.send))
        self._router = Router(self.app, self)
        self._socket = hub
        self._writer: asyncio.StreamWriter | None = None

    async def start(self) -> None:
        reader, self._writer = await asyncio.open_connection(
            sock=self._socket, limit=limits.BACKLOG_BYTES
        )
        self.app.set_terminal_title(window_title(my_turn=False))
        self.app.run_worker(self._listen(reader))

    def stop(self) -> None:
        """Leave the table and hang up. Hanging up alone would count as a dropped connection."""
        self._leave_table()
        if self._writer:
            self._writer.close()

    def to_lobby(self) -> None:
        self._leave_table()
        self._router.show_lobby()

    def deal(self) -> None:
        form = self.app.table_form
        pace = form.pace if form.seated else self.app.preferences.pace
        plan = _plan(Header(form.game, tuple(form.players), form.options), pace)
        self.send(say.Change(plan) if self.visit.room else say.Open(plan))
        self.app.back()

    def deal_like(self, header: Header) -> None:
        if self.visit.link:
            self.send(say.Ready(True))
        else:  # after a lesson
            self.send(say.Open(_plan(header, self.app.preferences.pace)))
            self.app.back()

    def rivalries(self, game: AnyGame, name: str) -> Rivalries:
        """None, since the hub tells them only at a table."""
        return {}

    def keep_preferences(self, changes: Mapping[str, object]) -> None:
        if self.app.preferences != self.visit.kept_preferences:
            self.visit.kept_preferences = self.app.preferences
            self.send(say.Prefer(dict(changes)))

    def send(self, message: say.FromGuest) -> None:
        if self._writer and not self._writer.is_closing():
            self._writer.write(message.line())

    def _leave_table(self) -> None:
        if self.visit.table is not None:
            self.send(say.Leave(self.visit.table))

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        with suppress(OSError):
            while (line := await reader.readline()).endswith(b"\n"):
                self.app.call_later(self._router.hear, _FROM_HUB.decode(line))
        self.app.exit(return_code=1)

    # Where the lobby and the waiting room lead. A screen is loaded when it is first opened.

    def set_up(self, with_friends: bool) -> None:
        """Open the form for a new table, unless the hub would refuse whatever was filled in."""
        if sum(table.yours for table in self.visit.lobby.tables) >= limits.TABLES_A_GUEST:
            self.app.alert(worded(HubNotice.TOO_MANY_OWN_TABLES(count=limits.TABLES_A_GUEST)))
            return
        self.app.table_form.invite(self.visit.lobby.you, with_friends)
        self.app.set_up(self.app.table_form.game.name)

    def show_rules(self, plan: say.Plan) -> None:
        options = plan.options()
        self.app.show_table_help(plan.game, options, words.all_rules(options))

    def show_standings(self) -> None:
        from parlour.tui.guest.standings import StandingsScreen

        self.app.push_screen(StandingsScreen(self.visit.results.standings, self.visit.keyless))

    def show_games(self) -> None:
        from parlour.tui.guest.past_games import PastGames

        def recall(number: int, review: bool) -> None:
            self.send(say.Recall(number, review))

        self.app.push_screen(PastGames(self.visit.results.games, self.visit.keyless, recall))

    def show_practice(self) -> None:
        from parlour.tui.exercises import drills, lessons
        from parlour.tui.screens.practice import PracticeScreen

        panels = {
            pgettext("title", "Lessons"): lessons(self.app),
            pgettext("title", "Drills"): drills(self.app),
        }
        self.app.push_screen(PracticeScreen(panels))

    def change_table(self) -> None:
        if room := self.visit.room:
            plan = room.table.plan
            seats = room.table.seats
            people = [seat.player.name for seat in seats if not seat.player.is_bot]
            options = plan.options()
            self.app.table_form.reopen(GAMES[plan.game], plan.levels, options, plan.pace, people)
            self.app.set_up(plan.game)
