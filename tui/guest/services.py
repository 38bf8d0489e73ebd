"""A guest's own process: the ordinary screens, with the hub in place of a home."""

import asyncio
import socket
from collections.abc import Mapping
from functools import partial

import msgspec

from parlour.core.game.phrases import Phrase
from parlour.core.games import GAMES
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.phrases import Happening, HubNotice
from parlour.core.hub.remote_link import RemoteLink
from parlour.core.hub.results import Standings
from parlour.core.play.clock import Clock
from parlour.core.store.preferences import Preferences
from parlour.styles import stylesheet
from parlour.tui.app import Parlour
from parlour.tui.guest.conversation import Conversation
from parlour.tui.guest.lobby import GuestLobby
from parlour.tui.guest.waiting_room import WaitingRoom
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.text import guests as words
from parlour.tui.text.phrases import worded

_FROM_HUB = msgspec.json.Decoder(say.FromHub)


class GuestPlay:
    """The services of a guest's Parlour, which may touch nothing on the machine that it runs on."""

    animates = False  # over SSH, motion would be most of the traffic
    may_suspend = False
    rings_bell = True
    practice = None

    def __init__(
        self, hub: socket.socket, abilities: Abilities, clock: Clock | None = None
    ) -> None:
        self.app = Parlour(self, abilities, Preferences(), clock)
        self.app.css_path += stylesheet("screens"), stylesheet("guests")
        self.lobby = say.Lobby("", [], [])
        self.results = say.Results(Standings(), [])
        self.invitation = ""
        self.conversation = Conversation(self.app, self.send)
        self._socket = hub
        self._writer: asyncio.StreamWriter | None = None
        self._keyless = True
        self._kept = self.app.preferences  # as the hub has them
        self._table: int | None = None  # the one that they are at, waiting or playing
        self._room: say.Waiting | None = None
        self._link: RemoteLink | None = None
        self._link_is_shown = False  # its screen opens with its first news
        self._my_turn = False

    async def start(self) -> None:
        reader, self._writer = await asyncio.open_connection(
            sock=self._socket, limit=limits.BACKLOG_BYTES
        )
        self.app.set_terminal_title(words.TITLE)
        self.app.run_worker(self._listen(reader))

    def to_lobby(self) -> None:
        if self._table is not None:
            self.send(say.Leave(self._table))
        self._show_lobby()

    def deal(self) -> None:
        if self._link:
            self.send(say.Ready(True))
            return
        form = self.app.table_form
        levels = [player.level for player in form.players]
        rules = msgspec.to_builtins(form.options)
        plan = say.Plan(form.game.name, levels, rules, self.app.preferences.pace)
        self.send(say.Change(plan) if self._room else say.Open(plan))
        self.app.back()

    def keep_preferences(self, changes: Mapping[str, object]) -> None:
        if self.app.preferences != self._kept:
            self._kept = self.app.preferences
            self.send(say.Prefer(dict(changes)))

    def send(self, message: say.FromGuest) -> None:
        if self._writer and not self._writer.is_closing():
            self._writer.write(message.line())

    # Where the lobby and the waiting room lead. A screen is loaded when it is first opened.

    def set_up(self, with_friends: bool) -> None:
        self.app.table_form.invite(self.lobby.you, with_friends)
        self.app.set_up(self.app.table_form.game.name)

    def show_rules(self, plan: say.Plan) -> None:
        options = plan.options()
        self.app.show_table_help(plan.game, options, words.all_rules(options))

    def show_standings(self) -> None:
        from parlour.tui.guest.standings import StandingsScreen

        self.app.push_screen(StandingsScreen(self.results.standings, self._keyless))

    def show_games(self) -> None:
        from parlour.tui.guest.past_games import PastGames

        def recall(number: int, review: bool) -> None:
            self.send(say.Recall(number, review))

        self.app.push_screen(PastGames(self.results.games, self._keyless, recall))

    def show_practice(self) -> None:
        from parlour.tui.exercises import drills, lessons
        from parlour.tui.screens.practice import PracticeScreen

        panels = {"Lessons": lessons(self.app), "Drills": drills(self.app)}
        self.app.push_screen(PracticeScreen(panels))

    def change_table(self) -> None:
        if self._room:
            plan, seats = self._room.table.plan, self._room.table.seats
            people = [seat.player.name for seat in seats if not seat.player.is_bot]
            options = plan.options()
            self.app.table_form.reopen(GAMES[plan.game], plan.levels, options, people)
            self.app.set_up(plan.game)

    # What the hub says

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        try:
            while (line := await reader.readline()).endswith(b"\n"):
                self.app.call_later(self._hear, _FROM_HUB.decode(line))
        except OSError:
            pass
        self.app.exit(return_code=1)

    def _hear(self, message: say.FromHub) -> None:
        match message:
            case say.Welcome():
                self._keyless = message.keyless
                self.invitation = message.invitation
                self._kept = message.preferences
                self.app.prefer(**msgspec.structs.asdict(message.preferences))
            case say.Results():
                self.results = message
                self._refresh_lobby()
            case say.Lobby():
                self._hear_of_lobby(message)
            case say.Waiting():
                self._hear_of_room(message)
            case say.Seated():
                self._move_to(message.table, message.you)
                self.app.clear_alerts()
                self._link = RemoteLink(message, self.send)
                self._link_is_shown = False
            case say.Progress() if self._link:
                self._hear_of_game(self._link, message)
            case say.Happened() if self._link:
                self._link.happened(message.what)
            case say.Said():
                if self.conversation.hear(message) and self._link:
                    self._link.happened(Happening.SAID(name=message.name, text=message.text))
            case say.Recalled():
                self._replay(message)
            case say.Refused():
                self._refuse(message.reason)

    def _hear_of_lobby(self, lobby: say.Lobby) -> None:
        self.lobby = lobby
        if self._table is not None or len(self.app.screen_stack) == 1:
            self._show_lobby()
        else:
            self._refresh_lobby()

    def _show_lobby(self) -> None:
        self._move_to(None, self.lobby.you)
        self.app.go_to(GuestLobby(self))

    def _refresh_lobby(self) -> None:
        if isinstance(lobby := self.app.screen, GuestLobby):
            lobby.call_later(lobby.show_news)

    def _hear_of_room(self, room: say.Waiting) -> None:
        screens = [each for each in self.app.screen_stack if isinstance(each, WaitingRoom)]
        self._move_to(room.table.id, room.you)
        self._room = room
        if screens:
            screens[0].call_later(screens[0].show_news, room)
        else:
            self.app.go_to(WaitingRoom(room, self))

    def _hear_of_game(self, link: RemoteLink, progress: say.Progress) -> None:
        from parlour.tui.guest.shared_table import SharedTable

        link.progress(progress)
        self._announce_turn(progress.prompt is not None)
        if not self._link_is_shown:
            self.app.sit_at(link, share=partial(SharedTable, self.conversation, self.send))
            self._link_is_shown = True

    def _move_to(self, table: int | None, name: str) -> None:
        if self._link:
            self._link.close()
        self._link = None
        self._room = None
        self._table = table
        self.conversation.move_to(table, name)
        self._announce_turn(False)

    def _replay(self, recalled: say.Recalled) -> None:
        from parlour.core.records import record

        with self.app.alerting():
            history = record.read(recalled.record.encode())
            seats = (game.seat for game in self.results.games if game.id == recalled.game)
            self.app.replay(history, seat=next(seats, None), review=recalled.review)

    def _refuse(self, reason: Phrase) -> None:
        if reason.kind == HubNotice.CHAT_TOO_FAST:
            self.conversation.take_back_last()
        if self._link:
            self._link.refuse(reason)
        else:
            self.app.alert(worded(reason))

    def _announce_turn(self, my_turn: bool) -> None:
        if my_turn != self._my_turn:
            self._my_turn = my_turn
            self.app.set_terminal_title(words.TITLE_ON_YOUR_TURN if my_turn else words.TITLE)
            if my_turn and self.app.preferences.bell:
                self.app.bell()

    def stop(self) -> None:
        if self._table is not None:  # or it would count as a drop, and their seat would be held
            self.send(say.Leave(self._table))
        if self._writer:
            self._writer.close()
