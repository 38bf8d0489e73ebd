"""Chat on a screen: what has been said, the line to type in, and the menu that mutes."""

from collections.abc import Callable
from functools import partial

from textual import getters
from textual.app import ComposeResult
from textual.containers import Container, VerticalGroup
from textual.widget import Widget

from parlour.core.hub import limits
from parlour.core.hub.chat import showable
from parlour.core.hub.messages import Said
from parlour.core.hub.phrases import HubNotice, ReadyPhrase
from parlour.tui.guest.conversation import Conversation
from parlour.tui.language import _, lazy_pgettext, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, line
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.terminal.keys import narrowed
from parlour.tui.text.phrases import worded
from parlour.tui.widgets.actions import UP_AND_DOWN, Action, action, offer, offers
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.base_screen import HELP_AND_QUIT, BaseScreen
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.cursor import FAR
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.menu import Menu
from parlour.tui.widgets.painted import Clicked, Painted
from parlour.tui.widgets.sizes import without_layout
from parlour.tui.widgets.stroke import Stroke

OPENS_CHAT = "/"
CHAT = lazy_pgettext("button", "Chat")
PHRASE_KEYS = {
    "f2": ReadyPhrase.HELLO,
    "f3": ReadyPhrase.NICE,
    "f4": ReadyPhrase.OOPS,
    "f5": ReadyPhrase.GOOD_GAME,
}
MUTE_KEYS = "12345"
BACKSPACES = "\x7f", "\x08"


class ChatLines(Painted[Conversation]):
    """The latest lines of chat, which can be scrolled back."""

    PAPER = "panel"

    def __init__(self, conversation: Conversation) -> None:
        super().__init__(conversation)
        self._conversation = conversation
        self._rows_back = 0  # how far it is scrolled

    def on_mount(self) -> None:
        self._conversation.changed.subscribe(self, lambda said: self.repaint())

    def on_unmount(self) -> None:
        self._conversation.changed.unsubscribe(self)

    def on_clicked(self, message: Clicked) -> None:
        message.stop()
        self.app.click_key(OPENS_CHAT, message.arrived)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-1)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(1)

    def scroll_rows(self, rows: int) -> None:
        self._rows_back = max(self._rows_back - rows, 0)
        self.repaint()

    def paint(self, canvas: Canvas, value: Conversation) -> None:
        rows: list[Line] = []
        for said in reversed(value.lines):
            rows[:0] = wrapped(value.shown(said), canvas.width - 2, indent=2)
            if len(rows) >= canvas.height + self._rows_back:
                break
        self._rows_back = min(self._rows_back, max(len(rows) - canvas.height, 0))
        rows = rows[: len(rows) - self._rows_back] or [
            clipped(self._silence(value), canvas.width - 1)
        ]
        canvas.write_rows(1, 0, rows[-canvas.height :])

    def _silence(self, conversation: Conversation) -> Line:
        if conversation.all_muted:
            return line(_("Everybody is muted."), ink="soft")
        return line(_("Nothing has been said yet."), ink="soft")


class ChatPanel(Container):
    """The lines of chat, in a border."""

    virtual_size = without_layout()

    def __init__(self, conversation: Conversation) -> None:
        super().__init__(ChatLines(conversation), classes="panel")
        self.border_title = pgettext("title", "Chat")


