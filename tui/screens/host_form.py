"""The form before hosting: who may come in, the host's name and the port."""

from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple, TypeAlias

from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup, VerticalGroup
from textual.widgets import Static

from parlour.core.game.errors import ParlourError, SetupError
from parlour.core.play.players import NAME_WIDTH, read_name
from parlour.tui.language import Lazy, _, lazy, lazy_pgettext, pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Span, line
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import printable
from parlour.tui.widgets.actions import CHOOSE, SIDEWAYS, UP_AND_DOWN, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BACK_BUTTON, BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.field import Field

WayIn: TypeAlias = Literal["machine", "anyone", "password", "keys"]

HIGHEST_PORT = 65535
ROUND_A_LABEL = 4  # cells, for the cursor before it and a gap after


class WayWords(NamedTuple):
    """What the form says of one way in."""

    title: Lazy
    blurb: Lazy
    help: Lazy


class FieldKind(NamedTuple):
    """One of the form's fields."""

    label: Lazy
    help: Lazy
    longest: int


WAYS: dict[WayIn, WayWords] = {
    "machine": WayWords(
        lazy_pgettext("way in", "This machine"),
        lazy_pgettext("way in", "Nobody from the network"),
        lazy("Only people who are logged in here, or have a tunnel to here."),
    ),
    "anyone": WayWords(
        lazy_pgettext("way in", "Anyone"),
        lazy_pgettext("way in", "On a network that you trust"),
        lazy("Anyone who can reach this machine's port comes in, with no question."),
    ),
    "password": WayWords(
        lazy_pgettext("way in", "A password"),
        lazy_pgettext("way in", "That you tell your friends"),
        lazy("Whoever knows it comes in, but is not remembered: that takes a key."),
    ),
    "keys": WayWords(
        lazy_pgettext("way in", "A file of keys"),
        lazy_pgettext("way in", "Your friends' public SSH keys"),
        lazy("The safest way: only the keys in the file come in."),
    ),
}
FIELDS = {
    "password": FieldKind(
        lazy_pgettext("field", "Password"), lazy("Tell your friends. It is not saved."), 128
    ),
    "keys": FieldKind(
        lazy_pgettext("field", "File of keys"),
        lazy("One public key on each line, as in authorized_keys."),
        1024,
    ),
    "name": FieldKind(
        lazy_pgettext("field", "Your name"),
        lazy("Your name at the table. Your results are kept under it."),
        NAME_WIDTH,
    ),
    "port": FieldKind(
        lazy_pgettext("field", "Port"),
        lazy("Friends connect to this port. Any free one above 1023 will do."),
        5,
    ),
}


class HostPlan(NamedTuple):
    """What a host has chosen in the form."""

    name: str
    port: int
    keys: str
    way: WayIn = "machine"
    password: str = ""


class WayCard(Static):
    """One way in, as a card to choose."""

    def __init__(self, way: WayIn, choose: Callable[[WayIn], object]) -> None:
        super().__init__()
        self._way = way
        self._choose = choose

    def show(self, chosen: WayIn) -> None:
        about = WAYS[self._way]
        is_chosen = self._way == chosen
        name = str(about.title)
        title = Span(f"● {name}", "accent", True) if is_chosen else Span(name, bold=True)
        self.update(styled(line(title, "\n", Span(str(about.blurb), "soft"))), layout=False)
        self.set_class(is_chosen, "-chosen")

    def on_click(self) -> None:
        self._choose(self._way)


class Ways(Container, can_focus=True):
    """The cards of the ways in, which take the focus together."""


class LabelledField(HorizontalGroup):
    """A field with its label."""

    def __init__(self, name: str, value: str) -> None:
        super().__init__(classes=f"-{name}")
        self.kind = kind = FIELDS[name]
        self.field = Field(kind.longest, label=str(kind.label))
        self.field.select_on_focus = name in ("name", "port")  # typing replaces what is offered
        self.field.value = self._offered = printable(value)[: kind.longest]
        self._label = Static()
        widest = max(cell_count(str(each.label)) for each in FIELDS.values())
        self._label.styles.width = widest + ROUND_A_LABEL

    def compose(self) -> ComposeResult:
        yield from (self._label, self.field)

    def on_mount(self) -> None:
        self.field.action_end()

    def show(self, current: bool) -> None:
        text = str(self.kind.label)
        label = Span(f"▶ {text}", "accent", True) if current else Span(f"  {text}")
        self._label.update(styled([label]), layout=False)

    def on_click(self) -> None:
        self.screen.set_focus(self.field)
        if self.field.select_on_focus and self.field.value == self._offered:
            self.field.select_all()


