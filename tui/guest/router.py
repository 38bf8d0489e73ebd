"""The way from the hub to a guest's screens."""

from functools import partial

import msgspec

from parlour.core.game.phrases import Phrase
from parlour.core.hub import messages as say
from parlour.core.hub.phrases import Happening, HubNotice
from parlour.core.hub.remote_link import RemoteLink
from parlour.tui.app import Parlour
from parlour.tui.guest.lobby import GuestLobby
from parlour.tui.guest.visit import GuestServices
from parlour.tui.guest.waiting_room import WaitingRoom
from parlour.tui.language import pgettext
from parlour.tui.text.phrases import worded


def window_title(*, my_turn: bool) -> str:
    return pgettext("window", "Your turn - Parlour") if my_turn else pgettext("window", "Parlour")


class Router:
    """What takes each of the hub's messages to the screen that it concerns, or opens that."""

    def __init__(self, app: Parlour, services: GuestServices) -> None:
        self._app = app
        self._services = services
        self._visit = services.visit
        self._link_is_shown = False  # a game's screen opens with its first news
        self._my_turn = False

    def hear(self, message: say.FromHub) -> None:
        match message:
            case say.Welcome():
                self._visit.keyless = message.keyless
                self._visit.invitation = message.invitation
                self._visit.kept_preferences = message.preferences
                self._app.prefer(**msgspec.structs.asdict(message.preferences))
            case say.Results():
                self._visit.results = message
                self._refresh_lobby()
            case say.Lobby():
                self._hear_of_lobby(message)
            case say.Waiting():
                self._hear_of_room(message)
            case say.Seated():
                self._move_to(message.table, message.you)
                self._app.clear_alerts()
                self._visit.link = RemoteLink(message, self._services.send)
                self._link_is_shown = False
            case say.Progress() if self._visit.link:
                self._hear_of_game(self._visit.link, message)
            case say.Happened() if self._visit.link:
                self._visit.link.happened(message.what)
            case say.Said():
                if self._visit.conversation.hear(message) and self._visit.link:
                    self._visit.link.happened(Happening.SAID(name=message.name, text=message.text))
            case say.Recalled():
                self._replay(message)
            case say.Refused():
                self._refuse(message.reason)

    def _hear_of_lobby(self, lobby: say.Lobby) -> None:
        self._visit.lobby = lobby
        if self._visit.table is not None or len(self._app.screen_stack) == 1:
            self.show_lobby()
        else:
            self._refresh_lobby()

    def show_lobby(self) -> None:
        just_left = self._visit.table
        self._move_to(None, self._visit.lobby.you)
        self._app.go_to(GuestLobby(self._services, just_left))

    def _refresh_lobby(self) -> None:
        if isinstance(lobby := self._app.screen, GuestLobby):
            lobby.call_later(lobby.show_news)

    def _hear_of_room(self, room: say.Waiting) -> None:
        screens = [each for each in self._app.screen_stack if isinstance(each, WaitingRoom)]
        self._move_to(room.table.id, room.you)
        self._visit.room = room
        if screens:
            screens[0].call_later(screens[0].show_news, room)
        else:
            self._app.go_to(WaitingRoom(room, self._services))

    def _hear_of_game(self, link: RemoteLink, progress: say.Progress) -> None:
        from parlour.tui.guest.shared_table import SharedTable

        link.progress(progress)
        self._announce_turn(progress.prompt)
        if not self._link_is_shown:
            addition = partial(SharedTable, self._visit.conversation, self._services.send)
            self._app.sit_at(link, addition=addition)
            self._link_is_shown = True

    def _move_to(self, table: int | None, name: str) -> None:
        self._visit.move_to(table, name)
        self._announce_turn(None)

    def _replay(self, recalled: say.Recalled) -> None:
        from parlour.core.records import record

        with self._app.alerting():
            history = record.read(recalled.record.encode())
            seats = (game.seat for game in self._visit.results.games if game.id == recalled.game)
            self._app.replay(history, seat=next(seats, None), review=recalled.review)

    def _refuse(self, reason: Phrase) -> None:
        if reason.kind == HubNotice.CHAT_TOO_FAST:
            self._visit.conversation.take_back_last()
        if self._visit.link and not self._visit.conversation.is_typing:  # chat covers the prompt
            self._visit.link.refuse(reason)
        else:
            self._app.alert(worded(reason))

    def _announce_turn(self, prompt: say.SentPrompt | None) -> None:
        """Say in the window's title whether it is the guest's turn, and ring as it comes."""
        my_turn = prompt is not None
        if my_turn != self._my_turn:
            self._my_turn = my_turn
            self._app.set_terminal_title(window_title(my_turn=my_turn))
        self._app.turn_bell.follow(prompt)
