"""The screen of an open server: the line for friends, who has come, and the way to stop."""

from collections import deque
from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from textual.app import ComposeResult
from textual.containers import Container, VerticalGroup
from textual.widgets import Static
from textual.worker import Worker

from parlour.tui.language import Lazy, _, lazy, lazy_pgettext, ngettext, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.screens.host_form import WayIn
from parlour.tui.text.words import all_of
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.painted import Painted

NEWS_KEPT = 40
WHO_IS_LET_IN: dict[WayIn, Lazy] = {
    "machine": lazy("Only this machine is let in."),
    "anyone": lazy("Anyone who reaches it is let in."),
    "password": lazy("They are asked for the password."),
    "keys": lazy("Only your file's keys are let in."),
}


class OwnServer(Protocol):
    """The host's running server, as its screen needs it."""

    way: WayIn
    invitation: str
    fingerprint: str

    @property
    def friends(self) -> Sequence[str]: ...

    async def seat_host(self) -> str:
        """Lend the terminal until the host leaves. Gives the reason, if it was not their wish."""

    async def close(self) -> None: ...


class NewsList(Painted[Sequence[Line]]):
    """The evening's latest news, as much of it as fits."""

    PAPER = "panel"

    def paint(self, canvas: Canvas, value: Sequence[Line]) -> None:
        rows = [row for news in value for row in wrapped(news, canvas.width, indent=7)]
        rows = rows or wrapped(line(_("Nobody has come yet."), ink="soft"), canvas.width)
        canvas.write_rows(0, 0, rows[-canvas.height :])


def _who_is_here(friends: Sequence[str]) -> str:
    if friends:
        return _("Here now: {names}.").format(names=all_of(friends))
    return _("Go in, and open a table.")


def _whether_to_stop(friends: Sequence[str]) -> str:
    """The question before stopping. It fits two rows of a phone, however many friends there are."""
    if not friends:
        return _("Everyone has left. Stop the server?")
    if len(friends) == 1:
        return _("{name} is still here. Stop the server? Tables are kept.").format(name=friends[0])
    return ngettext(
        "{count} friend is still here. Stop the server? Tables are kept.",
        "{count} friends are still here. Stop the server? Tables are kept.",
        len(friends),
    ).format(count=len(friends))


class OpenHouse(BaseScreen[None]):
    """The host's screen while their server is open. The server stops when it goes."""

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
        command = line(f" {server.invitation} ", ink="ink", bold=True)
        about = [_("Each puts their own name for NAME."), str(WHO_IS_LET_IN[server.way])]
        key = line(Span(_("At first, ssh shows them this key:"), "soft"), "\n", server.fingerprint)
        card = VerticalGroup(
            Container(Static(styled(command)), id="invitation"),
            Static(styled(line("\n".join(about), ink="soft"))),
            Static(styled(key)),
            id="card",
            classes="panel",
        )
        card.border_title = pgettext("title", "Give your friends this line")
        tonight = Container(self._news_list, id="tonight", classes="panel")
        tonight.border_title = pgettext("title", "Tonight")
        yield TopLine(Heading(pgettext("title", "Host"), [_("the parlour is open")]))
        yield from (Container(card, tonight, id="sheet"), self._hint_bar, self.key_line)

    def on_mount(self) -> None:
        self._show()

    async def on_unmount(self) -> None:
        await self._server.close()

    def tell(self, sentence: str) -> None:
        self._news.append(line(Span(f"{datetime.now():%H:%M}  ", "soft"), sentence))
        self.call_later(self._show)

    def _show(self) -> None:
        self._news_list.show(tuple(self._news))
        if self._asking:
            self._hint_bar.show(_whether_to_stop(self._server.friends), asks=True)
        else:
            self._hint_bar.show(_who_is_here(self._server.friends))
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
        self._hint_bar.show(_("Copied, if your terminal allows it."))

    @action("s", button=lambda self: "" if self._asking else pgettext("button", "Stop"))
    def ask_to_stop(self) -> None:
        """Ask whether to stop the server, or with no friend here stop it at once."""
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