class HostForm(BaseScreen[None]):
    """The screen on which a host chooses how to open their server."""

    STYLESHEETS = "screens", "hosting"
    AUTO_FOCUS = "Ways"

    def __init__(self, plan: HostPlan, open_server: Callable[[HostPlan], Awaitable[None]]) -> None:
        """`open_server` raises a `ParlourError` if it cannot."""
        super().__init__()
        self._way = plan.way
        self._open_server = open_server
        self._cards = [WayCard(way, self._choose) for way in WAYS]
        self._ways = Ways(*self._cards)
        self._question = Static(id="question")
        self._rows = {name: LabelledField(name, str(getattr(plan, name))) for name in FIELDS}
        self._hint_bar = HintBar()

    def compose(self) -> ComposeResult:
        yield TopLine(Heading(pgettext("title", "Host"), [_("a game night for friends")]))
        with Container(id="sheet"):
            yield from (self._question, self._ways)
            yield VerticalGroup(*self._rows.values(), id="fields", classes="panel")
        yield from (self._hint_bar, self.key_line)

    def on_mount(self) -> None:
        self._show()

    def on_descendant_focus(self) -> None:
        self._show()

    def _show(self) -> None:
        hint = WAYS[self._way].help
        for card in self._cards:
            card.show(self._way)
        for name, row in self._rows.items():
            row.display = name == self._way or name not in WAYS
            row.show(row.field is self.focused)
            if row.field is self.focused:
                hint = row.kind.help
        text = _("Who may come in?")
        question = (
            Span(text, bold=True) if self.is_typing() else Span(f"▶ {text} ◀", "accent", True)
        )
        self._question.update(styled([question]), layout=False)
        self._hint_bar.show(str(hint))

    def _choose(self, way: WayIn) -> None:
        self._way = way
        self.set_focus(self._ways)
        self._show()

    @action(SIDEWAYS, label=CHOOSE)
    def step_way(self, step: int) -> None:
        ways = list(WAYS)
        self._choose(ways[stepped(ways.index(self._way), step, len(ways))])

    @action(UP_AND_DOWN, also={"tab": 1, "shift+tab": -1}, label=lazy_pgettext("key", "row"))
    def move_focus(self, step: int) -> None:
        fields = [row.field for row in self._rows.values() if row.display]
        stops = [*fields] if self.app.too_small else [self._ways, *fields]  # those that are seen
        place = next((place for place, stop in enumerate(stops) if stop is self.focused), 0)
        self.set_focus(stops[stepped(place, step, len(stops))])

    def is_typing(self) -> bool:
        return isinstance(self.focused, Field)

    def take_text(self, text: str, *, pasted: bool) -> bool:
        """Send typing straight to the field that the chosen way needs."""
        begins = pasted or (text.isprintable() and text not in "q? ")
        if begins and not self.is_typing() and self._way in self._rows:
            self.set_focus(self._rows[self._way].field)
        if not (isinstance(self.focused, Field) and text.isprintable()):
            return False
        self.focused.insert_text_at_cursor(text)
        return True

    @action(
        "enter",
        label=lazy_pgettext("key", "open"),
        button=lazy_pgettext("button", "Open the parlour"),
    )
    async def open_server(self) -> None:
        try:
            if plan := self._plan():
                self._hint_bar.show(_("Opening…"), asks=True)
                await self._open_server(plan)
        except ParlourError as error:
            self._show()
            self.refuse(worded(error))

    @action("escape", label=BACK, button=BACK_BUTTON)
    def back(self) -> None:
        self.app.back()

    def _plan(self) -> HostPlan | None:
        """What the form says, or None if a field must be typed again."""
        password = self._rows["password"].field.value
        keys, name, port = (self._rows[n].field.value.strip() for n in ("keys", "name", "port"))
        if self._way == "password" and not password:
            self._ask_again("password", _("Type a password for your friends."))
        elif self._way == "keys" and not keys:
            self._ask_again("keys", _("Type the path of the file of keys."))
        elif not (port.isdecimal() and int(port) <= HIGHEST_PORT):
            self._ask_again("port", _("A port is a number up to {most}.").format(most=HIGHEST_PORT))
        else:
            try:
                return HostPlan(read_name(name), int(port), keys, self._way, password)
            except SetupError as error:
                self._ask_again("name", worded(error))
        return None

    def _ask_again(self, name: str, reason: str) -> None:
        self.set_focus(self._rows[name].field)
        self.refuse(reason)
