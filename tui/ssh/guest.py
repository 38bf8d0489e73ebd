"""A guest's own process: the ordinary screens, with the hub in place of a home."""

import asyncio
import socket
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

import msgspec

from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.remote_link import RemoteLink
from parlour.core.play.clock import Clock
from parlour.core.store.crash_report import report
from parlour.core.store.preferences import Preferences
from parlour.tui.app import Parlour
from parlour.tui.ssh.lobby import GuestLobby
from parlour.tui.terminal.abilities import Abilities, Depth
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
        self._socket = hub
        self._writer: asyncio.StreamWriter | None = None
        self._lobby = say.Lobby("", [], [])
        self._link: RemoteLink | None = None
        self._table_is_shown = False  # its screen opens with its first news
        self._my_turn = False

    async def start(self) -> None:
        reader, self._writer = await asyncio.open_connection(
            sock=self._socket, limit=limits.BACKLOG_BYTES
        )
        self.app.set_terminal_title(words.TITLE)
        self.app.run_worker(self._listen(reader))

    def to_lobby(self) -> None:
        self._leave_table()
        self._announce_turn(False)
        self.app.go_to(GuestLobby(lambda: self._lobby, self._send, self._set_up))

    def deal(self) -> None:
        if self._link:
            self._send(say.Again())
        else:
            form = self.app.table_form
            levels = [player.level for player in form.players]
            rules = msgspec.to_builtins(form.options)
            self._send(say.Open(say.Plan(form.game.name, levels, rules, self.app.preferences.pace)))
            self.app.back()

    def keep_preferences(self, changes: Mapping[str, object]) -> None:
        """A guest's settings last as long as the connection."""

    def _leave_table(self) -> None:
        if self._link:
            self._link.close()
        self._link = None

    def _set_up(self, with_friends: bool) -> None:
        self.app.table_form.invite(self._lobby.you, with_friends)
        self.app.set_up(self.app.table_form.game.name)

    def _send(self, message: say.FromGuest) -> None:
        if self._writer and not self._writer.is_closing():
            self._writer.write(message.line())

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        try:
            while (line := await reader.readline()).endswith(b"\n"):
                self.app.call_later(self._hear, _FROM_HUB.decode(line))
        except OSError:
            pass
        self.app.exit(return_code=1)

    def _hear(self, message: say.FromHub) -> None:
        match message:
            case say.Lobby():
                self._lobby = message
                if self._link or len(self.app.screen_stack) == 1:
                    self.to_lobby()
                elif isinstance(self.app.screen, GuestLobby):
                    self.app.screen.call_later(self.app.screen.show_news)
            case say.Seated():
                self._leave_table()
                self.app.clear_alerts()
                self._link = RemoteLink(message, self._send)
                self._table_is_shown = False
            case say.Progress() if self._link:
                self._link.progress(message)
                self._announce_turn(message.prompt is not None)
                if not self._table_is_shown:
                    self.app.sit_at(self._link)
                    self._table_is_shown = True
            case say.Refused() if self._link:
                self._link.refuse(message.reason)
            case say.Refused():
                self.app.alert(worded(message.reason))

    def _announce_turn(self, my_turn: bool) -> None:
        if my_turn != self._my_turn:
            self._my_turn = my_turn
            self.app.set_terminal_title(words.TITLE_ON_YOUR_TURN if my_turn else words.TITLE)
            if my_turn and self.app.preferences.bell:
                self.app.bell()

    def stop(self) -> None:
        if self._writer:
            self._writer.close()


def main(descriptor: str, depth: str, characters: str, folder: str) -> int:
    known: dict[str, Depth] = {name: name for name in get_args(Depth)}
    abilities = Abilities(known[depth], characters == "ascii")
    app = GuestPlay(socket.socket(fileno=int(descriptor)), abilities).app
    app.run()
    print("\x1b]2;\x07", end="")
    if app.crash:
        report(app.crash, Path(folder), "guest-crash.txt")
        print(words.CRASHED)
    return app.return_code or 0


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except OSError:  # the terminal has gone
        sys.exit(1)
