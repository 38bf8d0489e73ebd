"""While the host's server is open: the line for friends, who has come, and the way to stop."""

from collections import deque
from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from textual.app import ComposeResult
from textual.containers import Container, VerticalGroup
from textual.widgets import Static
from textual.worker import Worker

from parlour.tui.language import lazy_pgettext, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, line
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.screens.emblems import emblems
from parlour.tui.text import host_screens as words
from parlour.tui.text.host_screens import WayIn
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.painted import Painted

NEWS_KEPT = 40


class OwnServer(Protocol):
    way: WayIn
    invitation: str
    fingerprint: str

    @property
    def friends(self) -> Sequence[str]: ...

    async def seat_host(self) -> str:
        """Lend the terminal until the host leaves. Gives the reason, if it was not their wish."""

    async def close(self) -> None: ...


class NewsList(Painted[Sequence[Line]]):
    """The latest that fit."""

    PAPER = "panel"

    def paint(self, canvas: Canvas, value: Sequence[Line]) -> None:
        rows = [row for news in value for row in wrapped(news, canvas.width, indent=7)]
        canvas.write_rows(0, 0, rows[-canvas.height :] or [line(words.NO_NEWS, ink="soft")])


class OpenHouse(BaseScreen[None]):
    """The server stops when this screen goes, whatever takes it away."""

    STYLESHEETS = "screens", "hosting"
    # No screen opens over it, since that one's `q` would stop the server without asking.
    WITHOUT = "?", "f1"

    def __init__(self, server: OwnServer) -> None:
        super().__init__()
        self._server = server
        self._asking = False  # whether to stop, with friends still here
        self._visiting: Worker[None] | None = None
        self._news: deque[Line] = deque(maxlen=NEWS_KEPT)
        self._news_list = NewsList(())
        self._hint_bar = HintBar()

    def compose(self) -> ComposeResult:
        server = self._server
        card = VerticalGroup(
            Container(Static(styled(words.invitation(server.invitation))), id="invitation"),
            Static(styled(words.about_invitation(server.way))),
            Static(styled(words.fingerprint(server.fingerprint))),
            id="card",
            classes="panel",
        )
        card.border_title = words.FOR_FRIENDS
        tonight = Container(self._news_list, id="tonight", classes="panel")
        tonight.border_title = words.TONIGHT
        yield TopLine(Heading("Host", [words.OPEN_DETAIL]))
        yield from (Container(card, tonight, id="sheet"), emblems(), self._hint_bar, self.key_line)

    def on_mount(self) -> None:
        self._show()

    async def on_unmount(self) -> None:
        await self._server.close()

    def tell(self, sentence: str) -> None:
        self._news.append(words.news(datetime.now(), sentence))
        self.call_later(self._show)

    def _show(self) -> None:
        self._news_list.show(tuple(self._news))
        if self._asking:
            self._hint_bar.show(words.stop_for(self._server.friends), asks=True)
        else:
            self._hint_bar.show(words.company(self._server.friends))
        self.show_actions()

    @action(
        "enter",
        label=lazy_pgettext("key", "go in"),
        button=lambda self: (
            pgettext("button", "Go back in") if self._asking else pgettext("button", "Go in")
        ),
    )
    def go_in(self) -> None:
        if not self._visiting or self._visiting.is_finished:
            self._visiting = self.run_worker(self._visit)

    async def _visit(self) -> None:
        self._asking = False
        if trouble := await self._server.seat_host():
            self.app.alert(trouble)
            self._show()
        else:
            self.ask_to_stop()

    @action("c", button=lambda self: "" if self._asking else pgettext("button", "Copy the line"))
    def copy_invitation(self) -> None:
        self.app.copy_to_clipboard(self._server.invitation)
        self.stay()
        self._hint_bar.show(words.COPIED)

    @action("s", button=lambda self: "" if self._asking else pgettext("button", "Stop"))
    def ask_to_stop(self) -> None:
        """With no friend here there is nothing to ask."""
        if self._server.friends:
            self._asking = True
            self._show()
        else:
            self.stop_server()

    @action("y", button=lazy_pgettext("button", "Yes, stop"), when=lambda self: self._asking)
    def stop_server(self) -> None:
        self.app.call_later(self.app.to_lobby)

    @action(
        "escape",
        label=lazy_pgettext("key", "not yet"),
        button=lazy_pgettext("button", "Not yet"),
        when=lambda self: self._asking,
    )
    def stay(self) -> None:
        self._asking = False
        self._show()

    @action("escape", label=lazy_pgettext("key", "stop"), when=lambda self: not self._asking)
    def back(self) -> None:
        self.ask_to_stop()

    @action("q")
    def quit(self) -> None:
        self.ask_to_stop()

    @action("ctrl+c ctrl+q")
    def interrupt(self) -> None:
        if self._server.friends and not self._asking:
            self.ask_to_stop()
        else:
            self.app.exit()