class ChatBox(VerticalGroup):
    """The line that chat is typed in, with its buttons. It opens over the foot of a screen."""

    app = getters.app(BaseApp)
    virtual_size = without_layout()

    def __init__(
        self,
        conversation: Conversation,
        *,
        with_panel: bool = False,
        line_came: Callable[[Said | None], object] = lambda said: None,
    ) -> None:
        """`with_panel` is for a screen that has none of its own.

        `line_came` is told of each new line, and given None when all have been read.
        """
        super().__init__()
        self._panel = ChatPanel(conversation) if with_panel else None
        self._line_came = line_came
        self._conversation = conversation
        self._title = pgettext("title", "Chat")
        self._field = Field(
            limits.CHAT_LENGTH, _("Type a line"), label=self._title, context=self._last_lines
        )
        self._gives_way = False
        self._reads_back = False  # whether the person has scrolled since it opened
        self._focus_before: Widget | None = None
        self._sent_by = Stroke()

    def compose(self) -> ComposeResult:
        yield from filter(None, [self._panel])
        yield ButtonBar(offers(self.say_phrase), lit=None)
        yield self._field
        yield ButtonBar([offer(self.send), offer(self.mute), offer(self.close)])

    def on_mount(self) -> None:
        self._conversation.changed.subscribe(self, self._conversation_changed)
        self._restore_draft()
        self._show_or_hide()

    def on_unmount(self) -> None:
        self._conversation.changed.unsubscribe(self)

    @property
    def is_open(self) -> bool:
        return self._conversation.is_typing

    def open(self) -> None:
        self._conversation.is_typing = True
        self._show_or_hide()

    def give_way(self, gives_way: bool) -> None:
        """Hide while something more urgent is asked, and then come back as it was."""
        if gives_way != self._gives_way:
            self._gives_way = gives_way
            self._show_or_hide()

    def fit_panel(self, title: str, *, log_in_view: bool) -> None:
        """Set the title, and fold the panel while a log in view has the same lines."""
        self._title = title
        if title != self._field.label:
            self._field.label = title
            self._field.show_if_covered()
        if self._panel:
            folded = log_in_view and not self._reads_back
            self._panel.set_class(folded, "-folded")
            if folded:
                title = _("{title} (↑ for earlier lines)").format(title=title)
            if title != self._panel.border_title:
                self._panel.border_title = title

    def take_text(self, text: str, *, pasted: bool) -> bool:
        """Open at the chat's key, and while open take all typing. Returns whether it took it."""
        if not self.is_open:
            if narrowed(text[:1]) != OPENS_CHAT:
                # The Enter that sent a line may come twice, and must not play a card too.
                return text == "\r" and self.app.stroke.echoes(self._sent_by)
            self.open()
            text = text[1:]  # over a slow link the first words come along with it
        if self._gives_way and text in BACKSPACES:  # no key reaches the hidden field by itself
            self._field.action_delete_left()
            return True
        if not (pasted or text.isprintable()):
            return False
        room = self._field.room
        if len(text) > room:
            self.app.alert(worded(HubNotice.CHAT_TOO_LONG(count=limits.CHAT_LENGTH)))
        self._field.insert_text_at_cursor(showable(text[:room]))
        self._conversation.draft = self._field.value
        return True

    def on_input_changed(self) -> None:
        self._conversation.draft = self._field.value

    @action("enter", button=lazy_pgettext("button", "Send"))
    def send(self) -> None:
        self._conversation.speak(self._field.value)
        self._conversation.draft = ""
        self._field.clear()
        self._sent_by = self.app.stroke
        if not self.app.too_small:  # there is nothing else to do there, and the next q would quit
            self.close()

    @action(PHRASE_KEYS, button=lambda self, phrase: worded(phrase()))
    def say_phrase(self, phrase: ReadyPhrase) -> None:
        self._conversation.speak_phrase(phrase)
        self.close()

    @action("escape", button=lazy_pgettext("button", "Close"))
    def close(self) -> None:
        self._conversation.is_typing = False
        if self._reads_back:
            self._reads_back = False
            self.screen.query_one(ChatLines).scroll_rows(FAR)
        self._line_came(None)  # whatever has come meanwhile has been read
        self._show_or_hide()

    @action("tab", button=lazy_pgettext("button", "Mute"))
    def mute(self) -> None:
        if not self.app.too_small:
            self.app.push_screen(MuteMenu(self._conversation))

    @action(UP_AND_DOWN)
    def scroll_lines(self, rows: int) -> None:
        self._reads_back = True
        if self._panel and self._panel.has_class("-folded"):
            self.fit_panel(self._title, log_in_view=True)
        else:
            self.screen.query_one(ChatLines).scroll_rows(rows)

    def _last_lines(self, count: int) -> list[Line]:
        conversation = self._conversation
        return [conversation.shown(said) for said in conversation.lines[-count:]]

    def _conversation_changed(self, said: Said | None) -> None:
        self._restore_draft()
        self._show_or_hide()
        self._field.show_if_covered()
        self._line_came(said)

    def _restore_draft(self) -> None:
        if not self._field.value:
            self._field.insert_text_at_cursor(self._conversation.draft)

    def _show_or_hide(self) -> None:
        shown = self.is_open and not self._gives_way
        self.display = shown
        if shown and self.screen.focused is not self._field:
            self._focus_before = self.screen.focused
            self.screen.set_focus(self._field, scroll_visible=False)
        elif not shown and self.screen.focused is self._field:
            self.screen.set_focus(self._focus_before)


class MuteMenu(BaseScreen[None]):
    """The dialog that mutes or unmutes the latest speakers, or everybody."""

    IS_DIALOG = True
    WITHOUT = HELP_AND_QUIT

    def __init__(self, conversation: Conversation) -> None:
        super().__init__()
        self._conversation = conversation
        self._names = conversation.speakers[: len(MUTE_KEYS)]
        self._menu = Menu(self, pgettext("title", "Mute"))

    def compose(self) -> ComposeResult:
        yield from (self._menu, self.key_line)

    def actions(self) -> list[Action]:
        switch = self._conversation.switch_mute
        people = (
            Action(key, partial(switch, name), button=self._button_for(name))
            for key, name in zip(MUTE_KEYS, self._names, strict=False)
        )
        return [*people, *super().actions()]

    @action(
        "e",
        button=lambda self: (
            pgettext("button", "Unmute everybody")
            if self._conversation.all_muted
            else pgettext("button", "Mute everybody")
        ),
    )
    def switch_everyone(self) -> None:
        self._conversation.switch_mute_for_all()

    @action("d", button=lazy_pgettext("button", "Done"))
    def finish(self) -> None:
        self.dismiss()

    def _button_for(self, name: str) -> str:
        if name in self._conversation.muted:
            return pgettext("button", "Unmute {name}").format(name=name)
        return pgettext("button", "Mute {name}").format(name=name)
